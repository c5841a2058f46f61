#pragma once

#include <glib.h>

/* The standard streams, which carry UTF-8 and bare line feeds on every system. */

/* Makes g_print() and g_printerr() do so too. adi_program_start() calls it. */
void adi_console_set_up (void);

/* Whether a person is typing, as opposed to a pipe or a file. */
gboolean adi_console_is_interactive (void);

/* Writes to stdout. Unlike g_print(), it never converts to the locale's encoding. */
void adi_console_write (const char *text);

/* The next byte of the input, or EOF. */
int adi_console_read_byte (void);

/* A line that a person types unseen, without its end, or NULL. */
char *adi_console_read_hidden (void);

/* Each is called in the main loop. */
typedef struct {
  void (*interrupted) (gpointer data); /* By Ctrl+C. */
  void (*ended) (gpointer data);       /* The terminal closes, or the computer shuts down. */
  void (*typed) (const char *line, gpointer data);
  gpointer data;
} AdiConsoleListener;

/* There is one listener, until this is called with NULL. */
void adi_console_listen (const AdiConsoleListener *listener);

/* From now on, the input's lines go to the listener. */
void adi_console_pass_lines (void);
