/* Every call that would read or write a picture, which reports that it knows no such format.
 * GTK reads PNG, JPEG and TIFF by itself. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gdk-pixbuf/gdk-pixdata.h>

static gpointer
fail (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "Unsupported image format");
  return NULL;
}

static void
fail_later (GAsyncReadyCallback callback, gpointer data)
{
  GError *error = NULL;

  fail (&error);
  g_task_report_error (NULL, callback, data, NULL, error);
}

G_DEFINE_TYPE (GdkPixbufLoader, gdk_pixbuf_loader, G_TYPE_OBJECT)

static void
gdk_pixbuf_loader_init (GdkPixbufLoader *self)
{
}

static void
gdk_pixbuf_loader_class_init (GdkPixbufLoaderClass *klass)
{
  g_signal_new ("size-prepared", GDK_TYPE_PIXBUF_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

GdkPixbufLoader *
gdk_pixbuf_loader_new (void)
{
  return g_object_new (GDK_TYPE_PIXBUF_LOADER, NULL);
}

void
gdk_pixbuf_loader_set_size (GdkPixbufLoader *self, int width, int height)
{
}

gboolean
gdk_pixbuf_loader_write (GdkPixbufLoader *self, const guchar *bytes, gsize size, GError **error)
{
  return TRUE;
}

gboolean
gdk_pixbuf_loader_write_bytes (GdkPixbufLoader *self, GBytes *bytes, GError **error)
{
  return TRUE;
}

gboolean
gdk_pixbuf_loader_close (GdkPixbufLoader *self, GError **error)
{
  return fail (error) != NULL;
}

GdkPixbuf *
gdk_pixbuf_loader_get_pixbuf (GdkPixbufLoader *self)
{
  return NULL;
}

GdkPixbufFormat *
gdk_pixbuf_loader_get_format (GdkPixbufLoader *self)
{
  return NULL;
}

GSList *
gdk_pixbuf_get_formats (void)
{
  return NULL;
}

char *
gdk_pixbuf_format_get_name (GdkPixbufFormat *self)
{
  return NULL;
}

char **
gdk_pixbuf_format_get_mime_types (GdkPixbufFormat *self)
{
  return NULL;
}

char **
gdk_pixbuf_format_get_extensions (GdkPixbufFormat *self)
{
  return NULL;
}

gboolean
gdk_pixbuf_format_is_scalable (GdkPixbufFormat *self)
{
  return FALSE;
}

gboolean
gdk_pixbuf_format_is_writable (GdkPixbufFormat *self)
{
  return FALSE;
}

GdkPixbuf *
gdk_pixbuf_new_from_file (const char *path, GError **error)
{
  return fail (error);
}

GdkPixbuf *
gdk_pixbuf_new_from_file_at_size (const char *path, int width, int height, GError **error)
{
  return fail (error);
}

GdkPixbuf *
gdk_pixbuf_new_from_resource (const char *path, GError **error)
{
  return fail (error);
}

GdkPixbuf *
gdk_pixbuf_new_from_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  return fail (error);
}

GdkPixbuf *
gdk_pixbuf_new_from_stream_at_scale (GInputStream *stream, int width, int height,
                                     gboolean keep_ratio, GCancellable *cancellable, GError **error)
{
  return fail (error);
}

void
gdk_pixbuf_new_from_stream_async (GInputStream *stream, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data)
{
  fail_later (callback, data);
}

GdkPixbuf *
gdk_pixbuf_new_from_stream_finish (GAsyncResult *result, GError **error)
{
  return fail (error);
}

gboolean
gdk_pixbuf_save (GdkPixbuf *self, const char *path, const char *type, GError **error, ...)
{
  return fail (error) != NULL;
}

void
gdk_pixbuf_save_to_stream_async (GdkPixbuf *self, GOutputStream *stream, const char *type,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data, ...)
{
  fail_later (callback, data);
}

gboolean
gdk_pixbuf_save_to_stream_finish (GAsyncResult *result, GError **error)
{
  return fail (error) != NULL;
}

gboolean
gdk_pixdata_deserialize (GdkPixdata *self, guint size, const guint8 *bytes, GError **error)
{
  return fail (error) != NULL;
}
