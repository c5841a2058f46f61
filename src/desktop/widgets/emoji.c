#include "emoji.h"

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

static void
snapshot (GtkWidget *widget, GtkSnapshot *target)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, ADI_EMOJI (widget)->text);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  PangoRectangle ink;
  float scale;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  scale = MIN (width / (float) MAX (ink.width, 1), height / (float) MAX (ink.height, 1));
  gtk_snapshot_translate (target, &GRAPHENE_POINT_INIT (width / 2, height / 2));
  gtk_snapshot_scale (target, scale, scale);
  gtk_snapshot_translate (target, &GRAPHENE_POINT_INIT ((float) -ink.x - (float) ink.width / 2,
                                                        (float) -ink.y - (float) ink.height / 2));
  gtk_snapshot_append_layout (target, layout, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 1 });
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
