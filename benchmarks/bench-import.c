/* How the time to import and save a list grows with its size, and the memory that it takes. */

#include "catalog.h"
#include "config.h"
#include "import.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#if HAVE_WORKBOOKS
#include <archive.h>
#include <archive_entry.h>
#endif

#define SMALL 5000
#define LARGE 50000
#define REPEATS 9
#define MAX_RATIO 12.0
#define MAX_MEGABYTES 100.0
#define CLUE "Ave que corre y no vuela"

/* A file is its head, then each word between `before` and `after`, then its tail. */
typedef struct {
  const char *name, *head, *before, *after, *tail;
  const char *part; /* The path of that text inside a workbook. */
} Format;

static const Format formats[] = {
  { "typed", "", "• ", ": " CLUE "\n", "", NULL },
  { "csv", "palabra,pista\n", "", ",\"" CLUE "\"\n", "", NULL },
  { "anki", "#separator:tab\n#html:true\n", "<b>", "</b>\t" CLUE "\n", "", NULL },
  { "kvtml", "<kvtml><entries>", "<entry><translation><text>",
    "</text><comment>" CLUE "</comment></translation></entry>", "</entries></kvtml>", NULL },
#if HAVE_WORKBOOKS
  { "xlsx", "<sheetData>", "<row><c t='inlineStr'><is><t>",
    "</t></is></c><c t='inlineStr'><is><t>" CLUE "</t></is></c></row>", "</sheetData>",
    "xl/s.xml" },
  { "ods", "<table>", "<table-row><table-cell><p>",
    "</p></table-cell><table-cell><p>" CLUE "</p></table-cell></table-row>", "</table>",
    "content.xml" },
  { "docx", "<document>", "<p><numId val='1'/><r><t>", ": " CLUE "</t></r></p>", "</document>",
    "word/document.xml" },
#endif
};

#if HAVE_WORKBOOKS
static GBytes *
pack (const char *part, const GString *text)
{
  const char *const files[][2] = {
    { part, text->str },
    { "xl/workbook.xml", "<sheet id='1'/>" },
    { "xl/_rels/workbook.xml.rels", "<Relationship Id='1' Target='s.xml'/>" },
  };
  struct archive *archive = archive_write_new ();
  char *zip = g_malloc (text->len);
  size_t size;

  archive_write_set_format_zip (archive);
  archive_write_open_memory (archive, zip, text->len, &size);
  for (gsize i = 0; i < (g_str_has_prefix (part, "xl/") ? G_N_ELEMENTS (files) : 1); i++) {
    struct archive_entry *entry = archive_entry_new ();

    archive_entry_set_pathname (entry, files[i][0]);
    archive_entry_set_filetype (entry, AE_IFREG);
    archive_write_header (archive, entry);
    archive_write_data (archive, files[i][1], strlen (files[i][1]));
    archive_entry_free (entry);
  }
  archive_write_free (archive);
  return g_bytes_new_take (zip, size);
}
#endif

static GBytes *
make_file (const Format *format, guint count)
{
  g_autoptr (GString) text = g_string_new (format->head);

  for (guint i = 0; i < count; i++) {
    g_string_append_printf (text, "%sñandú", format->before);
    for (guint rest = i, place = 0; place < 4; rest /= 26, place++)
      g_string_append_c (text, 'a' + rest % 26);
    g_string_append (text, format->after);
  }
  g_string_append (text, format->tail);
#if HAVE_WORKBOOKS
  if (format->part != NULL)
    return pack (format->part, text);
#endif
  return g_bytes_new (text->str, text->len);
}

/* The CPU milliseconds to read @file, save it as a list and load that again. */
static double
time_import (GBytes *file, guint count)
{
  clock_t start = clock ();
  g_autoptr (AdiImport) import = adi_import_read (file, NULL, NULL, NULL);
  g_autofree char *id = adi_catalog_create ("Benchmark", "es", import->words, NULL);
  g_autoptr (AdiWordList) loaded = adi_catalog_load (id, NULL, NULL);
  double elapsed = 1000.0 * (clock () - start) / CLOCKS_PER_SEC;

  g_assert_cmpuint (adi_word_list_get_size (loaded), ==, count);
  adi_catalog_delete (id, NULL);
  return elapsed;
}

static gboolean
measure (const Format *format)
{
  g_autoptr (GBytes) small_file = make_file (format, SMALL);
  g_autoptr (GBytes) large_file = make_file (format, LARGE);
  double small = G_MAXDOUBLE;
  double large = G_MAXDOUBLE;

  for (int i = 0; i < REPEATS; i++) {
    double small_run = time_import (small_file, SMALL);
    double large_run = time_import (large_file, LARGE);

    small = MIN (small, small_run);
    large = MIN (large, large_run);
  }
  printf ("%-8s %8.1f ms %8.1f ms %7.1f\n", format->name, small, large, large / small);
  return large / small <= MAX_RATIO;
}

static void
remove_folders (const char *home)
{
  g_autofree char *lists = adi_catalog_get_folder ();
  g_autofree char *data = g_path_get_dirname (lists);

  g_rmdir (lists);
  g_rmdir (data);
  g_rmdir (home);
}

int
main (void)
{
  g_autofree char *home = g_dir_make_tmp ("adivina-XXXXXX", NULL);
  gboolean met = TRUE;
  struct rusage usage;
  double megabytes;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  printf ("Import, save and load: CPU time, best of %d\n", REPEATS);
  printf ("%-8s %11d %11d %7s (target: at most %.0f)\n", "entries", SMALL, LARGE, "ratio",
          MAX_RATIO);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    met &= measure (&formats[i]);
  remove_folders (home);

  getrusage (RUSAGE_SELF, &usage);
  megabytes = usage.ru_maxrss * 1024.0 / 1e6;
  printf ("Peak memory of the whole run: %.0f MB (target: under %.0f)\n", megabytes, MAX_MEGABYTES);
  return met && megabytes < MAX_MEGABYTES ? EXIT_SUCCESS : EXIT_FAILURE;
}
