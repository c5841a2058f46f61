#pragma once

#include "import.h"
#include "theme.h"

/* Resolves `--list LIST`: a list's id, a teacher's file, or NULL for the default list. On failure
 * it prints a translated message and returns NULL. The id of a file is its absolute path, which
 * this function resolves again. */
AdiTheme *adi_cli_load_theme (const char *id_or_file);

/* Prints the doubts and skipped rows of the file at @path on standard error. If nothing is usable,
 * it says so and returns FALSE. */
gboolean adi_cli_check_import (const char *path, const AdiImport *import);

/* Says why the list or file called @name could not be read. */
void adi_cli_complain_of_list (const char *name, const GError *error);

/* Names missing accents and the faults of clues, on standard error. With @mend, the words of
 * @import get their accents first. */
void adi_cli_check_words (AdiImport *import, gboolean mend);
