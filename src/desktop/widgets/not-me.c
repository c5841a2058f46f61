#include "not-me.h"

#include "children.h"

#include <glib/gi18n.h>

/* It has to fit in the header of a narrow window. */
#define MAX_CHARS 17

void
adi_not_me_update (GtkWidget *tile, const char *name)
{
  /* Translators: %s is the nickname of whoever played last. */
  g_autofree char *title = g_strdup_printf (_ ("I am not %s"), name != NULL ? name : "");
  g_autofree char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_CHARS));
  g_autofree char *shown = g_strconcat (start, g_str_equal (start, title) ? NULL : "…", NULL);

  g_object_set (tile, "title", shown, "visible", name != NULL, NULL);
  adi_widget_set_spoken_name (tile, title);
}
