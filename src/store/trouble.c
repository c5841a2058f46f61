#include "trouble.h"

G_DEFINE_QUARK (adi - progress - error - quark, adi_progress_error)

gboolean
adi_progress_refuse (GError **error, AdiProgressError code)
{
  g_set_error (error, ADI_PROGRESS_ERROR, code, "The progress store refused with code %d", code);
  return FALSE;
}
