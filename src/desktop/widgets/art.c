#include "art.h"

#include "config.h"
#include "emoji-art.h"
#include "emoji.h"
#include "picture-text.h"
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
  if (g_str_has_prefix (picture, ADI_EMOJI_ART))
    adi_emoji_art_draw (picture, cr, box);
  else
    adi_vector_art_draw (load (picture), cr, box);
}

static void
snapshot_picture (const char *picture, GtkSnapshot *target, const graphene_rect_t *box)
{
  cairo_t *cr = gtk_snapshot_append_cairo (target, box);

  cairo_translate (cr, box->origin.x, box->origin.y);
  adi_art_draw (picture, cr, &(cairo_rectangle_t){ 0, 0, box->size.width, box->size.height });
  cairo_destroy (cr);
}

static double
get_ratio (AdiArt *self)
{
  if (self->picture == NULL || g_str_has_prefix (self->picture, ADI_EMOJI_ART))
    return 1;
  return adi_vector_art_get_ratio (load (self->picture));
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
    snapshot_picture (self->picture, target, &GRAPHENE_RECT_INIT (left, top, width, height));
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

static void
draw_shape (cairo_t *cr, PangoAttrShape *shape, gboolean as_path, gpointer data)
{
  cairo_rectangle_t box = { 0, 0, PANGO_PIXELS (shape->ink_rect.width),
                            PANGO_PIXELS (shape->ink_rect.height) };

  cairo_get_current_point (cr, &box.x, &box.y);
  cairo_new_path (cr);
  box.y += PANGO_PIXELS (shape->ink_rect.y);
  adi_art_draw (shape->data, cr, &box);
}

static void
cover (PangoAttrList *list, PangoAttribute *attribute, const char *text, const char *character)
{
  attribute->start_index = character - text;
  attribute->end_index = g_utf8_next_char (character) - text;
  pango_attr_list_change (list, attribute);
}

void
adi_art_draw_in_text (gpointer widget, const char *text, gboolean digits, int size)
{
  PangoRectangle box = { 0, -size * PANGO_SCALE * 4 / 5, size * PANGO_SCALE, size * PANGO_SCALE };
  g_autoptr (PangoAttrList) shapes = NULL;

  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p)) {
    const char *art = adi_text_find_picture (p, digits);

    if (art == NULL)
      continue;
    shapes = shapes ?: pango_attr_list_new ();
    cover (shapes, pango_attr_shape_new_with_data (&box, &box, (gpointer) art, NULL, NULL), text,
           p);
    /* A code stays on one line. */
    cover (shapes, pango_attr_allow_breaks_new (FALSE), text, p);
  }
  pango_cairo_context_set_shape_renderer (gtk_widget_get_pango_context (widget), draw_shape, NULL,
                                          NULL);
  g_object_set (widget, "attributes", shapes, NULL);
}

void
adi_art_show (AdiArt *self, const char *picture)
{
  adi_art_set_picture (self, picture);
  gtk_widget_set_visible (GTK_WIDGET (self), picture != NULL);
}

void
adi_emoji_set (GtkWidget *art, const char *emoji)
{
  adi_art_show (ADI_ART (art), adi_emoji_get_art (emoji));
}

GtkWidget *
adi_emoji_beside (const char *emoji, GtkWidget *label, const char *css_class)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *art = adi_art_new (NULL, 30);

  adi_emoji_set (art, emoji);
  gtk_box_append (GTK_BOX (box), art);
  gtk_box_append (GTK_BOX (box), label);
  gtk_widget_add_css_class (box, css_class);
  return box;
}
