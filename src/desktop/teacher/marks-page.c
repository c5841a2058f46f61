#include "task-pages.h"

#include "config.h"
#include "desk.h"
#include "gradebook-text.h"
#include "homework-pages.h"
#include "last-choices.h"
#include "mark-table.h"
#include "notice.h"
#include "paper/print-preview.h"
#include "report-text.h"
#include "widgets/boxes.h"
#include "widgets/drop-down.h"
#include "widgets/file-chooser.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define TASKS_SHOWN 5
#define ROWS_PER_HEADING 10 /* So that one shows at any scroll. */

#define ADI_TYPE_MARKS_PAGE (adi_marks_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiMarksPage, adi_marks_page, ADI, MARKS_PAGE, GtkBox)

struct _AdiMarksPage {
  GtkBox parent_instance;
  AdiServices *services;
  gint64 id;
  guint first; /* Of the tasks that show, counting from the newest. */
  AdiGradebook *book;
  const AdiTask *task; /* The book's, or NULL. */
  AdiMarkTable *table;

  GtkLabel *title, *about, *items, *standing;
  GtkWidget *task_actions, *print, *close, *earlier, *later, *workbook;
  GtkDropDown *order, *scale;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (AdiMarksPage, adi_marks_page, GTK_TYPE_BOX)

static void
on_copy (GtkWidget *heading, const AdiMarkColumn *column)
{
  AdiMarksPage *self = ADI_MARKS_PAGE (gtk_widget_get_ancestor (heading, ADI_TYPE_MARKS_PAGE));
  g_autofree char *lines = adi_mark_table_copy_column (self->table, column);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (heading), lines);
  adi_notice_show (heading, adi_mark_table_tell_copied (column));
}

static void
add_heading (AdiMarksPage *self, const char *text, AdiMarkColumn *column, int place, int line)
{
  GtkLabel *label;
  GtkWidget *heading = adi_template_build ("marks-heading", "text", &label, NULL);
  g_autofree char *spoken = g_strdup_printf (_ ("Copy the column: %s"), text);

  gtk_label_set_text (label, text);
  if (column == NULL)
    gtk_widget_set_halign (heading, GTK_ALIGN_START);
  adi_widget_set_spoken_name (heading, spoken);
  g_signal_connect (heading, "clicked", G_CALLBACK (on_copy), column);
  gtk_grid_attach (self->grid, heading, place, line, 1, 1);
}

static void
add_headings (AdiMarksPage *self, int line)
{
  add_heading (self, _ ("Pupil"), NULL, 0, line);
  for (guint i = 0; i < self->table->columns->len; i++) {
    AdiMarkColumn *column = self->table->columns->pdata[i];

    add_heading (self, column->heading, column, (int) i + 1, line);
  }
}

static void
add_row (AdiMarksPage *self, int row)
{
  const AdiPlayer *pupil = self->table->pupils->pdata[row];
  GtkWidget *name = gtk_button_new_with_label (adi_mark_table_name_pupil (pupil));
  int line = row + row / ROWS_PER_HEADING + 1;

  if (row % ROWS_PER_HEADING == 0)
    add_headings (self, line - 1);
  g_object_set (gtk_button_get_child (GTK_BUTTON (name)), "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_END, "width-chars", 16, NULL);
  g_object_set (name, "hexpand", TRUE, "action-target", g_variant_new_int64 (pupil->id),
                "action-name", "teacher.pupil", NULL);
  gtk_grid_attach (self->grid, name, 0, line, 1, 1);
  for (guint i = 0; i < self->table->columns->len; i++) {
    const AdiMarkColumn *column = self->table->columns->pdata[i];
    const AdiMarkCell *cell = &g_array_index (column->cells, AdiMarkCell, row);
    g_autofree char *text =
        g_markup_printf_escaped ("%s%s<small>%s</small>", cell->number,
                                 *cell->number && cell->note ? "\n" : "", cell->note ?: "");
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", text, "justify",
                                     GTK_JUSTIFY_CENTER, NULL);

    adi_widget_set_css_class (label, "weak", cell->weak);
    gtk_grid_attach (self->grid, label, (int) i + 1, line, 1, 1);
  }
}

static void
show_task (AdiMarksPage *self, const AdiTopic *topic)
{
  g_autoptr (GPtrArray) items = adi_tasks_list_items (self->services->progress, self->id);
  const AdiTask *task = self->task = topic->task;

  gtk_label_set_text (self->title, task->title);
  adi_label_take_text (self->about, adi_gradebook_text_task (self->book, task));
  adi_label_take_text (self->items, adi_gradebook_text_items (task, items));
  adi_label_take_text (self->standing, adi_gradebook_text_task_standing (topic));
  gtk_widget_set_visible (self->print, task->kind != ADI_TASK_PATH);
  gtk_button_set_label (GTK_BUTTON (self->close),
                        task->closed ? _ ("Open it again") : _ ("Close the task"));
  self->table = adi_mark_table_new_for_task (self->book, topic);
}

static void
forget (AdiMarksPage *self)
{
  g_clear_pointer (&self->table, adi_mark_table_free);
  g_clear_pointer (&self->book, adi_gradebook_free);
  self->task = NULL;
}

