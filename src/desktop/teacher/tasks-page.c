#include "group-pages.h"

#include "config.h"
#include "gradebook-text.h"
#include "group-form.h"
#include "notice.h"
#include "players/group-picker.h"
#include "services.h"
#include "widgets/art.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define TASKS_PER_PAGE 8

#define ADI_TYPE_TASKS_PAGE (adi_tasks_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiTasksPage, adi_tasks_page, ADI, TASKS_PAGE, GtkBox)

struct _AdiTasksPage {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiGradebook *book;
  guint limit;

  GtkWidget *no_group;
  GtkWidget *top;
  GtkWidget *rows;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (AdiTasksPage, adi_tasks_page, GTK_TYPE_BOX)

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
      topic->task->pupil != ADI_NO_PLAYER
          ? g_strdup_printf (_ ("Only for %s"),
                             g_array_index (topic->marks, AdiScore, 0).pupil->name)
          : NULL;

  return g_strjoin (" · ", day, about, whose, NULL);
}

static void
add_row (AdiTasksPage *self, const AdiTopic *topic)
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
refresh (GtkWidget *widget)
{
  AdiTasksPage *self = ADI_TASKS_PAGE (widget);
  gint64 id = adi_shown_group_get (self->progress, TRUE);
  g_autoptr (AdiGroup) group = adi_groups_get (self->progress, id);
  GPtrArray *tasks;

  adi_widget_remove_children (self->rows);
  g_clear_pointer (&self->book, adi_gradebook_free);
  self->book = adi_gradebook_new_for_group (self->progress, id);
  tasks = self->book->topics[ADI_TOPIC_TASK];
  for (guint i = 0; i < MIN (tasks->len, self->limit); i++)
    add_row (self, tasks->pdata[i]);
  gtk_widget_set_visible (self->no_group, group == NULL);
  gtk_widget_set_visible (self->top, group != NULL && !group->archived);
  gtk_widget_set_visible (self->more, tasks->len > self->limit);
}

static void
on_more (AdiTasksPage *self)
{
  self->limit += TASKS_PER_PAGE;
  refresh (GTK_WIDGET (self));
}

static void
finalize (GObject *object)
{
  adi_gradebook_free (ADI_TASKS_PAGE (object)->book);
  G_OBJECT_CLASS (adi_tasks_page_parent_class)->finalize (object);
}

static void
adi_tasks_page_class_init (AdiTasksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/tasks-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTasksPage, no_group);
  gtk_widget_class_bind_template_child (widget_class, AdiTasksPage, top);
  gtk_widget_class_bind_template_child (widget_class, AdiTasksPage, rows);
  gtk_widget_class_bind_template_child (widget_class, AdiTasksPage, more);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, adi_group_form_present_new);
}

static void
adi_tasks_page_init (AdiTasksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_tasks_page_new (AdiProgress *progress)
{
  AdiTasksPage *self = g_object_new (ADI_TYPE_TASKS_PAGE, NULL);

  self->progress = progress;
  self->limit = TASKS_PER_PAGE;
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, TRUE);
  return GTK_WIDGET (self);
}
