#include "review.h"
#include "rounds.h"

static AdiReview *
review_match (const AdiGame *game, const char *secret, guint n_players, const char *moves)
{
  AdiSetup setup = { .game = game, .level = ADI_LEVEL_NORMAL, .secret = secret };
  g_autoptr (AdiMatch) match = play_match (&setup, n_players, moves);

  return adi_review_new (match, 0, &(AdiStrategy){ 0 });
}

static void
test_counts_and_best_move (void)
{
  g_autoptr (AdiReview) review = review_match (&adi_bulls, "0123", 1, "4567,1032,0123");
  static const guint left[] = { 5040, 360, 9, 1 };

  for (int move = ADI_NO_MOVE; move < 3; move++)
    g_assert_cmpuint (adi_review_count_left (review, move), ==, left[move + 1]);
  g_assert_cmpint (review->best_move, ==, 1);
}

static void
test_an_unknown_word_is_not_counted (void)
{
  g_autoptr (AdiReview) unknown = review_match (&adi_hangman, "pikachu", 1, "a,o,pikachu");
  g_autoptr (AdiReview) known = review_match (&adi_hangman, "oso polar", 1, "a,o,guess oso polar");

  g_assert_false (adi_review_has_chart (unknown));
  g_assert_cmpint (unknown->best_move, ==, ADI_NO_MOVE);
  g_assert_true (adi_review_has_chart (known));
}

/* Each bar tells what the board and the hints told before and after its move. */
static void
test_counts_are_those_of_the_round (gconstpointer data)
{
  const AdiGame *game = data;
  const AdiStrategy beginner = { .rival = ADI_RIVAL_BEGINNER };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 6; i++) {
    g_autofree char *secret = game->draw_secret != NULL ? game->draw_secret (ADI_LEVEL_EASY, rand)
                                                        : g_strdup ("mariposa");
    g_autoptr (AdiMatch) match =
        play_match (&(AdiSetup){ .game = game, .secret = secret }, 1 + i % 2, "");
    g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint));
    g_autoptr (AdiReview) review = NULL;
    const AdiView *view = view_of (match);

    while (!adi_view_is_over (view)) {
      guint turn = adi_view_count_turns (view);
      guint pair[2] = { adi_candidates_count (&beginner, view, turn), 1 };
      g_autofree char *text = adi_strategy_choose (&beginner, view, rand);

      guess (match, text);
      if (view->status != ADI_STATUS_WON)
        pair[1] = adi_candidates_count (&beginner, view, turn + 1);
      g_array_append_vals (counts, pair, 2);
      if (turn == i)
        adi_match_play (match, 0, "uncover", NULL);
    }
    review = adi_review_new (match, 0, &beginner);
    g_assert_cmpuint (review->moves->len, ==, adi_match_count_attempts (match, 0));
    for (guint j = 0; j < review->moves->len; j++) {
      const AdiReviewMove *move = adi_review_get_move (review, j);

      g_assert_cmpuint (move->before, ==, g_array_index (counts, guint, 2 * move->turn));
      g_assert_cmpuint (move->after, ==, g_array_index (counts, guint, 2 * move->turn + 1));
    }
  }
}

static void
test_lucky_win_is_best_only_alone (void)
{
  g_autoptr (AdiReview) second = review_match (&adi_number, "7", 1, "50,7");
  g_autoptr (AdiReview) first = review_match (&adi_number, "50", 1, "50");
  g_autoptr (AdiReview) none = review_match (&adi_number, "7", 1, "give-up ");

  g_assert_cmpint (second->best_move, ==, 0);
  g_assert_cmpint (first->best_move, ==, 0);
  g_assert_cmpint (none->best_move, ==, ADI_NO_MOVE);
}

static void
test_halving_beats_a_lucky_cut (void)
{
  g_autoptr (AdiReview) exact = review_match (&adi_number, "3", 1, "50,15,7,3");
  g_autoptr (AdiReview) later = review_match (&adi_number, "3", 1, "30,15,7,3");

  g_assert_cmpint (exact->best_move, ==, 0);
  g_assert_cmpint (later->best_move, ==, 1);
}

static void
test_the_winning_word_is_spelt_right (void)
{
  g_autoptr (AdiReview) review = review_match (&adi_hangman, "murciélago", 1, "murcielago");

  g_assert_cmpstr (adi_review_get_move (review, 0)->guess, ==, "murciélago");
}

static void
test_a_slip_is_never_best (void)
{
  g_autoptr (AdiReview) review = review_match (&adi_bulls, "5082", 1, "1234,5678,1278,5039,5082");
  g_autoptr (AdiReview) lucky = review_match (&adi_number, "2", 1, "3,2");

  g_assert_cmpint (adi_review_get_move (review, 3)->judgement.merit, ==, ADI_MERIT_SLIP);
  g_assert_cmpint (adi_review_get_move (review, 1)->judgement.merit, ==, ADI_MERIT_EXPLORES);
  g_assert_cmpint (review->best_move, ==, 1);
  g_assert_cmpint (review->tip_move, ==, 2);
  g_assert_cmpstr (review->stop, ==, "no-bulls");
  g_assert_cmpint (lucky->best_move, !=, 0);
  g_assert_cmpstr (lucky->stop, ==, "middle-100");
}

