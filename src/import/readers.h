#pragma once

#include "records.h"
#include "source.h"

/* One reader for each format. Only this layer calls them. */

#define ADI_MAX_SHEETS 64

/* Typed lists, CSV, TSV, Markdown and Anki. @text is valid UTF-8. */
gboolean adi_plain_read (AdiSource *source, const char *text, const AdiChoices *choices,
                         GError **error);

/* Makes the grid of a sheet with one column again, since its cells may be lines of a typed list. */
gboolean adi_plain_split_sheet (AdiSource *source, guint sheet, const AdiChoices *choices,
                                GError **error);

gboolean adi_anki_is_export (AdiRecords records);
gboolean adi_anki_read (AdiSource *source, AdiRecords records, GError **error);

/* With @converted, the bytes are UTF-8 whatever the document declares. */
gboolean adi_kvtml_read (AdiSource *source, GBytes *xml, gboolean converted, GError **error);

/* Workbooks and documents, which are ZIP files. */
gboolean adi_package_read (AdiSource *source, GBytes *zip, const AdiChoices *choices,
                           GError **error);

/* @parts maps each path in the archive, in lower case, to its GBytes. */
gboolean adi_xlsx_read (AdiSource *source, GHashTable *parts, GError **error);
gboolean adi_ods_read (AdiSource *source, GBytes *content, GError **error);

/* The text of a .docx or an .odt, with its headings, lists and tables written as in Markdown. */
char *adi_document_get_text (GBytes *xml, GError **error);
