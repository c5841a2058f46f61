#include "deduction-code.h"
#include "game-text.h"
#include "path-text.h"

#include <glib/gi18n.h>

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
  { "could-be", N_ ("Could it be?"),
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
    return _ ("These two rows lack as many animals as there are digits left, so those are in.");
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
    return g_strdup_printf (_ ("%s is in the secret, but in another place."), name);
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

const AdiGamePathText adi_bulls_path_text = { stops, word_prompt, word_proof };
