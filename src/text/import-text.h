#pragma once

#include "import.h"
#include "word-check.h"

/* Sentences about word lists and the files that they come from, as plain text. */

/* Why a file was not read, or a list not loaded or saved. */
char *adi_text_list_error (const GError *error);

/* «Fila 2, “2024”: …», with the reason. */
char *adi_text_skipped_row (const AdiImport *import, const AdiSkippedRow *row);

/* What became of the row at @index, or NULL if it is a word like any other. */
char *adi_text_row_note (const AdiImport *import, guint index);

/* Why a word or its clue cannot go into a list. */
char *adi_text_entry_refusal (AdiError reason);

/* A line for each doubt, or NULL where there is none. */
char *adi_text_doubts (const AdiImport *import);

/* What a check found, with up to @limit words of each kind, or NULL for nothing: the accents that
 * can be mended, and a line for each fault of the clues. */
char *adi_text_mended_words (const AdiWordCheck *check, guint limit);
char *adi_text_clue_notes (const AdiWordCheck *check, guint limit);

const char *adi_text_role (AdiRole role);
const char *adi_text_separator (AdiSeparator separator);

/* «12 palabras». */
char *adi_text_word_count (guint count);

/* For a file that was read but gave no entry. */
const char *adi_text_nothing_usable (const AdiImport *import);

/* What adding a roster did, where @n_present were in the group already. */
char *adi_text_pupils_added (guint n_added, guint n_present);
