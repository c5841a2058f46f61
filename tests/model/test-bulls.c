#include "bulls.h"
#include "cases.h"

static char *
describe_outcome (const AdiView *view, int outcome)
{
  guint bulls, cows;

  if (outcome == ADI_ERROR_NOT_A_DIGIT)
    return g_strdup ("refused: not a digit");
  if (outcome == ADI_ERROR_CODE_LENGTH)
    return g_strdup ("refused: length");
  if (outcome == ADI_ERROR_REPEATED_DIGIT)
    return g_strdup ("refused: repeated digit");
  if (adi_view_is_over (view))
    return g_strdup (view->status == ADI_STATUS_WON ? "won" : "gave up");
  bulls = adi_reply_get_bulls (adi_view_get_turn (view, 0)->reply);
  cows = adi_reply_get_cows (adi_view_get_turn (view, 0)->reply);
  return g_strdup_printf ("%u toro%s y %u vaca%s", bulls, bulls == 1 ? "" : "s", cows,
                          cows == 1 ? "" : "s");
}

static void
test_cases (void)
{
  g_autoptr (GPtrArray) rows = read_cases ("bulls.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);
    g_autoptr (AdiRound) round = start_round (&adi_bulls, ADI_LEVEL_NORMAL, row[0]);
    g_autofree char *outcome =
        describe_outcome (adi_round_get_view (round), try_move (round, "guess", row[1]));

    g_assert_cmpstr (outcome, ==, row[2]);
  }
}

static void
test_every_secret_is_drawn (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < 100000; i++)
    g_hash_table_add (seen, adi_bulls.draw_secret (ADI_LEVEL_NORMAL, rand));
  g_assert_cmpuint (g_hash_table_size (seen), ==, 5040);
}

static void
test_score_is_symmetric (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 3000; i++) {
    AdiLevel level = i % ADI_N_LEVELS;
    g_autofree char *a = adi_bulls.draw_secret (level, rand);
    g_autofree char *b = adi_bulls.draw_secret (level, rand);
    AdiReply reply = adi_bulls.score (a, b);
    guint shared = 0;

    for (const char *digit = a; *digit != '\0'; digit++)
      shared += strchr (b, *digit) != NULL;
    g_assert_cmpuint (strlen (a), ==, 3 + level);
    g_assert_cmpuint (reply, ==, adi_bulls.score (b, a));
    g_assert_cmpuint (adi_reply_get_bulls (reply) + adi_reply_get_cows (reply), ==, shared);
  }
}

static void
test_notebook (void)
{
  static const AdiDigitMark cycle[] = { ADI_MARK_CROSSED, ADI_MARK_CIRCLED, ADI_MARK_NONE };
  g_autoptr (AdiRound) round = start_round (&adi_bulls, ADI_LEVEL_EASY, "012");
  const AdiBullsView *view = adi_bulls_view (adi_round_get_view (round));

  for (gsize i = 0; i < G_N_ELEMENTS (cycle); i++) {
    g_autofree char *move = adi_bulls_get_next_mark_move (view, 7, ADI_ANY_PLACE);

    assert_move (round, move, ACCEPTED);
    g_assert_cmpint (view->marks[7], ==, cycle[i]);
  }
  assert_move (round, "cross 12", ADI_ERROR_NOT_A_DIGIT);
  g_assert_cmpuint (adi_view_count_turns (&view->base), ==, 0);
}

static void
test_contradiction (void)
{
  g_autoptr (AdiRound) round = start_round (&adi_bulls, ADI_LEVEL_NORMAL, NULL);
  const AdiView *view = adi_round_get_view (round);

  assert_move (round, "guess 0123", ACCEPTED);
  assert_move (round, "reply 3 2", ADI_ERROR_IMPOSSIBLE_REPLY);
  assert_move (round, "reply 0 0", ACCEPTED);
  g_assert_false (view->contradiction);
  assert_move (round, "guess 4567", ACCEPTED);
  assert_move (round, "reply 0 1", ACCEPTED);
  g_assert_cmpint (view->wait, ==, ADI_WAIT_SECRET);
  assert_move (round, "reveal 8945", ACCEPTED);
  g_assert_cmpuint (adi_view_get_turn (view, 0)->truth, ==, adi_view_get_turn (view, 0)->reply);
  g_assert_cmpuint (adi_view_get_turn (view, 1)->truth, ==, adi_bulls_reply (0, 2));
}

static void
test_notebook_by_place (void)
{
  g_autoptr (AdiRound) round =
      adi_round_new (&(AdiSetup){ .game = &adi_bulls, .secret = "123" }, NULL);
  const AdiBullsView *view = adi_bulls_view (adi_round_get_view (round));

  assert_move (round, "cross 7 4", ADI_ERROR_NOT_A_DIGIT);
  assert_move (round, "cross 7", ACCEPTED);
  g_assert_cmpint (adi_bulls_get_mark (view, 7, 2), ==, ADI_MARK_CROSSED);
  assert_move (round, "circle 7 2", ACCEPTED);
  g_assert_cmpint (adi_bulls_get_mark (view, 7, 0), ==, ADI_MARK_CROSSED);
  g_assert_cmpint (adi_bulls_get_mark (view, 7, ADI_ANY_PLACE), ==, ADI_MARK_CIRCLED);
  assert_move (round, "cross 7 2", ACCEPTED);
  g_assert_cmpint (adi_bulls_get_mark (view, 7, ADI_ANY_PLACE), ==, ADI_MARK_CROSSED);
  assert_move (round, "erase 7", ACCEPTED);
  g_assert_cmpint (adi_bulls_get_mark (view, 7, 1), ==, ADI_MARK_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bulls/cases", test_cases);
  g_test_add_func ("/bulls/every-secret-is-drawn", test_every_secret_is_drawn);
  g_test_add_func ("/bulls/score-is-symmetric", test_score_is_symmetric);
  g_test_add_func ("/bulls/notebook", test_notebook);
  g_test_add_func ("/bulls/notebook-by-place", test_notebook_by_place);
  g_test_add_func ("/bulls/contradiction", test_contradiction);
  return g_test_run ();
}