static void
refresh (GtkWidget *page)
{
  AdiMarksPage *self = ADI_MARKS_PAGE (page);
  const GPtrArray *tasks;

  adi_widget_remove_children (GTK_WIDGET (self->grid));
  forget (self);
  self->book = adi_gradebook_new_for_group (self->services->progress,
                                            adi_shown_group_get (self->services->progress, TRUE));
  tasks = self->book->topics[ADI_TOPIC_TASK];
  for (guint i = 0; i < tasks->len; i++)
    if (((AdiTopic *) tasks->pdata[i])->task->id == self->id)
      show_task (self, tasks->pdata[i]);
  if (self->task == NULL) {
    gtk_label_set_text (self->title, _ ("Marks"));
    self->table = adi_mark_table_new_for_group (self->book, self->first, TASKS_SHOWN);
  }
  gtk_widget_set_visible (self->task_actions, self->task != NULL);
  gtk_widget_set_visible (self->earlier, self->first + TASKS_SHOWN < tasks->len);
  gtk_widget_set_visible (self->later, self->first > 0);
  for (guint i = 0; i < self->table->pupils->len; i++)
    add_row (self, (int) i);
}

static void
on_chosen (AdiMarksPage *self)
{
  if (self->book == NULL)
    return;
  adi_groups_set_by_surname (gtk_drop_down_get_selected (self->order) == 1);
  adi_scale_set (adi_drop_down_get_id (self->scale));
  refresh (GTK_WIDGET (self));
}

static void
on_turn_page (AdiMarksPage *self, GtkWidget *button)
{
  self->first += button == self->earlier ? TASKS_SHOWN : -TASKS_SHOWN;
  refresh (GTK_WIDGET (self));
}

static void
on_edit (AdiMarksPage *self)
{
  adi_desk_push (GTK_WIDGET (self), NULL, adi_task_form_new_from (self->services, self->id, FALSE));
}

static void
on_again (AdiMarksPage *self)
{
  adi_desk_push (GTK_WIDGET (self), NULL, adi_task_form_new_from (self->services, self->id, TRUE));
}

static void
on_send_home (AdiMarksPage *self)
{
  adi_desk_push (GTK_WIDGET (self), _ ("Send home"),
                 adi_send_home_page_new (self->services->progress, self->id));
}

static void
on_receive (AdiMarksPage *self)
{
  adi_desk_push (GTK_WIDGET (self), _ ("Receive replies"),
                 adi_replies_page_new (self->services->progress, self->id));
}

static void
on_try (AdiMarksPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "app.try-task", "x", self->id);
}

static void
on_print (AdiMarksPage *self)
{
  g_autoptr (AdiWordList) words = adi_tasks_get_words (self->services->progress, self->id);

  adi_print_words (GTK_WIDGET (self), self->task->title, words, NULL, NULL);
}

static void
on_close (AdiMarksPage *self)
{
  g_autoptr (GError) error = NULL;

  if (!adi_tasks_set_closed (self->services->progress, self->id, !self->task->closed, &error))
    adi_notice_show_error (GTK_WIDGET (self), error);
}

static void
on_delete (AdiMarksPage *self)
{
  adi_notice_delete (GTK_WIDGET (self), ADI_DELETED_TASK, self->id, self->task->title);
  gtk_widget_activate_action (GTK_WIDGET (self), "teacher.back", NULL);
}

static void
save_workbook (gpointer page, GFile *file)
{
#if HAVE_WORKBOOKS
  AdiServices *services = ADI_MARKS_PAGE (page)->services;
  g_autoptr (GError) error = NULL;

  adi_gradebook_sheets_save (services->progress, adi_shown_group_get (services->progress, TRUE),
                             adi_export_get_path (file), &error);
  adi_notice_tell_export (page, file, error);
#endif
}

static void
on_workbook (AdiMarksPage *self)
{
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->services->progress);

  adi_file_chooser_export (GTK_WIDGET (self), _ ("Export the gradebook"),
                           C_ ("file name", "gradebook"), group != NULL ? group->name : NULL,
                           "xlsx", save_workbook);
}

static void
finalize (GObject *object)
{
  forget (ADI_MARKS_PAGE (object));
  G_OBJECT_CLASS (adi_marks_page_parent_class)->finalize (object);
}

static void
adi_marks_page_class_init (AdiMarksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/marks-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, about);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, items);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, standing);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, task_actions);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, print);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, close);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, earlier);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, later);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, workbook);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, order);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, scale);
  gtk_widget_class_bind_template_child (widget_class, AdiMarksPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_page);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_send_home);
  gtk_widget_class_bind_template_callback (widget_class, on_receive);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_workbook);
}

static void
adi_marks_page_init (AdiMarksPage *self)
{
  AdiMenu *orders = adi_menu_new (), *scales = adi_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->workbook, HAVE_WORKBOOKS);
  adi_box_wrap (GTK_BOX (self->task_actions));
  adi_menu_add (orders, FALSE, _ ("In the roster’s order"));
  adi_menu_add (orders, TRUE, _ ("By surname"));
  adi_drop_down_take_menu (self->order, orders, adi_groups_are_by_surname ());
  for (guint i = 0; i < ADI_N_SCALES; i++) {
    g_autofree char *name = g_strdup_printf (_ ("Out of %u"), adi_scales[i]);

    adi_menu_add (scales, adi_scales[i], name);
  }
  adi_drop_down_take_menu (self->scale, scales, adi_scale_get ());
}

GtkWidget *
adi_marks_page_new (AdiServices *services, gint64 task)
{
  AdiMarksPage *self = g_object_new (ADI_TYPE_MARKS_PAGE, NULL);

  self->services = services;
  self->id = task;
  adi_refresh_with_progress (GTK_WIDGET (self), services->progress, refresh, TRUE);
  return GTK_WIDGET (self);
}
