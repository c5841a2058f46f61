#include "theme-page.h"

#include "catalog.h"
#include "choices.h"
#include "config.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"
#include "word-language.h"

#include <glib/gi18n.h>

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
  GtkLabel *picture, *title;
  GtkWidget *card = adi_template_build ("theme-card", "picture", &picture, "title", &title, NULL);

  gtk_label_set_text (picture, list->picture);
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
