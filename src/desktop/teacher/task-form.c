#include "task-pages.h"

#include "catalog.h"
#include "config.h"
#include "desk.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "groups-text.h"
#include "import-text.h"
#include "last-choices.h"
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
#define DAYS_AHEAD 45
/* In the menu of lists, the words that the task has already. */
#define OWN_WORDS (-1)

#define ADI_TYPE_TASK_FORM (adi_task_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiTaskForm, adi_task_form, ADI, TASK_FORM, GtkBox)

struct _AdiTaskForm {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiTask *source; /* What it starts from, or NULL. */
  gint64 replaces;
  GPtrArray *lists;
  AdiWordList *list;
  GPtrArray *members;
  guint32 seed;
  guint untouched; /* The digest of the form as it opened. */

  GtkLabel *headline, *explanation, *problem;
  GtkWidget *kinds, *words, *pupils, *save;
  GtkToggleButton *write, *hangman, *path;
  GtkDropDown *list_names, *groups, *due;
  GtkSpinButton *count;
  AdiAdaptiveBox *games;
  GtkEntry *title;
  GtkCheckButton *everybody;
};

G_DEFINE_FINAL_TYPE (AdiTaskForm, adi_task_form, GTK_TYPE_BOX)

static AdiTaskKind
get_kind (AdiTaskForm *self)
{
  if (gtk_toggle_button_get_active (self->path))
    return ADI_TASK_PATH;
  return gtk_toggle_button_get_active (self->write) ? ADI_TASK_WRITE : ADI_TASK_HANGMAN;
}

/* NULL for the task's own words. */
static const AdiListInfo *
get_info (AdiTaskForm *self)
{
  gint64 index = adi_drop_down_get_id (self->list_names);

  return index != OWN_WORDS ? self->lists->pdata[index] : NULL;
}

static void
add_tick (GtkWidget *box, const char *text, gconstpointer thing, gboolean ticked)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "active", ticked, NULL);

  adi_widget_set_spoken_name (tick, text);
  g_object_set_data (G_OBJECT (tick), "thing", (gpointer) thing);
  gtk_box_append (GTK_BOX (box), tick);
}

/* What add_tick() gave @widget, if it is ticked. */
static gconstpointer
get_ticked (GtkWidget *widget)
{
  return GTK_IS_CHECK_BUTTON (widget) && gtk_widget_get_visible (widget) &&
                 gtk_check_button_get_active (GTK_CHECK_BUTTON (widget))
             ? g_object_get_data (G_OBJECT (widget), "thing")
             : NULL;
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

  gtk_label_set_text (self->explanation, _ (explanations[kind]));
  gtk_entry_set_placeholder_text (self->title, kind == ADI_TASK_PATH || get_info (self) == NULL
                                                   ? adi_groups_text_task_kind (kind)
                                                   : get_info (self)->title);
}

/* Ticks are only hidden, since one may be about to take the focus, or may have been cleared. */
static void
on_count_changed (AdiTaskForm *self)
{
  g_autoptr (AdiWordList) drawn =
      adi_task_draw_words (self->list, gtk_spin_button_get_value_as_int (self->count), self->seed);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  ADI_FOR_EACH_CHILD (tick, self->words) {
    AdiEntry *entry = g_object_get_data (G_OBJECT (tick), "thing");

    gtk_widget_set_visible (tick, adi_word_list_find (drawn, entry->word) != NULL);
    g_hash_table_add (listed, entry);
  }
  for (guint i = 0; i < adi_word_list_get_size (drawn); i++) {
    const AdiEntry *entry = adi_word_list_find (self->list, adi_word_list_get (drawn, i)->word);

    if (!g_hash_table_contains (listed, entry))
      add_tick (self->words, entry->word, entry, TRUE);
  }
}

