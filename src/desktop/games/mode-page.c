#include "mode-page.h"

#include "choices.h"
#include "config.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

struct _AdiModePage {
  AdwBin parent_instance;
  const AdiGame *game;

  AdiArt *emblem;
  GtkWidget *not_me;
  GtkWidget *resume;
  GtkWidget *path;
  GtkBox *modes;
  GtkWidget *levels;
  GtkWidget *rival_row;
  GtkWidget *rivals;
  GtkWidget *theme_row;
  GtkWidget *theme;
  GtkLabel *theme_picture;
  GtkLabel *theme_title;
};

G_DEFINE_FINAL_TYPE (AdiModePage, adi_mode_page, ADW_TYPE_BIN)

void
adi_mode_page_type (AdiModePage *self, gunichar typed)
{
  if (typed == '0')
    g_signal_emit_by_name (self->path, "clicked");
  ADI_FOR_EACH_CHILD (tile, self->modes) {
    if (typed == '1' + adi_widget_get_position (tile)) {
      g_signal_emit_by_name (tile, "clicked");
      return;
    }
  }
}

static void
add_modes (AdiModePage *self)
{
  const AdiModeCard *modes = adi_game_get_play (self->game)->modes;

  for (guint i = 0; modes[i].title != NULL; i++) {
    GtkWidget *tile = adi_tile_new (modes[i].picture, _ (modes[i].title), _ (modes[i].detail));
    char key[] = { (char) ('1' + i), '\0' };

    g_object_set (tile, "key", key, "vexpand", TRUE, "focus-on-click", FALSE, "action-target",
                  g_variant_new_uint32 (modes[i].mode), "action-name", "game.mode", NULL);
    adi_widget_set_css_class (tile, "suggested-action", i == 0);
    gtk_box_append (self->modes, tile);
  }
}

static void
on_level_chosen (GtkWidget *option, AdiModePage *self)
{
  adi_choice_set_level (self->game, adi_widget_get_position (option));
}

static void
on_rival_chosen (GtkWidget *option)
{
  adi_choice_set_rival (ADI_RIVAL_BEGINNER + adi_widget_get_position (option));
}

static void
add_options (AdiModePage *self)
{
  for (AdiLevel level = ADI_LEVEL_EASY; level <= ADI_LEVEL_HARD; level++) {
    g_autofree char *detail = adi_text_level_detail (self->game, level);

    adi_option_add (self->levels, adi_text_level_name (level), detail,
                    level == adi_choice_get_level (self->game), G_CALLBACK (on_level_chosen), self);
  }
  for (AdiRival rival = ADI_RIVAL_BEGINNER; rival <= ADI_RIVAL_PERFECT; rival++)
    adi_option_add (self->rivals, adi_text_rival_name (rival), NULL,
                    rival == adi_choice_get_rival (), G_CALLBACK (on_rival_chosen), NULL);
  gtk_widget_set_visible (self->rival_row, adi_game_has_rival (self->game));
  gtk_widget_set_visible (self->theme_row, adi_game_has_words (self->game));
}

/* The theme may have changed on a page above this one. */
static void
on_map (AdiModePage *self)
{
  const AdiTheme *list;
  g_autofree char *spoken = NULL;

  if (!adi_game_has_words (self->game))
    return;
  list = adi_flow_get_theme (adi_widget_get_flow (self));
  spoken = g_strdup_printf (_ ("Theme: %s"), list->title);
  gtk_label_set_text (self->theme_picture, list->picture);
  gtk_label_set_text (self->theme_title, list->title);
  adi_widget_set_spoken_name (self->theme, spoken);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiModePage *self = ADI_MODE_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->resume)
                                    ? self->resume
                                    : gtk_widget_get_first_child (GTK_WIDGET (self->modes)));
}

static void
adi_mode_page_class_init (AdiModePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/mode-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, emblem);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, not_me);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, resume);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, path);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, modes);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, levels);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, rival_row);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, rivals);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_row);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, theme_title);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
}

static void
adi_mode_page_init (AdiModePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_mode_page_new (const AdiGame *game, const AdiFlow *flow)
{
  AdiModePage *self = g_object_new (ADI_TYPE_MODE_PAGE, NULL);
  const AdiMatch *match = adi_flow_get_match (flow);
  g_autofree char *emblem = g_strconcat ("emblems/", game->id, NULL);

  self->game = game;
  adi_art_set_picture (self->emblem, emblem);
  gtk_widget_set_visible (self->resume, match != NULL && !adi_match_is_over (match));
  adi_not_me_update (self->not_me, adi_flow_get_owner_name (flow));
  add_modes (self);
  add_options (self);
  return GTK_WIDGET (self);
}
