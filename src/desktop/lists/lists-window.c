#include "lists/lists-window.h"

#include "config.h"
#include "import-text.h"
#include "language.h"
#include "lists/list-page.h"
#include "lists/list-shelf.h"
#include "lists/source-preview.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_LISTS_WINDOW (adi_lists_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiListsWindow, adi_lists_window, ADI, LISTS_WINDOW, AdwApplicationWindow)

struct _AdiListsWindow {
  AdwApplicationWindow parent_instance;
  GtkWidget *back_button;
  GtkWidget *spinner; /* On show while a job runs, when the pages take no clicks. */
  GtkStack *pages;
  GtkWidget *home;
  GtkWidget *paste_button;
  GtkLabel *problem_label;
  AdiListShelf *shelf;
  AdiListPage *page; /* Built when it is first needed. */

  gboolean play_when_saved;
  gboolean close_when_discarded;
};

G_DEFINE_FINAL_TYPE (AdiListsWindow, adi_lists_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_editing (AdiListsWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) != self->home;
}

static gboolean
is_busy (AdiListsWindow *self)
{
  return gtk_widget_get_visible (self->spinner);
}

static gboolean
is_closed (AdiListsWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

static void
show_home (AdiListsWindow *self)
{
  adi_label_take_text (self->problem_label, NULL);
  adi_list_shelf_refresh (self->shelf);
  gtk_stack_set_visible_child (self->pages, self->home);
  gtk_widget_grab_focus (self->paste_button);
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
show_page (AdiListsWindow *self, const AdiListJob *job)
{
  if (self->page == NULL) {
    self->page = g_object_new (ADI_TYPE_LIST_PAGE, NULL);
    gtk_stack_add_child (self->pages, GTK_WIDGET (self->page));
  }
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->page));
  gtk_widget_set_visible (self->back_button, TRUE);
  adi_list_page_open (self->page, job);
}

/* Takes over @message. */
static void
show_problem (AdiListsWindow *self, char *message)
{
  adi_announce (GTK_WIDGET (self), message);
  if (is_editing (self))
    adi_list_page_take_message (self->page, message);
  else
    adi_label_take_text (self->problem_label, message);
}

/* One job at a time, so that a double click saves one list. */
static void
start_job (AdiListsWindow *self, const AdiListJob *job, AdiListWork work, AdiListDone done)
{
  if (is_busy (self))
    return;
  gtk_widget_set_visible (self->spinner, TRUE);
  adi_list_job_start (job, work, done, self);
}

/* Returns whether there is a result to show. */
static gboolean
finish_job (AdiListsWindow *self, const AdiListJob *job)
{
  if (is_closed (self))
    return FALSE;
  gtk_widget_set_visible (self->spinner, FALSE);
  /* The page offers other encodings for a file. */
  if (job->error == NULL || (job->file != NULL && adi_import_error_is_encoding (job->error)))
    return TRUE;
  show_problem (self, adi_text_list_error (job->error));
  return FALSE;
}

static void
on_read (gpointer self, const AdiListJob *job)
{
  if (finish_job (self, job))
    show_page (self, job);
}

static void
on_read_more (gpointer owner, const AdiListJob *job)
{
  AdiListsWindow *self = owner;

  if (finish_job (self, job))
    adi_list_page_extend (self->page, job);
}

static void
on_saved (gpointer owner, const AdiListJob *job)
{
  AdiListsWindow *self = owner;

  if (!finish_job (self, job))
    return;
  adi_list_shelf_show_own (self->shelf);
  show_home (self);
  if (job->is_second_version)
    show_problem (self, g_strdup (_ ("That list was changed somewhere else meanwhile. Both "
                                     "versions were kept: yours is a new list.")));
  if (self->play_when_saved)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.play-list", "s", job->id);
}

static void
receive_text (AdiListsWindow *self, const char *text)
{
  g_autoptr (GBytes) contents = adi_list_job_wrap_text (text);
  AdiListJob job = { .contents = contents, .language = (char *) adi_language_get () };

  if (is_editing (self) && !adi_list_page_describe (self->page, &job))
    return;
  job.known = job.words;
  job.keeps_language = is_editing (self);
  start_job (self, &job, adi_list_job_import, is_editing (self) ? on_read_more : on_read);
}

