#include "lists/words-page.h"

#include "config.h"
#include "import-text.h"
#include "language.h"
#include "lists/list-page.h"
#include "lists/list-shelf.h"
#include "lists/source-preview.h"
#include "paper/print-preview.h"
#include "teacher/desk.h"
#include "widgets/refresh.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_WORDS_PAGE (adi_words_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiWordsPage, adi_words_page, ADI, WORDS_PAGE, GtkBox)

struct _AdiWordsPage {
  GtkBox parent_instance;
  GtkLabel *problem_label;
  AdiListShelf *shelf;

  AdiListPage *list;      /* The one that covers this page, if any. */
  const char *when_saved; /* Interned: the action that then gets its id, or "". */
};

G_DEFINE_FINAL_TYPE (AdiWordsPage, adi_words_page, GTK_TYPE_BOX)

static void take_input (AdiWordsPage *self, GtkWidget *widget);

static void
refresh (GtkWidget *page)
{
  adi_list_shelf_refresh (ADI_WORDS_PAGE (page)->shelf);
}

static void
forget_list (AdiWordsPage *self)
{
  self->list = NULL;
}

static void
open_list (AdiWordsPage *self, const AdiListJob *job)
{
  GtkWidget *list = g_object_new (ADI_TYPE_LIST_PAGE, NULL);

  self->list = ADI_LIST_PAGE (list);
  g_signal_connect_object (list, "unrealize", G_CALLBACK (forget_list), self, G_CONNECT_SWAPPED);
  take_input (self, list);
  adi_label_take_text (self->problem_label, NULL);
  adi_desk_push (GTK_WIDGET (self), _ ("Word list"), list);
  adi_desk_guard (list, adi_list_page_is_changed);
  adi_list_page_open (self->list, job);
}

/* Takes over @message. */
static void
show_problem (AdiWordsPage *self, char *message)
{
  adi_announce (GTK_WIDGET (self), message);
  if (self->list != NULL)
    adi_list_page_take_message (self->list, message);
  else
    adi_label_take_text (self->problem_label, message);
}

/* One job at a time, so that a double click saves one list. */
static void
start_job (AdiWordsPage *self, const AdiListJob *job, AdiListWork work, AdiListDone done)
{
  if (adi_desk_is_busy (GTK_WIDGET (self)))
    return;
  adi_desk_set_busy (GTK_WIDGET (self), TRUE);
  adi_list_job_start (job, work, done, self);
}

static gboolean
is_closed (AdiWordsPage *self)
{
  GtkRoot *desk = gtk_widget_get_root (GTK_WIDGET (self));

  return desk == NULL || !gtk_widget_get_visible (GTK_WIDGET (desk));
}

/* Returns whether there is a result to show. */
static gboolean
finish_job (AdiWordsPage *self, const AdiListJob *job)
{
  if (is_closed (self))
    return FALSE;
  adi_desk_set_busy (GTK_WIDGET (self), FALSE);
  /* The page offers other encodings for a file. */
  if (job->error == NULL || (job->file != NULL && adi_import_error_is_encoding (job->error)))
    return TRUE;
  show_problem (self, adi_text_list_error (job->error));
  return FALSE;
}

static void
on_read (gpointer page, const AdiListJob *job)
{
  AdiWordsPage *self = page;

  if (!finish_job (self, job))
    return;
  if (self->list != NULL)
    adi_list_page_extend (self->list, job);
  else
    open_list (self, job);
}

static void
on_saved (gpointer page, const AdiListJob *job)
{
  AdiWordsPage *self = page;

  if (!finish_job (self, job))
    return;
  adi_desk_guard (GTK_WIDGET (self->list), NULL);
  adi_list_shelf_show_own (self->shelf);
  gtk_widget_activate_action (page, "teacher.back", NULL);
  if (job->is_second_version)
    show_problem (self, g_strdup (_ ("That list was changed somewhere else meanwhile. Both "
                                     "versions were kept: yours is a new list.")));
  if (*self->when_saved != '\0')
    gtk_widget_activate_action (page, self->when_saved, "s", job->id);
}

static void
receive_text (AdiWordsPage *self, const char *text)
{
  g_autoptr (GBytes) contents = adi_list_job_wrap_text (text);
  AdiListJob job = { .contents = contents, .language = (char *) adi_language_get () };

  if (self->list != NULL && !adi_list_page_describe (self->list, &job))
    return;
  job.known = job.words;
  job.keeps_language = self->list != NULL;
  start_job (self, &job, adi_list_job_import, on_read);
}

/* Takes what was dropped or pasted: text, or the first of some files. */
static gboolean
receive (AdiWordsPage *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    receive_text (self, g_value_get_string (value));
  else if (g_value_get_boxed (value) != NULL)
    adi_words_page_import (self, ((GSList *) g_value_get_boxed (value))->data);
  return TRUE;
}

static void
add_text (GSimpleAction *action, GVariant *text, gpointer self)
{
  receive_text (self, g_variant_get_string (text, NULL));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiWordsPage) self = data;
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
paste (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (page);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (page));
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  adi_source_preview_choose_file (page, _ ("Open a word list"), adi_words_page_import);
}

static void
write_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_list (self, &(AdiListJob){ 0 });
}

static void
edit (GSimpleAction *action, GVariant *id, gpointer self)
{
  start_job (self, &(AdiListJob){ .id = (char *) g_variant_get_string (id, NULL) },
             adi_list_job_load, on_read);
}

static void
save (GSimpleAction *action, GVariant *then, gpointer page)
{
  AdiWordsPage *self = page;
  AdiListJob job = { 0 };

  if (adi_desk_is_busy (page) || adi_list_page_delay_save (self->list, then) ||
      !adi_list_page_describe (self->list, &job))
    return;
  self->when_saved = g_intern_string (g_variant_get_string (then, NULL));
  start_job (self, &job, adi_list_job_save, on_saved);
}

/* Gives @widget, which is this page or the list over it, the actions and what is dropped on it. */
static void
take_input (AdiWordsPage *self, GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { .name = "paste", .activate = paste },
    { .name = "add-text", .activate = add_text, .parameter_type = "s" },
    { .name = "open", .activate = choose_file },
    { .name = "new", .activate = write_new },
    { .name = "edit", .activate = edit, .parameter_type = "s" },
    { .name = "save", .activate = save, .parameter_type = "s" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (widget, "lists", G_ACTION_GROUP (actions));
  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (receive), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drop));
}

static void
adi_words_page_class_init (AdiWordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("lists");
  g_type_ensure (ADI_TYPE_LIST_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/words-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiWordsPage, problem_label);
  gtk_widget_class_bind_template_child (widget_class, AdiWordsPage, shelf);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, adi_print_puzzles);
}

static void
adi_words_page_init (AdiWordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  take_input (self, GTK_WIDGET (self));
}

GtkWidget *
adi_words_page_new (AdiServices *services)
{
  GtkWidget *page = g_object_new (ADI_TYPE_WORDS_PAGE, NULL);

  adi_refresh_with_progress (page, services->progress, refresh, FALSE);
  return page;
}

void
adi_words_page_import (gpointer page, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file == NULL)
    paste (NULL, NULL, page);
  else if (ADI_WORDS_PAGE (page)->list != NULL)
    gtk_widget_activate_action (page, "app.import", "s", uri);
  else
    start_job (page, &(AdiListJob){ .file = file, .language = (char *) adi_language_get () },
               adi_list_job_import, on_read);
}
