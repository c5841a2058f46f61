#include "group-pages.h"

#include "gradebook-text.h"
#include "notice.h"
#include "players/group-picker.h"
#include "services.h"
#include "widgets/art.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define TASKS_PER_PAGE 8

typedef struct {
  AdiProgress *progress;
  guint limit;

  GtkWidget *no_group;
  GtkWidget *top;
  GtkWidget *rows;
  GtkWidget *more;
} Tasks;

static void
on_close (GtkWidget *button, const AdiTask *task)
{
  g_autoptr (GError) error = NULL;

  if (!adi_tasks_set_closed (adi_widget_get_services (button)->progress, task->id, !task->closed,
                             &error))
    adi_notice_show_error (button, error);
}

static void
on_delete (GtkWidget *button, const AdiTask *task)
{
  adi_notice_delete (button, ADI_DELETED_TASK, task->id, task->title);
}

static char *
describe (const AdiTopic *topic)
{
  g_autofree char *about = adi_gradebook_text_about (topic);
  g_autofree char *day = adi_gradebook_text_day (topic->task->created_at);
  g_autofree char *whose =
      topic->task->pupils != NULL
          ? g_strdup_printf (_ ("Only for %s"),
                             g_array_index (topic->marks, AdiScore, 0).pupil->name)
          : NULL;

  return g_strjoin (" · ", day, about, whose, NULL);
}

static void
add_row (Tasks *self, const AdiTopic *topic)
{
  static const char *const pictures[ADI_N_TASK_KINDS] = { "task", "pencil", "trail" };
  AdiArt *picture;
  GtkLabel *title, *about, *items_label, *standing;
  GtkWidget *closed;
  GtkButton *close_button, *delete;
  GtkWidget *row = adi_template_build (
      "task-row", "picture", &picture, "title", &title, "about", &about, "items", &items_label,
      "standing", &standing, "closed", &closed, "close", &close_button, "delete", &delete, NULL);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (self->progress, topic->task->id);
  AdiTask *task = topic->task;

  adi_art_set_picture (picture, pictures[task->kind]);
  gtk_label_set_text (title, task->title);
  adi_label_take_text (about, describe (topic));
  adi_label_take_text (items_label, adi_gradebook_text_items (task, items));
  adi_label_take_text (standing, adi_gradebook_text_standing (topic));
  gtk_widget_set_visible (closed, task->closed);
  gtk_button_set_label (close_button, task->closed ? _ ("Open it again") : _ ("Close the task"));
  adi_widget_set_spoken_name (row, task->title);
  g_signal_connect (close_button, "clicked", G_CALLBACK (on_close), task);
  g_signal_connect (delete, "clicked", G_CALLBACK (on_delete), task);
  gtk_box_append (GTK_BOX (self->rows), row);
}

static void
refresh (GtkWidget *page)
{
  Tasks *self = g_object_get_data (G_OBJECT (page), "tasks");
  gint64 id = adi_shown_group_get (self->progress, TRUE);
  g_autoptr (AdiGroup) group = adi_groups_get (self->progress, id);
  AdiGradebook *book = adi_gradebook_new_for_group (self->progress, id);
  GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];

  adi_widget_remove_children (self->rows);
  g_object_set_data_full (G_OBJECT (page), "book", book, (GDestroyNotify) adi_gradebook_free);
  for (guint i = 0; i < MIN (tasks->len, self->limit); i++)
    add_row (self, tasks->pdata[i]);
  gtk_widget_set_visible (self->no_group, group == NULL);
  gtk_widget_set_visible (self->top, group != NULL && !group->archived);
  gtk_widget_set_visible (self->more, tasks->len > self->limit);
}

static void
on_more (GtkWidget *page)
{
  Tasks *self = g_object_get_data (G_OBJECT (page), "tasks");

  self->limit += TASKS_PER_PAGE;
  refresh (page);
}

GtkWidget *
adi_tasks_page_new (AdiServices *services)
{
  AdiProgress *progress = services->progress;
  Tasks *self = g_new (Tasks, 1);
  GtkWidget *new_group;
  GtkWidget *page =
      adi_template_build ("tasks-page", "no_group", &self->no_group, "new_group", &new_group, "top",
                          &self->top, "rows", &self->rows, "more", &self->more, NULL);

  self->progress = progress;
  self->limit = TASKS_PER_PAGE;
  g_object_set_data_full (G_OBJECT (page), "tasks", self, g_free);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (new_group), "teacher.new-group");
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more), page);
  adi_refresh_with_progress (page, progress, refresh, TRUE);
  return page;
}
