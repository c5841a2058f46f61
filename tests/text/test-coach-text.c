#include "../coach/rounds.h"
#include "coach-text.h"
#include "review-text.h"

/* About four lines of the coach's bubble. */
#define MAX_HINT_CHARS 160

static const AdiStrategy alone = { 0 };

static AdiAdvice *
take_hint (AdiMatch *match, const AdiStrategy *context)
{
  play (match, "hint");
  return adi_text_next_hint (match, 0, context);
}

static void
assert_advice (AdiAdvice *taken, const char *text, guint only_turn)
{
  g_autoptr (AdiAdvice) advice = taken;

  g_assert_cmpstr (advice->text, ==, text);
  g_assert_cmpuint (advice->turns->len, ==, 1);
  g_assert_cmpuint (g_array_index (advice->turns, guint, 0), ==, only_turn);
}

static void
test_three_steps (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_bulls, "0123", "1089,4567");
  g_autoptr (AdiAdvice) move = NULL;

  assert_advice (take_hint (match, &alone),
                 "Take a good look at attempt 2. What does its reply tell you?", 1);
  assert_advice (take_hint (match, &alone),
                 "In attempt 2 there were no bulls and no cows, so cross out 4, 5, 6 and 7.", 1);
  move = take_hint (match, &alone);
  g_assert_true (g_regex_match_simple ("^Try [012389]{4}\\.", move->text, 0, 0));
}

static gboolean
has_thousands (const char *text)
{
  return g_regex_match_simple ("[0-9]{4,} (words|codes|possib)|[#-] [0-9]{4}", text, 0, 0);
}

static char *
take_new_hint (AdiMatch *match, GHashTable *said)
{
  g_autoptr (AdiAdvice) hint = take_hint (match, &alone);

  g_test_message ("%s", hint->text);
  g_assert_cmpint (g_utf8_strlen (hint->text, -1), <=, MAX_HINT_CHARS);
  g_assert_null (strstr (hint->text, "(null)"));
  g_assert_false (has_thousands (hint->text));
  g_assert_true (g_hash_table_add (said, g_strdup (hint->text)));
  return g_strdup (hint->text);
}

/* A child who follows every third hint wins, is never told off for it, and hears nothing twice. */
static void
follow_hints (AdiMatch *taken)
{
  g_autoptr (AdiMatch) match = taken;
  g_autoptr (GRegex) suggestion = g_regex_new ("(?:Try|only be) ([0-9]+)[.!,]", 0, 0, NULL);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (AdiReview) review = NULL;
  g_autofree char *summary = NULL;

  while (!adi_match_is_over (match)) {
    g_auto (GStrv) parts = NULL;

    for (guint step = 0; step < ADI_N_HINT_STEPS; step++) {
      g_autofree char *hint = take_new_hint (match, said);

      g_strfreev (parts);
      parts = g_regex_split (suggestion, hint, 0);
    }
    g_assert_cmpuint (g_strv_length (parts), ==, 3);
    guess (match, parts[1]);
    g_assert_null (adi_text_remark (match, 0));
    if (adi_match_awaits_computer (match)) {
      g_autofree char *rival = adi_strategy_recommend (&alone, view_of (match));

      guess (match, rival);
    }
  }
  g_assert_cmpint (view_of (match)->status, ==, ADI_STATUS_WON);
  review = adi_review_new (match, 0, &alone);
  summary = adi_text_review (review);
  g_assert_cmpint (review->tip_move, ==, ADI_NO_MOVE);
  g_assert_false (has_thousands (summary));
}

static void
test_following_hints_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10; i++) {
    g_autofree char *code = adi_bulls.draw_secret (ADI_LEVEL_NORMAL, rand);
    g_autofree char *number = adi_number.draw_secret (ADI_LEVEL_NORMAL, rand);

    follow_hints (play_alone (&adi_bulls, code, ""));
    follow_hints (play_alone (&adi_number, number, ""));
    follow_hints (play_race (i % 2 ? ADI_RIVAL_PERFECT : ADI_RIVAL_BEGINNER, number, ""));
  }
}

/* A child who tries the letter of each hint never misses, and is never blamed. */
static void
test_following_word_hints (void)
{
  static const char *const secrets[] = { "tren", "luz", "pikachu", "queso", "oso polar", "buzón" };
  g_autoptr (GRegex) named = g_regex_new ("Try (\\w)\\.", 0, 0, NULL);
  guint followed = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++) {
    g_autoptr (AdiMatch) match = play_alone (&adi_hangman, secrets[i], i % 2 ? "w,x,f,j" : "");

    while (!adi_match_is_over (match)) {
      g_autoptr (AdiAdvice) hint = NULL;
      g_auto (GStrv) parts = NULL;
      guint turn = adi_view_count_turns (view_of (match));

      if (view_of (match)->hint_step >= ADI_N_HINT_STEPS - 1) {
        play (match, "uncover");
        continue;
      }
      hint = take_hint (match, &alone);
      parts = g_regex_split (named, hint->text, 0);

      if (parts[1] == NULL)
        continue;
      guess (match, parts[1]);
      followed++;
      g_assert_cmpuint (adi_view_get_turn (view_of (match), turn)->reply, !=, 0);
      g_assert_false (adi_merit_is_fault (adi_coach_judge (match, 0, turn).merit));
    }
    g_assert_cmpint (view_of (match)->status, ==, ADI_STATUS_WON);
  }
  g_assert_cmpuint (followed, >, G_N_ELEMENTS (secrets));
}

