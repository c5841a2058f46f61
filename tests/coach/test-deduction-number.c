#include "deduction-number.h"
#include "rounds.h"

#define MAX_SOLVED 30

static void
check_range (const AdiView *view)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));

  for (int number = 1; number <= adi_number_view (view)->max; number++) {
    g_autofree char *secret = g_strdup_printf ("%d", number);
    gboolean in_range = number >= range.low && number <= range.high;
    gboolean fits_all = TRUE, fits_cited = TRUE;

    for (int turn = 0; turn < (int) adi_view_count_turns (view); turn++) {
      fits_all &= fits_turn (view, turn, secret);
      if (turn == range.low_turn || turn == range.high_turn)
        fits_cited &= fits_turn (view, turn, secret);
    }
    g_assert_cmpint (fits_all, ==, in_range);
    g_assert_cmpint (fits_cited, ==, in_range);
  }
}

static void
test_two_turns_prove_the_range (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 40; i++) {
    g_autofree char *secret = adi_number.draw_secret (ADI_LEVEL_NORMAL, rand);
    g_autoptr (AdiMatch) match = play_alone (&adi_number, secret, "");

    for (guint turn = 0; turn < 10 && !adi_match_is_over (match); turn++) {
      g_autofree char *number = adi_number.draw_secret (ADI_LEVEL_NORMAL, rand);

      check_range (view_of (match));
      guess (match, number);
    }
  }
}

/* Solves the race, to check that the coach's rule picks out just the guesses that lose ground. */
static void
test_only_leaving_odd_loses_ground (void)
{
  int wins[MAX_SOLVED + 1] = { 0 }; /* Out of n secrets, for the player to move. */

  for (int n = 1; n <= MAX_SOLVED; n++) {
    for (int number = 1; number <= n; number++)
      wins[n] = MAX (wins[n], n - wins[number - 1] - wins[n - number]);
    for (int number = 1; number <= n; number++)
      g_assert_cmpint (adi_number_leaves_odd (&(AdiNumberDeduction){ .low = 1, .high = n }, number),
                       ==, n - wins[number - 1] - wins[n - number] < wins[n]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deduction/number/proved", test_two_turns_prove_the_range);
  g_test_add_func ("/deduction/number/race", test_only_leaving_odd_loses_ground);
  return g_test_run ();
}
