#pragma once

#include "cell.h"
#include "grid.h"
#include "pupil-name.h"

/* What a grid is taken to mean: a role for each column and a verdict on each row. */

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

/* What a teacher may decide about a source, in place of what would be judged from its shape. All
 * zeros reads a word list in UTF-8 and decides nothing. */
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

#define ADI_NO_ROW G_MAXUINT

typedef enum {
  ADI_VERDICT_ENTRY,
  ADI_VERDICT_REST_OF_CLUE, /* It carries on the clue of the entry above. */
  ADI_VERDICT_HEADER,
  ADI_VERDICT_TITLE,
  ADI_VERDICT_BLANK,   /* A rule, or a row that was numbered ahead of use. */
  ADI_VERDICT_DROPPED, /* By the teacher. */
  /* A row with one of these is reported as skipped. */
  ADI_VERDICT_NOISE,
  ADI_VERDICT_OFF,
  ADI_VERDICT_REFUSED,
} AdiRowVerdict;

typedef struct {
  guint header; /* The index of each of these rows, or ADI_NO_ROW. */
  guint title;
  gboolean is_header_certain;
  gboolean has_mixed_names; /* Some run the other way than their column's role says. */
  AdiRole roles[ADI_MAX_COLUMNS];
  guint8 *verdicts; /* An AdiRowVerdict for each row. */
} AdiLayout;

/* Lays out @grid, and lets @choices overrule that. */
void adi_layout_find (AdiLayout *layout, AdiGrid *grid, const AdiChoices *choices);

/* Its steps, in order. Each notes its doubts in @grid. */
void adi_header_find (AdiGrid *grid, gboolean is_roster, AdiLayout *layout);
void adi_columns_judge_words (AdiGrid *grid, AdiLayout *layout);
void adi_columns_judge_names (AdiGrid *grid, AdiLayout *layout);
void adi_rows_judge (AdiGrid *grid, gboolean is_roster, AdiLayout *layout);

/* What one column holds, in a sample of the rows. */
typedef struct {
  guint filled;
  guint kinds[ADI_N_CELL_KINDS];
  guint cases[ADI_N_CASES];
  guint distinct;
  guint words;   /* In all its cells of text. */
  guint phrases; /* Cells of three words or more. */
  guint levels;
  guint bullets;
  guint plurals;
  guint runs; /* Cells that are words between commas. */
} AdiColumnShape;

typedef struct {
  guint n_rows;
  guint n_tables;    /* Of them, the rows of a table inside a text. */
  guint usual_width; /* How many filled cells most of them have. */
  AdiColumnShape columns[ADI_MAX_COLUMNS];
} AdiGridShape;

/* Samples the rows from the index @first on. Where there is a table, the text around it does not
 * count. */
void adi_grid_shape_measure (AdiGridShape *shape, const AdiGrid *grid, guint first);

/* Whether the columns are two or more tables of pairs, each with an empty column after it or with
 * one title, in the row @titles, over both of its own. @titles may be ADI_NO_ROW. */
gboolean adi_grid_shape_is_side_by_side (const AdiGridShape *shape, const AdiGrid *grid,
                                         guint titles);

/* Whether @count is four fifths or more of the filled cells of @column, which has some. */
gboolean adi_column_is_mostly (const AdiColumnShape *column, guint count);

/* Whether half its cells or more are text. */
gboolean adi_column_is_text (const AdiColumnShape *column);

/* Whether it repeats a few values, as a column of topics or of word classes does. */
gboolean adi_column_is_tags (const AdiColumnShape *column);

/* A pupil's name without the number before it and with its spaces evened, or NULL if it is too
 * long. */
char *adi_names_clean (const char *text);

/* Whether @full is plainly written the other way round than @surnames_first says. */
gboolean adi_names_run_backwards (const char *full, gboolean surnames_first);

/* Whether the surnames come first is settled by a comma, and else by @surnames_first. */
AdiPupilName *adi_names_split (const char *full, gboolean surnames_first);
