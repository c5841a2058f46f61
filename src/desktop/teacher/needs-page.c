#include "group-pages.h"

#include "catalog.h"
#include "config.h"
#include "files.h"
#include "gradebook-text.h"
#include "import-text.h"
#include "mark-widgets.h"
#include "notice.h"
#include "players/group-picker.h"
#include "report-text.h"
#include "report.h"
#include "spreadsheet.h"
#include "widgets/file-chooser.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* The page opens on what matters most, and the rest is a click away. */
#define FIRST_TOPICS 3
#define FIRST_MARKS 4
#define MAX_MISSED_WORDS 20

#define ADI_TYPE_NEEDS_PAGE (adi_needs_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiNeedsPage, adi_needs_page, ADI, NEEDS_PAGE, GtkBox)

struct _AdiNeedsPage {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiGradebook *book;
  guint n_topics[ADI_N_TOPIC_KINDS];
  /* The keys of the topics that show all their pupils, so that they stay so as results come in. */
  GHashTable *unfolded;
  gint64 group;
  GPtrArray *words; /* Those that the group misses most. */
  char *list_id;    /* Of the list that was made of them. */

  GtkWidget *review;
  GtkWidget *workbook;
  GtkBox *tasks;
  GtkBox *rules;
  GtkBox *ideas;
  GtkBox *games;
  GtkWidget *no_tasks;
  GtkWidget *no_rules;
  GtkWidget *no_ideas;
  GtkWidget *missed;
  GtkLabel *missed_summary;
  GtkWidget *create;
  GtkLabel *outcome;
  GtkWidget *play;
};

G_DEFINE_FINAL_TYPE (AdiNeedsPage, adi_needs_page, GTK_TYPE_BOX)

static char *
get_key (const AdiTopic *topic)
{
  return topic->task != NULL ? g_strdup_printf ("%" G_GINT64_FORMAT, topic->task->id)
                             : g_strdup (topic->id);
}

