/* libadwaita follows the desktop by itself. */

#include "appearance.h"

gboolean
adi_appearance_is_dark (void)
{
  return FALSE;
}

void
adi_appearance_follow (void (*changed) (gpointer object), gpointer object)
{
}
