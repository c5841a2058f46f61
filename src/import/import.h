#pragma once

#include "import-result.h"

#include <gio/gio.h>

/* Turns what a teacher pastes or brings into a word list or a roster: a reader makes a grid, and
 * one step gives its columns roles and its rows verdicts. Any thread may call these. */

typedef struct {
  const char *label;
  const char *charset;
} AdiEncoding;

/* The encodings that a teacher is offered for a file that is not UTF-8. */
#define ADI_N_ENCODINGS 3
extern const AdiEncoding adi_encodings[ADI_N_ENCODINGS];

/* Tells the format from the contents. @choices may be NULL. The words are added to a copy of
 * @known, unless that is NULL, so that repeats of them are reported too. */
AdiImport *adi_import_read (GBytes *contents, const AdiChoices *choices, const AdiWordList *known,
                            GError **error);

/* The second half of that. It picks a sheet of the source that @import has read, lays it out, lets
 * @choices overrule that, and collects the entries. */
gboolean adi_import_judge (AdiImport *import, const AdiChoices *choices, GError **error);

/* Never reads far past the size limit. Errors are in G_IO_ERROR or ADI_IMPORT_ERROR. */
GBytes *adi_import_load_file (GFile *file, GError **error);

/* Where the contents gave no title, makes it the name of their @file. */
void adi_import_name_after (AdiImport *import, GFile *file);

/* Those three in one. */
AdiImport *adi_import_read_file (GFile *file, const AdiChoices *choices, GError **error);

/* Whether naming another encoding might mend @error. */
gboolean adi_import_error_is_encoding (const GError *error);