static void
test_review_counts_what_hints_uncovered (void)
{
  g_autoptr (AdiWordList) list = list_words ("gato,gota,pato,pala,rata,lata,gala");
  const AdiStrategy knowing = { .known_words = list };
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, "gato", "uncover ,l,gato");
  g_autoptr (AdiReview) review = adi_review_new (match, 0, &knowing);
  g_autofree char *count = adi_text_review_count (review, 0);

  g_assert_cmpuint (review->start, ==, 7);
  g_assert_cmpstr (count, ==, "3 → 2");
}

static void
test_one_hint_a_turn_never_repeats (void)
{
  static const struct {
    const AdiGame *game;
    const char *secret;
    const char *guesses[6];
  } rounds[] = {
    { &adi_bulls, "5082", { "1234", "5678", "1278", "5039", "5082" } },
    { &adi_number, "12", { "3", "4", "5", "6", "12" } },
    { &adi_hangman, "mariposa", { "t", "n", "l", "a", "mariposa" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++) {
    g_autoptr (AdiMatch) match = play_alone (rounds[i].game, rounds[i].secret, "");
    g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint turn = 0; rounds[i].guesses[turn] != NULL; turn++) {
      g_free (take_new_hint (match, said));
      guess (match, rounds[i].guesses[turn]);
    }
  }
}

static void
assert_hint (const AdiMatch *match, const char *part)
{
  g_autoptr (AdiAdvice) hint = adi_text_next_hint (match, 0, &alone);

  if (strstr (hint->text, part) == NULL)
    g_error ("“%s” lacks “%s”", hint->text, part);
}

static void
test_hangman_gives_clue_pattern_and_letter (void)
{
  AdiSetup setup = {
    .game = &adi_hangman, .secret = "queso", .clue = "Mice like it.", .picture = "🧀"
  };
  g_autoptr (AdiMatch) match = play_match (&setup, 1, "hint ");

  play (match, "clue");
  assert_hint (match, "Look at the picture, and listen: Mice like it.");
  play (match, "hint");
  assert_hint (match, "vowel");
  play (match, "uncover");
  assert_hint (match, "Here is a present: Q.");
  /* The coach goes on from the letter that it gave. */
  guess (match, "o");
  play (match, "hint");
  assert_hint (match, "Look at the Q.");
}

static void
test_race_hints_follow_the_rival (void)
{
  for (AdiRival rival = ADI_RIVAL_NONE; rival <= ADI_RIVAL_PERFECT; rival++) {
    g_autoptr (AdiMatch) match = play_race (rival, "7", "50,26");

    play (match, "hint");
    for (guint step = 1; step < ADI_N_HINT_STEPS; step++) {
      play (match, "hint");
      assert_hint (match, rival == ADI_RIVAL_PERFECT ? "an even number" : "middle");
    }
  }
}

static void
test_hints_read_the_notebook_by_place (void)
{
  g_autoptr (AdiMatch) wrong = play_alone (&adi_bulls, "0123", "1089,circle 1 1,hint ");
  g_autoptr (AdiMatch) blank = play_alone (&adi_bulls, "0123", "1089,hint ,hint ");
  g_autoptr (AdiMatch) noted =
      play_alone (&adi_bulls, "0123", "1089,cross 1 1,cross 0 2,cross 8 3,cross 9 4,hint ,hint ");

  assert_hint (wrong, "Check your notebook against attempt 1.");
  assert_hint (blank, "Cross each one out in that place.");
  assert_hint (noted, "keep two digits");
}

static void
test_remarks_on_the_way_of_playing (void)
{
  g_autoptr (AdiMatch) exploring = play_alone (&adi_bulls, "5082", "1234,5678");
  g_autoptr (AdiMatch) creeping = play_alone (&adi_number, "12", "3");
  g_autoptr (AdiAdvice) praise = adi_text_remark (exploring, 0);
  g_autoptr (AdiAdvice) advice = NULL;

  g_assert_true (praise->praise);
  g_assert_null (adi_text_remark (creeping, 0));
  guess (creeping, "4");
  advice = adi_text_remark (creeping, 0);
  g_assert_false (advice->praise);
  g_assert_nonnull (strstr (advice->text, "middle"));
}

/* Two rounds that look the same to the player get the same hints. */
static void
test_hints_ignore_the_secret (void)
{
  g_autoptr (AdiMatch) one = play_alone (&adi_hangman, "gato", "a,o");
  g_autoptr (AdiMatch) other = play_alone (&adi_hangman, "palo", "a,o");

  for (guint step = 0; step < ADI_N_HINT_STEPS; step++) {
    g_autoptr (AdiAdvice) first = take_hint (one, &alone);
    g_autoptr (AdiAdvice) second = take_hint (other, &alone);

    g_assert_cmpstr (first->text, ==, second->text);
  }
}

static void
test_oversights (void)
{
  static const struct {
    const AdiGame *game;
    const char *secret;
    const char *moves;
    const char *text;
  } cases[] = {
    { &adi_bulls, "0123", "1089,1089",
      "You already tried 1089 in attempt 1. A new code will tell you more." },
    { &adi_bulls, "0123", "4567,8951",
      "Look at attempt 1: it had no bulls and no cows, so 5 is not in the code." },
    { &adi_bulls, "0123", "1089,1456",
      "Look at attempt 1: it had no bulls, so 1 does not go in that place." },
    { &adi_bulls, "0123", "0189,0456",
      "Attempt 1 had two digits of the code, and this time you used only one of its digits." },
    { &adi_bulls, "0123", "3210,4567",
      "Attempt 1 had four digits of the code, and this time you used none of its digits." },
    { &adi_bulls, "0123", "0789,0745",
      "Attempt 1 had one digit of the code, but this time you used two of its digits." },
    { &adi_bulls, "0123", "0189,1045",
      "Attempt 1 had 2 bulls, and this time you left none of its digits in place." },
    { &adi_number, "7", "50,60", "Remember: 50 was already too high, so it could not be 60." },
    { &adi_hangman, "gato", "p,pato",
      "Remember: P is not in the word, so it could not be “pato”." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiMatch) match = play_alone (cases[i].game, cases[i].secret, cases[i].moves);

    assert_advice (adi_text_remark (match, 0), cases[i].text, 0);
  }
}

static void
test_review (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_number, "7", "99,50,7");
  g_autoptr (AdiReview) review = adi_review_new (match, 0, &alone);
  g_autofree char *text = adi_text_review (review);

  g_assert_cmpstr (
      text, ==,
      "Numbers still possible after each move:\n"
      "  Start ############################## 100\n"
      "     99 ############################## 98\n"
      "     50 ###############--------------- 49\n"
      "      7 #-------------- 1\n"
      "Your best move was “50”: of 98 possibilities, it left 49.\n"
      "Next time, try the middle number: it always rules out half. 99 was close to one end.\n");
}

