/* GTK has no accessibility on Windows, so this tells support/wine.py where the widgets are. GIO
 * loads it into the installed program, as one of GIO_EXTRA_MODULES. It only reads. */
#include <gdk/win32/gdkwin32.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>

#define QUESTION "C:/probe/question"
#define ANSWER "C:/probe/answer"
#define LOOK_MILLISECONDS 10

/* Takes @text. */
static void
add_cell (GString *line, char *text)
{
  g_string_append_uri_escaped (line, text != NULL ? text : "", NULL, FALSE);
  g_string_append_c (line, '\t');
  g_free (text);
}

/* GTK's checks are the only way to read these: one that fails returns the value. */
static char *
get_words (GtkAccessible *widget, GtkAccessibleProperty property)
{
  return gtk_test_accessible_has_property (widget, property)
             ? gtk_test_accessible_check_property (widget, property, "")
             : NULL;
}

static char *
get_labels (GtkAccessible *widget)
{
  const GtkAccessibleRelation relation = GTK_ACCESSIBLE_RELATION_LABELLED_BY;

  return gtk_test_accessible_has_relation (widget, relation)
             ? gtk_test_accessible_check_relation (widget, relation, widget, NULL)
             : NULL;
}

static char *
get_states (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *busy =
      gtk_test_accessible_has_state (accessible, GTK_ACCESSIBLE_STATE_BUSY)
          ? gtk_test_accessible_check_state (accessible, GTK_ACCESSIBLE_STATE_BUSY, FALSE)
          : NULL;

  return g_strjoin (
      " ", busy != NULL ? "busy" : "", gtk_widget_is_sensitive (widget) ? "sensitive" : "",
      gtk_widget_has_focus (widget) ? "focused" : "",
      gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_CHECKED ? "checked" : "",
      GTK_IS_WINDOW (widget) && gtk_window_is_active (GTK_WINDOW (widget)) ? "active" : "", NULL);
}

/* On the screen. */
static char *
get_box (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t box;
  POINT origin = { 0, 0 };
  double left, top;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &box))
    return g_strdup ("0 0 0 0");
  gtk_native_get_surface_transform (native, &left, &top);
  ClientToScreen (gdk_win32_surface_get_handle (gtk_native_get_surface (native)), &origin);
  return g_strdup_printf ("%d %d %d %d", (int) (origin.x + left + box.origin.x),
                          (int) (origin.y + top + box.origin.y), (int) box.size.width,
                          (int) box.size.height);
}

static void
describe (GtkWidget *widget, GString *lines)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_widget_get_mapped (widget))
    return;
  g_string_append_printf (lines, "%p\t%p\t%s\t", widget, gtk_widget_get_parent (widget),
                          G_OBJECT_TYPE_NAME (widget));
  add_cell (lines, g_enum_to_string (GTK_TYPE_ACCESSIBLE_ROLE,
                                     gtk_accessible_get_accessible_role (accessible)));
  add_cell (lines, get_words (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL));
  add_cell (lines, get_labels (accessible));
  add_cell (lines, g_strdup (gtk_widget_get_tooltip_text (widget)));
  add_cell (lines, get_words (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
  add_cell (lines, GTK_IS_EDITABLE (widget) ? gtk_editable_get_chars (GTK_EDITABLE (widget), 0, -1)
                                            : NULL);
  add_cell (lines, get_states (widget));
  add_cell (lines, get_box (widget));
  g_string_append_c (lines, '\n');
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    describe (child, lines);
}

static gboolean
answer (gpointer data)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GList) windows = NULL;

  if (!g_file_test (QUESTION, G_FILE_TEST_EXISTS))
    return G_SOURCE_CONTINUE;
  windows = gtk_window_list_toplevels ();
  g_list_foreach (windows, (GFunc) describe, lines);
  if (g_file_set_contents_full (ANSWER, lines->str, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL))
    g_unlink (QUESTION);
  return G_SOURCE_CONTINUE;
}

G_MODULE_EXPORT void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  /* After any input and drawing. */
  g_timeout_add_full (G_PRIORITY_LOW, LOOK_MILLISECONDS, answer, NULL, NULL);
}

G_MODULE_EXPORT void
g_io_module_unload (GIOModule *module)
{
}
