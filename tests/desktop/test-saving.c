/* The files that a teacher saves: on a disk that is really full, and in a real locale. */

#include "../store/school.h"
#include "config.h"
#include "files.h"
#include "language.h"
#include "lists/list-job.h"
#include "number.h"
#include "paper/printing.h"
#include "paper/worksheet.h"
#include "report-text.h"
#include "spreadsheet.h"

#include <locale.h>
#include <unistd.h>

#define DISK_BYTES (1 << 20)
#define BLOCK_BYTES 4096
#define N_ROWS 2000
#define EARLIER "What she saved last week"

typedef struct {
  gboolean (*save) (const char *path, GError **error);
  const char *check; /* A shell command that succeeds if the file $0 is whole. */
} Kind;

static const char *program;

static gboolean
run_shell (const char *script, const char *first, const char *second, const char *third)
{
  const char *argv[] = { "/bin/sh", "-c", script, first, second, third, NULL };
  int status;

  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL));
  return status == 0;
}

static gboolean
save_bytes (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_take (g_strnfill (20000, 'a'), 20000);

  return adi_file_save_whole (path, contents, error);
}

static gboolean
save_pdf (const char *path, GError **error)
{
  AdiSheetPlan plan = { .kind = adi_game_get_sheet (&adi_number), .n_versions = 1 };

  return adi_printout_save_pdf (
      &(AdiPrintout){ "sheet", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan }, path, error);
}

static gboolean
save_list (const char *path, GError **error)
{
  AdiListJob job = { .id = g_strdup ("animales"), .file = g_file_new_for_path (path) };

  adi_list_job_export (&job);
  *error = g_steal_pointer (&job.error);
  adi_list_job_clear (&job);
  return *error == NULL;
}

/* Frees the disk block by block, since each amount of room fails at another step. */
static void
save_with_ever_more_room (const Kind *kind, const char *disk)
{
  g_autofree char *path = g_build_filename (disk, "saved", NULL);
  g_autofree char *filler = g_build_filename (disk, "filler", NULL);
  g_autoptr (GError) error = NULL;
  off_t filled = DISK_BYTES - BLOCK_BYTES;
  GStatBuf saved;

  g_assert_true (g_file_set_contents_full (path, EARLIER, -1, 0, 0600, NULL));
  g_assert_false (run_shell ("cat /dev/zero >\"$0\" 2>/dev/null", filler, NULL, NULL));
  while (!kind->save (path, &error)) {
    g_autofree char *kept = NULL;

    g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
    g_clear_error (&error);
    g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
    g_assert_cmpstr (kept, ==, EARLIER);
    filled -= BLOCK_BYTES;
    g_assert_cmpint (truncate (filler, filled), ==, 0);
  }
  g_assert_cmpint (filled, <, DISK_BYTES - BLOCK_BYTES);
  g_assert_true (run_shell (kind->check, path, NULL, NULL));
  g_assert_true (run_shell ("[ $(ls -A \"$0\" | wc -l) = 2 ]", disk, NULL, NULL));
  g_assert_true (g_stat (path, &saved) == 0 && (saved.st_mode & 0777) == 0600);
}

/* Runs itself again, with a small file system that only it sees. */
static void
test_a_full_disk (gpointer fixture, gconstpointer kind)
{
  if (skip_on_windows ("A program cannot mount a disk of its own"))
    return;
  if (g_getenv ("SMALL_DISK") != NULL)
    save_with_ever_more_room (kind, g_getenv ("SMALL_DISK"));
  else if (!run_shell ("unshare -rm mount -t tmpfs none \"$0\"", g_get_user_data_dir (), NULL,
                       NULL))
    g_test_skip ("No file system can be mounted here");
  else
    g_assert_true (run_shell ("SMALL_DISK=$0 unshare -rm sh -c 'mount -t tmpfs -o size=1m none"
                              " \"$SMALL_DISK\" && exec \"$0\" -p \"$1\" >&2' \"$1\" \"$2\"",
                              g_get_user_data_dir (), program, g_test_get_path ()));
}

