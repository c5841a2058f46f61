/* How soon simulated children master each stop of the path, and how long its puzzles take to make.
 */

#include "players.h"
#include "puzzle-line.h"
#include "puzzle.h"
#include "walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_CHILDREN 200
#define TIMED_PER_CHILD 5
#define RANDOM_PUZZLES 20
#define MOST_PUZZLES 60
#define MAX_RANDOM_SHARE 0.05
#define MAX_MEDIAN 12
#define MAX_MILLISECONDS 20.0

/* The chance of a right answer at each difficulty. A child with none taps at random. */
typedef const double *Child;

/* Of each kind, at each stop. An argument lowers it, for a quick look. */
static guint n_children = MAX_CHILDREN;

static const double nine_in_ten[] = { 0.9, 0.9, 0.9 };
static const double finds_it_hard[] = { 0.92, 0.65, 0.35 };

static void
submit (AdiWalk *walk, AdiAnswer answer)
{
  for (guint i = 0; i < answer.count; i++) {
    g_autofree char *move = g_strdup_printf ("tap %u", answer.picks[i]);

    adi_walk_play (walk, move);
  }
  adi_walk_play (walk, "check");
}

/* A set has as many choices as the right one, which is luckier than any real random tapper. */
static AdiAnswer
draw_answer (const AdiPuzzle *puzzle, GRand *rand)
{
  AdiAnswer answer = { 0 };

  while (answer.count < puzzle->right.count) {
    guint pick = adi_draw (rand, 0, (int) puzzle->n_choices - 1);

    if (puzzle->reuse || !adi_answer_has (&answer, pick))
      answer.picks[answer.count++] = pick;
  }
  return answer;
}

/* Returns whether the puzzle was right the first time. A miss is mended with the hints. */
static gboolean
answer_puzzle (AdiWalk *walk, Child child, GRand *rand)
{
  const AdiPuzzle *puzzle = adi_walk_get_puzzle (walk);
  gboolean right = child == NULL || g_rand_double (rand) < child[puzzle->difficulty];

  while (adi_walk_get_board (walk)->phase == ADI_PHASE_ASK) {
    g_autofree char *best = NULL;
    g_autofree char *move = NULL;

    if (child == NULL && right) {
      submit (walk, draw_answer (puzzle, rand));
      right = adi_walk_get_board (walk)->cue != ADI_CUE_WRONG;
      continue;
    }
    for (guint i = 0; !right && i < 2; i++)
      adi_walk_play (walk, "hint");
    best = adi_puzzle_format_answer (puzzle);
    move = g_strdup_printf ("answer %.*s", (int) strcspn (best, " "), best);
    adi_walk_play (walk, move);
  }
  return right;
}

typedef struct {
  guint n_mastered;
  guint median; /* Of the puzzles played. */
  guint n_puzzles;
  guint n_right;
} Tally;

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static Tally
simulate (const AdiStop *stop, Child child, guint most, GRand *rand)
{
  double played[MAX_CHILDREN] = { 0 };
  Tally tally = { 0 };

  for (guint i = 0; i < n_children; i++) {
    g_autoptr (AdiWalk) walk = adi_walk_new (NULL, ADI_GUEST, stop->game, rand);

    adi_walk_visit (walk, stop);
    for (guint n = 1; n <= most && adi_walk_get_board (walk)->phase != ADI_PHASE_REST; n++) {
      played[i] = n;
      adi_walk_play (walk, "next");
      tally.n_right += answer_puzzle (walk, child, rand);
      tally.n_puzzles++;
      adi_walk_play (walk, "next");
    }
    tally.n_mastered += adi_walk_get_board (walk)->sticker != NULL;
  }
  qsort (played, n_children, sizeof *played, compare_numbers);
  tally.median = (guint) played[n_children / 2];
  return tally;
}

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* The 99th percentile, at the slowest difficulty. */
static double
time_puzzles (const AdiStop *stop, GRand *rand)
{
  double times[TIMED_PER_CHILD * MAX_CHILDREN], slowest = 0;
  guint n_timed = TIMED_PER_CHILD * n_children;

  for (guint difficulty = 0; difficulty < ADI_N_DIFFICULTIES; difficulty++) {
    for (guint i = 0; i < n_timed; i++) {
      double start = get_milliseconds ();

      g_free (adi_puzzle_new (stop, difficulty, rand));
      times[i] = get_milliseconds () - start;
    }
    qsort (times, n_timed, sizeof *times, compare_numbers);
    slowest = MAX (slowest, times[n_timed * 99 / 100]);
  }
  return slowest;
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_walks = 0, n_lucky = 0, worst_median = 0;
  double slowest = 0, start = get_milliseconds ();
  gboolean met;

  if (argc > 1)
    n_children = CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1, MAX_CHILDREN);
  g_free (adi_puzzle_new (adi_path_get_stop (adi_games[0], 0), 0, rand));
  printf ("The first word puzzle, which reads the lists: %.1f ms\n\n", get_milliseconds () - start);
  printf ("%-14s%10s%18s%18s%20s\n", "stop", "p99 ms", "random: mastered", "9 in 10: median",
          "struggling: right");
  for (guint game = 0; game < ADI_N_GAMES; game++) {
    for (guint i = 0; i < adi_path_count_stops (adi_games[game]); i++) {
      const AdiStop *stop = adi_path_get_stop (adi_games[game], i);
      double time = time_puzzles (stop, rand);
      Tally lucky = simulate (stop, NULL, RANDOM_PUZZLES, rand);
      Tally able = simulate (stop, nine_in_ten, MOST_PUZZLES, rand);
      Tally struggling = simulate (stop, finds_it_hard, RANDOM_PUZZLES, rand);

      printf ("%-14s%10.2f%17.1f%%%18u%19.0f%%\n", stop->id, time,
              100.0 * lucky.n_mastered / n_children, able.median,
              100.0 * struggling.n_right / struggling.n_puzzles);
      n_walks += n_children;
      n_lucky += lucky.n_mastered;
      worst_median = MAX (worst_median, able.median);
      slowest = MAX (slowest, time);
    }
  }
  met = n_lucky <= MAX_RANDOM_SHARE * n_walks && worst_median <= MAX_MEDIAN &&
        slowest < MAX_MILLISECONDS;
  printf ("\nMastered at random: %.2f%% (at most %.0f%%)\nWorst median: %u (at most %d)\n"
          "Slowest p99: %.1f ms (under %.0f)\n%s\n",
          100.0 * n_lucky / n_walks, 100 * MAX_RANDOM_SHARE, worst_median, MAX_MEDIAN, slowest,
          MAX_MILLISECONDS, met ? "All targets are met." : "A target is missed.");
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
