#include "group-pages.h"

#include "config.h"
#include "gradebook-text.h"
#include "groups-text.h"
#include "mark-widgets.h"
#include "paper/print-preview.h"
#include "players/avatar.h"
#include "report.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define N_WEEKS 8
#define FIRST_WORDS 12
#define MORE_WORDS 50
#define MAX_TASKS 8

#define ADI_TYPE_RECORD_PAGE (adi_record_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiRecordPage, adi_record_page, ADI, RECORD_PAGE, GtkBox)

struct _AdiRecordPage {
  GtkBox parent_instance;
  AdiProgress *progress;
  gint64 pupil;
  guint n_words;

  AdiArt *avatar;
  GtkLabel *name;
  GtkLabel *full_name;
  GtkLabel *learnt;
  GtkWidget *review;
  GtkBox *words;
  GtkWidget *no_words;
  GtkWidget *more;
  GtkBox *tasks;
  GtkBox *rules;
  GtkBox *ideas;
  GtkBox *games;
  GtkBox *weeks;
};

G_DEFINE_FINAL_TYPE (AdiRecordPage, adi_record_page, GTK_TYPE_BOX)

/* A box of rows lies in a sheet with its heading, which is hidden while there are none. */
static void
empty_sheet (GtkBox *rows, guint coming)
{
  adi_widget_remove_children (GTK_WIDGET (rows));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (rows)), coming > 0);
}

static void
show_topics (GtkBox *rows, const GPtrArray *topics, guint limit)
{
  empty_sheet (rows, topics->len);
  for (guint i = 0; i < MIN (topics->len, limit); i++)
    adi_mark_row_add_topic (rows, topics->pdata[i]);
}

static void
add_word (AdiRecordPage *self, const AdiMisspeltWord *word)
{
  GtkLabel *word_label, *written, *rules, *day;
  GtkWidget *row = adi_template_build ("misspelt-row", "word", &word_label, "written", &written,
                                       "rules", &rules, "day", &day, NULL);

  gtk_label_set_text (word_label, word->word);
  adi_label_take_text (written, adi_gradebook_text_written (word));
  adi_label_take_text (rules, adi_gradebook_text_rules (word));
  adi_label_take_text (day, word->put_right ? g_strdup (_ ("Put right"))
                                            : adi_gradebook_text_day (word->written_at));
  adi_widget_set_css_class (row, "good", word->put_right);
  gtk_box_append (self->words, row);
}

static void
show_words (AdiRecordPage *self)
{
  g_autoptr (GPtrArray) words = adi_gradebook_list_misspelt (self->progress, self->pupil);

  adi_widget_remove_children (GTK_WIDGET (self->words));
  for (guint i = 0; i < MIN (words->len, self->n_words); i++)
    add_word (self, words->pdata[i]);
  gtk_widget_set_visible (self->no_words, words->len == 0);
  gtk_widget_set_visible (self->more, words->len > self->n_words);
}

static void
add_week (AdiRecordPage *self, const AdiWeek *week)
{
  GtkLabel *day_label, *doings, *score;
  GtkProgressBar *bar;
  GtkWidget *row = adi_template_build ("week-row", "day", &day_label, "doings", &doings, "score",
                                       &score, "bar", &bar, NULL);
  g_autofree char *day = adi_gradebook_text_day (week->monday);

  /* Translators: %s is the date of a Monday. */
  adi_label_take_text (day_label, g_strdup_printf (_ ("Week of %s"), day));
  adi_label_take_text (doings, adi_gradebook_text_week (week));
  adi_label_take_text (score, adi_gradebook_text_week_tasks (week));
  g_object_set (bar, "visible", week->tasks.n_items > 0, "fraction",
                adi_mark_get_percent (&week->tasks) / 100.0, NULL);
  gtk_box_prepend (self->weeks, row);
}

static void
show_weeks (AdiRecordPage *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GArray) weeks = adi_gradebook_list_weeks (self->progress, self->pupil, now, N_WEEKS);

  empty_sheet (self->weeks, weeks->len);
  for (guint i = 0; i < weeks->len; i++)
    add_week (self, &g_array_index (weeks, AdiWeek, i));
}

static void
refresh (GtkWidget *widget)
{
  AdiRecordPage *self = ADI_RECORD_PAGE (widget);
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_pupil (self->progress, self->pupil);
  g_autoptr (AdiPlayerReport) report = adi_report_get (self->progress, self->pupil);
  const AdiPlayer *pupil = report->player;

  if (pupil == NULL) {
    gtk_widget_activate_action (widget, "teacher.back", NULL);
    return;
  }
  adi_avatar_show (self->avatar, pupil);
  gtk_label_set_text (self->name, pupil->name);
  adi_label_take_text (self->full_name, g_strdup (adi_player_text_full_name (pupil)));
  adi_label_take_text (
      self->learnt,
      g_strdup_printf (ngettext ("%u word learnt, %u in practice",
                                 "%u words learnt, %u in practice", report->words_learnt),
                       report->words_learnt, report->words_in_practice));
  adi_review_button_offer (self->review, self->progress, pupil->group, pupil->id);
  adi_gradebook_put_results_first (book);
  show_topics (self->tasks, book->topics[ADI_TOPIC_TASK], MAX_TASKS);
  show_topics (self->rules, book->topics[ADI_TOPIC_RULE], G_MAXUINT);
  show_topics (self->ideas, book->topics[ADI_TOPIC_IDEA], G_MAXUINT);
  show_topics (self->games, book->topics[ADI_TOPIC_GAME], G_MAXUINT);
  show_words (self);
  show_weeks (self);
}

static void
on_more (AdiRecordPage *self)
{
  self->n_words += MORE_WORDS;
  show_words (self);
}

static void
on_edit (AdiRecordPage *self)
{
  adi_pupil_form_present (GTK_WIDGET (self), self->progress, self->pupil);
}

static void
on_print (AdiRecordPage *self)
{
  adi_print_family_sheets (GTK_WIDGET (self), self->progress, 0, self->pupil);
}

static void
adi_record_page_class_init (AdiRecordPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, avatar);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, name);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, full_name);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, learnt);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, review);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, words);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, no_words);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, more);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, tasks);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, rules);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, ideas);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, games);
  gtk_widget_class_bind_template_child (widget_class, AdiRecordPage, weeks);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
adi_record_page_init (AdiRecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_record_page_new (AdiProgress *progress, gint64 pupil)
{
  AdiRecordPage *self = g_object_new (ADI_TYPE_RECORD_PAGE, NULL);

  self->progress = progress;
  self->pupil = pupil;
  self->n_words = FIRST_WORDS;
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, TRUE);
  return GTK_WIDGET (self);
}
