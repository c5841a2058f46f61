/* A GdkPixbuf that only holds pixels, which GTK needs for the cursors of Windows. */
#include <gdk-pixbuf/gdk-pixbuf.h>

struct _GdkPixbuf {
  GObject parent;
  int width, height, stride;
  gboolean alpha;
  guchar *pixels;
  GdkPixbufDestroyNotify destroy;
  gpointer data;
};
typedef GObjectClass GdkPixbufClass;
G_DEFINE_TYPE (GdkPixbuf, gdk_pixbuf, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  GdkPixbuf *self = GDK_PIXBUF (object);

  if (self->destroy != NULL)
    self->destroy (self->pixels, self->data);
  G_OBJECT_CLASS (gdk_pixbuf_parent_class)->finalize (object);
}

static void
gdk_pixbuf_class_init (GdkPixbufClass *klass)
{
  klass->finalize = finalize;
}

static void
gdk_pixbuf_init (GdkPixbuf *self)
{
}

GdkPixbuf *
gdk_pixbuf_new_from_data (const guchar *pixels, GdkColorspace space, gboolean alpha, int bits,
                          int width, int height, int stride, GdkPixbufDestroyNotify destroy,
                          gpointer data)
{
  GdkPixbuf *self = g_object_new (GDK_TYPE_PIXBUF, NULL);

  self->width = width;
  self->height = height;
  self->stride = stride;
  self->alpha = alpha != FALSE;
  self->pixels = (guchar *) pixels;
  self->destroy = destroy;
  self->data = data;
  return self;
}

static void
free_pixels (guchar *pixels, gpointer data)
{
  g_free (pixels);
}

GdkPixbuf *
gdk_pixbuf_new (GdkColorspace space, gboolean alpha, int bits, int width, int height)
{
  g_return_val_if_fail (width > 0 && width < G_MAXINT / 4 && height > 0, NULL);
  int stride = (width * (alpha ? 4 : 3) + 3) & ~3;

  return gdk_pixbuf_new_from_data (g_malloc0_n (height, stride), space, alpha, bits, width, height,
                                   stride, free_pixels, NULL);
}

int
gdk_pixbuf_get_width (const GdkPixbuf *self)
{
  return self->width;
}

int
gdk_pixbuf_get_height (const GdkPixbuf *self)
{
  return self->height;
}

int
gdk_pixbuf_get_rowstride (const GdkPixbuf *self)
{
  return self->stride;
}

int
gdk_pixbuf_get_n_channels (const GdkPixbuf *self)
{
  return 3 + self->alpha;
}

gboolean
gdk_pixbuf_get_has_alpha (const GdkPixbuf *self)
{
  return self->alpha;
}

guchar *
gdk_pixbuf_get_pixels (const GdkPixbuf *self)
{
  return self->pixels;
}

void
gdk_pixbuf_fill (GdkPixbuf *self, guint32 rgba)
{
  int channels = gdk_pixbuf_get_n_channels (self);

  for (int y = 0; y < self->height; y++)
    for (int i = 0; i < self->width * channels; i++)
      self->pixels[(gsize) y * self->stride + i] = rgba >> (24 - 8 * (i % channels));
}