static void
test_race_review_does_not_praise_halving (void)
{
  g_autoptr (AdiMatch) match = play_race (ADI_RIVAL_PERFECT, "7", "50,21,10,7");
  g_autoptr (AdiReview) review = adi_review_new (match, 0, &alone);
  g_autofree char *text = adi_text_review (review);

  g_assert_nonnull (
      strstr (text, "     50 ###############--------------- 100 → 49\n"
                    "     10 ###--- 20 → 9\n"
                    "The move that ruled out most was “10”: of 20 possibilities, it left 9."));
}

static void
test_hints_point_at_a_word_of_a_phrase (void)
{
  static const char *const cases[][2] = {
    { "el oso polar", "Look at the word of 5 letters. " },
    { "oso con sed", "Look at the word “_\u00A0_\u00A0_”. " },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiMatch) match =
        play_alone (&adi_hangman, cases[i / 2][0], i % 2 ? "o,hint " : "o");
    g_autoptr (AdiAdvice) hint = take_hint (match, &alone);

    g_assert_true (g_str_has_prefix (hint->text, cases[i / 2][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach-text/three-steps", test_three_steps);
  g_test_add_func ("/coach-text/following-hints", test_following_hints_wins);
  g_test_add_func ("/coach-text/following-word-hints", test_following_word_hints);
  g_test_add_func ("/coach-text/review-after-hints", test_review_counts_what_hints_uncovered);
  g_test_add_func ("/coach-text/no-repeats", test_one_hint_a_turn_never_repeats);
  g_test_add_func ("/coach-text/hangman", test_hangman_gives_clue_pattern_and_letter);
  g_test_add_func ("/coach-text/race-hints", test_race_hints_follow_the_rival);
  g_test_add_func ("/coach-text/notebook", test_hints_read_the_notebook_by_place);
  g_test_add_func ("/coach-text/remarks", test_remarks_on_the_way_of_playing);
  g_test_add_func ("/coach-text/ignore-the-secret", test_hints_ignore_the_secret);
  g_test_add_func ("/coach-text/oversights", test_oversights);
  g_test_add_func ("/coach-text/review", test_review);
  g_test_add_func ("/coach-text/race-review", test_race_review_does_not_praise_halving);
  g_test_add_func ("/coach-text/phrase", test_hints_point_at_a_word_of_a_phrase);
  return g_test_run ();
}
