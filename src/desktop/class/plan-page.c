#include "class-forms.h"

#include "catalog.h"
#include "class-text.h"
#include "config.h"
#include "game-text.h"
#include "import-text.h"
#include "services.h"
#include "widgets/buttons.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#define ADI_TYPE_PLAN_PAGE (adi_plan_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlanPage, adi_plan_page, ADI, PLAN_PAGE, AdwBin)

struct _AdiPlanPage {
  AdwBin parent_instance;
  AdiClass *class;
  AdiPlan plan;
  GPtrArray *catalog;

  GtkLabel *title;
  GtkLabel *description;
  GtkWidget *game_row;
  GtkWidget *games;
  GtkWidget *levels;
  GtkWidget *list_row;
  GtkDropDown *lists;
  GtkCheckButton *voice;
  GtkEditable *secret;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (AdiPlanPage, adi_plan_page, ADW_TYPE_BIN)

static void
show_rows (AdiPlanPage *self)
{
  const AdiGame *game = adi_plan_get_game (&self->plan);

  gtk_widget_set_visible (self->game_row, self->plan.activity == ADI_ACTIVITY_CHALLENGE);
  gtk_widget_set_visible (self->list_row, game == NULL || adi_game_has_words (game));
  gtk_widget_set_visible (GTK_WIDGET (self->voice), game == NULL);
}

static void
on_game_chosen (GtkWidget *option, AdiPlanPage *self)
{
  self->plan.game = adi_games[adi_widget_get_position (option)];
  show_rows (self);
}

static void
add_lists (AdiPlanPage *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  self->catalog = adi_catalog_list ();
  for (guint i = 0; i < self->catalog->len; i++) {
    const AdiListInfo *list = g_ptr_array_index (self->catalog, i);

    gtk_string_list_append (titles, list->title);
    if (g_str_equal (list->id, self->plan.theme->id))
      selected = i;
  }
  g_object_set (self->lists, "model", titles, "selected", selected, NULL);
}

static void
on_start (AdiPlanPage *self)
{
  const AdiListInfo *list =
      g_ptr_array_index (self->catalog, gtk_drop_down_get_selected (self->lists));
  const char *secret = gtk_editable_get_text (self->secret);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (list->id, NULL, &error);
  g_autoptr (AdiTheme) theme = NULL;
  AdiPlan plan = self->plan;

  if (words == NULL) {
    adi_label_tell (self->problem, adi_text_list_error (error), TRUE);
    return;
  }
  /* The class remembers which words have come up for as long as it has the same list. */
  if (!g_str_equal (plan.theme->id, list->id) || !adi_word_list_equal (plan.theme->words, words))
    plan.theme = theme = adi_theme_new (words, list->id, list);
  plan.balloons = adi_services_prefers (adi_widget_get_services (GTK_WIDGET (self)),
                                        ADI_PREFERENCE_PICTURES, "balloons");
  plan.level = adi_toggles_get_active (self->levels);
  plan.voice = gtk_check_button_get_active (self->voice);
  if (adi_class_start (self->class, &plan, *secret != '\0' ? secret : NULL, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "teacher.back", NULL);
  else
    adi_label_tell (self->problem, g_strdup (error->message), TRUE);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ADI_PLAN_PAGE (object)->catalog);
  G_OBJECT_CLASS (adi_plan_page_parent_class)->finalize (object);
}

static void
adi_plan_page_class_init (AdiPlanPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/plan-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, description);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, game_row);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, games);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, levels);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, list_row);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, lists);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, voice);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, secret);
  gtk_widget_class_bind_template_child (widget_class, AdiPlanPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
adi_plan_page_init (AdiPlanPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_plan_page_new (AdiClass *class, AdiActivity activity)
{
  AdiPlanPage *self = g_object_new (ADI_TYPE_PLAN_PAGE, NULL);

  self->class = class;
  self->plan = class->plan;
  self->plan.activity = activity;
  gtk_label_set_text (self->title, adi_text_activity_name (activity));
  gtk_label_set_text (self->description, adi_text_activity_description (activity));
  for (guint i = 0; i < ADI_N_GAMES; i++)
    adi_option_add (self->games, adi_text_game_name (adi_games[i]), NULL,
                    adi_games[i] == self->plan.game, G_CALLBACK (on_game_chosen), self);
  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    adi_option_add (self->levels, adi_text_level_name (level), NULL, level == self->plan.level,
                    NULL, NULL);
  gtk_check_button_set_active (self->voice, self->plan.voice);
  add_lists (self);
  show_rows (self);
  return GTK_WIDGET (self);
}
