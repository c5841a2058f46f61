#include "task-pages.h"

#include "desk.h"
#include "gradebook-text.h"
#include "last-choices.h"
#include "widgets/art.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#define TASKS_PER_PAGE 8

typedef struct {
  AdiServices *services;
  guint limit;

  GtkWidget *new_task;
  GtkWidget *marks;
  GtkWidget *rows;
  GtkWidget *more;
} Tasks;

/* With no @task, it opens the marks of them all. */
static void
on_open (GtkWidget *button, const AdiTask *task)
{
  adi_desk_push (
      button, NULL,
      adi_marks_page_new (adi_widget_get_services (button), task != NULL ? task->id : ADI_NO_TASK));
}

static void
add_row (Tasks *self, const AdiGradebook *book, const AdiTopic *topic)
{
  static const char *const pictures[ADI_N_TASK_KINDS] = { "task", "pencil", "trail" };
  AdiArt *picture;
  GtkLabel *title, *about, *items_label, *standing;
  GtkWidget *closed;
  GtkWidget *row =
      adi_template_build ("task-row", "picture", &picture, "title", &title, "about", &about,
                          "items", &items_label, "standing", &standing, "closed", &closed, NULL);
  AdiTask *task = topic->task;
  g_autoptr (GPtrArray) items = adi_tasks_list_items (self->services->progress, task->id);

  adi_art_set_picture (picture, pictures[task->kind]);
  gtk_label_set_text (title, task->title);
  adi_label_take_text (about, adi_gradebook_text_task (book, task));
  adi_label_take_text (items_label, adi_gradebook_text_items (task, items));
  adi_label_take_text (standing, adi_gradebook_text_standing (topic));
  gtk_widget_set_visible (closed, task->closed);
  adi_widget_set_spoken_name (row, task->title);
  adi_widget_set_spoken_description (row, gtk_label_get_text (standing));
  g_signal_connect (row, "clicked", G_CALLBACK (on_open), task);
  gtk_box_append (GTK_BOX (self->rows), row);
}

static void
refresh (GtkWidget *page)
{
  Tasks *self = g_object_get_data (G_OBJECT (page), "tasks");
  gint64 id = adi_shown_group_get (self->services->progress, TRUE);
  g_autoptr (AdiGroup) group = adi_groups_get (self->services->progress, id);
  AdiGradebook *book = adi_gradebook_new_for_group (self->services->progress, id);
  GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];

  adi_widget_remove_children (self->rows);
  g_object_set_data_full (G_OBJECT (page), "book", book, (GDestroyNotify) adi_gradebook_free);
  for (guint i = 0; i < MIN (tasks->len, self->limit); i++)
    add_row (self, book, tasks->pdata[i]);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->new_task),
                                  group != NULL ? "teacher.new-task" : "teacher.new-group");
  gtk_widget_set_visible (self->new_task, group == NULL || !group->archived);
  gtk_widget_set_visible (self->marks, book->pupils->len > 0);
  gtk_widget_set_visible (self->more, tasks->len > self->limit);
}

static void
on_more (GtkWidget *page)
{
  ((Tasks *) g_object_get_data (G_OBJECT (page), "tasks"))->limit += TASKS_PER_PAGE;
  refresh (page);
}

GtkWidget *
adi_tasks_page_new (AdiServices *services)
{
  Tasks *self = g_new (Tasks, 1);
  GtkWidget *page =
      adi_template_build ("tasks-page", "new_task", &self->new_task, "marks", &self->marks, "rows",
                          &self->rows, "more", &self->more, NULL);

  self->services = services;
  self->limit = TASKS_PER_PAGE;
  g_object_set_data_full (G_OBJECT (page), "tasks", self, g_free);
  g_signal_connect (self->marks, "clicked", G_CALLBACK (on_open), NULL);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more), page);
  adi_refresh_with_progress (page, services->progress, refresh, TRUE);
  return page;
}