/* Takes what was dropped or pasted: text, or the first of some files. */
static gboolean
receive (AdiListsWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    receive_text (self, g_value_get_string (value));
  else if (g_value_get_boxed (value) != NULL)
    adi_lists_window_import_file (self, ((GSList *) g_value_get_boxed (value))->data);
  return TRUE;
}

static void
add_text (GtkWidget *widget, const char *action, GVariant *text)
{
  receive_text (ADI_LISTS_WINDOW (widget), g_variant_get_string (text, NULL));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiListsWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (is_closed (self))
    return;
  if (value != NULL)
    receive (self, value);
  else
    show_problem (self, g_strdup (_ ("There is no text to paste. Copy your words first.")));
}

/* Previews what the clipboard holds, or adds it to the list that is open. */
static void
paste (GtkWidget *window, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  adi_source_preview_choose_file (widget, _ ("Open a word list"), adi_lists_window_import_file);
}

static void
write_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_page (ADI_LISTS_WINDOW (widget), &(AdiListJob){ 0 });
}

static void
edit (GtkWidget *widget, const char *action, GVariant *id)
{
  AdiListJob job = { .id = (char *) g_variant_get_string (id, NULL) };

  start_job (ADI_LISTS_WINDOW (widget), &job, adi_list_job_load, on_read);
}

static void
save (GtkWidget *widget, const char *action, GVariant *then_play)
{
  AdiListsWindow *self = ADI_LISTS_WINDOW (widget);
  AdiListJob job = { 0 };

  if (is_busy (self) || !is_editing (self) || adi_list_page_delay_save (self->page, then_play) ||
      !adi_list_page_describe (self->page, &job))
    return;
  self->play_when_saved = g_variant_get_boolean (then_play);
  start_job (self, &job, adi_list_job_save, on_saved);
}

/* Returns whether the teacher must answer first. */
static gboolean
ask_before_leaving (AdiListsWindow *self, gboolean closing)
{
  if (!is_editing (self) || !adi_list_page_is_changed (self->page))
    return FALSE;
  self->close_when_discarded = closing;
  adi_list_page_ask_to_discard (self->page);
  return TRUE;
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListsWindow *self = ADI_LISTS_WINDOW (widget);

  if (is_editing (self) && !is_busy (self) && !ask_before_leaving (self, FALSE))
    show_home (self);
}

static void
discard (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListsWindow *self = ADI_LISTS_WINDOW (widget);

  show_home (self);
  if (self->close_when_discarded)
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
on_close_request (AdiListsWindow *self)
{
  return ask_before_leaving (self, TRUE);
}

/* Another window may have changed the lists meanwhile. */
static void
on_active_changed (AdiListsWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)) && !is_editing (self))
    adi_list_shelf_refresh (self->shelf);
}

static void
adi_lists_window_class_init (AdiListsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("lists");
  g_type_ensure (ADI_TYPE_LIST_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/lists-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, home);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, paste_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, problem_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListsWindow, shelf);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);

  gtk_widget_class_install_action (widget_class, "lists.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "lists.add-text", "s", add_text);
  gtk_widget_class_install_action (widget_class, "lists.open", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "lists.new", NULL, write_new);
  gtk_widget_class_install_action (widget_class, "lists.edit", "s", edit);
  gtk_widget_class_install_action (widget_class, "lists.save", "b", save);
  gtk_widget_class_install_action (widget_class, "lists.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "lists.discard", NULL, discard);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "lists.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "lists.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "lists.save", "b",
                                       FALSE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "lists.back", NULL);
}

static void
adi_lists_window_init (AdiListsWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (receive), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  show_home (self);
}

GtkWindow *
adi_lists_window_new (AdiServices *services)
{
  return g_object_new (ADI_TYPE_LISTS_WINDOW, "application", services->application, NULL);
}

void
adi_lists_window_import_file (gpointer window, GFile *file)
{
  AdiListsWindow *self = ADI_LISTS_WINDOW (window);
  g_autofree char *uri = g_file_get_uri (file);

  if (is_busy (self) || (is_editing (self) && adi_list_page_is_changed (self->page)))
    gtk_widget_activate_action (GTK_WIDGET (self), "app.import", "s", uri);
  else
    start_job (self, &(AdiListJob){ .file = file, .language = (char *) adi_language_get () },
               adi_list_job_import, on_read);
}
