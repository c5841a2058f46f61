#include "error.h"

G_DEFINE_QUARK (adi - error - quark, adi_error)

gboolean
adi_refuse (GError **error, AdiError code)
{
  g_set_error (error, ADI_ERROR, code, "Refused by the model with AdiError %d", code);
  return FALSE;
}