static void
on_list_chosen (AdiTaskForm *self)
{
  const AdiListInfo *info = get_info (self);
  g_autoptr (GError) error = NULL;
  guint size;

  adi_widget_remove_children (self->words);
  g_clear_pointer (&self->list, adi_word_list_unref);
  self->list = info != NULL ? adi_catalog_load (info->id, NULL, &error) ?: adi_word_list_new ()
                            : adi_tasks_get_words (self->progress, self->source->id);
  size = MAX (adi_word_list_get_size (self->list), 1);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  if (error != NULL)
    adi_label_tell (self->problem, adi_text_list_error (error), TRUE);
  /* In one step, or the words of a count in between would come first. */
  g_signal_handlers_block_by_func (self->count, on_count_changed, self);
  gtk_spin_button_set_range (self->count, 1, MIN (size, ADI_MAX_TASK_ITEMS));
  gtk_spin_button_set_value (self->count, info == NULL || size <= WHOLE_LIST ? size : DRAWN_WORDS);
  g_signal_handlers_unblock_by_func (self->count, on_count_changed, self);
  on_count_changed (self);
  update (self);
}

static void
list_pupils (AdiTaskForm *self)
{
  gboolean keeps = self->replaces != ADI_NO_TASK && self->source->pupils != NULL;

  adi_widget_remove_children (self->pupils);
  g_clear_pointer (&self->members, g_ptr_array_unref);
  self->members = adi_groups_list_pupils (self->progress, adi_drop_down_get_id (self->groups));
  for (guint i = 0; i < self->members->len; i++) {
    const AdiPlayer *pupil = self->members->pdata[i];

    add_tick (self->pupils, pupil->name, pupil, keeps && adi_task_is_for (self->source, pupil));
  }
  gtk_check_button_set_active (self->everybody, !keeps);
}

static void
add_game (AdiTaskForm *self, const AdiGame *game, const GPtrArray *items)
{
  GtkLabel *game_label;
  GtkWidget *stops = adi_template_build ("stop-choices", "game", &game_label, NULL);

  gtk_label_set_text (game_label, adi_text_game_name (game));
  for (guint i = 0; i < adi_path_count_stops (game); i++) {
    const AdiStop *stop = adi_path_get_stop (game, i);
    gboolean is_in = FALSE;

    for (guint item = 0; item < items->len; item++)
      is_in |= g_str_equal (((AdiTaskItem *) items->pdata[item])->text, stop->id);
    add_tick (stops, adi_text_stop_title (stop), stop, is_in);
  }
  gtk_widget_add_css_class (stops, game->id);
  adi_adaptive_box_append (self->games, stops);
}

static void
add_items (AdiTaskForm *self, const AdiTaskPlan *plan, GError **error)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (AdiTaskStop));
  g_autoptr (AdiWordList) words = adi_word_list_new ();

  ADI_FOR_EACH_CHILD (game, self->games)
    ADI_FOR_EACH_CHILD (tick, game) {
      const AdiStop *stop = get_ticked (tick);

      if (stop != NULL)
        g_array_append_vals (stops, &(AdiTaskStop){ stop->game, stop->id }, 1);
    }
  ADI_FOR_EACH_CHILD (tick, self->words)
    if (get_ticked (tick) != NULL)
      adi_word_list_add (words, get_ticked (tick), NULL);
  if (plan->kind == ADI_TASK_PATH)
    adi_tasks_add_stops (self->progress, plan, (AdiTaskStop *) stops->data, stops->len, error);
  else
    adi_tasks_add_words (self->progress, plan, words, error);
}

/* Of all that is ticked, chosen or typed in @widget. */
static guint
digest (GtkWidget *widget)
{
  guint sum = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_CHECKED) != 0;

  if (GTK_IS_EDITABLE (widget))
    return g_str_hash (gtk_editable_get_text (GTK_EDITABLE (widget)));
  if (GTK_IS_DROP_DOWN (widget))
    return gtk_drop_down_get_selected (GTK_DROP_DOWN (widget));
  ADI_FOR_EACH_CHILD (child, widget)
    sum = 31 * sum + digest (child);
  return sum;
}

