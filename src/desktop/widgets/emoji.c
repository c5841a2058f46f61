#include "emoji.h"

/* The font size, in pixels, at which Noto Color Emoji has its pictures. */
#define BITMAP_SIZE 109

struct _AdiEmoji {
  GtkWidget parent_instance;
  char *text;
};

G_DEFINE_FINAL_TYPE (AdiEmoji, adi_emoji, GTK_TYPE_WIDGET)

void
adi_emoji_set (AdiEmoji *self, const char *emoji)
{
  gtk_widget_set_visible (GTK_WIDGET (self), emoji != NULL);
  if (g_strcmp0 (emoji, self->text) == 0)
    return;
  g_free (self->text);
  self->text = g_strdup (emoji);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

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
snapshot (GtkWidget *widget, GtkSnapshot *target)
{
  cairo_surface_t *picture = draw_small (widget, ADI_EMOJI (widget)->text);
  int room_x = gtk_widget_get_width (widget);
  int room_y = gtk_widget_get_height (widget);
  double width = cairo_image_surface_get_width (picture);
  double height = cairo_image_surface_get_height (picture);
  double scale = MIN (room_x / width, room_y / height);
  cairo_t *cr = gtk_snapshot_append_cairo (target, &GRAPHENE_RECT_INIT (0, 0, room_x, room_y));

  cairo_translate (cr, room_x / 2.0, room_y / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, -width / 2, -height / 2);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

static void
finalize (GObject *object)
{
  g_free (ADI_EMOJI (object)->text);
  G_OBJECT_CLASS (adi_emoji_parent_class)->finalize (object);
}

static void
adi_emoji_class_init (AdiEmojiClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "emoji");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
adi_emoji_init (AdiEmoji *self)
{
}
