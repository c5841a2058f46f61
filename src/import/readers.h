#pragma once

#include "layout.h"
#include "line.h"

/* One reader for each format. Only this layer calls them. */

#define ADI_MAX_SHEETS 64

/* How the lines of one text are written. */
typedef struct {
  AdiSeparator separator;
  char field_separator;     /* Of CSV fields, or 0 where the lines are typed. */
  gboolean is_chosen;       /* By the teacher, so no other sign splits a line. */
  gboolean has_header;      /* One that the separator splits. */
  gboolean has_number_cell; /* Under a heading of their own, numbers are a column. */
  gboolean has_bare_numbers;
  gboolean has_labels; /* As in `Palabra: gato` above `Pista: Maúlla`. */
  gboolean has_phrases;
  guint n_lines;
} AdiStyle;

/* Goes by the header where there is one, and else by what most lines use. With @keeps_commas, a
 * comma with a space after it splits no columns. */
AdiStyle adi_style_find (AdiCursor cursor, const AdiChoices *choices, gboolean keeps_commas);

/* Typed lists, CSV, TSV, Markdown and Anki. @text is valid UTF-8. */
gboolean adi_plain_read (AdiSource *source, const char *text, const AdiChoices *choices,
                         GError **error);

/* Makes the grid of a sheet with one column again, since its cells may be lines of a typed list. */
gboolean adi_plain_split_sheet (AdiSource *source, guint sheet, const AdiChoices *choices,
                                GError **error);

gboolean adi_anki_is_export (AdiCursor cursor);
gboolean adi_anki_read (AdiSource *source, AdiCursor cursor, GError **error);

/* With @converted, the bytes are UTF-8 whatever the document declares. */
gboolean adi_kvtml_read (AdiSource *source, GBytes *xml, gboolean converted, GError **error);

/* Workbooks and documents, which are ZIP files. */
gboolean adi_package_read (AdiSource *source, GBytes *zip, const AdiChoices *choices,
                           GError **error);

/* @parts maps each path in the archive, in lower case, to its GBytes. */
gboolean adi_xlsx_read (AdiSource *source, GHashTable *parts, GError **error);
gboolean adi_ods_read (AdiSource *source, GBytes *content, GError **error);

/* Reads a .docx or an .odt as text, with its headings, lists and tables written as in Markdown. */
gboolean adi_document_read (AdiSource *source, GBytes *xml, const AdiChoices *choices,
                            GError **error);
