#pragma once

#include "import-result.h"

/* Picks a sheet of the source that @import has read, lays it out, lets @choices overrule that, and
 * collects the entries. */
gboolean adi_import_judge (AdiImport *import, const AdiChoices *choices, GError **error);
