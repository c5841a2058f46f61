#include "group-pages.h"

#include "desk.h"
#include "last-choices.h"
#include "lessons.h"
#include "lists/roster-page.h"
#include "mark-widgets.h"
#include "paper/print-preview.h"
#include "players/avatar.h"
#include "task-pages.h"
#include "week-text.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* The three answers fit a small screen together, and other pages have the rest. */
#define MAX_TASKS 3
#define MAX_NEEDS 4

typedef struct {
  AdiProgress *progress;
  gint64 group;

  GtkWidget *families;
  GtkWidget *steps;
  GtkWidget *roster;
  GtkWidget *words;
  GtkWidget *answers;
  GtkBox *pending;
  GtkBox *needs;
  GtkWidget *all;
  GtkWidget *review;
} Week;

static void
add_remark (GtkBox *box, const char *text)
{
  GtkWidget *label = adi_label_new (text, "detail");

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_box_append (box, label);
}

static void
on_task (GtkWidget *row)
{
  const gint64 *task = g_object_get_data (G_OBJECT (row), "task");

  adi_desk_push (row, NULL, adi_marks_page_new (adi_widget_get_services (row), *task));
}

static void
show_pending (Week *self, const AdiGradebook *book)
{
  g_autoptr (GPtrArray) tasks = adi_week_list_pending (book);

  adi_widget_remove_children (GTK_WIDGET (self->pending));
  for (guint i = 0; i < MIN (tasks->len, MAX_TASKS); i++) {
    const AdiTopic *topic = tasks->pdata[i];
    GtkLabel *title, *standing, *names;
    GtkWidget *row = adi_template_build ("pending-task", "title", &title, "standing", &standing,
                                         "names", &names, NULL);

    g_object_set_data_full (G_OBJECT (row), "task", g_memdup2 (&topic->task->id, sizeof (gint64)),
                            g_free);
    g_signal_connect (row, "clicked", G_CALLBACK (on_task), NULL);
    gtk_box_append (self->pending, row);
    gtk_label_set_text (title, topic->task->title);
    adi_label_take_text (standing, adi_week_text_standing (topic));
    adi_label_take_text (names, adi_week_text_pending (book, topic));
    adi_widget_set_spoken_name (row, topic->task->title);
    adi_widget_set_spoken_description (row, gtk_label_get_text (names));
  }
  if (tasks->len == 0)
    add_remark (self->pending, _ ("Nobody has a task left to do."));
  else if (tasks->len > MAX_TASKS)
    add_remark (self->pending, _ ("Other open tasks are under Tasks."));
}

static void
show_needs (Week *self, const AdiGradebook *book)
{
  g_autoptr (GArray) needs = adi_week_list_needs (book);
  g_autofree char *all = g_strdup_printf (_ ("See all %u"), needs->len);

  adi_widget_remove_children (GTK_WIDGET (self->needs));
  for (guint i = 0; i < MIN (needs->len, MAX_NEEDS); i++) {
    const AdiNeed *need = &g_array_index (needs, AdiNeed, i);
    GtkLabel *name, *topics;
    AdiArt *avatar;
    GtkWidget *row =
        adi_template_build ("need-row", "avatar", &avatar, "name", &name, "topics", &topics, NULL);

    adi_avatar_show (avatar, need->pupil);
    gtk_label_set_text (name, need->pupil->name);
    gtk_label_set_text (topics, need->topics);
    gtk_widget_set_tooltip_text (row, need->topics);
    adi_widget_set_spoken_name (row, need->pupil->name);
    adi_widget_set_spoken_description (row, need->topics);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", need->pupil->id);
    gtk_box_append (self->needs, row);
  }
  if (needs->len == 0)
    add_remark (self->needs, _ ("Nobody needs help now."));
  g_object_set (self->all, "label", all, "visible", needs->len > MAX_NEEDS, NULL);
  adi_review_button_offer (self->review, self->progress, self->group, ADI_NO_PLAYER);
}

static void
refresh (GtkWidget *page)
{
  Week *self = g_object_get_data (G_OBJECT (page), "week");
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_group (self->progress, self->group);
  gboolean has_pupils = book->pupils->len > 0;
  gboolean has_roster = has_pupils && self->group != ADI_NO_GROUP;
  guint n_topics = 0;

  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    n_topics += book->topics[kind]->len;
  gtk_widget_set_visible (self->families, has_pupils);
  gtk_widget_set_visible (self->steps, n_topics == 0 || !has_roster);
  gtk_widget_set_visible (self->answers, n_topics > 0 && has_pupils);
  gtk_widget_set_sensitive (self->roster, !has_roster);
  g_object_set (self->roster, "picture", has_roster ? "controls/yes" : "teams", NULL);
  adi_widget_set_css_class (self->roster, "suggested-action", !has_roster);
  adi_widget_set_css_class (self->words, "suggested-action", has_roster);
  show_pending (self, book);
  show_needs (self, book);
}

static void
on_roster (GtkWidget *button, Week *self)
{
  adi_roster_page_open (button, self->group);
}

static void
on_families (GtkWidget *button, Week *self)
{
  adi_print_family_sheets (button, self->progress, self->group, ADI_NO_PLAYER);
}

GtkWidget *
adi_week_page_new (AdiServices *services)
{
  Week *self = g_new (Week, 1);
  GtkBox *lessons;
  GtkWidget *page = adi_template_build (
      "week-page", "families", &self->families, "steps", &self->steps, "roster", &self->roster,
      "words", &self->words, "answers", &self->answers, "pending", &self->pending, "needs",
      &self->needs, "all", &self->all, "review", &self->review, "lessons", &lessons, NULL);

  self->progress = services->progress;
  self->group = adi_shown_group_get (services->progress, TRUE);
  g_object_set_data_full (G_OBJECT (page), "week", self, g_free);
  gtk_box_append (lessons, adi_lessons_new (services, self->group));
  g_signal_connect (self->roster, "clicked", G_CALLBACK (on_roster), self);
  g_signal_connect (self->families, "clicked", G_CALLBACK (on_families), self);
  adi_refresh_with_progress (page, self->progress, refresh, TRUE);
  return page;
}
