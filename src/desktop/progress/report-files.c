#include "report-files.h"

#include "backup.h"
#include "csv-cell.h"
#include "modal.h"
#include "progress-text.h"
#include "refresh.h"
#include "report-text.h"
#include "widgets/children.h"
#include "widgets/file-chooser.h"
#include "widgets/tile.h"

#include <glib/gi18n.h>

struct _AdiReportFiles {
  GtkBox parent_instance;
  GtkLabel *outcome;
  AdiBackup *backup; /* The one that waits for a yes. */
};

G_DEFINE_FINAL_TYPE (AdiReportFiles, adi_report_files, GTK_TYPE_BOX)

/* The file chooser answers with the window alone. */
static GtkWindow *
prepare_window (AdiReportFiles *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  adi_label_take_text (self->outcome, NULL);
  g_object_set_data (G_OBJECT (window), "report-files", self);
  return GTK_WINDOW (window);
}

static AdiReportFiles *
from_window (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "report-files");
}

/* A place on the network may have no path, and then cannot be opened. */
static const char *
get_path (GFile *file)
{
  return g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "";
}

static void
tell_error (AdiReportFiles *self, const GError *error)
{
  adi_label_tell (self->outcome, adi_progress_text_error (error), TRUE);
}

static void
tell_saved (AdiReportFiles *self, GFile *file, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (get_path (file));

  if (error != NULL)
    tell_error (self, error);
  else
    adi_label_tell (self->outcome, g_strdup_printf (_ ("Saved as “%s”."), name), FALSE);
}

static void
export_to (GtkWindow *window, GFile *file)
{
  g_autoptr (GPtrArray) reports = adi_report_list (adi_get_progress ());
  g_autofree char *rows = adi_report_text_csv (reports);
  g_autofree char *csv = g_strconcat (ADI_CSV_BYTE_ORDER_MARK, rows, NULL);
  GError failure = { ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_NOT_READ, NULL };
  gboolean written = FALSE;

  if (adi_progress_is_readable (adi_get_progress ())) {
    failure.code = ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN;
    written = g_file_set_contents (get_path (file), csv, -1, NULL);
  }
  tell_saved (from_window (window), file, written ? NULL : &failure);
}

static void
back_up_to (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;

  adi_backup_save (adi_get_progress (), get_path (file), &error);
  tell_saved (from_window (window), file, error);
}

static void
restore (GtkWidget *widget)
{
  AdiReportFiles *self = ADI_REPORT_FILES (widget);
  g_autoptr (AdiBackup) backup = g_steal_pointer (&self->backup);
  g_autoptr (GError) error = NULL;

  if (adi_backup_restore (backup, adi_get_progress (), &error))
    adi_label_tell (self->outcome, g_strdup (_ ("The backup was restored.")), FALSE);
  else
    tell_error (self, error);
}

static void
offer_to_restore (GtkWindow *window, GFile *file)
{
  AdiReportFiles *self = from_window (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *players = NULL;
  g_autofree char *lists = NULL;
  g_autofree char *question = NULL;
  guint count;

  g_clear_pointer (&self->backup, adi_backup_free);
  self->backup = adi_backup_load (get_path (file), &error);
  if (self->backup == NULL) {
    tell_error (self, error);
    return;
  }
  count = adi_backup_count_players (self->backup);
  players = g_strdup_printf (ngettext ("%u player", "%u players", count), count);
  count = adi_backup_count_lists (self->backup);
  lists = g_strdup_printf (ngettext ("%u list", "%u lists", count), count);
  question = g_strdup_printf (_ ("Restore %s and %s?"), players, lists);
  adi_modal_confirm (GTK_WIDGET (self), question,
                     _ ("The players and the progress on this computer are replaced by those of "
                        "the backup. Your lists are kept."),
                     _ ("Restore"), restore);
}

static char *
suggest_name (const char *stem, const char *suffix)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  return g_strdup_printf ("%s-%s.%s", stem, day, suffix);
}

static void
on_export (AdiReportFiles *self)
{
  g_autofree char *name = suggest_name (C_ ("file name", "report"), "csv");

  adi_file_chooser_save (prepare_window (self), _ ("Export the report"), name, export_to);
}

static void
on_back_up (AdiReportFiles *self)
{
  g_autofree char *name = suggest_name (C_ ("file name", "backup"), ADI_BACKUP_SUFFIX);

  adi_file_chooser_save (prepare_window (self), _ ("Save a backup"), name, back_up_to);
}

static void
on_restore (AdiReportFiles *self)
{
  adi_file_chooser_open (prepare_window (self), _ ("Restore a backup"), _ ("Backups of Adivina"),
                         (const char *[]){ ADI_BACKUP_SUFFIX, NULL }, offer_to_restore);
}

static void
add_tile (AdiReportFiles *self, GtkWidget *tile, void (*clicked) (AdiReportFiles *))
{
  gtk_widget_add_css_class (tile, "roomy");
  g_signal_connect_swapped (tile, "clicked", G_CALLBACK (clicked), self);
  gtk_box_append (GTK_BOX (self), tile);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_REPORT_FILES (object)->backup, adi_backup_free);
  G_OBJECT_CLASS (adi_report_files_parent_class)->finalize (object);
}

static void
adi_report_files_class_init (AdiReportFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
adi_report_files_init (AdiReportFiles *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  add_tile (
      self,
      adi_tile_new ("progress", _ ("Export the report"), _ ("A CSV file for your spreadsheet")),
      on_export);
  add_tile (self,
            adi_tile_new ("lists", _ ("Save a backup"),
                          _ ("Players, progress and your lists in one file")),
            on_back_up);
  add_tile (
      self,
      adi_tile_new ("class", _ ("Restore a backup"), _ ("Bring everything from another computer")),
      on_restore);
  self->outcome = GTK_LABEL (adi_label_new (NULL, "speech"));
  adi_label_take_text (self->outcome, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->outcome));
}
