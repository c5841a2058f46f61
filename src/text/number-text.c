#include "coach-text.h"
#include "deduction-number.h"
#include "number-path.h"
#include "number.h"

#include <glib/gi18n.h>

static char *
level_detail (AdiLevel level)
{
  return g_strdup_printf (_ ("1 to %d"), adi_number_get_max (level));
}

static char *
opening (const AdiView *view)
{
  return g_strdup_printf (_ ("The secret number is between 1 and %d. Try one!"),
                          adi_number_view (view)->max);
}

static char *
describe_reply (const char *guess, AdiReply reply)
{
  static const char *const verdicts[] = {
    [ADI_VERDICT_TOO_LOW] = N_ ("too low"),
    [ADI_VERDICT_TOO_HIGH] = N_ ("too high"),
    [ADI_VERDICT_CORRECT] = N_ ("correct"),
  };

  return g_strdup (_ (verdicts[reply]));
}

static char *
secret_was (const char *secret)
{
  return g_strdup_printf (_ ("The number was %s."), secret);
}

char *
adi_text_range (const AdiView *view)
{
  const AdiNumberView *number = adi_number_view (view);

  if (view->secret != NULL)
    return secret_was (view->secret);
  if (number->low == number->high)
    return g_strdup (_ ("Only one number is left."));
  return g_strdup_printf (_ ("It can be from %d to %d."), number->low, number->high);
}

static char *
board (const AdiView *view)
{
  return adi_view_count_turns (view) > 0 ? adi_text_range (view) : NULL;
}

static char *
invitation (AdiLevel level)
{
  return g_strdup_printf (_ ("Think of a number from 1 to %d.\nDo not tell me!"),
                          adi_number_get_max (level));
}

static char *
think_of_numbers (const AdiView *base, const AdiStrategy *strategy)
{
  const AdiNumberView *view = adi_number_view (base);
  int guess = adi_number_get_value (base->pending_guess);

  if (view->low == view->high)
    return g_strdup (_ ("Only one number is left. I think I have it!"));
  if (view->high == view->low + 1)
    return g_strdup_printf (_ ("It is %d or %d. I will try my luck!"), view->low, view->high);
  if (ABS (2 * guess - view->low - view->high) <= 1)
    return g_strdup_printf (_ ("It can be from %d to %d. I try the middle one, to rule out half."),
                            view->low, view->high);
  return g_strdup_printf (_ ("It can be from %d to %d. I try one of those."), view->low,
                          view->high);
}

static char *
question (const char *guess)
{
  return g_strdup_printf (C_ ("a number", "Is it %s?"), guess);
}

static char *
parse_reply (const char *typed)
{
  const struct {
    const char *reply;
    const char *words[3];
  } verdicts[] = {
    { "high", { C_ ("key for too high", "h"), C_ ("a guess", "high"), _ ("too high") } },
    { "low", { C_ ("key for too low", "l"), C_ ("a guess", "low"), _ ("too low") } },
    { "correct", { C_ ("key for correct", "c"), _ ("Yes"), _ ("correct") } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (verdicts[i].words); j++) {
      g_autofree char *word = g_utf8_casefold (verdicts[i].words[j], -1);

      if (g_str_equal (typed, word))
        return g_strdup (verdicts[i].reply);
    }
  }
  return NULL;
}

/* Hints */

static AdiAdvice *
cite (const AdiNumberDeduction *range, char *text)
{
  AdiAdvice *advice = adi_advice_new (text);
  int turns[] = { MIN (range->low_turn, range->high_turn),
                  MAX (range->low_turn, range->high_turn) };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (turns[i] != ADI_NO_TURN)
      adi_advice_cite (advice, turns[i]);
  return advice;
}

static int
count_left (const AdiNumberDeduction *range)
{
  return range->high - range->low + 1;
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *strategy)
{
  const char *text = _ ("Which number would rule out many others, even if it is wrong?");
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));

  if (adi_view_count_turns (view) > 0)
    text = _ ("Think of what you know. Between which two numbers is the secret hiding?");
  else if (strategy->racing)
    text = _ ("Your rival sees your replies too. How much do you want to give away?");
  return cite (&range, g_strdup (text));
}

static char *
word_range (const AdiNumberDeduction *range)
{
  int low = range->low, high = range->high;

  if (range->low_turn == ADI_NO_TURN && range->high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("It can be any number from %d to %d."), low, high);
  if (range->low_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%d was too high, so it is %d or less."), high + 1, high);
  if (range->high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%d was too low, so it is %d or more."), low - 1, low);
  return g_strdup_printf (_ ("%d was too low and %d was too high. The secret is between them."),
                          low - 1, high + 1);
}

static char *
word_plan (int left, gboolean racing)
{
  if (left == 1)
    return g_strdup (_ ("Only one is left!"));
  if (left == 2)
    return g_strdup (_ ("Only two are left!"));
  if (!racing)
    return g_strdup_printf (_ ("There are %d numbers left, and the middle one rules out half."),
                            left);
  if (left % 2 == 1)
    return g_strdup_printf (
        _ ("There are %d numbers left: try to leave your rival an even number of them."), left);
  return g_strdup_printf (_ ("There are %d numbers left, and any of them can be the secret."),
                          left);
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *strategy)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));

  return cite (&range, adi_phrase_join (word_range (&range),
                                        word_plan (count_left (&range), strategy->racing)));
}

