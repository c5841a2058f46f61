#include "needs-page.h"

#include "config.h"
#include "exports.h"
#include "gradebook-text.h"
#include "mark-row.h"
#include "missed-words.h"
#include "progress/group-picker.h"
#include "progress/refresh.h"
#include "review-button.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* The page opens on what matters most, and the rest is a click away. */
#define FIRST_TOPICS 3
#define FIRST_MARKS 4

struct _AdiNeedsPage {
  GtkBox parent_instance;
  AdiGradebook *book;
  guint n_topics[ADI_N_TOPIC_KINDS];
  /* The keys of the topics that show all their pupils, so that they stay so as results come in. */
  GHashTable *unfolded;

  AdiReviewButton *review;
  GtkWidget *workbook;
  GtkBox *tasks;
  GtkBox *rules;
  GtkBox *ideas;
  GtkBox *games;
  GtkWidget *no_tasks;
  GtkWidget *no_rules;
  GtkWidget *no_ideas;
};

G_DEFINE_FINAL_TYPE (AdiNeedsPage, adi_needs_page, GTK_TYPE_BOX)

static char *
get_key (const AdiTopic *topic)
{
  return topic->task != NULL ? g_strdup_printf ("%" G_GINT64_FORMAT, topic->task->id)
                             : g_strdup (topic->id);
}

/* Hides the button @more, and leaves the focus on the first of the rows or cards that took its
 * place. */
static void
hand_on_focus (GtkWidget *more, GtkWidget *last_before)
{
  GtkWidget *first_new = gtk_widget_get_next_sibling (last_before);

  gtk_widget_child_focus (first_new, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (more, FALSE);
}

static void
on_more_marks (GtkWidget *more, AdiNeedsPage *self)
{
  const AdiTopic *topic = g_object_get_data (G_OBJECT (more), "topic");
  GtkWidget *rows = gtk_widget_get_prev_sibling (more);
  GtkWidget *last = gtk_widget_get_last_child (rows);

  g_hash_table_add (self->unfolded, get_key (topic));
  for (guint i = FIRST_MARKS; i < topic->marks->len; i++)
    adi_mark_row_add_pupil (GTK_BOX (rows), topic, &g_array_index (topic->marks, AdiScore, i));
  hand_on_focus (more, last);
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

static void
refresh (GtkWidget *widget)
{
  AdiNeedsPage *self = ADI_NEEDS_PAGE (widget);
  GtkWidget *const notes[ADI_N_TOPIC_KINDS] = { self->no_tasks, self->no_rules, self->no_ideas };
  gint64 group = adi_get_group (TRUE);

  g_clear_pointer (&self->book, adi_gradebook_free);
  self->book = adi_gradebook_new_for_group (adi_get_progress (), group);
  adi_gradebook_put_results_first (self->book);
  adi_review_button_set_target (self->review, group, ADI_NO_PLAYER);
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++) {
    adi_widget_remove_children (GTK_WIDGET (get_column (self, kind)));
    if (notes[kind] != NULL)
      gtk_widget_set_visible (notes[kind], self->book->topics[kind]->len == 0);
    add_cards (self, kind, 0);
  }
}

static void
finalize (GObject *object)
{
  adi_gradebook_free (ADI_NEEDS_PAGE (object)->book);
  g_hash_table_unref (ADI_NEEDS_PAGE (object)->unfolded);
  G_OBJECT_CLASS (adi_needs_page_parent_class)->finalize (object);
}

static void
adi_needs_page_class_init (AdiNeedsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (ADI_TYPE_MISSED_WORDS);
  g_type_ensure (ADI_TYPE_REVIEW_BUTTON);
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
  gtk_widget_class_bind_template_callback (widget_class, on_more_topics);
  gtk_widget_class_bind_template_callback (widget_class, adi_export_workbook);
  gtk_widget_class_bind_template_callback (widget_class, adi_export_csv);
}

static void
adi_needs_page_init (AdiNeedsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->workbook, HAVE_WORKBOOKS);
  self->unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    self->n_topics[kind] = FIRST_TOPICS;
  adi_refresh_with_progress (GTK_WIDGET (self), refresh, TRUE);
}
