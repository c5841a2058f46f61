#include "config.h"
#include "data-folder.h"
#include "spreadsheet.h"

#if HAVE_WORKBOOKS

static AdiWorkbook *
new_gradebook (const char *path)
{
  AdiWorkbook *book = adi_workbook_new (path);

  adi_workbook_add_sheet (book, "Ortografía");
  adi_workbook_add_text (book, "Nombre");
  adi_workbook_end_row (book);
  adi_workbook_add_text (book, "=1+1");
  adi_workbook_add_text (book, "007");
  adi_workbook_add_text (book, NULL);
  adi_workbook_add_number (book, 7);
  adi_workbook_add_day (book, 1700000000);
  adi_workbook_add_sheet (book, "Tareas");
  adi_workbook_add_text (book, "<b>Ñusta & Ana");
  return book;
}

/* Another library reads it back. */
static void
test_text_stays_text (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "notas.xlsx", NULL);
  const char *script =
      "import openpyxl, sys\n"
      "for sheet in openpyxl.load_workbook(sys.argv[1]):\n"
      "    print(sheet.title, *(f'{cell.coordinate}:{cell.data_type}:{cell.value}'\n"
      "                         for row in sheet for cell in row if cell.value))";
  const char *argv[] = { "/usr/bin/python3", "-Xutf8", "-c", script, path, NULL };
  g_autofree char *cells = NULL;

  g_assert_true (adi_workbook_save (new_gradebook (path), NULL));
  cells = run_tool (argv);
  g_assert_cmpstr (cells, ==,
                   "Ortografía A1:s:Nombre A2:s:=1+1 B2:s:007 D2:n:7 E2:d:2023-11-14 00:00:00\n"
                   "Tareas A1:s:<b>Ñusta & Ana\n");
}

static void
test_a_bad_place_is_refused (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "no", "notas.xlsx", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (adi_workbook_save (new_gradebook (path), &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

#endif

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  init_tests (&argc, &argv);
#if HAVE_WORKBOOKS
  add_test ("/workbook/text-stays-text", test_text_stays_text);
  add_test ("/workbook/bad-place", test_a_bad_place_is_refused);
#endif
  return run_tests ();
}