/* Shows how to find the move, and stops short of naming it. */
static AdiAdvice *
show_method (const AdiView *view, const AdiStrategy *strategy)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));
  int left = count_left (&range);

  if (left <= 2)
    return cite (&range,
                 g_strdup_printf (_ ("Count on from %d. Which number comes next?"), range.low - 1));
  if (strategy->racing && left % 2 == 1)
    return cite (&range, g_strdup_printf (_ ("Count by twos from %d. Any of those numbers leaves "
                                             "your rival an even number of choices."),
                                          range.low));
  if (strategy->racing)
    return cite (&range,
                 g_strdup_printf (_ ("From %d to %d, no guess is better than another this time."),
                                  range.low, range.high));
  return cite (&range, g_strdup_printf (_ ("To find the middle, start at %d and count on %d more."),
                                        range.low, (left - 1) / 2));
}

static char *
word_move (int left, const AdiStrategy *strategy, const char *guess)
{
  if (left == 1)
    return g_strdup_printf (_ ("It can only be %s. Try it!"), guess);
  if (!strategy->racing && left > 2)
    return g_strdup_printf (_ ("Try %s. It is in the middle, so it rules out half."), guess);
  if (left % 2 == 1)
    return g_strdup_printf (
        _ ("Try %s. If you miss, an even number of choices is left: half for your rival and half "
           "for you. With an odd number, your rival would get one more."),
        guess);
  return g_strdup_printf (_ ("Try %s. It could be the secret!"), guess);
}

static AdiAdvice *
recommend (const AdiView *view, const AdiStrategy *strategy)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));
  g_autofree char *guess = adi_strategy_recommend (strategy, view);

  return adi_advice_new (word_move (count_left (&range), strategy, guess));
}

/* The path */

static const AdiStopText stops[] = {
  { "bigger", N_ ("Bigger or smaller"), N_ ("The arrow points up: the secret is bigger.") },
  { "doors", N_ ("Close the doors"),
    N_ ("One reply closes its own door, and all those on one side.") },
  { "between", N_ ("In between"),
    N_ ("The secret is bigger than one and smaller than the other.") },
  { "wasted", N_ ("The wasted guess"),
    N_ ("A number that is already ruled out tells you nothing new.") },
  { "middle", N_ ("The middle door"), N_ ("The middle door has as many open doors on each side.") },
  { "find-15", N_ ("Catch it among 15"),
    N_ ("The secret runs to the bigger side. Always choose the middle!") },
  { "middle-100", N_ ("The middle, up to 100"),
    N_ ("The middle is as far from one number as from the other.") },
  { "find-100", N_ ("Catch it among 100"),
    N_ ("Each guess in the middle leaves only half of the numbers.") },
  { "enough", N_ ("Enough guesses"),
    N_ ("Halve the numbers again and again, down to 1. Each number in the row is one guess.") },
  { "find-1000", N_ ("Catch it among 1,000"),
    N_ ("Add the two ends and halve the sum: that is the middle.") },
  { "race", N_ ("The race"),
    N_ ("Whoever moves with an odd count of doors has the edge. Leave your rival an even count on "
        "each side: 0, 2, 4…") },
  { NULL, NULL, NULL },
};

static char *
word_search (const AdiPuzzle *puzzle)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  guint left = puzzle->guesses - puzzle->n_rows;

  if (*puzzle->secret != '\0')
    return g_strdup_printf (_ ("You caught it: it is %s!"), puzzle->secret);
  if (range.low == range.high)
    return g_strdup (_ ("Only one number is left. Which?"));
  return g_strdup_printf (ngettext ("Catch the secret, from %d to %d. You have %u guess.",
                                    "Catch the secret, from %d to %d. You have %u guesses.", left),
                          range.low, range.high, left);
}

