#include "not-me.h"

#include <glib/gi18n.h>

void
adi_not_me_update (GtkWidget *tile, const char *name)
{
  /* Translators: %s is the nickname of whoever played last. */
  g_autofree char *title = g_strdup_printf (_ ("I am not %s"), name != NULL ? name : "");

  g_object_set (tile, "title", title, "visible", name != NULL, NULL);
}
