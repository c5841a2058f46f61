#include "group-pages.h"

#include "catalog.h"
#include "config.h"
#include "game-text.h"
#include "groups-text.h"
#include "import-text.h"
#include "letters.h"
#include "notice.h"
#include "path-text.h"
#include "widgets/boxes.h"
#include "widgets/drop-down.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* A list of up to this many words is set whole. From a longer one, a few are drawn. */
#define WHOLE_LIST 40
#define DRAWN_WORDS 10

#define ADI_TYPE_TASK_FORM (adi_task_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiTaskForm, adi_task_form, ADI, TASK_FORM, GtkBox)

struct _AdiTaskForm {
  GtkBox parent_instance;
  AdiProgress *progress;
  gint64 group;
  GPtrArray *lists;
  AdiWordList *list; /* NULL if the chosen one cannot be read. */
  guint32 seed;

  GtkLabel *headline;
  GtkToggleButton *write;
  GtkToggleButton *path;
  GtkLabel *explanation;
  GtkDropDown *list_names;
  GtkSpinButton *count;
  GtkLabel *preview;
  AdiAdaptiveBox *games;
  GtkEntry *title;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (AdiTaskForm, adi_task_form, GTK_TYPE_BOX)

static AdiTaskKind
get_kind (AdiTaskForm *self)
{
  if (gtk_toggle_button_get_active (self->path))
    return ADI_TASK_PATH;
  return gtk_toggle_button_get_active (self->write) ? ADI_TASK_WRITE : ADI_TASK_HANGMAN;
}

static const AdiListInfo *
get_info (AdiTaskForm *self)
{
  return self->lists->pdata[gtk_drop_down_get_selected (self->list_names)];
}

/* The same words each time, in the list's order, so that the task is what the preview shows. */
static AdiWordList *
draw_words (AdiTaskForm *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  guint size = self->list != NULL ? adi_word_list_get_size (self->list) : 0;
  int wanted = gtk_spin_button_get_value_as_int (self->count);
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < size; i++)
    if (g_rand_int_range (rand, 0, (int) (size - i)) < wanted) {
      adi_word_list_add (words, adi_word_list_get (self->list, i), NULL);
      wanted--;
    }
  return words;
}

static void
update (AdiTaskForm *self)
{
  static const char *const explanations[ADI_N_TASK_KINDS] = {
    N_ ("They guess each word letter by letter."),
    N_ ("They hear each word, see its clue and write it. Accents count."),
    N_ ("They work on each stop until they master it."),
  };
  AdiTaskKind kind = get_kind (self);
  g_autoptr (AdiWordList) words = draw_words (self);
  GString *preview = g_string_new (NULL);

  for (guint i = 0; i < adi_word_list_get_size (words); i++)
    g_string_append_printf (preview, "%s%s", i > 0 ? ", " : "", adi_word_list_get (words, i)->word);
  adi_label_take_text (self->preview, g_string_free (preview, preview->len == 0));
  gtk_label_set_text (self->explanation, _ (explanations[kind]));
  gtk_entry_set_placeholder_text (self->title, kind == ADI_TASK_PATH
                                                   ? adi_groups_text_task_kind (kind)
                                                   : get_info (self)->title);
}

static void
on_list_chosen (AdiTaskForm *self)
{
  g_autoptr (GError) error = NULL;
  guint size;

  g_clear_pointer (&self->list, adi_word_list_unref);
  self->list = adi_catalog_load (get_info (self)->id, NULL, &error);
  size = self->list != NULL ? adi_word_list_get_size (self->list) : 1;
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  if (error != NULL)
    adi_label_tell (self->problem, adi_text_list_error (error), TRUE);
  gtk_spin_button_set_range (self->count, 1, MIN (size, ADI_MAX_TASK_ITEMS));
  gtk_spin_button_set_value (self->count, size <= WHOLE_LIST ? size : DRAWN_WORDS);
  update (self);
}

