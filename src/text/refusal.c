#include "refusal.h"

#include "bulls.h"
#include "error.h"
#include "letters.h"
#include "number.h"
#include "word-list.h"

#include <glib/gi18n.h>

static const char *const fixed_sentences[] = {
  [ADI_ERROR_UNKNOWN_MOVE] = N_ ("That move is not part of this game."),
  [ADI_ERROR_ROUND_OVER] = N_ ("This round is already over."),
  [ADI_ERROR_NOT_YOUR_TURN] = N_ ("Wait a moment: it is not your turn."),
  [ADI_ERROR_NOT_TEXT] = N_ ("That text cannot be read: its encoding is not UTF-8."),
  [ADI_ERROR_INPUT_TOO_LONG] = N_ ("That text is too long."),
  [ADI_ERROR_EMPTY] = N_ ("Nothing is written yet."),
  [ADI_ERROR_NOT_A_LETTER] = N_ ("That is not a letter of the alphabet."),
  [ADI_ERROR_LETTER_TRIED] = N_ ("You already tried that letter. Pick another."),
  [ADI_ERROR_WORD_TRIED] = N_ ("You already tried that word. Think of another."),
  [ADI_ERROR_TOO_FEW_LETTERS] = N_ ("A word needs at least 2 letters."),
  [ADI_ERROR_UNREACHABLE_LETTER] =
      N_ ("It has a letter that is not on the buttons (A to Z, and Ñ)."),
  [ADI_ERROR_NO_CLUE] = N_ ("This word has no clue."),
  [ADI_ERROR_NOT_A_DIGIT] = N_ ("Use only digits, from 0 to 9."),
  [ADI_ERROR_REPEATED_DIGIT] = N_ ("A digit is repeated. They must all be different."),
  [ADI_ERROR_IMPOSSIBLE_REPLY] = N_ ("That reply is not possible. Check it again."),
  [ADI_ERROR_SECRET_LENGTH] = N_ ("That word does not have the number of letters that you said."),
  [ADI_ERROR_REPEATED_WORD] = N_ ("That word is already in the list."),
  [ADI_ERROR_BAD_SAVE] = N_ ("The saved round is damaged."),
};

char *
adi_text_refusal (const GError *error, AdiLevel level)
{
  if (error->domain != ADI_ERROR)
    return g_strdup (error->message);

  switch (error->code) {
  case ADI_ERROR_WORD_TOO_LONG:
    return g_strdup_printf (_ ("It is too long: %d characters at most."), ADI_MAX_WORD_CHARS);
  case ADI_ERROR_NAME_TOO_LONG:
    return g_strdup_printf (_ ("The name is too long: %d characters at most."), ADI_MAX_NAME_CHARS);
  case ADI_ERROR_CLUE_TOO_LONG:
    return g_strdup_printf (_ ("The clue is too long: %d characters at most."), ADI_MAX_CLUE_CHARS);
  case ADI_ERROR_LIST_FULL:
    return g_strdup_printf (_ ("The list is full: %d words at most."), ADI_MAX_ENTRIES);
  case ADI_ERROR_CODE_LENGTH:
    return g_strdup_printf (_ ("Write exactly %u digits."), adi_bulls_count_digits (level));
  case ADI_ERROR_NOT_A_NUMBER:
    return g_strdup_printf (_ ("Write a whole number from 1 to %d, in digits only."),
                            adi_number_get_max (level));
  case ADI_ERROR_OUT_OF_RANGE:
    return g_strdup_printf (_ ("The number must be between 1 and %d."), adi_number_get_max (level));
  default:
    return g_strdup (_ (fixed_sentences[error->code]));
  }
}
