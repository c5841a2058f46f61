#pragma once

#include "level.h"
#include "row.h"

#define ADI_NO_COLUMN G_MAXUINT
/* A header is looked for among this many rows that hold anything. */
#define ADI_HEADER_SEARCH_ROWS 20

typedef struct {
  guint word;
  guint clue;
  guint level;
} AdiColumns;

/* Where @row has the headings that it has, in Spanish or English and in any case. */
AdiColumns adi_headings_find (const AdiRow *row);

/* Also takes a pair of headings that prove less, such as `Pregunta` and `Respuesta`, or `Palabra`
 * and `Pista 1`. It is for a row that stands where a header would. */
AdiColumns adi_headings_find_loosely (const AdiRow *row);

/* Whether they prove a header. One heading alone may be a word of the list. */
gboolean adi_headings_are_certain (AdiColumns columns);

/* The level that a cell names, or ADI_LEVEL_NORMAL. */
AdiLevel adi_headings_parse_level (const char *cell);
