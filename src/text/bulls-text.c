#include "coach-text.h"
#include "deduction-code.h"
#include "path-text.h"

#include <glib/gi18n.h>

static char *
level_detail (AdiLevel level)
{
  return g_strdup_printf (_ ("%u digits"), adi_bulls_count_digits (level));
}

static char *
opening (const AdiView *view)
{
  return g_strdup_printf (_ ("The secret code has %u different digits. Try one!"),
                          adi_bulls_view (view)->digits);
}

static char *
describe_reply (const char *guess, AdiReply reply)
{
  guint n_bulls = adi_reply_get_bulls (reply);
  guint n_cows = adi_reply_get_cows (reply);
  g_autofree char *bulls = g_strdup_printf (ngettext ("%u bull", "%u bulls", n_bulls), n_bulls);
  g_autofree char *cows = g_strdup_printf (ngettext ("%u cow", "%u cows", n_cows), n_cows);

  /* Translators: as in "1 bull and 2 cows". */
  return g_strdup_printf (C_ ("bulls and cows", "%s and %s"), bulls, cows);
}

static AdiTone
tone (AdiReply reply)
{
  return adi_reply_get_bulls (reply) > 0 ? ADI_TONE_GOOD : ADI_TONE_PLAIN;
}

static char *
secret_was (const char *secret)
{
  return g_strdup_printf (_ ("The code was %s."), secret);
}

static char *
invitation (AdiLevel level)
{
  return g_strdup_printf (
      _ ("Think of a code of %u different digits, and write it down.\nDo not tell me!"),
      adi_bulls_count_digits (level));
}

static char *
think_of_codes (const AdiView *view, const AdiStrategy *strategy)
{
  guint n_turns = adi_view_count_turns (view);
  g_autoptr (GArray) codes = adi_bulls_list_codes (view, n_turns);

  if (n_turns == 0)
    return g_strdup (_ ("There are lots of possible codes. Any of them is a good start."));
  if (codes->len > ADI_MAX_SPOKEN_COUNT)
    return g_strdup (_ ("Lots of codes still fit your replies. This one will rule out many."));
  if (!adi_codes_contain (codes, view->pending_guess))
    return g_strdup_printf (
        ngettext ("%u code is left. This is not it, but I want to hear your reply.",
                  "%u codes are left. This is not one of them, but your reply will help me tell "
                  "them apart.",
                  codes->len),
        codes->len);
  if (codes->len == 1)
    return g_strdup (_ ("Only one code fits all your replies. I think I have it!"));
  return g_strdup_printf (_ ("%u codes fit all your replies. I try one of them."), codes->len);
}

static char *
question (const char *guess)
{
  return g_strdup_printf (C_ ("a code", "Is it %s?"), guess);
}

static char *
parse_reply (const char *typed)
{
  return strlen (typed) == 2 && g_str_is_ascii (typed)
             ? g_strdup_printf ("%c %c", typed[0], typed[1])
             : g_strdup (typed);
}

/* Hints */

/* «en el segundo lugar», for a place in a code, from 0. */
static const char *
word_place (guint place)
{
  static const char *const places[ADI_BULLS_MAX_DIGITS] = {
    N_ ("in the first place"),  N_ ("in the second place"), N_ ("in the third place"),
    N_ ("in the fourth place"), N_ ("in the fifth place"),
  };

  return _ (places[place]);
}

static AdiAdvice *
cite (const AdiCodeDeduction *deduction, char *text)
{
  AdiAdvice *advice = adi_advice_new (text);

  g_array_append_vals (advice->turns, deduction->turns, deduction->n_turns);
  return advice;
}

static char *
word_nudge (const AdiCodeDeduction *deduction)
{
  g_autofree char *attempts = NULL;

  if (deduction->n_turns == 0)
    return g_strdup (_ ("You cannot go wrong with the first attempt. Pick any different digits!"));
  attempts = adi_phrase_attempts (deduction->turns, deduction->n_turns);
  if (deduction->corrects)
    return g_strdup_printf (
        ngettext ("Check your notebook against attempt %s. Is every mark right?",
                  "Check your notebook against attempts %s. Is every mark right?",
                  deduction->n_turns),
        attempts);

  switch (deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
  case ADI_CODE_SWAPPED_PLACE:
    return g_strdup_printf (_ ("Attempts %s are very much alike. What changed?"), attempts);
  case ADI_CODE_PAIR_HAS_ALL:
  case ADI_CODE_LEFTOVERS_IN:
    return g_strdup_printf (_ ("Add up the animals of attempts %s. How many are missing?"),
                            attempts);
  default:
    return g_strdup_printf (
        ngettext ("Take a good look at attempt %s. What does its reply tell you?",
                  "Look at attempts %s together. What do they tell you?", deduction->n_turns),
        attempts);
  }
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *strategy)
{
  AdiCodeDeduction deduction = adi_deduce_code (view);

  return cite (&deduction, word_nudge (&deduction));
}

