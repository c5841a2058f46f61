#include "board.h"
#include "flows.h"

static void
wait_for_news (const Fixture *fixture)
{
  while (adi_flow_is_busy (fixture->flow))
    g_main_context_iteration (NULL, TRUE);
}

/* Every mode that a game offers is dealt, saved with the round, and dealt again. */
static void
test_modes (void)
{
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    for (const AdiModeCard *card = adi_game_get_play (adi_games[i])->modes; card->title; card++) {
      g_auto (Fixture) fixture = set_up (TRUE);
      AdiDeal wanted = { .game = adi_games[i], .mode = card->mode, .length = 4 };

      if (card->mode == ADI_MODE_TWO_PEOPLE || card->mode == ADI_MODE_TEAMS)
        wanted.n_people = 2;
      deal (&fixture, wanted);
      if (card->mode != ADI_MODE_COMPUTER_GUESSES)
        g_assert_nonnull (play (&fixture, "hint")->text);
      restart (&fixture);
      g_assert_cmpint (adi_match_get_mode (adi_flow_get_match (fixture.flow)), ==, card->mode);
      g_assert_cmpint (play (&fixture, "give-up")->cue, ==, ADI_CUE_LOST);
      g_assert_cmpint (adi_flow_get_next_deal (fixture.flow).mode, ==, card->mode);
    }
  }
}

static void
test_refusal_changes_nothing (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  AdiDeal bad = { .game = &adi_bulls, .mode = ADI_MODE_FRIEND_SETS_SECRET, .secret = "11" };
  g_autoptr (GError) error = NULL;
  AdiDeal next;

  deal (&fixture, (AdiDeal){ .game = &adi_bulls, .secret = "123" });
  g_assert_false (adi_flow_play (fixture.flow, 0, "guess", "112"));
  g_assert_cmpint (adi_flow_get_news (fixture.flow, 0)->mood, ==, ADI_MOOD_PROBLEM);
  g_assert_false (adi_flow_deal (fixture.flow, &bad, &error));
  g_assert_cmpstr (error->message, ==, "Write exactly 3 digits.");
  g_assert_cmpint (play (&fixture, "guess 123")->cue, ==, ADI_CUE_WON);
  next = adi_flow_get_next_deal (fixture.flow);
  g_assert_cmpint (adi_deal_get_need (&next), ==, ADI_NEED_NOTHING);
}

static void
test_results (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  gint64 leo = adi_players_find_or_add (fixture.progress, "Leo", NULL);
  AdiDeal pair = {
    .game = &adi_number,
    .mode = ADI_MODE_TWO_PEOPLE,
    .people = { { .name = "Ana" }, { .name = "Leo" } },
    .n_people = 2,
    .secret = "7",
  };

  deal (&fixture, pair);
  play (&fixture, "guess 10|guess 7");
  g_assert_cmpuint (get_report (&fixture, leo, &adi_number).won, ==, 1);
  g_assert_cmpuint (get_report (&fixture, leo, &adi_number).stars, >, 0);
  g_assert_cmpuint (get_report (&fixture, fixture.ana, &adi_number).played, ==, 1);

  /* With no attempt it counts for nobody, and with one only for who gave up. */
  deal (&fixture, pair);
  play (&fixture, "give-up");
  deal (&fixture, pair);
  play (&fixture, "guess 10|give-up");
  deal (&fixture, pair);
  play (&fixture, "guess 10");
  adi_flow_call_off (fixture.flow);
  g_assert_cmpuint (get_report (&fixture, fixture.ana, &adi_number).played, ==, 1);
  g_assert_cmpuint (get_report (&fixture, leo, &adi_number).played, ==, 2);
}

static void
test_resumed_language (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);

  use_list (&fixture, "en-animals");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman });
  play (&fixture, "guess q");
  restart (&fixture);
  g_assert_cmpstr (adi_flow_get_language (fixture.flow), ==, "en");
  g_assert_cmpstr (adi_flow_get_theme (fixture.flow)->id, ==, "en-animals");
}

static void
test_hints_uncover_a_letter (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  const AdiHangmanView *view;

  use_list (&fixture, "animales");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .level = ADI_LEVEL_NORMAL, .secret = "jirafa" });
  view = adi_hangman_view (adi_flow_get_view (fixture.flow));
  g_assert_false (adi_flow_play (fixture.flow, 0, "uncover", NULL));
  play (&fixture, "hint");
  g_assert_nonnull (view->clue);
  g_assert_nonnull (view->picture);
  play (&fixture, "hint|hint");
  g_assert_cmpuint (view->slots[0], ==, 'j');
  g_assert_cmpuint (view->misses, ==, 0);
  g_assert_cmpuint (adi_view_count_turns (&view->base), ==, 0);
  g_assert_cmpuint (adi_match_count_hints (adi_flow_get_match (fixture.flow), 0), ==, 3);
  g_assert_cmpint (play (&fixture, "hint|hint|hint|hint")->cue, ==, ADI_CUE_WON);
}

