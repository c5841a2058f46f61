#pragma once

#include "import-result.h"

#include <gio/gio.h>

/* Turns what a teacher pastes or brings into a word list. Any thread may call these. */

typedef struct {
  const char *label;
  const char *charset;
} AdiEncoding;

/* The encodings that a teacher is offered for a file that is not UTF-8. */
#define ADI_N_ENCODINGS 3
extern const AdiEncoding adi_encodings[ADI_N_ENCODINGS];

/* Tells the format from the contents. @encoding is NULL for UTF-8, a label from adi_encodings or a
 * name that iconv knows. */
AdiImport *adi_import_read (GBytes *contents, const char *encoding, GError **error);

/* Reads pasted @text onto the end of a copy of @words, so that repeats of them are reported too. */
AdiImport *adi_import_read_more (const AdiWordList *words, const char *text, GError **error);

/* Never reads past the size limit. Where the contents give no title, it is the name of @file.
 * Errors are in ADI_IMPORT_ERROR or G_IO_ERROR. */
AdiImport *adi_import_read_file (GFile *file, const char *encoding, GError **error);

/* Whether naming another encoding might mend @error. */
gboolean adi_import_error_is_encoding (const GError *error);
