#include "bulls-player.h"
#include "candidates.h"
#include "rounds.h"

#include <math.h>

static const AdiStrategy perfect = { .rival = ADI_RIVAL_PERFECT };

/* A round after up to @n_guesses random guesses, none of them right. */
static AdiMatch *
play_at_random (AdiLevel level, guint n_guesses, GRand *rand)
{
  g_autofree char *secret = adi_bulls.draw_secret (level, rand);
  AdiMatch *match =
      play_match (&(AdiSetup){ .game = &adi_bulls, .level = level, .secret = secret }, 1, "");

  for (guint i = 0; i < n_guesses; i++) {
    g_autofree char *code = adi_bulls.draw_secret (level, rand);

    if (!g_str_equal (code, secret))
      guess (match, code);
  }
  return match;
}

static gboolean
fits_from (const AdiView *view, guint first_turn, const char *code)
{
  for (guint i = first_turn; i < adi_view_count_turns (view); i++)
    if (!fits_turn (view, i, code))
      return FALSE;
  return TRUE;
}

/* @data is the first guess, which a person makes, or NULL. */
static void
test_optimum (gconstpointer data)
{
  g_autoptr (GArray) secrets = adi_codes_find (4, NULL, 0);
  guint total = 0;

  g_assert_cmpuint (secrets->len, ==, 5040);
  for (guint i = 0; i < secrets->len; i++) {
    AdiSetup setup = { .game = &adi_bulls,
                       .level = ADI_LEVEL_NORMAL,
                       .secret = adi_codes_get (secrets, i) };
    g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);
    const AdiView *view = adi_round_get_view (round);

    if (data != NULL)
      g_assert_true (adi_round_play (round, data, NULL));
    adi_strategy_finish_round (&perfect, round, NULL);
    g_assert_cmpint (view->status, ==, ADI_STATUS_WON);
    g_assert_cmpuint (adi_view_count_turns (view), <=, 7);
    total += adi_view_count_turns (view);
  }
  g_assert_cmpuint (total, ==, 26274);
}

static void
test_off_the_tree (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_bulls, "4567", "0123,0123");
  AdiCode code;

  g_assert_true (adi_code_tree_find (adi_view_get_turn (view_of (match), 0), 1, &code));
  g_assert_false (adi_code_tree_find (adi_view_get_turn (view_of (match), 0), 2, &code));
}

static double
rate (const GArray *candidates, const char *code)
{
  guint counts[ADI_N_CODE_REPLIES] = { 0 };
  double doubt;

  for (guint i = 0; i < candidates->len; i++)
    counts[adi_bulls.score (adi_codes_get (candidates, i), code)]++;
  doubt = -ADI_CANDIDATE_BONUS * counts[adi_bulls.score (code, code)];
  for (guint reply = 0; reply < ADI_N_CODE_REPLIES; reply++)
    doubt += adi_code_search_rate_doubt (counts[reply]);
  return doubt;
}

static void
test_search_finds_the_best (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 30; i++) {
    AdiLevel level = i < 20 ? ADI_LEVEL_EASY : i < 28 ? ADI_LEVEL_NORMAL : ADI_LEVEL_HARD;
    g_autoptr (AdiMatch) match = play_at_random (level, 1 + level + i % 3, rand);
    const AdiView *view = view_of (match);
    guint n_turns = adi_view_count_turns (view);
    gboolean must_fit = i % 2 == 1;
    g_autoptr (GArray) candidates = adi_bulls_list_codes (view, n_turns);
    g_autoptr (GArray) guesses = adi_bulls_list_codes (view, must_fit ? n_turns : 0);
    AdiCode best =
        adi_code_search_best (candidates, adi_view_get_turn (view, 0), n_turns, must_fit);
    double least = INFINITY;

    for (guint g = 0; g < guesses->len; g++)
      least = fmin (least, rate (candidates, adi_codes_get (guesses, g)));
    g_assert_cmpfloat_with_epsilon (rate (candidates, best.text), least, 1e-6);
  }
}

static void
test_what_each_rival_remembers (void)
{
  const AdiStrategy fitting[] = { { .rival = ADI_RIVAL_GOOD },
                                  { .rival = ADI_RIVAL_PERFECT, .must_fit = TRUE } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint forgetful = 0;

  for (guint i = 0; i < 60; i++) {
    g_autoptr (AdiMatch) match = play_at_random (i % 2, 1 + i % 3, rand);
    const AdiView *view = view_of (match);
    g_autofree char *code =
        adi_strategy_choose (&(AdiStrategy){ .rival = ADI_RIVAL_BEGINNER }, view, rand);

    g_assert_true (fits_from (view, MAX (adi_view_count_turns (view), 1) - 1, code));
    forgetful += !fits_from (view, 0, code);
    for (guint s = 0; s < G_N_ELEMENTS (fitting); s++) {
      g_autofree char *fit = adi_strategy_choose (&fitting[s], view, rand);

      g_assert_true (fits_from (view, 0, fit));
    }
  }
  g_assert_cmpuint (forgetful, >, 20);
}

static guint
count_guesses (AdiRival rival, AdiLevel level, GRand *rand)
{
  g_autofree char *secret = adi_bulls.draw_secret (level, rand);
  g_autoptr (AdiRound) round =
      adi_round_new (&(AdiSetup){ .game = &adi_bulls, .level = level, .secret = secret }, NULL);

  adi_strategy_finish_round (&(AdiStrategy){ .rival = rival }, round, rand);
  return adi_view_count_turns (adi_round_get_view (round));
}

static void
test_other_lengths (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 50; i++)
    g_assert_cmpuint (count_guesses (ADI_RIVAL_PERFECT, ADI_LEVEL_EASY, rand), <=, 7);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (count_guesses (ADI_RIVAL_PERFECT, ADI_LEVEL_HARD, rand), <=, 8);
}

/* A child who needs a dozen attempts still wins most duels, even moving second. */
static void
test_beginner_is_slow (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (AdiLevel level = ADI_LEVEL_EASY; level <= ADI_LEVEL_NORMAL; level++) {
    guint slow = 0;

    for (guint i = 0; i < 50; i++)
      slow += count_guesses (ADI_RIVAL_BEGINNER, level, rand) > 12;
    g_assert_cmpuint (slow, >, 25);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/bulls-player/optimum", NULL, test_optimum);
  g_test_add_data_func ("/bulls-player/optimum-after-any-opening", "guess 7290", test_optimum);
  g_test_add_func ("/bulls-player/off-the-tree", test_off_the_tree);
  g_test_add_func ("/bulls-player/search-finds-the-best", test_search_finds_the_best);
  g_test_add_func ("/bulls-player/what-each-rival-remembers", test_what_each_rival_remembers);
  g_test_add_func ("/bulls-player/other-lengths", test_other_lengths);
  g_test_add_func ("/bulls-player/beginner-is-slow", test_beginner_is_slow);
  return g_test_run ();
}
