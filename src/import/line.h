#pragma once

#include "grid.h"

/* The lines of a text, as a program writes them or a person types them. */

/* A place among the lines of a text. A copy of it reads ahead without moving the original. */
typedef struct {
  const char *next; /* UTF-8 whose lines end in \n alone. */
  guint number;     /* Of the rows passed. */
} AdiCursor;

/* Moves past blank lines, and returns whether any text is left. */
gboolean adi_cursor_find_line (AdiCursor *cursor);

/* The next line without its end. */
char *adi_cursor_peek_line (const AdiCursor *cursor);
void adi_cursor_skip_line (AdiCursor *cursor);

/* Replaces @row with the next row of CSV fields, which spans lines where a quoted field does. Fails
 * where a comma or semicolon file ends inside quotes. */
gboolean adi_cursor_read_row (AdiCursor *cursor, char separator, AdiRow *row, GError **error);

/* Passes over what stands before the text: a chat's time and sender, a heading's or a comment's
 * sign, and a bullet or a number. Adds to @marks what they tell. */
const char *adi_line_skip_lead (const char *line, guint *marks);

/* Splits @line into the cells of @row at a colon, a dash, brackets, a period or wide spaces.
 * Returns FALSE, and leaves @row alone, if it has none. */
gboolean adi_line_split (const char *line, AdiSeparator separator, AdiRow *row);

/* Where the first dash, arrow, equals sign or the like that parts two texts starts, or NULL. */
const char *adi_line_find_dash (const char *line);

/* Splits a row of a Markdown table, or returns FALSE if @line is none. */
gboolean adi_line_split_table_row (const char *line, AdiRow *row);

/* The words of a line such as `gato, perro y pez`. */
typedef struct {
  GPtrArray *items;
  guint n_phrases;      /* Items of three words or more. */
  guint most_words;     /* In one item. */
  const char *split;    /* The item that an `y` led in, or NULL. */
  gboolean is_numbered; /* As in `1. gato 2. perro`. */
  char *lead;           /* The sentence that runs into the first word, or NULL. */
  char *rest;           /* The sentence that follows the run, or NULL. */
} AdiRun;

void adi_run_parse (AdiRun *run, const char *line);
void adi_run_clear (AdiRun *run);

/* Whether there are three items or more, and hardly any reads as a clue. */
gboolean adi_run_is_words (const AdiRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiRun, adi_run_clear)
