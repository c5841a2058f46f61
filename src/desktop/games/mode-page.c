#include "mode-page.h"

#include "catalog.h"
#include "config.h"
#include "game-screen.h"
#include "game-text.h"
#include "last-choices.h"
#include "walk-course.h"
#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"
#include "word-language.h"

#include <glib/gi18n.h>

struct _AdiModePage {
  AdwBin parent_instance;
  AdiServices *services;
  const AdiGame *game;

  AdiArt *emblem;
  GtkBox *modes;
  GtkWidget *levels;
  GtkWidget *rival_row;
  GtkWidget *rivals;
  GtkWidget *theme_row;
  GtkWidget *theme;
  GtkWidget *theme_picture;
  GtkLabel *theme_title;
};

G_DEFINE_FINAL_TYPE (AdiModePage, adi_mode_page, ADW_TYPE_BIN)

GtkWidget *
adi_choice_page_new (AdiServices *services, const AdiGame *game, const AdiFlow *flow)
{
  const AdiMatch *match = adi_flow_get_match (flow);
  g_autofree char *world = adi_map_get_world (game);
  GtkWidget *not_me, *resume, *play, *path_art, *play_art;
  GtkWidget *page = adi_template_build ("choice-page", "not_me", &not_me, "resume", &resume, "play",
                                        &play, "path_art", &path_art, "play_art", &play_art, NULL);
  gboolean resumes = match != NULL && !adi_match_is_over (match);

  adi_not_me_update (not_me, adi_flow_get_owner_name (flow));
  gtk_widget_set_visible (resume, resumes);
  adi_art_set_picture (ADI_ART (path_art), world);
  adi_art_set_picture (ADI_ART (play_art), adi_game_get_emblem (game));
  g_object_set (play, "action-target",
                g_variant_new_uint32 (adi_game_get_play (game)->modes[0].mode), "action-name",
                "game.mode", NULL);
  g_object_set_data (G_OBJECT (page), "first-choice", resumes ? resume : play);
  adi_services_offer_aloud (services, page,
                            _ ("How do you want to play? The path, play now, or with others."));
  return page;
}

GtkWidget *
adi_choice_page_get_first (GtkWidget *page)
{
  return page != NULL ? g_object_get_data (G_OBJECT (page), "first-choice") : NULL;
}

void
adi_modes_pick (GtkWidget *page, const AdiGame *game, gunichar typed)
{
  const AdiModeCard *modes = adi_game_get_play (game)->modes;

  if (typed == '0')
    gtk_widget_activate_action (page, "game.path", "s", "");
  for (guint i = 0; modes[i].title != NULL; i++)
    if (typed == '1' + i)
      gtk_widget_activate_action (page, "game.mode", "u", modes[i].mode);
}

static gboolean
takes_others (AdiMode mode)
{
  return mode == ADI_MODE_FRIEND_SETS_SECRET || mode == ADI_MODE_TWO_PEOPLE ||
         mode == ADI_MODE_TEAMS;
}

static void
add_modes (AdiModePage *self, gboolean with_others)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  const AdiModeCard *modes = adi_game_get_play (self->game)->modes;

  adi_widget_set_css_class (GTK_WIDGET (self->modes), "few-modes", with_others);
  for (guint i = 0; modes[i].title != NULL; i++) {
    char key[] = { (char) ('1' + i), '\0' };
    GtkWidget *tile;

    if (with_others && !takes_others (modes[i].mode))
      continue;
    tile = adi_tile_new (modes[i].picture, _ (modes[i].title), _ (modes[i].detail));
    g_object_set (tile, "key", key, "vexpand", TRUE, "focus-on-click", FALSE, "action-target",
                  g_variant_new_uint32 (modes[i].mode), "action-name", "game.mode", NULL);
    adi_widget_set_css_class (tile, "suggested-action", i == 0);
    gtk_box_append (self->modes, tile);
    g_string_append_printf (spoken, "%s\n", _ (modes[i].title));
  }
  adi_services_offer_aloud (self->services, self, spoken->str);
}

static void
on_level_chosen (GtkWidget *option, AdiModePage *self)
{
  adi_players_set_level (self->services->progress, self->services->player, self->game,
                         adi_widget_get_position (option));
}

static void
on_rival_chosen (GtkWidget *option)
{
  adi_choice_set_rival (ADI_RIVAL_BEGINNER + adi_widget_get_position (option));
}