/* A deduction's parts as words. Those that it lacks are NULL. */
typedef struct {
  const AdiCodeDeduction *deduction;
  guint subject; /* From 1. */
  const char *attempts;
  const char *in;
  const char *out;
  const char *known;
  const char *place;
} Parts;

static char *
word_one_attempt (const Parts *parts)
{
  const AdiClaim *claim = &parts->deduction->claim;

  switch (parts->deduction->reason) {
  case ADI_CODE_NONE_IN:
    return g_strdup_printf (_ ("In attempt %u there were no bulls and no cows, so cross out %s."),
                            parts->subject, parts->out);
  case ADI_CODE_ALL_IN:
    return g_strdup_printf (_ ("In attempt %u every digit got an animal. You have them all! Circle "
                               "%s, and change their order."),
                            parts->subject, parts->in);
  case ADI_CODE_NO_BULLS:
    return g_strdup_printf (_ ("In attempt %u there were no bulls, so none of its digits goes "
                               "where you put it. Cross each one out in that place."),
                            parts->subject);
  case ADI_CODE_NO_COWS:
    return g_strdup_printf (_ ("In attempt %u there were no cows. If you use one of its digits "
                               "again, leave it in the same place."),
                            parts->subject);
  default:
    return g_strdup_printf (ngettext ("Each bull or cow is a digit of the code. In attempt %1$u "
                                      "you found %2$s: keep %2$s digit and change the others.",
                                      "Each bull or cow is a digit of the code. In attempt %1$u "
                                      "you found %2$s: keep %2$s digits and change the others.",
                                      claim->n_among),
                            parts->subject, adi_phrase_digit_count (claim->n_among));
  }
}

static char *
word_two_attempts (const Parts *parts)
{
  switch (parts->deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
    return g_strdup_printf (_ ("Compare attempts %1$s: with %2$s instead of %3$s there is one more "
                               "animal. Circle %2$s and cross out %3$s."),
                            parts->attempts, parts->in, parts->out);
  case ADI_CODE_SWAPPED_PLACE:
    return g_strdup_printf (_ ("Compare attempts %1$s: one digit changes, and with %2$s there is "
                               "one more bull. So %2$s goes %3$s: circle it there."),
                            parts->attempts, parts->in, parts->place);
  case ADI_CODE_PAIR_HAS_ALL:
    return g_strdup_printf (
        _ ("Attempts %s share no digit, and between them they have all the animals. Cross out %s."),
        parts->attempts, parts->out);
  default:
    return g_strdup_printf (ngettext ("Attempts %s share no digit, and together they lack %u "
                                      "animal. Only %s is left: circle it.",
                                      "Attempts %s share no digit, and together they lack %u "
                                      "animals. Only %s are left: circle them.",
                                      adi_count_bits (parts->deduction->claim.in)),
                            parts->attempts, adi_count_bits (parts->deduction->claim.in),
                            parts->in);
  }
}

static char *
word_known_digits (const Parts *parts)
{
  const AdiCodeDeduction *deduction = parts->deduction;
  guint n_known = adi_count_bits (deduction->known);

  if (deduction->reason == ADI_CODE_REST_IN)
    return adi_phrase_join (
        g_strdup_printf (ngettext ("You know that %s is not in the code.",
                                   "You know that %s are not in the code.", n_known),
                         parts->known),
        g_strdup_printf (ngettext ("So the animal of attempt %u is %s: circle it.",
                                   "So the animals of attempt %u are %s: circle them.",
                                   adi_count_bits (deduction->claim.in)),
                         parts->subject, parts->in));
  if (deduction->reason == ADI_CODE_REST_OUT)
    return g_strdup_printf (ngettext ("You know that %s is in the code, and it is the only animal "
                                      "of attempt %u. Cross out %s.",
                                      "You know that %s are in the code, and they are all the "
                                      "animals of attempt %u. Cross out %s.",
                                      n_known),
                            parts->known, parts->subject, parts->out);
  return g_strdup_printf (
      _ ("You know that %s is in the code. Attempt %u had no cows, so it is a bull: it goes %s."),
      parts->known, parts->subject, parts->place);
}

