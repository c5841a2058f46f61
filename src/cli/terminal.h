#pragma once

#include <glib.h>

/* Prints data for another program, which is UTF-8 in every locale. */
void adi_terminal_print_data (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints one line. */
void adi_terminal_say (const char *line);

/* Prints one line and frees it. NULL prints nothing. */
void adi_terminal_say_take (char *line);

/* Shows @prompt unless it is NULL, flushes, and reads a line without its end. Returns NULL at the
 * end of the input. A very long line is cut just past the length that the model refuses. */
char *adi_terminal_ask (const char *prompt);

/* The same, without showing what is typed. */
char *adi_terminal_ask_hidden (const char *prompt);

/* Asks until the answer is yes or no. The end of the input is a no. */
gboolean adi_terminal_confirm (const char *question);

/* Asks once. Any other answer is a no, and is kept as the next line to be read. */
gboolean adi_terminal_offer (const char *question);

/* Whether @line says @words, whatever its letter case and spacing. */
gboolean adi_terminal_says (const char *line, const char *words);
