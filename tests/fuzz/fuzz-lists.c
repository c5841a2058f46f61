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
read_as_workbook_parts (GBytes *xml)
{
  static const char workbook[] = "<a><sheet id='1'/><Relationship Id='1' Target='sheet'/></a>";
  static const char shared[] = "<sst><si><t>palabra</t></si><si><t>sol</t></si></sst>";
  g_autoptr (GBytes) workbook_xml = g_bytes_new_static (workbook, sizeof workbook - 1);
  g_autoptr (GBytes) shared_xml = g_bytes_new_static (shared, sizeof shared - 1);
  g_autoptr (GHashTable) parts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (AdiImport) import = adi_import_new ();

  g_hash_table_insert (parts, "xl/workbook.xml", workbook_xml);
  g_hash_table_insert (parts, "xl/_rels/workbook.xml.rels", workbook_xml);
  g_hash_table_insert (parts, "xl/sharedStrings.xml", shared_xml);
  g_hash_table_insert (parts, "xl/sheet", xml);
  adi_xlsx_read (import, parts, NULL);
  adi_ods_read (import, xml, NULL);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiImport) import = adi_import_read (contents, NULL, &error);
  g_autoptr (AdiWordList) stored = adi_word_list_new ();
  g_autoptr (AdiListInfo) info = adi_list_file_parse (contents, stored, NULL);

  g_assert_true ((import == NULL) != (error == NULL));
  if (import != NULL)
    check_words (import->words);
  if (info != NULL)
    check_words (stored);
  if (size > 0 && data[0] == '<')
    read_as_workbook_parts (contents);
  return 0;
}
