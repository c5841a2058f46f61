#include "import-error.h"

G_DEFINE_QUARK (adi - import - error - quark, adi_import_error)

gboolean
adi_import_fail (GError **error, AdiImportError code)
{
  g_set_error (error, ADI_IMPORT_ERROR, code, "The file is refused (AdiImportError %d)", code);
  return FALSE;
}