#if HAVE_WORKBOOKS
static gboolean
save_workbook (const char *path, GError **error)
{
  AdiWorkbook *book = adi_workbook_new (path);

  adi_workbook_add_sheet (book, "Tareas");
  for (guint row = 0; row < N_ROWS; row++) {
    adi_workbook_add_number (book, row + 0.5);
    adi_workbook_end_row (book);
  }
  return adi_workbook_save (book, error);
}

static const Kind workbook = {
  save_workbook,
  "/usr/bin/python3 -c 'import openpyxl, sys; book = openpyxl.load_workbook(sys.stdin.buffer);"
  " assert book.active[\"A2000\"].value == 1999.5' <\"$0\"",
};

static void
enter_locale (const char *name)
{
  g_autofree char *full_name = g_strconcat (name, ".UTF-8", NULL);

  g_assert_true (
      run_shell ("localedef -i $1 -f UTF-8 \"$0/$1.UTF-8\"", g_get_user_data_dir (), name, NULL));
  g_setenv ("LOCPATH", g_get_user_data_dir (), TRUE);
  g_setenv ("LC_ALL", full_name, TRUE);
  adi_language_init (NULL);
  g_assert_cmpstr (setlocale (LC_MONETARY, NULL), ==, full_name);
  g_unsetenv ("LOCPATH");
  g_unsetenv ("LC_ALL");
}

/* ADIVINA_TEST_LOCALE names another than Spain's, which has a decimal comma. */
static void
test_a_spanish_locale (void)
{
  const char *folder = g_get_user_data_dir ();
  g_autofree char *numbers = g_build_filename (folder, "numbers.xlsx", NULL);
  g_autofree char *marks = g_build_filename (folder, "marks.xlsx", NULL);
  g_autofree char *office = g_find_program_in_path ("soffice");
  g_autoptr (AdiProgress) progress = NULL;
  gint64 group;

  if (skip_on_windows ("The program takes no format of numbers from the locale"))
    return;
  enter_locale (g_getenv ("ADIVINA_TEST_LOCALE") ?: "es_ES");
  progress = adi_progress_open ();
  group = add_group (progress, "3.º B");
  add_task (progress, group, add_pupil (progress, group, "Iñaki"), "volcán");
  g_assert_true (adi_gradebook_sheets_save (progress, group, marks, NULL));
  g_assert_true (save_workbook (numbers, NULL));
  g_assert_true (run_shell (workbook.check, numbers, NULL, NULL));
  if (office == NULL) {
    g_test_skip ("LibreOffice is not installed");
    return;
  }
  g_assert_true (
      run_shell ("cd \"$0\" && LC_ALL=C.UTF-8 soffice \"-env:UserInstallation=file://$0\""
                 " --headless --convert-to 'csv:Text - txt - csv (StarCalc):44,34,76' *.xlsx >&2"
                 " && grep -qx 1999.5 numbers.csv && grep -q ^Iñaki, marks.csv",
                 folder, NULL, NULL));
}
#endif

int
main (int argc, char **argv)
{
  static const Kind bytes = { save_bytes, "[ $(wc -c <\"$0\") = 20000 ]" };
  static const Kind pdf = {
    save_pdf, "pdftotext \"$0\" - | grep -q Adivina && tail -1 \"$0\" | grep -q %%EOF"
  };
  static const Kind list = { save_list,
                             "grep -q elefante \"$0\" && tail -1 \"$0\" | grep -q ornitorrinco" };

  program = argv[0];
  init_tests (&argc, &argv);
#if HAVE_WORKBOOKS
  /* First, as it changes the environment and Pango starts threads. */
  add_test ("/saving/locale", test_a_spanish_locale);
  add_data_test ("/saving/full-disk/workbook", &workbook, test_a_full_disk);
#endif
  add_data_test ("/saving/full-disk/bytes", &bytes, test_a_full_disk);
  add_data_test ("/saving/full-disk/pdf", &pdf, test_a_full_disk);
  add_data_test ("/saving/full-disk/list", &list, test_a_full_disk);
  return run_tests ();
}
