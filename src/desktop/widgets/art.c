#include "art.h"

#include "config.h"
#include "vector-art.h"

struct _AdiArt {
  GtkWidget parent_instance;
  const char *picture; /* Interned. */
  int size;
};

enum {
  PROP_PICTURE = 1,
  PROP_SIZE,
};

G_DEFINE_FINAL_TYPE (AdiArt, adi_art, GTK_TYPE_WIDGET)

/* Each picture is parsed when it is first needed, and kept. */
static const AdiVectorArt *
load (const char *picture)
{
  static GData *loaded;
  AdiVectorArt *art = g_datalist_get_data (&loaded, picture);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (art != NULL)
    return art;
  path = g_strconcat (RESOURCE_PREFIX "/art/", picture, adi_vector_art_suffix, NULL);
  contents = g_resources_lookup_data (path, 0, NULL);
  art = contents != NULL ? adi_vector_art_new (contents) : NULL;
  /* The pictures are part of the program, so this is a broken build. */
  if (art == NULL)
    g_error ("Cannot load %s", path);
  g_datalist_set_data (&loaded, picture, art);
  return art;
}

void
adi_art_draw (const char *picture, cairo_t *cr, const cairo_rectangle_t *box)
{
  adi_vector_art_draw (load (picture), cr, box);
}

void
adi_art_snapshot (const char *picture, GtkSnapshot *target, const graphene_rect_t *box)
{
  cairo_t *cr = gtk_snapshot_append_cairo (target, box);

  cairo_translate (cr, box->origin.x, box->origin.y);
  adi_art_draw (picture, cr, &(cairo_rectangle_t){ 0, 0, box->size.width, box->size.height });
  cairo_destroy (cr);
}

static double
get_ratio (AdiArt *self)
{
  return self->picture != NULL ? adi_vector_art_get_ratio (load (self->picture)) : 1;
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

  if (self->picture != NULL && width > 0)
    adi_art_snapshot (self->picture, target, &GRAPHENE_RECT_INIT (left, top, width, height));
}

void
adi_art_set_picture (AdiArt *self, const char *picture)
{
  /* One that does not show is not parsed yet. */
  double old_ratio = gtk_widget_get_mapped (GTK_WIDGET (self)) ? get_ratio (self) : 0;

  if (g_strcmp0 (picture, self->picture) == 0)
    return;
  self->picture = g_intern_string (picture);
  if (old_ratio == 0 || get_ratio (self) != old_ratio)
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

void
adi_art_append_all (GtkBox *box, const char *const *pictures, int size)
{
  for (; *pictures != NULL; pictures++)
    gtk_box_append (box, adi_art_new (*pictures, size));
}

/* The font size, in pixels, at which Noto Color Emoji has its pictures. */
#define BITMAP_SIZE 109

/* Cairo keeps each glyph at the size that it was drawn, which on a projector is megabytes a word.
 */
static cairo_surface_t *
draw_small (GtkWidget *widget, const char *emoji)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, emoji);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_surface_t *picture;
  PangoRectangle ink;
  cairo_t *cr;

  pango_font_description_set_absolute_size (font, BITMAP_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (ink.width, 1), MAX (ink.height, 1));
  cr = cairo_create (picture);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_move_to (cr, -ink.x, -ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  return picture;
}

static void
draw_emoji (GtkDrawingArea *area, cairo_t *cr, int room_x, int room_y, gpointer emoji)
{
  cairo_surface_t *picture = draw_small (GTK_WIDGET (area), emoji);
  double width = cairo_image_surface_get_width (picture);
  double height = cairo_image_surface_get_height (picture);
  double scale = MIN (room_x / width, room_y / height);

  cairo_translate (cr, room_x / 2.0, room_y / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, -width / 2, -height / 2);
  cairo_paint (cr);
  cairo_surface_destroy (picture);
}

void
adi_emoji_set (GtkWidget *area, const char *emoji)
{
  char *kept;

  gtk_widget_set_visible (area, emoji != NULL);
  if (g_strcmp0 (emoji, g_object_get_data (G_OBJECT (area), "emoji")) == 0)
    return;
  kept = g_strdup (emoji);
  g_object_set_data_full (G_OBJECT (area), "emoji", kept, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_emoji, kept, NULL);
}
