#include "readers.h"

#include "config.h"
#include "pattern.h"

#if HAVE_WORKBOOKS

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define CHUNK_BYTES 65536
#define ODF_TYPE "application/vnd.oasis.opendocument."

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

/* Whether a reader may ask for the part. Pictures, fonts and the like stay packed. */
static gboolean
is_read (const char *name)
{
  static AdiPattern read = {
    .source = "^(?:mimetype|content\\.xml|meta-inf/manifest\\.xml|word/document2?\\.xml|"
              "xl/_rels/workbook\\.xml\\.rels|"
              "xl/(?!calcchain|charts/|diagrams/|drawings/|externallinks/|ink/|pivot).+\\.xml)$"
  };

  return g_utf8_validate (name, -1, NULL) && adi_pattern_find (&read, name, NULL) != NULL;
}

static gboolean
is_activity (const char *name)
{
  static AdiPattern manifest = {
    .source = "^(?:h5p\\.json|imsmanifest\\.xml|contentv\\d\\.xml|content\\.dtd|[^/]+\\.jclic)$"
  };

  return g_utf8_validate (name, -1, NULL) && adi_pattern_find (&manifest, name, NULL) != NULL;
}

static gboolean
is_picture (gpointer name, gpointer contents, gpointer data)
{
  static AdiPattern picture = { .source = "^(?:word/media|xl/media|media|pictures)/." };

  return g_utf8_validate (name, -1, NULL) && adi_pattern_find (&picture, name, NULL) != NULL;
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
      g_autofree char *name =
          g_strdelimit (g_ascii_strdown (archive_entry_pathname (entry), -1), "\\", '/');
      GBytes *contents;

      if (archive_entry_is_encrypted (entry))
        return adi_import_fail (error, ADI_IMPORT_ERROR_PASSWORD);
      /* A deck is named before its size can be held against it. */
      if (g_str_has_prefix (name, "collection.anki"))
        return adi_import_fail (error, ADI_IMPORT_ERROR_ANKI_PACKAGE);
      if (is_activity (name))
        return adi_import_fail (error, ADI_IMPORT_ERROR_ACTIVITY);
      contents = is_read (name) ? unpack_entry (archive, &total, error) : g_bytes_new (NULL, 0);
      if (contents == NULL)
        return FALSE;
      g_hash_table_insert (parts, g_steal_pointer (&name), contents);
    }
  }
  return status == ARCHIVE_EOF || adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
}

static gboolean
part_holds (GHashTable *parts, const char *name, const char *text)
{
  GBytes *part = g_hash_table_lookup (parts, name);

  return part != NULL && g_bytes_get_size (part) > 0 &&
         g_strstr_len (g_bytes_get_data (part, NULL), g_bytes_get_size (part), text) != NULL;
}

gboolean
adi_package_read (AdiSource *source, GBytes *zip, const AdiChoices *choices, GError **error)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  struct archive *archive = archive_read_new ();
  gboolean unpacked = unpack (archive, zip, parts, error);
  GBytes *content;

  archive_read_free (archive);
  if (!unpacked)
    return FALSE;
  if (part_holds (parts, "meta-inf/manifest.xml", "encryption-data"))
    return adi_import_fail (error, ADI_IMPORT_ERROR_PASSWORD);
  source->has_pictures = g_hash_table_find (parts, is_picture, NULL) != NULL;
  content = g_hash_table_lookup (parts, "content.xml");
  if (part_holds (parts, "mimetype", ODF_TYPE "text"))
    return adi_document_read (source, content, choices, error);
  if (part_holds (parts, "mimetype", ODF_TYPE "spreadsheet") ||
      (content != NULL && !g_hash_table_contains (parts, "mimetype")))
    return adi_ods_read (source, content, error);
  if (g_hash_table_contains (parts, "xl/workbook.xml"))
    return adi_xlsx_read (source, parts, error);
  /* Word on the web calls its main part by the second name. */
  content = g_hash_table_lookup (parts, "word/document.xml");
  if (content == NULL)
    content = g_hash_table_lookup (parts, "word/document2.xml");
  if (content != NULL)
    return adi_document_read (source, content, choices, error);
  if (g_hash_table_contains (parts, "index/document.iwa"))
    return adi_import_fail (error, ADI_IMPORT_ERROR_APPLE_DOCUMENT);
  if (g_hash_table_contains (parts, "mimetype") ||
      g_hash_table_contains (parts, "[content_types].xml"))
    return adi_import_fail (error, ADI_IMPORT_ERROR_OTHER_DOCUMENT);
  return adi_import_fail (error, ADI_IMPORT_ERROR_OTHER_ARCHIVE);
}

#else

gboolean
adi_package_read (AdiSource *source, GBytes *zip, const AdiChoices *choices, GError **error)
{
  return adi_import_fail (error, ADI_IMPORT_ERROR_NO_WORKBOOKS);
}

#endif
