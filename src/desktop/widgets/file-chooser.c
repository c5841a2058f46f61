#include "widgets/file-chooser.h"

#include "file-name.h"

#include <glib/gi18n.h>
#include <string.h>

/* A dialog that saves has a name, and one that opens has filters. */
typedef struct {
  GtkWidget *owner;
  const char *title;
  const char *name;
  GListModel *filters;
  AdiFileChosenFunc chosen;
} Request;

/* Windows opens a file by its suffix, which people drop when they type a name of their own. */
static void
deliver (GObject *dialog, GtkWidget *owner, GFile *file, AdiFileChosenFunc chosen)
{
  const char *suffix = g_object_get_data (dialog, "suffix");
  g_autofree char *path = suffix != NULL && g_file_peek_path (file) != NULL
                              ? adi_file_name_complete (g_file_peek_path (file), suffix)
                              : NULL;
  g_autoptr (GFile) named = path != NULL ? g_file_new_for_path (path) : NULL;

  chosen (owner, named ?: file);
}

static void
keep_suffix (gpointer dialog, const Request *request)
{
  g_object_set_data_full (dialog, "suffix", g_strdup (strrchr (request->name ?: "", '.')), g_free);
}

#if GTK_CHECK_VERSION(4, 10, 0)

typedef struct {
  GtkWidget *owner;
  GCancellable *cancellable;
  AdiFileChosenFunc chosen;
  gboolean saving;
} Pending;

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Pending *pending = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GFile) file = pending->saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                           : gtk_file_dialog_open_finish (dialog, result, NULL);

  if (file != NULL && !g_cancellable_is_cancelled (pending->cancellable))
    deliver (source, pending->owner, file, pending->chosen);
  g_object_unref (pending->cancellable);
}

static void
show_dialog (const Request *request)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (request->owner));
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  Pending *pending = g_new (Pending, 1);

  *pending =
      (Pending){ request->owner, g_cancellable_new (), request->chosen, request->name != NULL };
  g_signal_connect_object (request->owner, "unrealize", G_CALLBACK (g_cancellable_cancel),
                           pending->cancellable, G_CONNECT_SWAPPED);
  keep_suffix (dialog, request);
  gtk_file_dialog_set_title (dialog, request->title);
  if (pending->saving) {
    gtk_file_dialog_set_initial_name (dialog, request->name);
    gtk_file_dialog_save (dialog, parent, pending->cancellable, on_finished, pending);
  } else {
    gtk_file_dialog_set_filters (dialog, request->filters);
    gtk_file_dialog_open (dialog, parent, pending->cancellable, on_finished, pending);
  }
}

#else

static void
close_dialog (GtkNativeDialog *dialog)
{
  g_signal_handlers_disconnect_by_func (g_object_get_data (G_OBJECT (dialog), "owner"),
                                        close_dialog, dialog);
  gtk_native_dialog_hide (dialog);
  g_object_unref (dialog);
}

static void
on_response (GtkNativeDialog *dialog, int response, gpointer data)
{
  AdiFileChosenFunc chosen = (AdiFileChosenFunc) data;
  GtkWidget *owner = g_object_get_data (G_OBJECT (dialog), "owner");
  g_autoptr (GObject) kept = g_object_ref (G_OBJECT (dialog));
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  close_dialog (dialog);
  if (file != NULL)
    deliver (kept, owner, file, chosen);
}

static void
show_dialog (const Request *request)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (request->owner));
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      request->title, parent,
      request->name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      request->name != NULL ? C_ ("file dialog", "_Save") : C_ ("file dialog", "_Open"),
      C_ ("file dialog", "_Cancel"));

  if (request->name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), request->name);
  for (guint i = 0; request->filters != NULL && i < g_list_model_get_n_items (request->filters);
       i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  }
  keep_suffix (dialog, request);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), (gpointer) request->chosen);
  g_object_set_data (G_OBJECT (dialog), "owner", request->owner);
  g_signal_connect_swapped (request->owner, "unrealize", G_CALLBACK (close_dialog), dialog);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
adi_file_chooser_open (GtkWidget *owner, const char *title, const char *filter_name,
                       const char *const *suffixes, AdiFileChosenFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (known, filter_name);
  for (guint i = 0; suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (known, suffixes[i]);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, known);
  g_list_store_append (filters, all);
  show_dialog (&(Request){ owner, title, NULL, G_LIST_MODEL (filters), chosen });
}

void
adi_file_chooser_save (GtkWidget *owner, const char *title, const char *suggested_name,
                       AdiFileChosenFunc chosen)
{
  g_autofree char *name = adi_file_name_mend (suggested_name);

  show_dialog (&(Request){ owner, title, name, NULL, chosen });
}

void
adi_file_chooser_export (GtkWidget *owner, const char *title, const char *stem, const char *whose,
                         const char *suffix, AdiFileChosenFunc chosen)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *start = g_strjoin ("-", stem, whose, NULL);
  g_autofree char *name = g_strdup_printf ("%s-%s.%s", start, day, suffix);

  adi_file_chooser_save (owner, title, name, chosen);
}

const char *
adi_export_get_path (GFile *file)
{
  return g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "";
}