/* The focus goes to the first of the rows that take the place of the button. */
static void
on_more_marks (GtkWidget *more, AdiNeedsPage *self)
{
  const AdiTopic *topic = g_object_get_data (G_OBJECT (more), "topic");
  GtkWidget *rows = gtk_widget_get_prev_sibling (more);
  GtkWidget *last = gtk_widget_get_last_child (rows);

  g_hash_table_add (self->unfolded, get_key (topic));
  for (guint i = FIRST_MARKS; i < topic->marks->len; i++)
    adi_mark_row_add_pupil (GTK_BOX (rows), topic, &g_array_index (topic->marks, AdiScore, i));
  gtk_widget_child_focus (gtk_widget_get_next_sibling (last), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (more, FALSE);
}

static void
add_card (AdiNeedsPage *self, GtkBox *column, AdiTopic *topic)
{
  GObject *more;
  GtkLabel *title, *about, *standing;
  GtkBox *rows;
  GtkWidget *card = adi_template_build ("topic-card", "more", &more, "title", &title, "about",
                                        &about, "standing", &standing, "rows", &rows, NULL);
  g_autofree char *key = get_key (topic);
  guint count = topic->marks->len;
  guint shown =
      g_hash_table_contains (self->unfolded, key) || count <= FIRST_MARKS + 1 ? count : FIRST_MARKS;
  g_autofree char *rest = g_strdup_printf (_ ("Show %u more"), count - shown);

  gtk_label_set_text (title, adi_gradebook_text_topic (topic));
  adi_label_take_text (about, adi_gradebook_text_about (topic));
  adi_label_take_text (standing, adi_gradebook_text_standing (topic));
  adi_widget_set_spoken_name (card, adi_gradebook_text_topic (topic));
  for (guint i = 0; i < shown; i++)
    adi_mark_row_add_pupil (rows, topic, &g_array_index (topic->marks, AdiScore, i));
  g_object_set (more, "label", rest, "visible", shown < count, NULL);
  g_object_set_data (more, "topic", topic);
  g_signal_connect (more, "clicked", G_CALLBACK (on_more_marks), self);
  gtk_box_append (column, card);
}

static GtkBox *
get_column (AdiNeedsPage *self, AdiTopicKind kind)
{
  return (GtkBox *[ADI_N_TOPIC_KINDS]){ self->tasks, self->rules, self->ideas, self->games }[kind];
}

/* Each column but that of the games, which are few, is followed by its button for more. */
static void
add_cards (AdiNeedsPage *self, AdiTopicKind kind, guint first)
{
  GPtrArray *topics = self->book->topics[kind];
  GtkBox *column = get_column (self, kind);

  for (guint i = first; i < MIN (topics->len, self->n_topics[kind]); i++)
    add_card (self, column, topics->pdata[i]);
  if (kind != ADI_TOPIC_GAME)
    gtk_widget_set_visible (gtk_widget_get_next_sibling (GTK_WIDGET (column)),
                            topics->len > self->n_topics[kind]);
}

static void
on_more_topics (AdiNeedsPage *self, GtkWidget *more)
{
  GtkWidget *column = gtk_widget_get_prev_sibling (more);
  GtkWidget *last = gtk_widget_get_last_child (column);

  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    if (get_column (self, kind) == GTK_BOX (column)) {
      guint first = self->n_topics[kind];

      self->n_topics[kind] += 2 * FIRST_TOPICS;
      add_cards (self, kind, first);
    }
  gtk_widget_child_focus (gtk_widget_get_next_sibling (last), GTK_DIR_TAB_FORWARD);
}

/* The words that the group misses most, which one click turns into a list. */
static void
show_missed_words (AdiNeedsPage *self, gint64 group)
{
  GString *summary = g_string_new (NULL);

  if (group != self->group) {
    g_clear_pointer (&self->list_id, g_free);
    adi_label_take_text (self->outcome, NULL);
  }
  self->group = group;
  g_clear_pointer (&self->words, g_ptr_array_unref);
  self->words = adi_report_list_group_missed_words (self->progress, group, MAX_MISSED_WORDS);
  for (guint i = 0; i < self->words->len; i++) {
    const AdiWordReport *word = self->words->pdata[i];

    g_string_append_printf (summary, "%s%s", i > 0 ? ", " : "", word->word);
    if (word->players > 1)
      g_string_append_printf (summary, "\u00a0(%u)", word->players);
  }
  adi_label_take_text (self->missed_summary, g_string_free (summary, FALSE));
  gtk_widget_set_visible (self->missed, self->words->len > 0);
  gtk_widget_set_visible (self->create, self->list_id == NULL);
  gtk_widget_set_visible (self->play, self->list_id != NULL);
}

static void
on_create_list (AdiNeedsPage *self)
{
  g_autoptr (AdiWordList) list = adi_report_make_list (self->words);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: the title of a list; %d is the day and %m the month. */
  g_autofree char *title = g_date_time_format (now, _ ("Review %d/%m"));
  g_autoptr (GError) error = NULL;

  self->list_id =
      adi_catalog_create (title, adi_report_find_language (self->words)->id, list, &error);
  if (self->list_id == NULL) {
    adi_label_tell (self->outcome, adi_text_list_error (error), TRUE);
    return;
  }
  adi_label_tell (self->outcome, g_strdup_printf (_ ("The list “%s” is now in My lists."), title),
                  FALSE);
  gtk_widget_set_visible (self->play, TRUE);
  gtk_widget_grab_focus (self->play);
  gtk_widget_set_visible (self->create, FALSE);
}

static void
on_play_list (AdiNeedsPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "app.play-list", "s", self->list_id);
}

static void
refresh (GtkWidget *widget)
{
  AdiNeedsPage *self = ADI_NEEDS_PAGE (widget);
  GtkWidget *const notes[ADI_N_TOPIC_KINDS] = { self->no_tasks, self->no_rules, self->no_ideas };
  gint64 group = adi_shown_group_get (self->progress, TRUE);

  g_clear_pointer (&self->book, adi_gradebook_free);
  self->book = adi_gradebook_new_for_group (self->progress, group);
  adi_gradebook_put_results_first (self->book);
  adi_review_button_offer (self->review, self->progress, group, ADI_NO_PLAYER);
  show_missed_words (self, group);
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++) {
    adi_widget_remove_children (GTK_WIDGET (get_column (self, kind)));
    if (notes[kind] != NULL)
      gtk_widget_set_visible (notes[kind], self->book->topics[kind]->len == 0);
    add_cards (self, kind, 0);
  }
}

