/* Compares start-up and one move on a store of 300 players and 200,000 rounds with the same on an
 * empty one. Each measurement runs in a child process with a data folder of its own. */

#include "backup.h"
#include "hangman.h"
#include "journal.h"
#include "report.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_PLAYERS 300
#define N_ROUNDS 200000
#define N_WORDS 600
#define PLAYERS_SHOWN 5
#define N_PASSES 9
#define STARTS_PER_PASS 20
#define MOVES_PER_PASS 1600
#define MOVES_PER_ROUND 8
/* Moves come far faster than a child's, with a pause before the first of every few rounds. */
#define GAP_MICROSECONDS 500
#define PAUSE_MICROSECONDS 200000
#define ROUNDS_PER_PAUSE 50
#define FRAME_MS 16.7
#define TARGET_RATIO 1.2

typedef struct {
  guint pass;
  double starts[N_PASSES * STARTS_PER_PASS];
  double moves[N_PASSES * MOVES_PER_PASS];
  double endings[N_PASSES * MOVES_PER_PASS / MOVES_PER_ROUND];
  double report;
  double backup;
  double deletion;
} Times;

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static gint64
get_pupil (AdiProgress *progress, guint number)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", number);

  return adi_players_find_or_add (progress, name, NULL);
}

static void
fill (Times *times)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_ROUNDS; i++) {
    const AdiGame *game = adi_games[g_rand_int_range (rand, 0, ADI_N_GAMES)];
    g_autofree char *secret =
        game == &adi_hangman ? g_strdup_printf ("palabra %d", g_rand_int_range (rand, 0, N_WORDS))
                             : game->draw_secret (ADI_LEVEL_NORMAL, rand);
    g_autofree char *guess = g_strconcat ("guess ", secret, NULL);
    AdiSetup setup = { game, ADI_LEVEL_NORMAL, secret, "Una pista de una línea.", NULL, "list", 0 };
    g_autoptr (AdiMatch) match = adi_match_new_alone (&setup, NULL, NULL);
    g_autoptr (AdiJournal) journal =
        adi_journal_new (progress, match, get_pupil (progress, i % N_PLAYERS), NULL);

    /* Each player leaves their first round open. */
    adi_match_play (match, 0, i < N_PLAYERS ? "hint" : i % 7 == 0 ? "give-up" : guess, NULL);
    adi_journal_save (journal);
  }
}

/* What the start page asks of the store. */
static double
time_start (void)
{
  double start = get_milliseconds ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) players = adi_players_list_recent (progress, PLAYERS_SHOWN);
  g_autoptr (GArray) open =
      adi_journal_list_open (progress, adi_players_find (progress, "Pupil 0"));

  return get_milliseconds () - start;
}

static void
time_round (AdiProgress *progress, gint64 player, guint number, Times *times)
{
  static const char *const moves[MOVES_PER_ROUND] = {
    "guess a", "guess e", "guess m", "guess i", "guess r", "guess t", "guess p", "guess mariposa",
  };
  AdiSetup setup = { .game = &adi_hangman, .secret = "mariposa", .list_id = "list" };
  g_autoptr (AdiMatch) match = adi_match_new_alone (&setup, NULL, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, player, NULL);

  for (guint i = 0; i < MOVES_PER_ROUND; i++) {
    double start;

    g_usleep (i == 0 && number % ROUNDS_PER_PAUSE == 0 ? PAUSE_MICROSECONDS : GAP_MICROSECONDS);
    start = get_milliseconds ();
    adi_match_play (match, 0, moves[i], NULL);
    adi_journal_save (journal);
    times->endings[number] = times->moves[number * MOVES_PER_ROUND + i] =
        get_milliseconds () - start;
  }
}

static void
measure (Times *times)
{
  guint rounds = MOVES_PER_PASS / MOVES_PER_ROUND;
  g_autoptr (AdiProgress) progress = NULL;

  for (guint i = 0; i < STARTS_PER_PASS; i++)
    times->starts[times->pass * STARTS_PER_PASS + i] = time_start ();
  progress = adi_progress_open ();
  for (guint i = 0; i < rounds; i++)
    time_round (progress, get_pupil (progress, 0), times->pass * rounds + i, times);
  if (adi_progress_get_trouble (progress) != ADI_TROUBLE_NONE)
    g_error ("The store is not saving");
  times->pass++;
}

