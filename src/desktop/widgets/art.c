#include "art.h"

#include "svg-paintable.h"

struct _AdiArt {
  GtkWidget parent_instance;
  GdkPaintable *paintable;
  int size;
};

enum {
  PROP_PICTURE = 1,
  PROP_SIZE,
};

G_DEFINE_FINAL_TYPE (AdiArt, adi_art, GTK_TYPE_WIDGET)

static double
get_ratio (AdiArt *self)
{
  return self->paintable != NULL ? gdk_paintable_get_intrinsic_aspect_ratio (self->paintable) : 1;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  AdiArt *self = ADI_ART (widget);
  double ratio = orientation == GTK_ORIENTATION_HORIZONTAL ? get_ratio (self) : 1;

  *minimum = *natural = (int) (self->size * ratio);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *target)
{
  AdiArt *self = ADI_ART (widget);
  int room_x = gtk_widget_get_width (widget);
  int room_y = gtk_widget_get_height (widget);
  int height = MIN (room_y, (int) (room_x / get_ratio (self) + 0.5));
  int width = (int) (height * get_ratio (self));
  int left = (room_x - width) / 2;
  int top = (room_y - height) / 2;

  if (self->paintable == NULL || width <= 0)
    return;
  gtk_snapshot_translate (target, &GRAPHENE_POINT_INIT (left, top));
  gdk_paintable_snapshot (self->paintable, target, width, height);
}

void
adi_art_set_picture (AdiArt *self, const char *picture)
{
  GdkPaintable *paintable = picture != NULL ? adi_svg_paintable_get (picture) : NULL;
  double old_ratio = get_ratio (self);

  if (paintable == self->paintable)
    return;
  self->paintable = paintable;
  if (get_ratio (self) != old_ratio)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_PICTURE) {
    adi_art_set_picture (ADI_ART (object), g_value_get_string (value));
  } else {
    ADI_ART (object)->size = g_value_get_int (value);
    gtk_widget_queue_resize (GTK_WIDGET (object));
  }
}

static void
adi_art_class_init (AdiArtClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  widget_class->measure = measure;
  widget_class->snapshot = snapshot;
  g_object_class_install_property (
      object_class, PROP_PICTURE,
      g_param_spec_string ("picture", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_SIZE, g_param_spec_int ("size", NULL, NULL, 0, 4096, 0, G_PARAM_WRITABLE));
  gtk_widget_class_set_css_name (widget_class, "art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
adi_art_init (AdiArt *self)
{
}

GtkWidget *
adi_art_new (const char *picture, int size)
{
  return g_object_new (ADI_TYPE_ART, "picture", picture, "size", size, NULL);
}
