#include "bulls.h"
#include "candidates.h"
#include "game-coach.h"
#include "rounds.h"

/* Any reply at all, true or not, though the round may refuse it. */
static char *
make_up_reply (const AdiView *view, GRand *rand)
{
  static const char *const verdicts[] = { "low", "high", "low", "high", "correct" };
  GString *move = g_string_new ("reply");

  if (view->game == &adi_number)
    g_string_append_printf (move, " %s", verdicts[g_rand_int_range (rand, 0, 5)]);
  else if (view->game == &adi_bulls)
    g_string_append_printf (move, " %d %d", g_rand_int_range (rand, 0, 3),
                            g_rand_int_range (rand, 0, 4));
  else
    for (guint place = 0; place < adi_hangman_view (view)->length; place++)
      if ((adi_hangman_view (view)->unfound >> place & 1) && g_rand_int_range (rand, 0, 8) == 0)
        g_string_append_printf (move, " %u", place + 1);
  return g_string_free (move, FALSE);
}

static void
test_any_replies (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 24; i++) {
    AdiSetup setup = { .game = game, .level = i % ADI_N_LEVELS, .length = i > 0 ? 1 + i : 40 };
    AdiStrategy strategy = { .rival = i % 4, .language = i % 5 == 0 ? "en" : NULL };
    g_autoptr (AdiMatch) match = play_match (&setup, 1, "");
    const AdiView *view = view_of (match);

    while (!adi_view_is_over (view)) {
      g_autofree char *text = adi_strategy_choose (&strategy, view, rand);

      g_assert_cmpstr (text, !=, "");
      g_assert_cmpint (adi_candidates_count (&strategy, view, adi_view_count_turns (view)) == 0, ==,
                       view->contradiction);
      if (view->wait == ADI_WAIT_SECRET)
        break;
      for (guint turn = 0; turn < adi_view_count_turns (view); turn++)
        g_assert_cmpstr (adi_view_get_turn (view, turn)->guess, !=, text);
      guess (match, text);
      while (view->wait == ADI_WAIT_REPLY && !adi_view_is_over (view)) {
        g_autofree char *reply = make_up_reply (view, rand);

        adi_match_play (match, 0, reply, NULL);
      }
    }
  }
}

static gpointer
choose_perfectly (gpointer view)
{
  return adi_strategy_choose (&(AdiStrategy){ .rival = ADI_RIVAL_PERFECT }, view, NULL);
}

/* Two secrets that gave the same replies get the same guess, on any thread. */
static void
check_same_guess (const AdiGame *game, const char *one, const char *other, const char *moves)
{
  g_autoptr (AdiMatch) first = play_alone (game, one, moves);
  g_autoptr (AdiMatch) second = play_alone (game, other, moves);
  GThread *thread = g_thread_new ("player", choose_perfectly, (gpointer) view_of (first));
  g_autofree char *here = choose_perfectly ((gpointer) view_of (second));
  g_autofree char *there = g_thread_join (thread);

  g_assert_cmpstr (here, ==, there);
}

static void
test_sees_only_the_view (void)
{
  check_same_guess (&adi_hangman, "gato", "pavo", "a,o,e");
  check_same_guess (&adi_bulls, "4567", "7654", "0123,0189");
  check_same_guess (&adi_number, "11", "29", "10,30");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    g_autofree char *path = g_strconcat ("/strategy/any-replies/", adi_games[i]->id, NULL);

    g_test_add_data_func (path, adi_games[i], test_any_replies);
  }
  g_test_add_func ("/strategy/sees-only-the-view", test_sees_only_the_view);
  return g_test_run ();
}
