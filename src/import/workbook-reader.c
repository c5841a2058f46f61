#include "readers.h"

#include "config.h"

#if HAVE_WORKBOOKS

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define CHUNK_BYTES 65536
#define ODS_TYPE "application/vnd.oasis.opendocument.spreadsheet"

/* Counts the bytes as they come, since the sizes that an archive states may be false. */
static GBytes *
unpack_entry (struct archive *archive, gsize *total, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 chunk[CHUNK_BYTES];
  la_ssize_t count;

  while ((count = archive_read_data (archive, chunk, sizeof chunk)) > 0) {
    *total += count;
    if (*total > ADI_MAX_IMPORT_BYTES) {
      adi_import_fail (error, ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE);
      return NULL;
    }
    g_byte_array_append (contents, chunk, count);
  }
  if (count < 0) {
    adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* Unpacks into memory only, so no path in the archive ever reaches the disk. */
static gboolean
unpack (struct archive *archive, GBytes *zip, GHashTable *parts, GError **error)
{
  struct archive_entry *entry;
  gsize total = 0;
  int status;

  /* This reader needs the directory at the archive's end, so it notices a file cut short. */
  archive_read_support_format_zip_seekable (archive);
  status = archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  while (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    status = archive_read_next_header (archive, &entry);
    if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) &&
        archive_entry_pathname (entry) != NULL) {
      GBytes *contents = unpack_entry (archive, &total, error);

      if (contents == NULL)
        return FALSE;
      g_hash_table_insert (parts, g_strdup (archive_entry_pathname (entry)), contents);
    }
  }
  return status == ARCHIVE_EOF || adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
}

static gboolean
is_ods (GHashTable *parts)
{
  GBytes *type = g_hash_table_lookup (parts, "mimetype");

  if (type == NULL)
    return g_hash_table_contains (parts, "content.xml");
  return g_bytes_get_size (type) >= strlen (ODS_TYPE) &&
         memcmp (g_bytes_get_data (type, NULL), ODS_TYPE, strlen (ODS_TYPE)) == 0;
}

gboolean
adi_workbook_read (AdiImport *import, GBytes *zip, GError **error)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  struct archive *archive = archive_read_new ();
  gboolean unpacked = unpack (archive, zip, parts, error);

  archive_read_free (archive);
  if (!unpacked)
    return FALSE;
  if (is_ods (parts))
    return adi_ods_read (import, g_hash_table_lookup (parts, "content.xml"), error);
  if (g_hash_table_contains (parts, "xl/workbook.xml"))
    return adi_xlsx_read (import, parts, error);
  return adi_import_fail (error, ADI_IMPORT_ERROR_OTHER_DOCUMENT);
}

#else

gboolean
adi_workbook_read (AdiImport *import, GBytes *zip, GError **error)
{
  return adi_import_fail (error, ADI_IMPORT_ERROR_NO_WORKBOOKS);
}

#endif
