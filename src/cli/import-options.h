#pragma once

#include "import.h"

/* What `words` and `roster` share: a FILE, and the options that overrule how it is read. */

/* Parses the command line, with @extra unless it is NULL, reads the file, and reports its doubts
 * and skipped rows. On failure it complains, sets @status and returns NULL. */
AdiImport *adi_cli_import (int argc, char **argv, gboolean is_roster, const GOptionEntry *extra,
                           int *status);