static void
measure_teacher (Times *times)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "adivina", "backup", NULL);
  double start = get_milliseconds ();

  g_ptr_array_unref (adi_report_list (progress));
  g_ptr_array_unref (adi_report_list_missed_words (progress, 20));
  times->report = get_milliseconds () - start;
  start = get_milliseconds ();
  adi_backup_save (progress, path, NULL);
  times->backup = get_milliseconds () - start;
  start = get_milliseconds ();
  adi_players_delete (progress, get_pupil (progress, 0), NULL);
  times->deletion = get_milliseconds () - start;
}

static void
create (Times *times)
{
  g_object_unref (adi_progress_open ());
}

static void
run_in (const char *folder, void (*job) (Times *), Times *times)
{
  int status = -1;

  if (fork () == 0) {
    g_setenv ("XDG_DATA_HOME", folder, TRUE);
    job (times);
    _exit (EXIT_SUCCESS);
  }
  if (wait (&status) < 0 || status != 0)
    g_error ("A measurement failed");
}

static void
remove_store (const char *folder)
{
  g_autofree char *inner = g_build_filename (folder, "adivina", NULL);
  g_autoptr (GDir) files = g_dir_open (inner, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (inner, name, NULL);

    g_remove (path);
  }
  g_remove (inner);
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_quantile (double *values, gsize count, double quantile)
{
  qsort (values, count, sizeof *values, compare);
  return values[(gsize) (quantile * (count - 1))];
}

static void
print_medians (const char *label, double *empty, double *full, gsize count)
{
  double a = get_quantile (empty, count, 0.5);
  double b = get_quantile (full, count, 0.5);

  printf ("%-28s %9.3f %9.3f %6.2f   at most %.1f times\n", label, a, b, b / a, TARGET_RATIO);
}

static void
print_table (Times *empty, Times *full)
{
  gsize n_moves = G_N_ELEMENTS (full->moves);

  printf ("%-28s %9s %9s %6s   %s\n", "Milliseconds", "empty", "full", "ratio", "target");
  print_medians ("Start-up, median", empty->starts, full->starts, G_N_ELEMENTS (full->starts));
  print_medians ("One move, median", empty->moves, full->moves, n_moves);
  print_medians ("A round's last move, median", empty->endings, full->endings,
                 G_N_ELEMENTS (full->endings));
  for (guint i = 0; i < 2; i++)
    printf ("%-28s %9.3f %9.3f %6s   under a frame, %.1f\n",
            i == 0 ? "One move, 99.9th percentile" : "One move, slowest",
            get_quantile (empty->moves, n_moves, i == 0 ? 0.999 : 1),
            get_quantile (full->moves, n_moves, i == 0 ? 0.999 : 1), "", FRAME_MS);
  printf ("%-28s %9s %9.0f\n", "Teacher's report", "", full->report);
  printf ("%-28s %9s %9.0f\n", "Backup", "", full->backup);
  printf ("%-28s %9s %9.0f\n", "Deleting a player", "", full->deletion);
}

int
main (void)
{
  g_autofree char *empty = g_dir_make_tmp ("adivina-empty-XXXXXX", NULL);
  g_autofree char *full = g_dir_make_tmp ("adivina-full-XXXXXX", NULL);
  Times *times =
      mmap (NULL, 2 * sizeof *times, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  run_in (full, fill, NULL);
  for (guint pass = 0; pass < N_PASSES; pass++) {
    run_in (empty, create, NULL);
    run_in (empty, measure, &times[0]);
    remove_store (empty);
    run_in (full, measure, &times[1]);
  }
  run_in (full, measure_teacher, &times[1]);
  remove_store (full);
  g_remove (empty);
  g_remove (full);
  printf ("The full store has %d players and %d rounds.\n", N_PLAYERS, N_ROUNDS);
  print_table (&times[0], &times[1]);
  return EXIT_SUCCESS;
}
