#include "exports.h"

#include "config.h"
#include "csv-cell.h"
#include "gradebook-sheets.h"
#include "groups.h"
#include "import-text.h"
#include "notice.h"
#include "progress-text.h"
#include "progress/group-picker.h"
#include "progress/refresh.h"
#include "report-text.h"
#include "whole-file.h"
#include "widgets/file-chooser.h"

#include <glib/gi18n.h>

char *
adi_export_suggest_name (const char *stem, const char *suffix)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  return g_strdelimit (g_strdup_printf ("%s-%s.%s", stem, day, suffix), "/\\:*?\"<>|", '-');
}

const char *
adi_export_get_path (GFile *file)
{
  return g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "";
}

char *
adi_export_describe_saved (GFile *file)
{
  g_autofree char *name = g_filename_display_basename (adi_export_get_path (file));

  return g_strdup_printf (_ ("Saved as “%s”."), name);
}

char *
adi_export_describe (GFile *file, const GError *error)
{
  g_autofree char *cause = NULL;

  if (error == NULL)
    return adi_export_describe_saved (file);
  if (error->domain != G_FILE_ERROR)
    return adi_progress_text_error (error);
  cause = adi_text_list_error (error);
  /* Translators: %s is a sentence that says why. */
  return g_strdup_printf (_ ("It was not saved. %s"), cause);
}

static void
tell (GtkWindow *window, GFile *file, const GError *error)
{
  g_autofree char *news = adi_export_describe (file, error);

  if (error != NULL)
    adi_notice_show_error (GTK_WIDGET (window), &(GError){ G_FILE_ERROR, 0, news });
  else
    adi_notice_show (GTK_WIDGET (window), g_steal_pointer (&news));
}

static void
save_csv (GtkWindow *window, GFile *file)
{
  g_autoptr (GPtrArray) reports = adi_report_list_group (adi_get_progress (), adi_get_group (TRUE));
  g_autofree char *rows = adi_report_text_csv (reports);
  char *csv = g_strconcat (ADI_CSV_BYTE_ORDER_MARK, rows, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (csv, strlen (csv));
  g_autoptr (GError) error = NULL;

  if (adi_progress_is_readable (adi_get_progress ()))
    adi_whole_file_save (adi_export_get_path (file), contents, &error);
  else
    adi_progress_refuse (&error, ADI_PROGRESS_ERROR_NOT_READ);
  tell (window, file, error);
}

static void
ask (GtkWidget *widget, const char *title, const char *stem, const char *suffix,
     AdiFileChosenFunc save)
{
  g_autoptr (AdiGroup) group = adi_groups_get (adi_get_progress (), adi_get_group (TRUE));
  g_autofree char *whose = g_strjoin ("-", stem, group != NULL ? group->name : NULL, NULL);
  g_autofree char *name = adi_export_suggest_name (whose, suffix);

  adi_file_chooser_save (GTK_WINDOW (gtk_widget_get_root (widget)), title, name, save);
}

void
adi_export_csv (GtkWidget *widget)
{
  ask (widget, _ ("Export the report"), C_ ("file name", "report"), "csv", save_csv);
}

#if HAVE_WORKBOOKS
static void
save_workbook (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;

  adi_gradebook_sheets_save (adi_get_progress (), adi_get_group (TRUE), adi_export_get_path (file),
                             &error);
  tell (window, file, error);
}
#endif

void
adi_export_workbook (GtkWidget *widget)
{
#if HAVE_WORKBOOKS
  ask (widget, _ ("Export the gradebook"), C_ ("file name", "gradebook"), "xlsx", save_workbook);
#endif
}
