#include "screen-reader.h"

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

/* Long enough for a screen reader to have learnt of a program that has just started. */
#define FIRST_FOCUS_MS 300

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

/* Old GTK sends no event for a focus that was set before the window showed, and newer GTK sends it
 * before a screen reader knows the program. */
static gboolean
focus_again (gpointer ref)
{
  g_autoptr (GtkWidget) focus = g_weak_ref_get (ref);

  if (focus != NULL && gtk_widget_has_focus (focus)) {
    gtk_root_set_focus (gtk_widget_get_root (focus), NULL);
    gtk_root_set_focus (gtk_widget_get_root (focus), focus);
  }
  return G_SOURCE_REMOVE;
}

static void
on_active (GtkWindow *window)
{
  GWeakRef *focus = g_new0 (GWeakRef, 1);

  g_signal_handlers_disconnect_by_func (window, on_active, NULL);
  g_weak_ref_init (focus, gtk_window_get_focus (window));
  g_timeout_add_full (G_PRIORITY_DEFAULT, FIRST_FOCUS_MS, focus_again, focus, free_weak_ref);
}

void
adi_window_report_first_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active), NULL);
}

void
adi_window_claim_role (GtkWindow *window)
{
  /* Newer GTK needs none of this, and refuses the role. */
  if (gtk_check_version (4, 12, 0) != NULL)
    g_object_set (window, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);
}

G_DEFINE_TYPE (AdiReadableBox, adi_readable_box, GTK_TYPE_BOX)

static void
adi_readable_box_class_init (AdiReadableBoxClass *klass)
{
  GtkWidgetClass *plain_widget = g_type_class_peek (GTK_TYPE_WIDGET);

  /* GtkBox offers the focus to its children only. */
  GTK_WIDGET_CLASS (klass)->focus = plain_widget->focus;
  /* On newer GTK a plain box has no name for a screen reader. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
adi_readable_box_init (AdiReadableBox *self)
{
}
