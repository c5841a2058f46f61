/* Preloaded into the windows under test. It changes nothing that they draw or do. */

#include "config.h"

#include <dlfcn.h>
#include <gtk/gtk.h>

/* GTK 4.8 leaks a stream each time that it looks at the clipboard. A suppression cannot name it:
 * GLib has no frame pointers, so its stack ends at g_malloc(), and GTK's part has no symbols. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

static void (*construct_stream) (GObject *stream);

static void
excuse_clipboard_stream (GObject *stream)
{
  construct_stream (stream);
  if (g_str_equal (G_OBJECT_TYPE_NAME (stream), "GdkX11SelectionInputStream"))
    __lsan_ignore_object (stream);
}

__attribute__ ((constructor)) static void
watch_streams (void)
{
  GObjectClass *streams = g_type_class_ref (G_TYPE_INPUT_STREAM);

  construct_stream = streams->constructed;
  streams->constructed = excuse_clipboard_stream;
}

/* GCC has no header for it. */
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib drops its first table of 2,048 quarks on purpose when that fills, for readers with no lock.
 * It is the program's first block of that size, and a pointer to it is kept here. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile quarks;

  if (quarks == NULL && size == 2048 * sizeof (char *))
    quarks = block;
}

/* GTK's text view leaks a copy of the font while a dead key waits. Adivina makes no such copy. */
PangoFontDescription *
pango_font_description_copy_static (const PangoFontDescription *font)
{
  typeof (pango_font_description_copy_static) *copy_font =
      dlsym (RTLD_NEXT, "pango_font_description_copy_static");
  PangoFontDescription *copy = copy_font (font);

  __lsan_ignore_object (copy);
  return copy;
}

#if HAVE_AUDIO
#include <libspeechd.h>

/* libspeechd leaks a message when it finds no daemon. That stack ends inside glibc, so whatever is
 * allocated under this one function is excused. */
SPDConnection *
spd_open2 (const char *client, const char *name, const char *user, SPDConnectionMode mode,
           const SPDConnectionAddress *address, int autospawn, char **error)
{
  typeof (spd_open2) *open_connection = dlsym (RTLD_NEXT, "spd_open2");
  SPDConnection *connection;

  __lsan_disable ();
  connection = open_connection (client, name, user, mode, address, autospawn, error);
  __lsan_enable ();
  return connection;
}
#endif
#endif

/* A text view may measure its text as it is drawn, which moves its scrollbar too late for that
 * frame. GTK warns, and draws the scrollbar in the next one. */
static gboolean
is_late_text_scrollbar (const char *message)
{
  void *part = NULL;
  GtkWidget *pane;

  if (sscanf (message, "Trying to snapshot GtkGizmo %p without", &part) != 1)
    return FALSE;
  pane = gtk_widget_get_ancestor (part, GTK_TYPE_SCROLLED_WINDOW);
  return pane != NULL &&
         GTK_IS_TEXT_VIEW (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (pane)));
}

/* GTK's tooltip timer can outlive the window under the pointer, and then shows nothing. Adivina
 * calls neither function. */
static gboolean
is_late_tooltip (const char *message)
{
  return g_str_has_prefix (message, "gdk_surface_get_device_position: assertion 'GDK_IS_SURFACE") ||
         g_str_has_prefix (message, "_gtk_widget_find_at_coords: assertion 'GDK_IS_SURFACE");
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  return !is_late_tooltip (message);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer unused)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        (is_late_text_scrollbar (fields[i].value) || is_late_tooltip (fields[i].value)))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, NULL);
}

__attribute__ ((constructor)) static void
watch_log (void)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  g_test_log_set_fatal_handler (is_fatal, NULL);
}

/* From GTK 4.10, a widget's accessible position is the sum of its own offset and its ancestors',
 * which leaves out their padding and zoom, so a click would miss. These offsets add up right. */
#if GTK_CHECK_VERSION(4, 10, 0)
static graphene_rect_t
get_place_in_surface (GtkWidget *widget)
{
  GtkNative *native = widget != NULL ? gtk_widget_get_native (widget) : NULL;
  graphene_rect_t place;

  if (native == NULL || !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &place))
    return *graphene_rect_zero ();
  graphene_rect_round_extents (&place, &place);
  return place;
}

/* A stack's page repeats its child's offset, which would count twice, so that child gives none. */
static GtkWidget *
skip_pages (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget)) {
    g_autoptr (GtkAccessible) parent =
        gtk_accessible_get_accessible_parent (GTK_ACCESSIBLE (widget));

    if (parent == NULL || GTK_IS_WIDGET (parent))
      break;
  }
  return widget;
}

static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  graphene_rect_t place = get_place_in_surface (widget);
  graphene_point_t to = get_place_in_surface (skip_pages (widget)).origin;
  graphene_point_t from = get_place_in_surface (skip_pages (gtk_widget_get_parent (widget))).origin;

  *x = (int) (to.x - from.x);
  *y = (int) (to.y - from.y);
  *width = (int) place.size.width;
  *height = (int) place.size.height;
  return TRUE;
}

__attribute__ ((constructor)) static void
mend_positions (void)
{
  GtkAccessibleInterface *widgets =
      g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  widgets->get_bounds = get_bounds;
}
#endif

/* Another thread may be reading the environment, and gettext() does so at each call. */
static void
refuse_once_threads_exist (const char *variable, void *caller)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  Dl_info place;

  g_dir_read_name (threads);
  if (g_dir_read_name (threads) != NULL && dladdr (caller, &place) &&
      g_str_has_suffix (place.dli_fname, "adivina"))
    g_error ("%s was changed while other threads ran", variable);
}

gboolean
g_setenv (const char *variable, const char *value, gboolean overwrite)
{
  refuse_once_threads_exist (variable, __builtin_return_address (0));
  return setenv (variable, value, overwrite) == 0;
}

void
g_unsetenv (const char *variable)
{
  refuse_once_threads_exist (variable, __builtin_return_address (0));
  unsetenv (variable);
}

/* The programs that Adivina starts, such as the sound player, need none of this. */
__attribute__ ((constructor)) static void
stay_out_of_children (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program != NULL && g_str_has_suffix (program, "/adivina"))
    g_unsetenv ("LD_PRELOAD");
}