static void
test_twin_costs_nothing (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);

  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .secret = "zumo" });
  g_assert_false (adi_flow_play (fixture.flow, 0, "guess", "Jugo"));
  g_assert_cmpint (adi_flow_get_news (fixture.flow, 0)->mood, ==, ADI_MOOD_HINT);
  g_assert_cmpuint (adi_hangman_view (adi_flow_get_view (fixture.flow))->misses, ==, 0);
}

static void
test_wrong_reply_is_mended (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  const AdiView *view;

  deal (&fixture, (AdiDeal){ .game = &adi_number, .mode = ADI_MODE_COMPUTER_GUESSES });
  view = adi_flow_get_view (fixture.flow);
  play (&fixture, "reply low");
  while (view->wait == ADI_WAIT_REPLY)
    play (&fixture, "reply high");
  g_assert_true (view->contradiction);

  g_assert_nonnull (strstr (play (&fixture, "reveal 18")->text, "In attempt 2 (15)"));
  g_assert_cmpuint (adi_view_count_turns (view), ==, 1);
  g_assert_cmpstr (view->pending_guess, ==, "15");
  g_assert_null (view->secret);
  restart (&fixture);
  play (&fixture, "reply low|reply correct");
  g_assert_cmpstr (adi_flow_get_view (fixture.flow)->secret, ==, "18");
}

/* The round no longer takes the guess that the computer was about to make. */
static void
test_computer_never_stalls (void)
{
  g_auto (Fixture) fixture = set_up (FALSE);

  deal (&fixture, (AdiDeal){ .game = &adi_number, .mode = ADI_MODE_COMPUTER_GUESSES });
  wait_for_news (&fixture);
  play (&fixture, "reply low|mend 1");
  wait_for_news (&fixture);
  play (&fixture, "reply high");
  wait_for_news (&fixture);
  g_assert_cmpstr (adi_flow_get_view (fixture.flow)->pending_guess, ==, "5");

  /* A guess that is refused all the same ends the round. */
  play (&fixture, "reply high");
  adi_match_play ((AdiMatch *) adi_flow_get_match (fixture.flow), 0, "guess 1", NULL);
  wait_for_news (&fixture);
  g_assert_true (adi_match_is_over (adi_flow_get_match (fixture.flow)));
}

static void
test_late_news (void)
{
  g_auto (Fixture) fixture = set_up (FALSE);

  deal (&fixture, (AdiDeal){ .game = &adi_number, .secret = "7" });
  play (&fixture, "hint");
  wait_for_news (&fixture);
  g_assert_cmpint (adi_flow_get_news (fixture.flow, 0)->kind, ==, ADI_NEWS_ADVISED);
  play (&fixture, "hint|guess 7");
  g_assert_null (adi_flow_get_review (fixture.flow, 0));
  wait_for_news (&fixture);
  g_assert_cmpint (adi_flow_get_news (fixture.flow, 0)->kind, ==, ADI_NEWS_REVIEWED);
  g_assert_nonnull (adi_flow_get_review (fixture.flow, 0));
}

static void
test_contest (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  g_autoptr (AdiEnding) ending = NULL;
  const AdiMatch *match;

  deal (&fixture, (AdiDeal){ .game = &adi_hangman,
                             .mode = ADI_MODE_TEAMS,
                             .people = { { .name = "Pumas" }, { .name = "Linces" } },
                             .n_people = 2,
                             .contest_length = 2,
                             .secret = "mariposa" });
  play (&fixture, "guess a|guess z|guess m|guess x|guess r|guess k|guess i|guess w|guess mariposa");
  restart (&fixture);
  match = adi_flow_get_match (fixture.flow);
  g_assert_cmpuint (adi_match_get_score (match, 0), ==, 4 + ADI_POINTS_FOR_SECRET);
  g_assert_cmpuint (adi_flow_get_seat (fixture.flow), ==, 1);

  adi_flow_play (fixture.flow, 1, "guess", adi_match_get_setup (match)->rounds[0].secret);
  ending = adi_flow_get_ending (fixture.flow, 1);
  g_assert_true (ending->ends_contest);
  g_assert_true (g_str_has_suffix (ending->details, "The team Pumas wins the match!"));
  g_assert_cmpuint (adi_flow_get_next_deal (fixture.flow).people[0].score, ==, 0);
}

static AdiBoard *
make_board (const Fixture *fixture)
{
  return adi_board_new (adi_flow_get_match (fixture->flow), 0,
                        adi_flow_get_news (fixture->flow, 0));
}

