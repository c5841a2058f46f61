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
  return adi_text_hint (view_of (match), context);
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

/* A child who follows every third hint wins, and is never told off for it. */
static void
follow_hints (const AdiGame *game, const char *secret, const AdiStrategy *context)
{
  g_autoptr (AdiMatch) match = play_alone (game, secret, "");
  g_autoptr (GRegex) suggestion = g_regex_new ("(?:Try|only be) ([0-9]+|\\p{Lu})[.!,]", 0, 0, NULL);

  while (!adi_match_is_over (match)) {
    g_auto (GStrv) parts = NULL;

    for (guint step = 0; step < ADI_N_HINT_STEPS; step++) {
      g_autoptr (AdiAdvice) hint = take_hint (match, context);

      g_assert_cmpint (g_utf8_strlen (hint->text, -1), <=, MAX_HINT_CHARS);
      g_assert_null (strstr (hint->text, "(null)"));
      g_strfreev (parts);
      parts = g_regex_split (suggestion, hint->text, 0);
    }
    g_assert_cmpuint (g_strv_length (parts), ==, 3);
    guess (match, parts[1]);
    g_assert_null (adi_text_oversight (view_of (match)));
  }
  g_assert_cmpint (view_of (match)->status, ==, ADI_STATUS_WON);
}

static void
test_following_hints_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10; i++) {
    g_autofree char *code = adi_bulls.draw_secret (ADI_LEVEL_NORMAL, rand);
    g_autofree char *number = adi_number.draw_secret (ADI_LEVEL_NORMAL, rand);

    follow_hints (&adi_bulls, code, &alone);
    follow_hints (&adi_number, number, &(AdiStrategy){ .racing = i % 2 });
  }
  follow_hints (&adi_hangman, "mariposa", &alone);
  follow_hints (&adi_hangman, "estación espacial", &alone);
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
    { &adi_bulls, "0123", "0189,4567",
      "Attempt 1 had two digits of the code, and this time you used none of its digits." },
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

    assert_advice (adi_text_oversight (view_of (match)), cases[i].text, 0);
  }
}

static void
test_review (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_number, "7", "99,9,7");
  g_autoptr (AdiReview) review = adi_review_new (match, 0, &alone);
  g_autofree char *text = adi_text_review (review);

  g_assert_cmpstr (
      text, ==,
      "Numbers still possible after each move:\n"
      "  Start ############################## 100\n"
      "     99 ############################## 98\n"
      "      9 ############### 8\n"
      "      7 ##### 1\n"
      "Your best move was “9”: of 98 possibilities, it left 8.\n"
      "Next time, try the middle number: it always rules out half. 99 was close to one end.\n");
}

static void
test_race_review_does_not_praise_halving (void)
{
  AdiSetup setup = { .game = &adi_number, .level = ADI_LEVEL_NORMAL, .secret = "7" };
  g_autoptr (AdiMatch) match = play_match (&setup, 2, "50,7");
  g_autoptr (AdiReview) review = adi_review_new (match, 0, &alone);
  g_autofree char *text = adi_text_review_best_move (review);

  g_assert_cmpstr (text, ==,
                   "The move that ruled out most was “50”: of 100 possibilities, it left 49.");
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
  g_test_add_func ("/coach-text/ignore-the-secret", test_hints_ignore_the_secret);
  g_test_add_func ("/coach-text/oversights", test_oversights);
  g_test_add_func ("/coach-text/review", test_review);
  g_test_add_func ("/coach-text/race-review", test_race_review_does_not_praise_halving);
  g_test_add_func ("/coach-text/phrase", test_hints_point_at_a_word_of_a_phrase);
  return g_test_run ();
}