static char *
word_elimination (const Parts *parts)
{
  guint n_turns = parts->deduction->n_turns;

  if (parts->deduction->reason == ADI_CODE_DIGIT_OUT)
    return g_strdup_printf (
        ngettext ("Imagine that %s is in the code. Attempt %s would not add up! Cross it out.",
                  "Imagine that %s is in the code. Attempts %s would not add up! Cross it out.",
                  n_turns),
        parts->out, parts->attempts);
  if (parts->deduction->reason == ADI_CODE_DIGIT_IN)
    return g_strdup_printf (
        ngettext ("Imagine the code without %s. Attempt %s would not add up! Circle it.",
                  "Imagine the code without %s. Attempts %s would not add up! Circle it.", n_turns),
        parts->in, parts->attempts);
  return g_strdup_printf (ngettext ("Attempt %s only adds up if %s goes %s.",
                                    "Attempts %s only add up if %s goes %s.", n_turns),
                          parts->attempts, parts->in, parts->place);
}

static char *
word_deduction (const AdiView *view, const AdiCodeDeduction *deduction)
{
  const AdiClaim *claim = &deduction->claim;
  g_autofree char *attempts = adi_phrase_attempts (deduction->turns, deduction->n_turns);
  g_autofree char *in = claim->in != 0 ? adi_phrase_digits (view, claim->in) : NULL;
  g_autofree char *out = claim->out != 0 ? adi_phrase_digits (view, claim->out) : NULL;
  g_autofree char *known =
      deduction->known != 0 ? adi_phrase_digits (view, deduction->known) : NULL;
  Parts parts = {
    deduction, deduction->subject + 1, attempts, in, out, known, word_place (deduction->place),
  };

  switch (deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
  case ADI_CODE_SWAPPED_PLACE:
  case ADI_CODE_PAIR_HAS_ALL:
  case ADI_CODE_LEFTOVERS_IN:
    return word_two_attempts (&parts);
  case ADI_CODE_REST_IN:
  case ADI_CODE_REST_OUT:
  case ADI_CODE_KNOWN_BULL:
    return word_known_digits (&parts);
  case ADI_CODE_DIGIT_OUT:
  case ADI_CODE_DIGIT_IN:
  case ADI_CODE_DIGIT_PLACED:
    return word_elimination (&parts);
  default:
    return word_one_attempt (&parts);
  }
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *strategy)
{
  AdiCodeDeduction deduction = adi_deduce_code (view);

  if (deduction.reason == ADI_CODE_NO_ATTEMPTS)
    return adi_advice_new (g_strdup (
        _ ("There are lots of possible codes, and any first attempt rules out most of them.")));
  return cite (&deduction, word_deduction (view, &deduction));
}

/* Fills in the notebook's column with the fewest choices, of those that the player has not. */
static AdiAdvice *
narrow (const AdiView *view, const AdiStrategy *strategy)
{
  g_autoptr (GArray) codes = adi_bulls_list_codes (view, adi_view_count_turns (view));
  AdiNotebook notes = adi_notebook_read (adi_bulls_view (view));
  guint best = 0, fewest = ADI_ALL_DIGITS;
  g_autofree char *digits = NULL;

  for (guint place = 0; place < adi_bulls_view (view)->digits; place++) {
    guint possible = 0;

    for (guint i = 0; i < codes->len; i++)
      possible |= 1U << (adi_codes_get (codes, i)[place] - '0');
    if (adi_count_bits (possible) < adi_count_bits (fewest) &&
        possible != notes.circled_at[place] &&
        (possible | notes.crossed_at[place]) != ADI_ALL_DIGITS) {
      best = place;
      fewest = possible;
    }
  }
  if (fewest == ADI_ALL_DIGITS)
    return NULL;
  if (adi_count_bits (fewest) > ADI_N_DIGITS / 2) {
    digits = adi_phrase_digits (view, ADI_ALL_DIGITS & ~fewest);
    /* Translators: as in "You can cross out 1 and 5 in the first place". */
    return adi_advice_new (g_strdup_printf (
        _ ("Going by all the replies, you can cross out %s %s."), digits, word_place (best)));
  }
  digits = adi_phrase_digits (view, fewest);
  return adi_advice_new (g_strdup_printf (
      ngettext ("Going by all the replies, only %1$s can go %2$s.",
                "Going by all the replies, only %1$s can go %2$s.", adi_count_bits (fewest)),
      digits, word_place (best)));
}

