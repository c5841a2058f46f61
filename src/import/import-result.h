#pragma once

#include "error.h"
#include "word-list.h"

#define ADI_MAX_IMPORT_MEGABYTES 10
#define ADI_MAX_IMPORT_BYTES ((gsize) ADI_MAX_IMPORT_MEGABYTES * 1024 * 1024)
/* Rows that hold anything, whether they are kept or skipped. */
#define ADI_MAX_IMPORT_ROWS (2 * ADI_MAX_ENTRIES)

#define ADI_IMPORT_ERROR (adi_import_error_quark ())

/* Why a whole file is refused. */
typedef enum {
  ADI_IMPORT_ERROR_EMPTY,
  ADI_IMPORT_ERROR_TOO_LARGE,
  ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE,
  ADI_IMPORT_ERROR_TOO_MANY_ENTRIES,
  ADI_IMPORT_ERROR_BINARY,
  ADI_IMPORT_ERROR_ENCODING,
  ADI_IMPORT_ERROR_WRONG_ENCODING,
  ADI_IMPORT_ERROR_UNKNOWN_ENCODING,
  ADI_IMPORT_ERROR_OPEN_QUOTE,
  ADI_IMPORT_ERROR_DAMAGED,
  ADI_IMPORT_ERROR_ENTITY,
  ADI_IMPORT_ERROR_OLD_OFFICE,
  ADI_IMPORT_ERROR_OTHER_DOCUMENT,
  ADI_IMPORT_ERROR_NO_WORKBOOKS,
} AdiImportError;

GQuark adi_import_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean adi_import_fail (GError **error, AdiImportError code);

typedef struct {
  guint row;  /* From 1. */
  char *text; /* The start of the row, clean and safe to show. */
  AdiError reason;
} AdiSkippedRow;

/* What was understood of a file. It may hold no words. */
typedef struct {
  AdiWordList *words;
  GArray *skipped;      /* Of AdiSkippedRow. */
  char *title;          /* NULL when the file gives none. */
  const char *language; /* "es" or "en"; NULL when the file gives neither. */
  char *sheet; /* The name of the sheet read, where a workbook has others that are not empty. */
  gboolean has_unread_columns; /* With text that may be more words. */
} AdiImport;

AdiImport *adi_import_new (void);
void adi_import_free (AdiImport *import);

/* The step that every reader ends in: keeps @entry, or notes why its row is skipped. It fails only
 * past the limits on entries and rows. */
gboolean adi_import_add (AdiImport *import, guint row, const AdiEntry *entry, GError **error);

/* The start of any bytes as one short, clean line. */
char *adi_import_make_excerpt (const char *text);

/* The first usable title stays. */
void adi_import_suggest_title (AdiImport *import, const char *title);

/* @locale is such as "es" or "en_GB". */
void adi_import_set_language (AdiImport *import, const char *locale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiImport, adi_import_free)