static void
test_new_digits_that_are_ruled_out_explore_nothing (void)
{
  g_autoptr (AdiReview) review = review_match (&adi_bulls, "4321", 1, "1234,5678,4321");

  g_assert_cmpint (review->tip_move, ==, 1);
  g_assert_cmpstr (review->stop, ==, "all-in");
}

static void
test_parity_is_for_the_perfect_rival (void)
{
  for (AdiRival rival = ADI_RIVAL_NONE; rival <= ADI_RIVAL_PERFECT; rival++) {
    g_autoptr (AdiMatch) match = play_race (rival, "7", "50,26,14,7");
    g_autoptr (AdiReview) review = adi_review_new (match, 0, &(AdiStrategy){ 0 });

    g_assert_cmpint (review->tip, ==,
                     rival == ADI_RIVAL_PERFECT ? ADI_TIP_LEAVE_EVEN : ADI_TIP_BAD_LUCK);
    g_assert_cmpfloat (adi_review_scale (review, 50), ==, 0.5);
  }
}

static void
test_a_gift_is_not_credited_to_a_miss (void)
{
  g_autoptr (AdiReview) review =
      review_match (&adi_hangman, "sol", 1, "a,uncover ,uncover ,uncover ");

  g_assert_cmpuint (adi_review_count_left (review, 0), >, 1);
  g_assert_cmpint (review->best_move, ==, ADI_NO_MOVE);
}

static void
test_race_lists_own_moves (void)
{
  g_autoptr (AdiReview) review = review_match (&adi_number, "7", 2, "50,25,12,7");

  g_assert_cmpuint (review->moves->len, ==, 2);
  g_assert_cmpstr (adi_review_get_move (review, 1)->guess, ==, "12");
  g_assert_cmpuint (adi_review_get_move (review, 1)->before, ==, 24);
  g_assert_cmpuint (adi_review_get_move (review, 1)->after, ==, 11);
}

static void
test_tips (void)
{
  static const struct {
    const AdiGame *game;
    const char *secret;
    const char *moves;
    guint n_players;
    AdiTip tip;
  } cases[] = {
    { &adi_bulls, "0123", "4567,4567,0123", 1, ADI_TIP_CHECK_REPLIES },
    { &adi_bulls, "0123", "4567,give-up ", 1, ADI_TIP_USE_NOTEBOOK },
    { &adi_bulls, "0123", "4567,cross 4,give-up ", 1, ADI_TIP_ASK_FOR_HINTS },
    { &adi_number, "7", "50,60,7", 1, ADI_TIP_STAY_IN_RANGE },
    { &adi_number, "7", "99,50,7", 1, ADI_TIP_HALVE },
    { &adi_number, "7", "50,26,22,7", 2, ADI_TIP_HALVE },
    { &adi_hangman, "volcán", "o,bolcan,volcán", 1, ADI_TIP_MIND_SPELLING },
    { &adi_number, "7", "50,26,22,12,7", 3, ADI_TIP_BAD_LUCK },
    { &adi_number, "25", "hint ,hint ,50,hint ,hint ,25", 1, ADI_TIP_FEWER_HINTS },
    { &adi_number, "25", "50,hint ,hint ,25", 1, ADI_TIP_HARDER_LEVEL },
    { &adi_hangman, "sol", "o,sol", 1, ADI_TIP_TEACH_SOMEONE },
    { &adi_number, "7", "hint ,give-up ", 1, ADI_TIP_KEEP_GOING },
    { &adi_number, "7", "50,7", 2, ADI_TIP_BAD_LUCK },
    { &adi_number, "25", "50,25", 1, ADI_TIP_HARDER_LEVEL },
    { &adi_hangman, "sol", "o,w,sol", 1, ADI_TIP_COMMON_LETTERS },
    { &adi_hangman, "sol", "s,l,t,sol", 1, ADI_TIP_VOWELS_FIRST },
    { &adi_hangman, "sol", "a,e,i,sol", 1, ADI_TIP_THINK_OF_WORDS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiReview) review =
        review_match (cases[i].game, cases[i].secret, cases[i].n_players, cases[i].moves);

    g_assert_cmpint (review->tip, ==, cases[i].tip);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/counts", test_counts_and_best_move);
  g_test_add_func ("/review/lucky-win", test_lucky_win_is_best_only_alone);
  g_test_add_func ("/review/halving", test_halving_beats_a_lucky_cut);
  g_test_add_func ("/review/spelt-right", test_the_winning_word_is_spelt_right);
  g_test_add_func ("/review/slip", test_a_slip_is_never_best);
  g_test_add_func ("/review/idle-exploring", test_new_digits_that_are_ruled_out_explore_nothing);
  g_test_add_func ("/review/parity", test_parity_is_for_the_perfect_rival);
  g_test_add_func ("/review/gift", test_a_gift_is_not_credited_to_a_miss);
  g_test_add_func ("/review/race", test_race_lists_own_moves);
  g_test_add_func ("/review/tips", test_tips);
  g_test_add_func ("/review/unknown-word", test_an_unknown_word_is_not_counted);
  g_test_add_data_func ("/review/round/hangman", &adi_hangman, test_counts_are_those_of_the_round);
  g_test_add_data_func ("/review/round/bulls", &adi_bulls, test_counts_are_those_of_the_round);
  g_test_add_data_func ("/review/round/number", &adi_number, test_counts_are_those_of_the_round);
  return g_test_run ();
}
