#pragma once

#include "import.h"

/* Sentences about word lists and the files that they come from, as plain text. */

/* Why a file was not read, or a list not loaded or saved. */
char *adi_text_list_error (const GError *error);

/* «Fila 2, “2024”: …», with the reason. */
char *adi_text_skipped_row (const AdiSkippedRow *row);

/* Why a word or its clue cannot go into a list. */
char *adi_text_entry_refusal (AdiError reason);

/* That other sheets or columns were left out, or NULL where none were. */
char *adi_text_unread_parts (const AdiImport *import);

/* «12 palabras». */
char *adi_text_word_count (guint count);

/* For a file that was read but gave nothing to play. */
const char *adi_text_no_usable_words (void);