static AdiAdvice *
recommend (const AdiView *view, const AdiStrategy *strategy)
{
  g_autofree char *code = adi_strategy_recommend (strategy, view);
  g_autofree char *guess = adi_text_code (code, view->pictured);
  guint left = adi_candidates_count (strategy, view, adi_view_count_turns (view));

  if (adi_view_count_turns (view) == 0)
    return adi_advice_new (
        g_strdup_printf (_ ("Try %s, and count the bulls and the cows."), guess));
  if (left == 1)
    return adi_advice_new (g_strdup_printf (_ ("Only one code fits every reply. Try %s!"), guess));
  if (left > ADI_MAX_SPOKEN_COUNT)
    return adi_advice_new (
        g_strdup_printf (_ ("Try %s. It fits every reply, so it could be the code."), guess));
  return adi_advice_new (
      g_strdup_printf (_ ("Try %s. It is one of the %u codes that fit every reply."), guess, left));
}

/* The path */

static const AdiStopText stops[] = {
  { "bulls", N_ ("The bulls"), N_ ("The same picture in the same place is a bull.") },
  { "cows", N_ ("The cows"), N_ ("The same picture in another place is a cow.") },
  { "reply", N_ ("The whole reply"), N_ ("The reply counts the bulls and the cows.") },
  { "marked", N_ ("The hidden secret"),
    N_ ("A bull stays where it is. A cow moves to another place.") },
  { "none-in", N_ ("No animals"),
    N_ ("If a row has no animals, none of its digits is in the secret.") },
  { "all-in", N_ ("All animals"),
    N_ ("If a row has an animal for each digit, they are all in the secret.") },
  { "no-bulls", N_ ("Only cows"),
    N_ ("If a row has no bulls, none of its digits is in its place.") },
  { "one-change", N_ ("One digit changes"),
    N_ ("Only one digit changes. The one in the row with more animals is in the secret, and the "
        "other is not.") },
  { "could-be", N_ ("Possible secrets"),
    N_ ("Imagine that a code is the secret. Every row has to add up.") },
  { "leftovers", N_ ("What is left over"),
    N_ ("Cross out in your head the digits that cannot be. The animals are among those left.") },
  { "padlock-3", N_ ("Padlocks of 3 digits"),
    N_ ("Only one code fits every row. First find its digits, and then their places.") },
  { "padlock-4", N_ ("Padlocks of 4 digits"),
    N_ ("Start with the easiest row. Each digit that you cross out helps with the next.") },
  { NULL, NULL, NULL },
};

static char *
word_prompt (const AdiPuzzle *puzzle)
{
  switch (puzzle->ask) {
  case ADI_ASK_BULLS:
    return g_strdup (_ ("Which are bulls?"));
  case ADI_ASK_COWS:
    return g_strdup (_ ("Which are cows?"));
  case ADI_ASK_REPLY:
    return g_strdup (_ ("How many bulls and cows are there?"));
  case ADI_ASK_OUT:
    return g_strdup (_ ("Cross out the digits that cannot be in the secret."));
  case ADI_ASK_IN:
    return g_strdup (_ ("Circle the digits that are surely in the secret."));
  case ADI_ASK_COULD_BE:
    return g_strdup (_ ("Which of these could be the secret?"));
  default:
    return g_strdup (puzzle->deduce != NULL ? _ ("Which code opens the padlock?")
                                            : _ ("What is the secret?"));
  }
}

static const char *
word_reason (AdiCodeReason reason)
{
  switch (reason) {
  case ADI_CODE_NONE_IN:
    return _ ("This row has no animals, so none of its digits is in the secret.");
  case ADI_CODE_ALL_IN:
    return _ (
        "This row has an animal for each digit: they are all in the secret, and no other is.");
  case ADI_CODE_SWAPPED_DIGIT:
    return _ (
        "These rows differ in one digit. The one with more animals is in, and the other is out.");
  case ADI_CODE_SWAPPED_PLACE:
    return _ ("These rows differ in one place, and one has another bull. That digit goes there.");
  case ADI_CODE_PAIR_HAS_ALL:
    return _ (
        "These two rows have all the animals between them, so no other digit is in the secret.");
  case ADI_CODE_LEFTOVERS_IN:
    return _ ("These two rows are short of animals. Those must be the digits that neither has!");
  case ADI_CODE_REST_IN:
    return _ ("Take away the digits that are out. Those left in the row are its animals.");
  case ADI_CODE_REST_OUT:
    return _ ("You already know the animals of the row, so its other digits are out.");
  case ADI_CODE_DIGIT_OUT:
    return _ ("Every place of the secret is for another digit, so these are out.");
  default:
    return _ ("No other digit is left for one of the places.");
  }
}

