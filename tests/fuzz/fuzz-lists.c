/* A libFuzzer target for every reader of word lists. tests/fuzz/run builds and starts it. */

#include "import.h"
#include "letters.h"
#include "list-file.h"
#include "readers.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_words (const AdiWordList *words)
{
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    g_autofree char *word = adi_letters_parse_word (adi_word_list_get (words, i)->word, NULL);

    g_assert_nonnull (word);
  }
}

/* Changed bytes never pass a ZIP file's checksums, so the XML readers also get them bare. */
static void
read_as_package_parts (GBytes *xml, const AdiChoices *choices)
{
  static const char workbook[] = "<a><sheet id='1'/><Relationship Id='1' Target='sheet'/></a>";
  static const char shared[] = "<sst><si><t>palabra</t></si><si><t>sol</t></si></sst>";
  g_autoptr (GBytes) workbook_xml = g_bytes_new_static (workbook, sizeof workbook - 1);
  g_autoptr (GBytes) shared_xml = g_bytes_new_static (shared, sizeof shared - 1);
  g_autoptr (GHashTable) parts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (AdiImport) xlsx = adi_import_new ();
  g_autoptr (AdiImport) ods = adi_import_new ();
  g_autoptr (AdiImport) document = adi_import_new ();

  g_hash_table_insert (parts, "xl/workbook.xml", workbook_xml);
  g_hash_table_insert (parts, "xl/_rels/workbook.xml.rels", workbook_xml);
  g_hash_table_insert (parts, "xl/sharedstrings.xml", shared_xml);
  g_hash_table_insert (parts, "xl/styles.xml", xml);
  g_hash_table_insert (parts, "xl/sheet", xml);
  if (adi_xlsx_read (&xlsx->source, parts, NULL))
    adi_import_judge (xlsx, choices, NULL);
  if (adi_ods_read (&ods->source, xml, NULL))
    adi_import_judge (ods, choices, NULL);
  if (adi_document_read (&document->source, xml, choices, NULL))
    adi_import_judge (document, choices, NULL);
}

/* The size of the input picks what a teacher overrules, so that the seeds stay plain files. */
static AdiChoices
make_choices (size_t size)
{
  AdiChoices choices = { .is_roster = size % 3 == 0 };

  if (size % 5 == 0)
    choices.separator = size / 5 % ADI_N_SEPARATORS;
  if (size % 7 == 0) {
    choices.has_roles = TRUE;
    for (guint i = 0; i < 3; i++)
      choices.roles[i] = (size / 7 >> i) % ADI_N_ROLES;
    adi_choices_set_row (&choices, size % 4, TRUE, size % 2 ? (char *[]){ "", NULL } : NULL);
  }
  return choices;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_auto (AdiChoices) choices = make_choices (size);
  g_autoptr (AdiImport) import = adi_import_read (contents, &choices, NULL, &error);
  g_autoptr (AdiWordList) stored = adi_word_list_new ();
  g_autoptr (AdiListInfo) info = adi_list_file_parse (contents, stored, NULL);

  g_assert_true ((import == NULL) != (error == NULL));
  if (import != NULL)
    check_words (import->words);
  for (guint i = 0; import != NULL && i < import->pupils->len; i++)
    g_assert_cmpint (g_utf8_strlen (((AdiPupilName *) import->pupils->pdata[i])->shown, -1), <=,
                     ADI_MAX_NAME_CHARS);
  if (info != NULL)
    check_words (stored);
  if (size > 0 && data[0] == '<')
    read_as_package_parts (contents, &choices);
  return 0;
}
