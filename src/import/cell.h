#pragma once

#include <glib.h>

/* The shape of one cell's text, which is valid UTF-8. */

typedef enum {
  ADI_CELL_EMPTY,
  ADI_CELL_TEXT,
  ADI_CELL_NUMBER, /* Anything else without letters, such as a date. */
  ADI_CELL_LETTER, /* One letter, as in an index. */
  ADI_CELL_CODE,   /* An id, a file's name, an address or a pronunciation. */
  ADI_CELL_PICTURE,
  ADI_N_CELL_KINDS
} AdiCellKind;

typedef enum {
  ADI_CASE_NONE,
  ADI_CASE_LOWER,
  ADI_CASE_CAPITAL, /* It starts with a capital. */
  ADI_CASE_UPPER,
  ADI_N_CASES
} AdiCase;

AdiCellKind adi_cell_get_kind (const char *text);
AdiCase adi_cell_get_case (const char *text);
guint adi_cell_count_words (const char *text);

/* Whether @length bytes hold only spaces and invisible characters. */
gboolean adi_cell_is_blank (const char *text, gsize length);

/* What follows the emoji at the start of @text and the spaces after it, or @text itself. */
const char *adi_cell_skip_emoji (const char *text);

/* Takes the emoji off the start or the end of @text and returns it, or NULL. */
char *adi_cell_take_emoji (char *text);

/* @text without Markdown's and a chat's marks for bold, italics, code and links. */
char *adi_cell_strip_emphasis (const char *text);

/* Whether @text has whole tags or entities, and not just a `<` or an `&`. */
gboolean adi_cell_is_html (const char *text);

/* The start of any bytes as one short, clean line. */
char *adi_cell_make_excerpt (const char *text);

/* Passes over the apostrophe that keeps an exported cell from being a formula. */
const char *adi_cell_unguard (const char *text);

/* Takes Anki's `[sound:gato.mp3]` out of @text, in place, and returns @text. */
char *adi_cell_drop_sounds (char *text);

/* Takes @text, and joins what a copy from a PDF has parted: `ﬂ or`, `cami´on`. */
char *adi_cell_mend_typesetting (char *text);