static gboolean
is_changed (GtkWidget *form)
{
  return digest (form) != ADI_TASK_FORM (form)->untouched;
}

static GtkWidget *
guard (AdiTaskForm *self)
{
  self->untouched = digest (GTK_WIDGET (self));
  adi_desk_guard (GTK_WIDGET (self), is_changed);
  return GTK_WIDGET (self);
}

static void save_anyway (GtkWidget *form);

static void
save (AdiTaskForm *self, gboolean keeps_work)
{
  g_autofree char *typed =
      adi_letters_clean_label (gtk_editable_get_text (GTK_EDITABLE (self->title)), NULL);
  gboolean is_for_all = gtk_check_button_get_active (self->everybody);
  g_autoptr (GArray) pupils = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (AdiGroup) group = NULL;
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (self->count);
  ADI_FOR_EACH_CHILD (tick, self->pupils)
    if (!is_for_all && get_ticked (tick) != NULL)
      g_array_append_vals (pupils, &((const AdiPlayer *) get_ticked (tick))->id, 1);
  if (!is_for_all && pupils->len == 0) {
    adi_label_tell (self->problem, g_strdup (_ ("Tick the pupils who are to do it.")), TRUE);
    return;
  }
  add_items (
      self,
      &(AdiTaskPlan){
          .group = adi_drop_down_get_id (self->groups),
          .kind = get_kind (self),
          .title = typed != NULL && *typed != '\0' ? typed
                                                   : gtk_entry_get_placeholder_text (self->title),
          .language = get_info (self) != NULL ? get_info (self)->language : self->source->language,
          .pupils = (gint64 *) pupils->data,
          .n_pupils = pupils->len,
          .due_at = adi_drop_down_get_id (self->due),
          .lesson = get_info (self) == NULL ? self->source->lesson : NULL,
          .replaces = self->replaces,
          .keeps_work = keeps_work,
      },
      &error);
  if (g_error_matches (error, ADI_GROUPS_ERROR, ADI_GROUPS_ERROR_DROPS_WORK)) {
    g_autofree char *cost = adi_groups_error_describe (error);

    adi_modal_confirm (GTK_WIDGET (self), _ ("Some of it is done already. Change the task?"), cost,
                       _ ("Change it"), save_anyway);
    return;
  }
  if (error != NULL) {
    adi_label_tell (self->problem, adi_groups_error_describe (error), TRUE);
    return;
  }
  group = adi_groups_get (self->progress, adi_drop_down_get_id (self->groups));
  adi_notice_show (
      GTK_WIDGET (self),
      self->replaces != ADI_NO_TASK
          ? g_strdup (_ ("The task is changed."))
          : g_strdup_printf (_ ("The task is set in %s. Pupils find it when they tap their name."),
                             group->name));
  adi_desk_guard (GTK_WIDGET (self), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "teacher.back", NULL);
}

static void
save_anyway (GtkWidget *form)
{
  save (ADI_TASK_FORM (form), FALSE);
}

static void
on_save (AdiTaskForm *self)
{
  save (self, TRUE);
}

static void
finalize (GObject *object)
{
  AdiTaskForm *self = ADI_TASK_FORM (object);

  g_clear_pointer (&self->source, adi_task_free);
  g_ptr_array_unref (self->lists);
  g_clear_pointer (&self->members, g_ptr_array_unref);
  g_clear_pointer (&self->list, adi_word_list_unref);
  G_OBJECT_CLASS (adi_task_form_parent_class)->finalize (object);
}

static void
adi_task_form_class_init (AdiTaskFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/task-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, headline);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, explanation);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, kinds);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, words);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, pupils);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, save);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, write);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, hangman);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, path);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, list_names);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, groups);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, due);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, count);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, games);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, title);
  gtk_widget_class_bind_template_child (widget_class, AdiTaskForm, everybody);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, list_pupils);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