static void
tell_saving (AdiNeedsPage *self, GFile *file, const GError *error)
{
  g_autofree char *news = adi_export_describe (file, error);

  if (error != NULL)
    adi_notice_show_error (GTK_WIDGET (self), &(GError){ G_FILE_ERROR, 0, news });
  else
    adi_notice_show (GTK_WIDGET (self), g_steal_pointer (&news));
}

static void
save_csv (gpointer page, GFile *file)
{
  AdiNeedsPage *self = page;
  g_autoptr (GPtrArray) reports = adi_report_list_group (self->progress, self->group);
  g_autofree char *rows = adi_report_text_csv (reports);
  char *csv = g_strconcat (ADI_CSV_BYTE_ORDER_MARK, rows, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (csv, strlen (csv));
  g_autoptr (GError) error = NULL;

  if (adi_progress_is_readable (self->progress))
    adi_file_save_whole (adi_export_get_path (file), contents, &error);
  else
    adi_progress_refuse (&error, ADI_PROGRESS_ERROR_NOT_READ);
  tell_saving (self, file, error);
}

static void
ask_where (AdiNeedsPage *self, const char *title, const char *stem, const char *suffix,
           AdiFileChosenFunc save)
{
  g_autoptr (AdiGroup) group = adi_groups_get (self->progress, self->group);
  g_autofree char *whose = g_strjoin ("-", stem, group != NULL ? group->name : NULL, NULL);
  g_autofree char *name = adi_export_suggest_name (whose, suffix);

  adi_file_chooser_save (GTK_WIDGET (self), title, name, save);
}

static void
on_csv (AdiNeedsPage *self)
{
  ask_where (self, _ ("Export the report"), C_ ("file name", "report"), "csv", save_csv);
}

#if HAVE_WORKBOOKS
static void
save_workbook (gpointer page, GFile *file)
{
  AdiNeedsPage *self = page;
  g_autoptr (GError) error = NULL;

  adi_gradebook_sheets_save (self->progress, self->group, adi_export_get_path (file), &error);
  tell_saving (self, file, error);
}
#endif

static void
on_workbook (AdiNeedsPage *self)
{
#if HAVE_WORKBOOKS
  ask_where (self, _ ("Export the gradebook"), C_ ("file name", "gradebook"), "xlsx",
             save_workbook);
#endif
}

static void
finalize (GObject *object)
{
  AdiNeedsPage *self = ADI_NEEDS_PAGE (object);

  adi_gradebook_free (self->book);
  g_hash_table_unref (self->unfolded);
  g_ptr_array_unref (self->words);
  g_free (self->list_id);
  G_OBJECT_CLASS (adi_needs_page_parent_class)->finalize (object);
}

static void
adi_needs_page_class_init (AdiNeedsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/needs-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, review);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, workbook);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, tasks);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, rules);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, ideas);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, games);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, no_tasks);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, no_rules);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, no_ideas);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, missed);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, missed_summary);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, create);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, AdiNeedsPage, play);
  gtk_widget_class_bind_template_callback (widget_class, on_create_list);
  gtk_widget_class_bind_template_callback (widget_class, on_play_list);
  gtk_widget_class_bind_template_callback (widget_class, on_more_topics);
  gtk_widget_class_bind_template_callback (widget_class, on_workbook);
  gtk_widget_class_bind_template_callback (widget_class, on_csv);
}

static void
adi_needs_page_init (AdiNeedsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_needs_page_new (AdiProgress *progress)
{
  AdiNeedsPage *self = g_object_new (ADI_TYPE_NEEDS_PAGE, NULL);

  self->progress = progress;
  gtk_widget_set_visible (self->workbook, HAVE_WORKBOOKS);
  self->unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    self->n_topics[kind] = FIRST_TOPICS;
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, TRUE);
  return GTK_WIDGET (self);
}
