#pragma once

#include "import-result.h"
#include "records.h"

/* One reader for each format. Only this layer calls them. */

/* Typed lists, CSV, TSV and Anki. @text is valid UTF-8. */
gboolean adi_plain_read (AdiImport *import, const char *text, gsize size, GError **error);

gboolean adi_anki_is_export (const AdiRecords *records);
gboolean adi_anki_read (AdiImport *import, AdiRecords *records, GError **error);

/* With @converted, the bytes are UTF-8 whatever the document declares. */
gboolean adi_kvtml_read (AdiImport *import, GBytes *xml, gboolean converted, GError **error);

gboolean adi_workbook_read (AdiImport *import, GBytes *zip, GError **error);

/* @parts maps each path in the archive to its GBytes. */
gboolean adi_xlsx_read (AdiImport *import, GHashTable *parts, GError **error);
gboolean adi_ods_read (AdiImport *import, GBytes *content, GError **error);