adi_task_form_init (AdiTaskForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_box_wrap (GTK_BOX (self->words));
  adi_box_wrap (GTK_BOX (self->pupils));
  self->seed = g_random_int ();
  self->lists = adi_catalog_list ();
}

static void
offer_days (AdiTaskForm *self, gint64 due_at)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AdiMenu *menu = adi_menu_new ();

  adi_menu_add (menu, 0, _ ("No due date"));
  /* A date that has passed stays, so that editing does not move it. */
  for (int day = due_at != 0 && due_at < g_date_time_to_unix (now) ? -1 : 0; day <= DAYS_AHEAD;
       day++) {
    gint64 deadline = day < 0 ? due_at : adi_task_get_deadline (now, day);
    g_autofree char *name = adi_gradebook_text_weekday (deadline);

    adi_menu_add (menu, deadline, name);
  }
  adi_drop_down_take_menu (self->due, menu, due_at);
}

/* Takes @source. */
static AdiTaskForm *
new_form (AdiServices *services, const char *list_id, AdiTask *source, gint64 replaces)
{
  AdiTaskForm *self = g_object_new (ADI_TYPE_TASK_FORM, NULL);
  g_autoptr (GPtrArray) in_use = adi_groups_list (services->progress, FALSE);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (services->progress, source ? source->id : 0);
  AdiMenu *lists = adi_menu_new (), *groups = adi_menu_new ();
  gint64 list = OWN_WORDS, group = adi_shown_group_get (services->progress, TRUE);
  gboolean is_again = source != NULL && replaces == ADI_NO_TASK;

  self->progress = services->progress;
  self->source = source;
  self->replaces = replaces;
  for (guint i = 0; i < ADI_N_GAMES; i++)
    add_game (self, adi_games[i], items);
  if (source != NULL && source->kind != ADI_TASK_PATH)
    adi_menu_add (lists, OWN_WORDS, _ ("The task’s own words"));
  for (guint i = 0; i < self->lists->len; i++) {
    const AdiListInfo *info = self->lists->pdata[i];

    adi_menu_add (lists, i, info->title);
    list = g_strcmp0 (info->id, list_id) == 0 ? (gint64) i : list;
  }
  adi_drop_down_take_menu (self->list_names, lists, list);
  /* A task is most often given again to another group, so its own comes last. */
  for (guint i = 0; is_again && i < in_use->len; i++)
    if (((AdiGroup *) in_use->pdata[i])->id != group)
      adi_menu_add (groups, ((AdiGroup *) in_use->pdata[i])->id,
                    ((AdiGroup *) in_use->pdata[i])->name);
  adi_menu_add (groups, group, _ ("This group"));
  gtk_widget_set_visible (GTK_WIDGET (self->groups),
                          adi_drop_down_take_menu (self->groups, groups, ADI_NO_GROUP) > 1);
  offer_days (self, replaces != ADI_NO_TASK ? source->due_at : 0);
  return self;
}

GtkWidget *
adi_task_form_new (AdiServices *services, const char *list_id)
{
  return guard (new_form (services, list_id, NULL, ADI_NO_TASK));
}

GtkWidget *
adi_task_form_new_from (AdiServices *services, gint64 id, gboolean again)
{
  AdiTask *source = adi_tasks_get (services->progress, id, ADI_NO_PLAYER);
  AdiTaskForm *self = new_form (services, NULL, source, again || source == NULL ? ADI_NO_TASK : id);
  GtkToggleButton *kinds[ADI_N_TASK_KINDS] = { self->hangman, self->write, self->path };

  if (source == NULL)
    return guard (self);
  gtk_toggle_button_set_active (kinds[source->kind], TRUE);
  gtk_editable_set_text (GTK_EDITABLE (self->title), source->title);
  gtk_label_set_text (self->headline, again ? _ ("Set it again") : _ ("Edit the task"));
  gtk_widget_set_visible (self->kinds, again);
  if (!again)
    gtk_button_set_label (GTK_BUTTON (self->save), _ ("Save"));
  return guard (self);
}