static void
add_options (AdiModePage *self, gboolean with_others)
{
  for (AdiLevel level = ADI_LEVEL_EASY; level <= ADI_LEVEL_HARD; level++) {
    g_autofree char *detail = adi_text_level_detail (self->game, level);

    adi_option_add (self->levels, adi_text_level_name (level), detail,
                    level == adi_choice_get_level (self->services->progress, self->services->player,
                                                   self->game),
                    G_CALLBACK (on_level_chosen), self);
  }
  for (AdiRival rival = ADI_RIVAL_BEGINNER; rival <= ADI_RIVAL_PERFECT; rival++)
    adi_option_add (self->rivals, adi_text_rival_name (rival), NULL,
                    rival == adi_choice_get_rival (), G_CALLBACK (on_rival_chosen), NULL);
  gtk_widget_set_visible (self->rival_row, adi_game_has_rival (self->game) && !with_others);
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
  adi_emoji_set (self->theme_picture, list->picture);
  gtk_label_set_text (self->theme_title, list->title);
  adi_widget_set_spoken_name (self->theme, spoken);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (ADI_MODE_PAGE (widget)->modes)));
}

static void
adi_mode_page_class_init (AdiModePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/mode-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiModePage, emblem);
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
adi_mode_page_new (AdiServices *services, const AdiGame *game, gboolean with_others)
{
  AdiModePage *self = g_object_new (ADI_TYPE_MODE_PAGE, NULL);

  self->services = services;
  self->game = game;
  adi_art_set_picture (self->emblem, adi_game_get_emblem (game));
  add_modes (self, with_others);
  add_options (self, with_others);
  return GTK_WIDGET (self);
}

#define ADI_TYPE_THEME_PAGE (adi_theme_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiThemePage, adi_theme_page, ADI, THEME_PAGE, AdwBin)

struct _AdiThemePage {
  AdwBin parent_instance;
  AdiFlow *flow;
  const AdiWordLanguage *language;

  GtkWidget *languages;
  GtkBox *sections;
};

G_DEFINE_FINAL_TYPE (AdiThemePage, adi_theme_page, ADW_TYPE_BIN)

static void
on_card_clicked (GObject *card, AdiThemePage *self)
{
  const char *id = g_object_get_data (card, "list-id");
  g_autoptr (AdiTheme) theme = adi_theme_load (id);

  adi_choice_set_list (id);
  adi_flow_set_theme (self->flow, theme);
  gtk_widget_activate_action (GTK_WIDGET (self), "game.back", NULL);
}

static GtkWidget *
build_card (AdiThemePage *self, const AdiListInfo *list)
{
  GtkWidget *picture;
  GtkLabel *title;
  GtkWidget *card = adi_template_build ("theme-card", "picture", &picture, "title", &title, NULL);

  adi_emoji_set (picture, list->picture);
  gtk_label_set_text (title, list->title);
  adi_widget_set_css_class (card, "current",
                            g_str_equal (list->id, adi_flow_get_theme (self->flow)->id));
  adi_widget_set_spoken_name (card, list->title);
  g_object_set_data_full (G_OBJECT (card), "list-id", g_strdup (list->id), g_free);
  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), self);
  return card;
}

static GtkFlowBox *
add_section (AdiThemePage *self, const char *title)
{
  GtkLabel *heading;
  GtkFlowBox *cards;

  gtk_box_append (self->sections,
                  adi_template_build ("theme-section", "heading", &heading, "cards", &cards, NULL));
  gtk_label_set_text (heading, title);
  return cards;
}

static void
show_cards (AdiThemePage *self)
{
  static const char *const groups[][2] = {
    { "teacher", N_ ("Your teacher’s lists") },
    { "topics", N_ ("Themes") },
    { "spelling", N_ ("Spelling") },
    { "sayings", N_ ("Sayings") },
  };
  g_autoptr (GPtrArray) lists = adi_catalog_list ();

  adi_widget_remove_children (GTK_WIDGET (self->sections));
  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++) {
    GtkFlowBox *cards = NULL;

    for (guint i = 0; i < lists->len; i++) {
      const AdiListInfo *list = g_ptr_array_index (lists, i);
      GtkWidget *card;

      if (!g_str_equal (list->group, groups[group][0]) ||
          (list->built_in && !g_str_equal (list->language, self->language->id)))
        continue;
      if (cards == NULL)
        cards = add_section (self, _ (groups[group][1]));
      card = build_card (self, list);
      gtk_flow_box_append (cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }
  }
}

static void
adi_theme_page_class_init (AdiThemePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/theme-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiThemePage, languages);
  gtk_widget_class_bind_template_child (widget_class, AdiThemePage, sections);
}

static void
adi_theme_page_init (AdiThemePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_language_chosen (GtkWidget *option, AdiThemePage *self)
{
  self->language = &adi_word_languages[adi_widget_get_position (option)];
  show_cards (self);
}

GtkWidget *
adi_theme_page_new (AdiFlow *flow)
{
  AdiThemePage *self = g_object_new (ADI_TYPE_THEME_PAGE, NULL);

  self->flow = flow;
  self->language = adi_word_language_get (adi_flow_get_theme (flow)->language);
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++)
    adi_option_add (self->languages, _ (adi_word_languages[i].name), NULL,
                    self->language == &adi_word_languages[i], G_CALLBACK (on_language_chosen),
                    self);
  show_cards (self);
  return GTK_WIDGET (self);
}
