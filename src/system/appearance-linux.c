/* libadwaita follows the desktop by itself. */

#include "appearance.h"

const int adi_appearance_least_font_size = 0;

gboolean
adi_appearance_is_dark (void)
{
  return FALSE;
}

void
adi_appearance_follow (void (*changed) (gpointer object), gpointer object)
{
}
