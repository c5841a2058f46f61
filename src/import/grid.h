#pragma once

#include "word-list.h"

/* What every reader yields: the rows of a source that hold anything, as cells of text. */

#define ADI_MAX_IMPORT_MEGABYTES 10
#define ADI_MAX_IMPORT_BYTES ((gsize) ADI_MAX_IMPORT_MEGABYTES * 1024 * 1024)
/* A document or workbook may be larger, since its pictures are never unpacked. */
#define ADI_MAX_PACKAGE_MEGABYTES 100
#define ADI_MAX_PACKAGE_BYTES ((gsize) ADI_MAX_PACKAGE_MEGABYTES * 1024 * 1024)
/* Rows that hold anything, whether they are kept or skipped. */
#define ADI_MAX_IMPORT_ROWS (2 * ADI_MAX_ENTRIES)
#define ADI_MAX_ROSTER_PUPILS 1000

#define ADI_IMPORT_ERROR (adi_import_error_quark ())

/* Why a whole file is refused. */
typedef enum {
  ADI_IMPORT_ERROR_EMPTY,
  ADI_IMPORT_ERROR_TOO_LARGE,
  ADI_IMPORT_ERROR_PACKAGE_TOO_LARGE,
  ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE,
  ADI_IMPORT_ERROR_TOO_MANY_ENTRIES,
  ADI_IMPORT_ERROR_TOO_MANY_PUPILS,
  ADI_IMPORT_ERROR_BINARY,
  ADI_IMPORT_ERROR_ENCODING,
  ADI_IMPORT_ERROR_WRONG_ENCODING,
  ADI_IMPORT_ERROR_UNKNOWN_ENCODING,
  ADI_IMPORT_ERROR_OPEN_QUOTE,
  ADI_IMPORT_ERROR_DAMAGED,
  ADI_IMPORT_ERROR_ENTITY,
  ADI_IMPORT_ERROR_PASSWORD,
  ADI_IMPORT_ERROR_OLD_OFFICE,
  ADI_IMPORT_ERROR_PDF,
  ADI_IMPORT_ERROR_JSON,
  ADI_IMPORT_ERROR_ANKI_PACKAGE,
  ADI_IMPORT_ERROR_APPLE_DOCUMENT,
  ADI_IMPORT_ERROR_PICTURE,
  ADI_IMPORT_ERROR_ONLY_PICTURES,
  ADI_IMPORT_ERROR_ACTIVITY,
  ADI_IMPORT_ERROR_OTHER_XML,
  ADI_IMPORT_ERROR_OTHER_ARCHIVE,
  ADI_IMPORT_ERROR_OTHER_DOCUMENT,
  ADI_IMPORT_ERROR_NO_WORKBOOKS,
  ADI_IMPORT_ERROR_NO_SUCH_SHEET,
} AdiImportError;

GQuark adi_import_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean adi_import_fail (GError **error, AdiImportError code);

/* Cells further right are dropped. */
#define ADI_MAX_COLUMNS 64

/* What the source says of a row, apart from its text. */
typedef enum {
  ADI_ROW_LISTED = 1 << 0,     /* It had a bullet or a number, or is one word of a run. */
  ADI_ROW_TABLE = 1 << 1,      /* It is a row of a table inside a text. */
  ADI_ROW_HEADER = 1 << 2,     /* It is that table's header. */
  ADI_ROW_ASIDE = 1 << 3,      /* A title, a comment, or the sentence around a run of words. */
  ADI_ROW_STRESSED = 1 << 4,   /* All in bold or italics. */
  ADI_ROW_LABEL = 1 << 5,      /* It ended in a colon. */
  ADI_ROW_OTHER_SIGN = 1 << 6, /* It was split at another sign than most rows. */
  ADI_ROW_CLUE = 1 << 7,       /* It is labelled as the clue of the row above. */
  ADI_ROW_OFF = 1 << 8,        /* The file has it switched off. */
} AdiRowMark;

/* The row that a reader is filling. */
typedef struct {
  guint number; /* From 1. */
  guint marks;  /* Of AdiRowMark. */
  guint width;  /* One past the last cell that holds something visible. */
  char *cells[ADI_MAX_COLUMNS];
} AdiRow;

/* Copies @length bytes of @text, or all with -1. Text too long for an entry is cut to a length that
 * is still refused. A blank cell stays empty. */
void adi_row_set (AdiRow *row, gsize column, const char *text, gssize length);

/* "" for an empty cell, also past the row's end. */
const char *adi_row_get (const AdiRow *row, guint column);

/* Empties the cells and the marks, and keeps the number. */
void adi_row_clear (AdiRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiRow, adi_row_clear)

