/* What every game promises, under seeded streams of good and bad moves. */

#include "alone.h"
#include "cases.h"
#include "letters.h"
#include "match.h"

static char *
draw_secret (const AdiGame *game, AdiLevel level, GRand *rand)
{
  return game->draw_secret != NULL ? game->draw_secret (level, rand) : g_strdup ("cigüeña");
}

static char *
draw_move (const AdiGame *game, AdiLevel level, GRand *rand)
{
  static const char *const odd[] = {
    "",     "guess",   "guess ¿?",  "guess \xff", "hint",
    "clue", "cross 4", "reply 1 1", "reveal 7",   "fly",
  };
  g_autofree char *guess = NULL;

  if (g_rand_boolean (rand))
    return g_strdup (odd[g_rand_int_range (rand, 0, G_N_ELEMENTS (odd))]);
  guess = game->draw_secret != NULL
              ? game->draw_secret (level, rand)
              : g_strdup (adi_letter_get_text (g_rand_int_range (rand, 0, ADI_N_LETTERS)));
  return g_strconcat ("guess ", guess, NULL);
}

static void
assert_same_turns (const AdiView *a, const AdiView *b)
{
  g_assert_cmpint (a->status, ==, b->status);
  g_assert_cmpuint (a->hints, ==, b->hints);
  g_assert_cmpuint (adi_view_count_turns (a), ==, adi_view_count_turns (b));
  for (guint i = 0; i < adi_view_count_turns (a); i++) {
    g_assert_cmpstr (adi_view_get_turn (a, i)->guess, ==, adi_view_get_turn (b, i)->guess);
    g_assert_cmpuint (adi_view_get_turn (a, i)->reply, ==, adi_view_get_turn (b, i)->reply);
  }
}

static void
play_one_move (AdiMatch *match, GRand *rand)
{
  const AdiView *view = adi_match_get_view (match, 0);
  g_autofree AdiView *before = g_memdup2 (view, view->game->view_size);
  g_autofree char *move = draw_move (view->game, view->level, rand);
  guint turns = adi_view_count_turns (view);
  g_autoptr (GError) error = NULL;

  g_assert_null (view->secret);
  if (adi_match_play (match, 0, move, &error)) {
    g_assert_cmpuint (adi_view_count_turns (view), ==, turns + g_str_has_prefix (move, "guess"));
    return;
  }
  g_assert_true (error->domain == ADI_ERROR);
  g_assert_cmpmem (view, view->game->view_size, before, view->game->view_size);
  g_assert_cmpuint (adi_view_count_turns (view), ==, turns);
}

static void
test_random_play (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int trial = 0; trial < 90; trial++) {
    AdiLevel level = trial % ADI_N_LEVELS;
    g_autofree char *secret = draw_secret (game, level, rand);
    g_autoptr (AdiMatch) match =
        new_match_alone (&(AdiSetup){ .game = game, .level = level, .secret = secret }, NULL, NULL);
    g_autoptr (AdiMatch) replayed = NULL;

    for (int i = 0; i < 30 && !adi_match_is_over (match); i++)
      play_one_move (match, rand);
    replayed = adi_match_copy (match);
    assert_same_turns (adi_match_get_view (match, 0), adi_match_get_view (replayed, 0));
  }
}

static void
test_endings (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autofree char *secret = draw_secret (game, ADI_LEVEL_NORMAL, rand);

  for (int wins = 0; wins <= 1; wins++) {
    g_autoptr (AdiRound) round = start_round (game, ADI_LEVEL_NORMAL, secret);

    g_assert_cmpint (try_move (round, wins ? "guess" : "give-up", wins ? secret : NULL), ==,
                     ACCEPTED);
    g_assert_cmpint (adi_round_get_view (round)->status, ==,
                     wins ? ADI_STATUS_WON : ADI_STATUS_GAVE_UP);
    g_assert_cmpstr (adi_round_get_view (round)->secret, ==, secret);
    g_assert_cmpint (try_move (round, "guess", secret), ==, ADI_ERROR_ROUND_OVER);
    assert_move (round, "hint", ADI_ERROR_ROUND_OVER);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    g_autofree char *play = g_strdup_printf ("/contract/%s/random-play", adi_games[i]->id);
    g_autofree char *endings = g_strdup_printf ("/contract/%s/endings", adi_games[i]->id);

    g_test_add_data_func (play, adi_games[i], test_random_play);
    g_test_add_data_func (endings, adi_games[i], test_endings);
  }
  return g_test_run ();
}
