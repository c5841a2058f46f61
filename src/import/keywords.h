#pragma once

#include "level.h"

/* The few words that the readers know, in Spanish and English, in any case and without accents. */

/* @keywords is a string of folded words (see adi_letters_fold) between single spaces. */
gboolean adi_keywords_has (const char *keywords, const char *folded);

/* The first @limit runs of letters in @text, folded. */
GStrv adi_keywords_split (const char *text, guint limit);

/* A header is looked for among this many rows that hold anything. */
#define ADI_HEADER_SEARCH_ROWS 20

typedef enum {
  ADI_HEADING_UNKNOWN,
  ADI_HEADING_WORD,
  ADI_HEADING_CLUE,
  ADI_HEADING_LEVEL,
  ADI_HEADING_PICTURE,
  ADI_HEADING_LIKE_WORD, /* Such as `Respuesta` or `Front`. */
  ADI_HEADING_LIKE_CLUE, /* Such as `Pregunta` or `Back`. */
  ADI_HEADING_LANGUAGE,
  ADI_HEADING_OTHER, /* Such as `Tema` or `N.º`. */
  ADI_N_HEADINGS
} AdiHeading;

/* @is_exact, which may be NULL, tells `Pista` from `Pista 1` or `pista_en`. */
AdiHeading adi_headings_classify (const char *cell, gboolean *is_exact);

typedef enum {
  ADI_NAME_HEADING_NONE,
  ADI_NAME_HEADING_NAME, /* The given name beside a column of surnames, and else the whole. */
  ADI_NAME_HEADING_SURNAME,
  ADI_NAME_HEADING_PUPIL,
  ADI_NAME_HEADING_GIVEN_FIRST,
  ADI_NAME_HEADING_SURNAMES_FIRST,
} AdiNameHeading;

AdiNameHeading adi_headings_classify_name (const char *cell);

/* Whether @cells, of which any may be NULL, prove a header. One heading alone may be a word. */
gboolean adi_headings_are_certain (char *const *cells, guint width, gboolean is_roster);

/* What follows a label such as `Pista 2:` of the kind @heading, or @line itself. */
const char *adi_headings_skip_label (const char *line, AdiHeading heading);

/* Whether @text starts as the lines around a list do: `Semana…`, `Nombre…`, `Gracias…`. */
gboolean adi_keywords_is_paperwork (const char *text);

/* Whether @text has such as `palabras` or `vocabulario` in it. */
gboolean adi_keywords_speaks_of_words (const char *text);

/* Whether @cell names a level. @level may be NULL. */
gboolean adi_keywords_parse_level (const char *cell, AdiLevel *level);
