#pragma once

#include "row.h"

/* What a teacher may decide about a source, in place of what would be judged from its shape. */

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

typedef enum {
  ADI_ROLE_IGNORE,
  ADI_ROLE_WORD,
  ADI_ROLE_CLUE, /* With several columns of words, of the nearest on its left. */
  ADI_ROLE_LEVEL,
  ADI_ROLE_PICTURE,
  ADI_ROLE_MORE_WORDS, /* A cell may hold several, between commas. */
  ADI_ROLE_GIVEN_NAME,
  ADI_ROLE_SURNAME,
  ADI_ROLE_FULL_NAME,
  ADI_ROLE_SURNAMES_FIRST, /* A full name that ends in the given name. */
  ADI_N_ROLES
} AdiRole;

#define ADI_NO_COLUMN G_MAXUINT

typedef struct {
  guint index; /* In the grid. */
  gboolean keep;
  GStrv cells; /* NULL unless the row was mended. */
} AdiRowChoice;

/* All zeros reads a word list in UTF-8 and decides nothing. */
typedef struct {
  gboolean is_roster;
  const char *encoding; /* A label from adi_encodings, or a name that iconv knows. Not owned. */
  AdiSeparator separator;
  guint sheet; /* From 1. */
  gboolean has_roles;
  AdiRole roles[ADI_MAX_COLUMNS];
  GArray *rows; /* Of AdiRowChoice, or NULL. A later one overrules an earlier. */
} AdiChoices;

void adi_choices_copy (const AdiChoices *from, AdiChoices *to);

/* Drops what was decided of rows and columns, which another reading of the source outdates. */
void adi_choices_clear (AdiChoices *choices);

/* @cells, which are copied, may be NULL. */
void adi_choices_set_row (AdiChoices *choices, guint index, gboolean keep, GStrv cells);

/* Gives @column its @role. A role that only one column can have leaves the one that had it, which
 * gets the old role of @column: so making the clues the words swaps them. */
void adi_choices_set_role (AdiChoices *choices, const AdiRole *present, guint column, AdiRole role);

/* The first column with @role, or ADI_NO_COLUMN. */
guint adi_roles_find (const AdiRole *roles, AdiRole role);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiChoices, adi_choices_clear)