/* What was guessed, changed or left out, and that the teacher should know. */
typedef enum {
  ADI_DOUBT_OTHER_SHEETS,
  ADI_DOUBT_HIDDEN,
  ADI_DOUBT_FORMULA_ERROR,
  ADI_DOUBT_TRUTH_VALUE,
  ADI_DOUBT_TOO_WIDE,
  ADI_DOUBT_HTML,
  ADI_DOUBT_TITLE,
  ADI_DOUBT_HEADER,
  ADI_DOUBT_SWAPPED,
  ADI_DOUBT_MAYBE_SWAPPED,
  ADI_DOUBT_MORE_WORDS,
  ADI_DOUBT_TOPICS,
  ADI_DOUBT_CLUES_MAY_BE_WORDS,
  ADI_DOUBT_UNREAD_COLUMN,
  ADI_DOUBT_NUMBER_CLUES,
  ADI_DOUBT_REPEATED_CLUES,
  ADI_DOUBT_JOINED_CLUE,
  ADI_DOUBT_SPLIT_AT_AND,
  ADI_DOUBT_SPLIT_AT_COMMA,
  ADI_DOUBT_LONE_WORD,
  ADI_DOUBT_ODD_ROW,
  ADI_DOUBT_ODD_SIGNS,
  ADI_DOUBT_PAIRS,
  ADI_DOUBT_GARBLED,
  ADI_DOUBT_NAME_ORDER,
  ADI_DOUBT_PICTURES,
  ADI_N_DOUBTS
} AdiDoubtKind;

/* How often a doubt arose, and its first place. */
typedef struct {
  guint count;
  guint row;
  char *text; /* Clean and safe to show. */
} AdiDoubt;

typedef struct {
  guint number; /* In the source, from 1. The words of one line share theirs. */
  guint marks;  /* Of AdiRowMark. */
  guint width;
  guint first_cell;
} AdiGridRow;

typedef struct {
  char *name; /* Of a sheet, or NULL. */
  guint width;
  char separator;    /* The character that split CSV fields, or 0. */
  gboolean is_exact; /* The format fixes the columns (word, clue, level, picture) and the rows. */
  AdiDoubt doubts[ADI_N_DOUBTS];

  GArray *rows;
  GPtrArray *cells;
  GStringChunk *strings;
  gsize bytes;
} AdiGrid;

void adi_grid_free (AdiGrid *grid);

/* Appends a copy of @row, unless it is blank. Fails past the limits on rows and size. */
gboolean adi_grid_add (AdiGrid *grid, const AdiRow *row, GError **error);

/* Gives the row at @index other @cells, which are NULL-terminated. */
void adi_grid_mend (AdiGrid *grid, guint index, GStrv cells);

guint adi_grid_get_size (const AdiGrid *grid);
const AdiGridRow *adi_grid_get_row (const AdiGrid *grid, guint index);

/* "" for an empty cell, also past the row's end. */
const char *adi_grid_get (const AdiGrid *grid, guint index, guint column);

guint adi_grid_count_filled (const AdiGrid *grid, guint index);

/* The first cell with text in the row, or else its first that is filled. */
const char *adi_grid_get_first_text (const AdiGrid *grid, guint index);

/* Whether a blank line stands between the row at @index and the one above. */
gboolean adi_grid_has_gap_above (const AdiGrid *grid, guint index);

void adi_grid_doubt (AdiGrid *grid, AdiDoubtKind kind, guint row_number, const char *text);

typedef enum {
  ADI_SEPARATOR_AUTO,
  ADI_SEPARATOR_TAB,
  ADI_SEPARATOR_SEMICOLON,
  ADI_SEPARATOR_COLON,
  ADI_SEPARATOR_COMMA,
  ADI_SEPARATOR_BAR,
  ADI_SEPARATOR_DASH, /* Or an arrow, an equals sign or the like. */
  ADI_SEPARATOR_BRACKETS,
  ADI_SEPARATOR_PERIOD,
  ADI_SEPARATOR_SPACES,
  ADI_SEPARATOR_FIRST_SPACE, /* Only when chosen, since phrases look the same. */
  ADI_SEPARATOR_RUNS,        /* Each line is words between commas. */
  ADI_SEPARATOR_NONE,
  ADI_N_SEPARATORS
} AdiSeparator;

/* All that a reader finds in a file or a paste, before anything is judged. */
typedef struct {
  GPtrArray *sheets;      /* Of AdiGrid. Only a workbook has more than one. */
  char *text;             /* What was split into the grid, if it was text; else NULL. */
  AdiSeparator separator; /* What split it. */
  char *title;            /* NULL when the source gives none. */
  const char *language;   /* The code of a word language; NULL when the source gives none. */
  gboolean has_pictures;  /* Which are never read. */
} AdiSource;

/* Starts a grid, in place of the last if that stayed empty. Only a sheet has a @name. */
AdiGrid *adi_source_add_sheet (AdiSource *source, const char *name);

/* The first usable title stays. */
void adi_source_suggest_title (AdiSource *source, const char *title);

/* @locale is such as "es" or "en_GB". */
void adi_source_set_language (AdiSource *source, const char *locale);
