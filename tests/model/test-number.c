#include "cases.h"
#include "number.h"

static void
test_refusals (void)
{
  static const char *const not_numbers[] = { "", "diez", "3.5", "1,000", "1e1", "0x10", "5 5" };
  static const char *const outside[] = { "0", "21", "-3", "99999999999999999999999" };
  g_autoptr (AdiRound) round = start_round (&adi_number, ADI_LEVEL_EASY, "20");

  for (gsize i = 0; i < G_N_ELEMENTS (not_numbers); i++)
    g_assert_cmpint (try_move (round, "guess", not_numbers[i]), ==, ADI_ERROR_NOT_A_NUMBER);
  for (gsize i = 0; i < G_N_ELEMENTS (outside); i++)
    g_assert_cmpint (try_move (round, "guess", outside[i]), ==, ADI_ERROR_OUT_OF_RANGE);
  assert_move (round, "guess  020 ", ACCEPTED);
  g_assert_cmpint (adi_round_get_view (round)->status, ==, ADI_STATUS_WON);
}

/* Guesses fall anywhere, so many are wasted turns, which must not widen the range. */
static void
test_range_narrows_round_the_secret (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int secret = 1; secret <= 100; secret++) {
    g_autofree char *text = g_strdup_printf ("%d", secret);
    g_autoptr (AdiRound) round = start_round (&adi_number, ADI_LEVEL_NORMAL, text);
    const AdiNumberView *view = adi_number_view (adi_round_get_view (round));
    int low = 1, high = 100;

    while (!adi_view_is_over (&view->base)) {
      int guess = g_rand_int_range (rand, 1, 101);
      g_autofree char *move = g_strdup_printf ("guess %d", guess);

      assert_move (round, move, ACCEPTED);
      low = guess <= secret ? MAX (low, guess + (guess < secret)) : low;
      high = guess >= secret ? MIN (high, guess - (guess > secret)) : high;
      g_assert_cmpint (view->low, ==, low);
      g_assert_cmpint (view->high, ==, high);
      g_assert_cmpint (adi_view_is_over (&view->base), ==, guess == secret);
    }
  }
}

static void
test_contradiction (void)
{
  g_autoptr (AdiRound) round = start_round (&adi_number, ADI_LEVEL_NORMAL, NULL);
  const AdiView *view = adi_round_get_view (round);

  assert_move (round, "guess 50", ACCEPTED);
  assert_move (round, "guess 51", ADI_ERROR_NOT_YOUR_TURN);
  assert_move (round, "reply low", ACCEPTED);
  assert_move (round, "guess 51", ACCEPTED);
  assert_move (round, "reply high", ACCEPTED);
  g_assert_cmpint (view->wait, ==, ADI_WAIT_SECRET);
  assert_move (round, "reveal 12", ACCEPTED);
  g_assert_cmpuint (adi_view_get_turn (view, 0)->truth, ==, ADI_VERDICT_TOO_HIGH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/refusals", test_refusals);
  g_test_add_func ("/number/range-narrows", test_range_narrows_round_the_secret);
  g_test_add_func ("/number/contradiction", test_contradiction);
  return g_test_run ();
}
