#include "svg-paintable.h"

#include "config.h"

#include <librsvg/rsvg.h>

struct _AdiSvgPaintable {
  GObject parent_instance;
  RsvgHandle *handle;
};

void
adi_svg_paintable_draw (GdkPaintable *paintable, cairo_t *cr, const cairo_rectangle_t *box)
{
  RsvgRectangle viewport = { box->x, box->y, box->width, box->height };

  rsvg_handle_render_document (ADI_SVG_PAINTABLE (paintable)->handle, cr, &viewport, NULL);
}

static void
snapshot (GdkPaintable *paintable, GdkSnapshot *target, double width, double height)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  cairo_t *cr = gtk_snapshot_append_cairo (target, &bounds);

  adi_svg_paintable_draw (paintable, cr, &(cairo_rectangle_t){ 0, 0, width, height });
  cairo_destroy (cr);
}

static double
get_intrinsic_aspect_ratio (GdkPaintable *paintable)
{
  gboolean has_box = FALSE;
  RsvgRectangle box;

  rsvg_handle_get_intrinsic_dimensions (ADI_SVG_PAINTABLE (paintable)->handle, NULL, NULL, NULL,
                                        NULL, &has_box, &box);
  return has_box ? box.width / box.height : 1;
}

static GdkPaintableFlags
get_flags (GdkPaintable *paintable)
{
  return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = snapshot;
  iface->get_intrinsic_aspect_ratio = get_intrinsic_aspect_ratio;
  iface->get_flags = get_flags;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AdiSvgPaintable, adi_svg_paintable, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
finalize (GObject *object)
{
  g_clear_object (&ADI_SVG_PAINTABLE (object)->handle);
  G_OBJECT_CLASS (adi_svg_paintable_parent_class)->finalize (object);
}

static void
adi_svg_paintable_class_init (AdiSvgPaintableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
adi_svg_paintable_init (AdiSvgPaintable *self)
{
}

static AdiSvgPaintable *
load (const char *name)
{
  AdiSvgPaintable *self = g_object_new (ADI_TYPE_SVG_PAINTABLE, NULL);
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/art/", name, ".svg", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, &error);

  if (stream != NULL)
    self->handle = rsvg_handle_new_from_stream_sync (stream, NULL, 0, NULL, &error);
  /* The pictures are part of the program, so this is a broken build. */
  if (self->handle == NULL)
    g_error ("Cannot load %s: %s", path, error->message);
  return self;
}

GdkPaintable *
adi_svg_paintable_get (const char *name)
{
  static GHashTable *loaded;

  if (loaded == NULL)
    loaded = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (loaded, name))
    g_hash_table_insert (loaded, g_strdup (name), load (name));
  return g_hash_table_lookup (loaded, name);
}