static char *
word_prompt (const AdiPuzzle *puzzle)
{
  switch (puzzle->ask) {
  case ADI_ASK_DOOR:
    return g_strdup_printf (puzzle->rows[0].reply == ADI_VERDICT_TOO_LOW
                                ? _ ("Which is bigger than %s?")
                                : _ ("Which is smaller than %s?"),
                            puzzle->rows[0].text);
  case ADI_ASK_CLOSED:
    return g_strdup (_ ("Close the doors where the secret cannot be."));
  case ADI_ASK_RANGE:
    return g_strdup (_ ("Mark all the doors where the secret could be."));
  case ADI_ASK_WASTED:
    return g_strdup (_ ("Which guess would be wasted?"));
  case ADI_ASK_MIDDLE:
    return g_strdup (puzzle->doors ? _ ("Which open door is in the middle?")
                                   : _ ("Which number is right in the middle?"));
  case ADI_ASK_ENOUGH:
    return g_strdup_printf (
        _ ("The secret is from 1 to %d. What is the fewest guesses that always catch it?"),
        puzzle->max);
  case ADI_ASK_RACE:
    return g_strdup (_ ("You and a rival take turns. Which coloured door is best for you?"));
  default:
    return word_search (puzzle);
  }
}

static char *
word_ruled_out (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const AdiPuzzleRow *row = &puzzle->rows[proof->rows != 0 ? __builtin_ctz (proof->rows) : 0];

  if (proof->rows == 0)
    return g_strdup_printf (_ ("The secret is from %d to %d."), puzzle->min, puzzle->max);
  return g_strdup_printf (row->reply == ADI_VERDICT_TOO_LOW
                              ? _ ("The secret is bigger than %s, so it cannot be %s.")
                              : _ ("The secret is smaller than %s, so it cannot be %s."),
                          row->text, proof->subject);
}

static char *
word_still_open (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);

  if (range.high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%s is bigger than %d, so it could be the secret."), proof->subject,
                            range.low - 1);
  if (range.low_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%s is smaller than %d, so it could be the secret."), proof->subject,
                            range.high + 1);
  return g_strdup_printf (_ ("%s is between %d and %d, so it could be the secret."), proof->subject,
                          range.low - 1, range.high + 1);
}

static char *
word_sides (const AdiProof *proof, const char *advice)
{
  /* Translators: a number, how many are left on each side of it, and a sentence of advice. */
  return g_strdup_printf (ngettext ("%s leaves %d number on one side and %d on the other. %s",
                                    "%s leaves %d numbers on one side and %d on the other. %s",
                                    proof->counts[0]),
                          proof->subject, proof->counts[0], proof->counts[1], advice);
}

static char *
explain (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  switch (proof->kind) {
  case ADI_PROOF_RULED_OUT:
    return word_ruled_out (puzzle, proof);
  case ADI_PROOF_STILL_OPEN:
    return word_still_open (puzzle, proof);
  case ADI_PROOF_UNEVEN:
    return word_sides (proof, _ ("The middle leaves the same on both."));
  case ADI_PROOF_ODD_SIDES:
    return word_sides (proof, _ ("Those are odd, so your rival gets the edge."));
  case ADI_PROOF_TOO_MANY_LEFT:
    return adi_phrase_join (
        g_strdup_printf (ngettext ("With %s, the secret runs to a side with %d number.",
                                   "With %s, the secret runs to a side with %d numbers.",
                                   proof->counts[0]),
                         proof->subject, proof->counts[0]),
        g_strdup_printf (_ ("Your other guesses are only enough for %d. Try closer to the middle."),
                         proof->counts[1]));
  default:
    return g_strdup (
        _ ("This is how many numbers are left before each guess. Count them, the 1 too."));
  }
}

static char *
word_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  g_autofree char *reason = explain (puzzle, proof);

  if (puzzle->form == ADI_FORM_RANGE && proof->bad_picks == 0)
    return g_strdup_printf (_ ("You missed %s. %s"), proof->subject, reason);
  return g_steal_pointer (&reason);
}

const AdiGameText adi_number_text = {
  .name = N_ ("Guess the Number"),
  .tagline = N_ ("Higher or lower?"),
  .rules = {
      N_ ("There is a secret number. Try one, and you will hear if it is too high or too low."),
      N_ ("The number line shows which numbers are still possible."),
      N_ ("In a race you take turns, and whoever finds it first wins. Alone, try to need few "
          "attempts."),
  },
  .example_secret = "37",
  .example_moves = { "guess 50", "guess 25" },
  .example = N_ ("The number is 37. You try 50: too high. You try 25: too low. Now you know "
                 "that it is from 26 to 49."),
  .level_detail = level_detail,
  .opening = opening,
  .reply = describe_reply,
  .board = board,
  .secret_was = secret_was,
  .counts_attempts = TRUE,
  .names_lone_player = TRUE,
  .hints = { nudge, deduce, show_method, recommend },
  .praise = N_ ("Every guess was well chosen."),
  .review_caption = N_ ("Numbers still possible after each move"),
  .invitation = invitation,
  .thought = think_of_numbers,
  .question = question,
  .reply_help = N_ ("Tell me if my number is too high (h), too low (l) or correct (c)."),
  .parse_reply = parse_reply,
  .contradiction = N_ ("Oops! Your replies contradict each other: no number fits them all. Tell me yours, and we will check."),
  .world = N_ ("The mountain"),
  .stops = stops,
  .prompt = word_prompt,
  .proof = word_proof,
};
