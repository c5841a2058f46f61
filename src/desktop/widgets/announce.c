#include "announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

static void
send_to_reader (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* Older GTK cannot announce, but Orca reads out a new description of the focused widget. */
static void
send_to_reader (GtkRoot *root, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  /* The text inside an entry has the focus, but the entry is what Orca sees. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (focus == NULL)
    return;
  describe (focus, text);
  /* The event carries the text. If it stayed, Orca would repeat it whenever the focus came back. */
  describe (focus, "");
}

#endif

/* A voice pauses at a full stop, but not at the end of a line. */
static char *
end_lines_with_stops (const char *text)
{
  GString *spoken = g_string_new (NULL);
  gboolean in_sentence = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == '\n' && in_sentence)
      g_string_append_c (spoken, '.');
    g_string_append_unichar (spoken, c);
    in_sentence = g_unichar_isalnum (c);
  }
  return g_string_free (spoken, FALSE);
}

void
adi_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  g_autofree char *spoken = NULL;

  if (root == NULL || text == NULL)
    return;
  spoken = end_lines_with_stops (text);
  send_to_reader (root, spoken);
}
