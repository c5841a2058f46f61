#include "game-coach.h"
#include "rounds.h"

#define MAX_SIZE 1000

/* How many numbers @rival leaves below its guess in a race, when @size are left. */
static int
find_split (AdiRival rival, int size, GRand *rand)
{
  AdiNumberView view = { .base.game = &adi_number, .max = MAX_SIZE, .high = MAX_SIZE };
  g_autofree char *text = NULL;

  view.low = MAX_SIZE - size + 1;
  text = adi_strategy_choose (&(AdiStrategy){ .rival = rival, .racing = TRUE }, &view.base, rand);
  g_assert_cmpint (adi_number_get_value (text), >=, view.low);
  g_assert_cmpint (adi_number_get_value (text), <=, view.high);
  return adi_number_get_value (text) - view.low;
}

/* Against an opponent who always makes the best reply, at every size. */
static void
test_keeps_the_value (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int to_move[MAX_SIZE + 1] = { 0 }, waiting[MAX_SIZE + 1] = { 0 };

  for (int n = 1; n <= MAX_SIZE; n++) {
    int below = find_split (ADI_RIVAL_PERFECT, n, rand);

    to_move[n] = 1 + waiting[below] + waiting[n - 1 - below];
    waiting[n] = n;
    for (int reply = 0; reply < n; reply++)
      waiting[n] = MIN (waiting[n], to_move[reply] + to_move[n - 1 - reply]);
    g_assert_cmpint (to_move[n], >=, (n + 1) / 2);
    g_assert_cmpint (waiting[n], >=, n / 2);
  }
}

typedef struct {
  double first;
  double second;
} Average;

/* What @rival gathers in a race, on average, at @win for each win and @turn for each turn. Its
 * opponent halves, or picks any number that is left. */
static Average
expect (AdiRival rival, gboolean opponent_halves, int size, double win, double turn)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  double to_move[MAX_SIZE + 1] = { 0 }, waiting[MAX_SIZE + 1] = { 0 }, smaller = 0;

  for (int n = 1; n <= size; n++) {
    int below = find_split (rival, n, rand);

    to_move[n] = win + n * turn + waiting[below] + waiting[n - 1 - below];
    waiting[n] =
        n * turn + (opponent_halves ? to_move[(n - 1) / 2] + to_move[n / 2] : 2 * smaller / n);
    smaller += to_move[n];
  }
  return (Average){ to_move[size] / size, waiting[size] / size };
}

static void
test_beats_a_halver_quickly (void)
{
  Average wins = expect (ADI_RIVAL_PERFECT, TRUE, 100, 1, 0);
  Average turns = expect (ADI_RIVAL_PERFECT, TRUE, 100, 0, 1);

  g_assert_cmpfloat (MIN (wins.first, wins.second), >=, 0.6);
  g_assert_cmpfloat (MAX (turns.first, turns.second), <=, 12);
}

static void
test_beginner_loses_most (void)
{
  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++) {
    Average halver = expect (ADI_RIVAL_BEGINNER, TRUE, adi_number_get_max (level), 1, 0);
    Average random = expect (ADI_RIVAL_BEGINNER, FALSE, adi_number_get_max (level), 1, 0);

    g_assert_cmpfloat (MAX (halver.first, halver.second), <, 0.4);
    g_assert_cmpfloat (MAX (random.first, random.second), <, 0.45);
  }
}

static void
test_halves_alone (void)
{
  static const guint limits[ADI_N_LEVELS] = { 5, 7, 10 };

  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++) {
    for (int value = 1; value <= adi_number_get_max (level); value++) {
      g_autofree char *secret = g_strdup_printf ("%d", value);
      AdiSetup setup = { .game = &adi_number, .level = level, .secret = secret };
      g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);

      adi_strategy_finish_round (&(AdiStrategy){ .rival = ADI_RIVAL_PERFECT }, round, NULL);
      g_assert_cmpuint (adi_view_count_turns (adi_round_get_view (round)), <=, limits[level]);
    }
  }
}

static void
test_never_ruled_out (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (AdiMatch) match = play_alone (&adi_number, "42", "40,90,3,45,99");

  for (guint i = 0; i < 120; i++) {
    AdiStrategy strategy = { .rival = i % 4, .racing = i / 4 % 2 == 1 };
    g_autofree char *text = adi_strategy_choose (&strategy, view_of (match), rand);

    g_assert_cmpint (adi_number_get_value (text), >, 40);
    g_assert_cmpint (adi_number_get_value (text), <, 45);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number-player/keeps-the-value", test_keeps_the_value);
  g_test_add_func ("/number-player/beats-a-halver-quickly", test_beats_a_halver_quickly);
  g_test_add_func ("/number-player/beginner-loses-most", test_beginner_loses_most);
  g_test_add_func ("/number-player/halves-alone", test_halves_alone);
  g_test_add_func ("/number-player/never-ruled-out", test_never_ruled_out);
  return g_test_run ();
}