/* Each piece's text, then a sign for its state. */
static void
assert_pieces (const GPtrArray *pieces, const char *expected)
{
  static const char *const signs[] = {
    [ADI_STATE_PLAIN] = "",  [ADI_STATE_PICKED] = "o", [ADI_STATE_CROSSED] = "x",
    [ADI_STATE_SPENT] = "-", [ADI_STATE_RIGHT] = "!",  [ADI_STATE_WRONG] = "?",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pieces->len; i++) {
    const AdiPiece *piece = pieces->pdata[i];

    g_string_append_printf (text, "%s%s", piece->text, signs[piece->state]);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_board (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  g_autoptr (AdiBoard) word = NULL, code = NULL, line = NULL;
  const AdiBoardRow *turn;

  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .secret = "gato" });
  play (&fixture, "guess z|guess g|guess t");
  word = make_board (&fixture);
  assert_pieces (word->word, "g?t!?");
  g_assert_cmpuint (word->misses, ==, 1);
  g_assert_cmpuint (word->turns->len, ==, 0);

  deal (&fixture, (AdiDeal){ .game = &adi_bulls, .level = ADI_LEVEL_NORMAL, .secret = "1234" });
  play (&fixture, "guess 1376|cross 7|circle 3 3");
  code = make_board (&fixture);
  turn = code->turns->pdata[0];
  assert_pieces (code->keys, "123o4567x890");
  assert_pieces (turn->pieces, "137x6");
  g_assert_cmpstrv (turn->signs, ((const char *[]){ "bull", "cow", NULL }));
  g_assert_true (code->notes_places);
  g_assert_cmpstr (code->prompt, ==, "Attempt 2");

  deal (&fixture, (AdiDeal){ .game = &adi_number, .level = ADI_LEVEL_EASY, .secret = "7" });
  play (&fixture, "guess 3|guess 9");
  line = make_board (&fixture);
  g_assert_true (line->has_turn && line->taps_only);
  g_assert_cmpint (line->line.low, ==, 4);
  g_assert_cmpint (line->line.high, ==, 8);
  g_assert_cmpint (((AdiPiece *) line->choices->pdata[2])->state, ==, ADI_STATE_SPENT);
  g_assert_cmpint (((AdiPiece *) line->choices->pdata[3])->state, ==, ADI_STATE_PLAIN);
}

static void
test_the_youngest_get_pictures (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  g_autoptr (AdiEnding) ending = NULL;
  g_autoptr (AdiBoard) board = NULL;
  const AdiNews *news;

  adi_players_set_age (fixture.progress, fixture.ana, ADI_AGE_6_TO_7);
  adi_flow_free (fixture.flow);
  fixture.flow = adi_flow_new (&(AdiFlowSetup){ .progress = fixture.progress,
                                                .owner = fixture.ana,
                                                .rand = fixture.rand,
                                                .blocking = TRUE,
                                                .draws_pictures = TRUE });
  deal (&fixture, (AdiDeal){ .game = &adi_bulls, .level = ADI_LEVEL_EASY, .secret = "012" });
  g_assert_cmpstr (adi_flow_get_news (fixture.flow, 0)->bubble, ==,
                   "The secret code has 3 different pictures. Try one!");
  g_assert_cmpstr (play (&fixture, "guess 678")->bubble, ==, "⛵🌸🏠: 0 bulls and 0 cows");
  g_assert_true (g_str_has_suffix (play (&fixture, "hint|hint")->bubble, "cross out ⛵, 🌸 and 🏠."));
  news = play (&fixture, "guess 609");
  g_assert_true (g_str_has_suffix (news->bubble, "so ⛵ is not in the code."));
  g_assert_cmpstr (news->move->text, ==, "guess 609");
  board = adi_board_new (adi_flow_get_match (fixture.flow), 0, news);
  g_assert_cmpstr (((AdiPiece *) board->keys->pdata[0])->picture, ==, "🌙");
  play (&fixture, "guess 012");
  ending = adi_flow_get_ending (fixture.flow, 0);
  g_assert_true (g_str_has_prefix (ending->details, "The code was 🍎🌙🐟."));
  g_assert_false (adi_flow_shows_pictures (fixture.flow, &adi_bulls, ADI_MODE_TEAMS));
  g_assert_false (adi_flow_shows_pictures (fixture.flow, &adi_number, ADI_MODE_ALONE));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/flow/modes", test_modes);
  add_test ("/flow/refusal-changes-nothing", test_refusal_changes_nothing);
  add_test ("/flow/results", test_results);
  add_test ("/flow/resumed-language", test_resumed_language);
  add_test ("/flow/hints-uncover-a-letter", test_hints_uncover_a_letter);
  add_test ("/flow/twin-costs-nothing", test_twin_costs_nothing);
  add_test ("/flow/wrong-reply-is-mended", test_wrong_reply_is_mended);
  add_test ("/flow/computer-never-stalls", test_computer_never_stalls);
  add_test ("/flow/late-news", test_late_news);
  add_test ("/flow/board", test_board);
  add_test ("/flow/pictures", test_the_youngest_get_pictures);
  add_test ("/flow/contest", test_contest);
  return run_tests ();
}
