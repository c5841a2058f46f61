#include "backup-window.h"

#include "backup.h"
#include "config.h"
#include "exports.h"
#include "progress-text.h"
#include "progress/modal.h"
#include "progress/refresh.h"
#include "widgets/children.h"
#include "widgets/file-chooser.h"
#include "widgets/first-focus.h"
#include <glib/gi18n.h>

struct _AdiBackupWindow {
  AdwApplicationWindow parent_instance;
  AdiBackup *backup; /* The one that waits for a choice. */
  GFile *file;       /* The one being saved. */

  GtkWidget *choices;
  GtkWidget *offer;
  GtkLabel *contents;
  GtkWidget *merge;
  GtkSpinner *spinner;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (AdiBackupWindow, adi_backup_window, ADW_TYPE_APPLICATION_WINDOW)

/* The window stays until the job ends, since it has to say how that went. */
static gboolean
on_close_request (AdiBackupWindow *self)
{
  return gtk_spinner_get_spinning (self->spinner);
}

static void
show_offer (AdiBackupWindow *self, AdiBackup *backup)
{
  g_clear_pointer (&self->backup, adi_backup_free);
  self->backup = backup;
  gtk_widget_set_visible (self->offer, backup != NULL);
  gtk_widget_set_visible (self->choices, backup == NULL);
  if (backup != NULL)
    gtk_widget_grab_focus (self->merge);
  else
    gtk_widget_child_focus (self->choices, GTK_DIR_TAB_FORWARD);
}

/* Returns a reference for the job's callback. */
static AdiBackupWindow *
begin_job (AdiBackupWindow *self)
{
  adi_label_take_text (self->outcome, NULL);
  gtk_widget_set_visible (self->offer, FALSE);
  gtk_widget_set_visible (self->choices, FALSE);
  gtk_spinner_start (self->spinner);
  return g_object_ref (self);
}

/* Returns whether there is good news to tell, in a window that is still open. */
static gboolean
end_job (AdiBackupWindow *self, const GError *error)
{
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return FALSE;
  gtk_spinner_stop (self->spinner);
  show_offer (self, NULL);
  if (error != NULL)
    adi_label_tell (self->outcome, adi_progress_text_error (error), TRUE);
  return error == NULL;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupWindow) self = data;
  g_autoptr (GFile) file = g_steal_pointer (&self->file);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) left_out = adi_backup_save_finish (result, &error);

  if (end_job (self, error)) {
    g_autofree char *saved = adi_export_describe_saved (file);
    g_autofree char *warning = adi_progress_text_left_out (left_out);

    adi_label_tell (self->outcome, g_strjoin (" ", saved, warning, NULL), warning != NULL);
  }
}

static void
save_to (GtkWindow *window, GFile *file)
{
  AdiBackupWindow *self = ADI_BACKUP_WINDOW (window);

  g_set_object (&self->file, file);
  adi_backup_save_async (adi_get_progress (), adi_export_get_path (file), on_saved,
                         begin_job (self));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiBackup) backup = adi_backup_load_finish (result, &error);

  if (end_job (self, error)) {
    guint n_players = adi_backup_count_players (backup);
    guint n_lists = adi_backup_count_lists (backup);
    g_autofree char *players =
        g_strdup_printf (ngettext ("%u player", "%u players", n_players), n_players);
    g_autofree char *lists = g_strdup_printf (ngettext ("%u list", "%u lists", n_lists), n_lists);

    show_offer (self, g_steal_pointer (&backup));
    adi_label_tell (self->contents,
                    g_strdup_printf (_ ("This backup has %s and %s."), players, lists), FALSE);
  }
}

static void
load_from (GtkWindow *window, GFile *file)
{
  adi_backup_load_async (adi_export_get_path (file), on_loaded,
                         begin_job (ADI_BACKUP_WINDOW (window)));
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiRestored) restored = adi_backup_restore_finish (result, &error);

  if (end_job (self, error))
    adi_label_tell (self->outcome, adi_progress_text_restored (restored), FALSE);
}

static void
restore (AdiBackupWindow *self, AdiRestoreKind kind)
{
  AdiBackup *backup = g_steal_pointer (&self->backup);

  adi_backup_restore_async (backup, adi_get_progress (), kind, on_restored, begin_job (self));
}

static void
on_merge (AdiBackupWindow *self)
{
  restore (self, ADI_RESTORE_MERGE);
}

static void
replace (GtkWidget *window)
{
  restore (ADI_BACKUP_WINDOW (window), ADI_RESTORE_REPLACE);
}

static void
on_replace (AdiBackupWindow *self)
{
  adi_modal_confirm (GTK_WIDGET (self), _ ("Replace all the progress?"),
                     _ ("Only the backup’s groups, players and results will be here. What is here "
                        "now is saved in a backup first. Your lists are kept."),
                     _ ("Replace"), replace);
}

static void
on_cancel (AdiBackupWindow *self)
{
  show_offer (self, NULL);
}

static void
on_save (AdiBackupWindow *self)
{
  g_autofree char *name = adi_export_suggest_name (C_ ("file name", "backup"), ADI_BACKUP_SUFFIX);

  adi_file_chooser_save (GTK_WINDOW (self), _ ("Save a backup"), name, save_to);
}

static void
on_open (AdiBackupWindow *self)
{
  adi_file_chooser_open (GTK_WINDOW (self), _ ("Restore a backup"), _ ("Backups of Adivina"),
                         (const char *[]){ ADI_BACKUP_SUFFIX, NULL }, load_from);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_BACKUP_WINDOW (object)->backup, adi_backup_free);
  G_OBJECT_CLASS (adi_backup_window_parent_class)->finalize (object);
}

static void
adi_backup_window_class_init (AdiBackupWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/backup-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, choices);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, offer);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, merge);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupWindow, outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_merge);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
adi_backup_window_init (AdiBackupWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
adi_backup_window_new (AdiServices *services)
{
  return g_object_new (ADI_TYPE_BACKUP_WINDOW, "application",
                       adi_services_get_application (services), NULL);
}
