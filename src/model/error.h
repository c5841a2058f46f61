#pragma once

#include <glib.h>

#define ADI_ERROR (adi_error_quark ())

/* Why the model refuses a move, a secret or a list entry. */
typedef enum {
  ADI_ERROR_UNKNOWN_MOVE,
  ADI_ERROR_ROUND_OVER,
  ADI_ERROR_NOT_YOUR_TURN,
  ADI_ERROR_NOT_TEXT,
  ADI_ERROR_INPUT_TOO_LONG,
  ADI_ERROR_EMPTY,
  ADI_ERROR_NOT_A_LETTER,
  ADI_ERROR_LETTER_TRIED,
  ADI_ERROR_WORD_TRIED,
  ADI_ERROR_TOO_FEW_LETTERS,
  ADI_ERROR_WORD_TOO_LONG,
  ADI_ERROR_UNREACHABLE_LETTER,
  ADI_ERROR_NO_CLUE,
  ADI_ERROR_NOT_A_DIGIT,
  ADI_ERROR_CODE_LENGTH,
  ADI_ERROR_REPEATED_DIGIT,
  ADI_ERROR_NOT_A_NUMBER,
  ADI_ERROR_OUT_OF_RANGE,
  ADI_ERROR_IMPOSSIBLE_REPLY,
  ADI_ERROR_SECRET_LENGTH,
  ADI_ERROR_CLUE_TOO_LONG,
  ADI_ERROR_REPEATED_WORD,
  ADI_ERROR_LIST_FULL,
  ADI_ERROR_NAME_TOO_LONG,
  ADI_ERROR_BAD_SAVE,
} AdiError;

GQuark adi_error_quark (void);

/* Sets @error and returns FALSE. The message is for developers: it never quotes what was typed,
 * which may be a secret. */
gboolean adi_refuse (GError **error, AdiError code);
