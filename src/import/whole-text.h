#pragma once

#include <glib.h>

/* What is done to a text as a whole before its lines are read. @text is valid UTF-8. */

/* Gives every line the same end, and empties the fences around text copied from a chat. */
char *adi_whole_text_even_lines (const char *text);

/* Gives one row a line to text that has them otherwise: all on one line between semicolons, as
 * Quizlet may export them, or each inside quotes, as a spreadsheet saves CSV that it did not split.
 * NULL for any other text. */
char *adi_whole_text_unfold_rows (const char *text);