static char *
word_other_reply (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const AdiPuzzleRow *row = &puzzle->rows[__builtin_ctz (proof->rows)];
  const AdiView view = { .game = &adi_bulls };
  g_autofree char *would = adi_text_reply (&view, row->text, proof->reply);
  g_autofree char *has = adi_text_reply (&view, row->text, row->reply);

  /* Translators: two codes, then two replies such as "1 bull and 2 cows". */
  return g_strdup_printf (_ ("If the secret were %s, the row %s would have %s. But it has %s."),
                          proof->subject, row->text, would, has);
}

static char *
word_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const char *name = puzzle->pictures ? adi_text_digit_picture (*proof->subject) : proof->subject;

  switch (proof->kind) {
  case ADI_PROOF_BULL:
    /* Translators: %s is a picture, here and in the next two. */
    return g_strdup_printf (_ ("%s is a bull: the secret has it in the same place."), name);
  case ADI_PROOF_COW:
    return g_strdup_printf (_ ("%s is a cow: it is in the secret, but in another place."), name);
  case ADI_PROOF_ABSENT:
    return g_strdup_printf (_ ("%s is not in the secret."), name);
  case ADI_PROOF_COUNT_MARKS:
    return g_strdup (_ ("Look at each picture, and count the animals."));
  case ADI_PROOF_MAY_BE_IN:
    return g_strdup_printf (_ ("The secret could be %s, so do not cross out %s."),
                            proof->extra.text, name);
  case ADI_PROOF_MAY_BE_OUT:
    return g_strdup_printf (_ ("The secret could be %s, which has no %s."), proof->extra.text,
                            name);
  case ADI_PROOF_DIGITS:
    if (puzzle->deduce != NULL)
      return g_strdup (word_reason (proof->reason));
    /* Translators: a digit, then a sentence that says why. */
    return g_strdup_printf (_ ("You missed %s. %s"), name, word_reason (proof->reason));
  default:
    return word_other_reply (puzzle, proof);
  }
}

#define FIRST_RULE                                                                                 \
  N_ ("There is a secret code. Its digits are all different, and it may start with 0.")
#define EXAMPLE                                                                                    \
  N_ ("The code is 5921 and you try 8529. The 2 is in its place: 1 bull. The 5 and "               \
      "the 9 are in other places: 2 cows.")

static const AdiRewording for_pictures[] = {
  { FIRST_RULE, N_ ("There is a secret code. Its pictures are all different.") },
  { EXAMPLE, N_ ("The code is 🍇🥕🐟🌙 and you try 🏠🍇🐟🥕. "
                 "🐟 is in its place: 1 bull. "
                 "🍇 and 🥕 are in other places: 2 cows.") },
  { N_ ("Use only digits, from 0 to 9."), N_ ("Use only the pictures on the keys.") },
  { N_ ("Write exactly"), N_ ("Choose exactly") },
  /* Translators: the second replaces the first in any sentence, so they must have the same gender,
   * and form their plurals alike. */
  { N_ ("digit"), N_ ("picture") },
  { NULL, NULL },
};

const AdiGameText adi_bulls_text = {
  .name = N_ ("Bulls and Cows"),
  .tagline = N_ ("Crack the secret code"),
  .rules = {
      FIRST_RULE,
      N_ ("Try a code. A bull is a right digit in the right place. A cow is a right digit in "
          "another place."),
      N_ ("Try as often as you like, and note down what you learn. You win when every digit is "
          "a bull."),
  },
  .example_secret = "5921",
  .example_moves = { "guess 8529" },
  .example = EXAMPLE,
  .for_pictures = for_pictures,
  .level_detail = level_detail,
  .opening = opening,
  .reply = describe_reply,
  .tone = tone,
  .secret_was = secret_was,
  .counts_attempts = TRUE,
  .hints = { nudge, deduce, narrow, recommend },
  .praise = N_ ("You made the most of every reply."),
  .review_caption = N_ ("Codes still possible after each move"),
  .invitation = invitation,
  .thought = think_of_codes,
  .question = question,
  .reply_help = N_ ("Write the bulls and then the cows, such as 1 2."),
  .parse_reply = parse_reply,
  .contradiction = N_ ("Oops! Your replies contradict each other: no code fits them all. Tell me yours, and we will check."),
  .world = N_ ("The farm"),
  .stops = stops,
  .prompt = word_prompt,
  .proof = word_proof,
};
