#include "theme-page.h"

#include "catalog.h"
#include "choices.h"
#include "config.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

struct _AdiThemePage {
  AdwBin parent_instance;
  AdiGameWindow *window;

  GtkToggleButton *english;
  GtkBox *sections;
};

G_DEFINE_FINAL_TYPE (AdiThemePage, adi_theme_page, ADW_TYPE_BIN)

static void
on_card_clicked (GObject *card, AdiThemePage *self)
{
  const char *id = g_object_get_data (card, "list-id");

  adi_choice_set_list (id);
  adi_session_use_list (adi_game_window_get_session (self->window), id);
  adi_game_window_pop_page (self->window);
}

static GtkWidget *
build_card (AdiThemePage *self, const AdiListInfo *list)
{
  const AdiListInfo *current = adi_session_get_list (adi_game_window_get_session (self->window));
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *title = adi_label_new (list->title, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", lines, NULL);

  g_object_set (title, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (lines), adi_label_new (list->picture, "emoji"));
  gtk_box_append (GTK_BOX (lines), title);
  gtk_widget_set_vexpand (card, FALSE);
  gtk_widget_add_css_class (card, "theme");
  gtk_widget_add_css_class (card, list->group);
  adi_widget_set_css_class (card, "current", g_str_equal (list->id, current->id));
  adi_widget_set_spoken_name (card, list->title);
  g_object_set_data_full (G_OBJECT (card), "list-id", g_strdup (list->id), g_free);
  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), self);
  return card;
}

static GtkFlowBox *
add_section (AdiThemePage *self, const char *heading)
{
  GtkWidget *label = adi_label_new (heading, "headline");
  GtkWidget *cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 7, "column-spacing", 6, "row-spacing", 6, NULL);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_box_append (self->sections, label);
  gtk_box_append (self->sections, cards);
  return GTK_FLOW_BOX (cards);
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
  const char *language = gtk_toggle_button_get_active (self->english) ? "en" : "es";
  g_autoptr (GPtrArray) lists = adi_catalog_list ();

  adi_widget_remove_children (GTK_WIDGET (self->sections));
  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++) {
    GtkFlowBox *cards = NULL;

    for (guint i = 0; i < lists->len; i++) {
      const AdiListInfo *list = g_ptr_array_index (lists, i);
      GtkWidget *card;

      if (!g_str_equal (list->group, groups[group][0]) ||
          (list->built_in && !g_str_equal (list->language, language)))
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
  gtk_widget_class_bind_template_child (widget_class, AdiThemePage, english);
  gtk_widget_class_bind_template_child (widget_class, AdiThemePage, sections);
}

static void
adi_theme_page_init (AdiThemePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_theme_page_new (AdiGameWindow *window)
{
  AdiThemePage *self = g_object_new (ADI_TYPE_THEME_PAGE, NULL);
  const AdiListInfo *current = adi_session_get_list (adi_game_window_get_session (window));

  self->window = window;
  if (g_str_equal (current->language, "en"))
    gtk_toggle_button_set_active (self->english, TRUE);
  g_signal_connect_swapped (self->english, "toggled", G_CALLBACK (show_cards), self);
  show_cards (self);
  return GTK_WIDGET (self);
}