static void
add_game (AdiTaskForm *self, const AdiGame *game)
{
  GtkLabel *game_label;
  GtkWidget *stops = adi_template_build ("stop-choices", "game", &game_label, NULL);

  gtk_label_set_text (game_label, adi_text_game_name (game));
  for (guint i = 0; i < adi_path_count_stops (game); i++) {
    const AdiStop *stop = adi_path_get_stop (game, i);
    GtkWidget *label = adi_label_new (adi_text_stop_title (stop), NULL);
    GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);

    gtk_label_set_xalign (GTK_LABEL (label), 0);
    adi_widget_set_spoken_name (tick, adi_text_stop_title (stop));
    g_object_set_data (G_OBJECT (tick), "stop", (gpointer) stop);
    gtk_box_append (GTK_BOX (stops), tick);
  }
  gtk_widget_add_css_class (stops, game->id);
  adi_adaptive_box_append (self->games, stops);
}

static gint64
add_stops (AdiTaskForm *self, const AdiTaskPlan *plan, GError **error)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (AdiTaskStop));

  ADI_FOR_EACH_CHILD (game, self->games)
    ADI_FOR_EACH_CHILD (tick, game) {
      const AdiStop *stop = g_object_get_data (G_OBJECT (tick), "stop");

      if (stop != NULL && gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
        g_array_append_vals (stops, &(AdiTaskStop){ stop->game, stop->id }, 1);
    }
  return adi_tasks_add_stops (self->progress, plan, (AdiTaskStop *) stops->data, stops->len, error);
}

static void
on_save (AdiTaskForm *self)
{
  g_autofree char *typed =
      adi_letters_clean_label (gtk_editable_get_text (GTK_EDITABLE (self->title)), NULL);
  const char *title =
      typed != NULL && *typed != '\0' ? typed : gtk_entry_get_placeholder_text (self->title);
  AdiTaskPlan plan = { .group = self->group,
                       .kind = get_kind (self),
                       .title = title,
                       .language = get_info (self)->language };
  g_autoptr (AdiWordList) words = NULL;
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (self->count);
  words = draw_words (self);
  if (plan.kind == ADI_TASK_PATH)
    add_stops (self, &plan, &error);
  else
    adi_tasks_add_words (self->progress, &plan, words, &error);
  if (error != NULL) {
    adi_label_tell (self->problem, adi_groups_error_describe (error), TRUE);
    return;
  }
  adi_notice_show (GTK_WIDGET (self),
                   g_strdup (_ ("The task is set. Pupils find it when they tap their name.")));
  gtk_widget_activate_action (GTK_WIDGET (self), "teacher.back", NULL);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ADI_TASK_FORM (object)->lists);
  g_clear_pointer (&ADI_TASK_FORM (object)->list, adi_word_list_unref);
  G_OBJECT_CLASS (adi_task_form_parent_class)->finalize (object);
}

static void
adi_task_form_class_init (AdiTaskFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/task-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, headline);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, write);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, path);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, explanation);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, list_names);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, count);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, games);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, title);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, problem);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
adi_task_form_init (AdiTaskForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_task_form_new (AdiProgress *progress, gint64 group, const char *list_id)
{
  AdiTaskForm *self = g_object_new (ADI_TYPE_TASK_FORM, NULL);
  g_autoptr (AdiGroup) found = adi_groups_get (progress, group);
  AdiMenu *menu = adi_menu_new ();
  guint chosen = 0;

  self->progress = progress;
  self->group = group;
  self->seed = g_random_int ();
  self->lists = adi_catalog_list ();
  adi_label_take_text (self->headline,
                       g_strdup_printf (_ ("New task for %s"), found != NULL ? found->name : ""));
  for (guint i = 0; i < ADI_N_GAMES; i++)
    add_game (self, adi_games[i]);
  for (guint i = 0; i < self->lists->len; i++)
    adi_menu_add (menu, i, ((AdiListInfo *) self->lists->pdata[i])->title);
  for (guint i = 0; i < self->lists->len; i++)
    if (g_str_equal (((AdiListInfo *) self->lists->pdata[i])->id, list_id))
      chosen = i;
  adi_drop_down_take_menu (self->list_names, menu, chosen);
  return GTK_WIDGET (self);
}
