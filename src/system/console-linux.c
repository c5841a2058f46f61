#include "console.h"

#include <glib-unix.h>
#include <stdio.h>
#include <unistd.h>

static const int signals[] = { SIGINT, SIGTERM, SIGHUP };

static const AdiConsoleListener *current;
static guint signal_watches[G_N_ELEMENTS (signals)];
static guint input_watch;

void
adi_console_set_up (void)
{
}

gboolean
adi_console_is_interactive (void)
{
  return isatty (STDIN_FILENO);
}

void
adi_console_write (const char *text)
{
  (void) fputs (text, stdout);
}

int
adi_console_read_byte (void)
{
  return getchar ();
}

char *
adi_console_read_hidden (void)
{
  return g_strdup (getpass (""));
}

static gboolean
on_signal (gpointer number)
{
  (GPOINTER_TO_INT (number) == SIGINT ? current->interrupted : current->ended) (current->data);
  return G_SOURCE_CONTINUE;
}

void
adi_console_listen (const AdiConsoleListener *listener)
{
  current = listener;
  g_clear_handle_id (&input_watch, g_source_remove);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++) {
    g_clear_handle_id (&signal_watches[i], g_source_remove);
    if (listener != NULL)
      signal_watches[i] = g_unix_signal_add (signals[i], on_signal, GINT_TO_POINTER (signals[i]));
  }
}

static gboolean
on_input (GIOChannel *input, GIOCondition condition, gpointer data)
{
  g_autofree char *line = NULL;

  if (g_io_channel_read_line (input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL) {
    input_watch = 0;
    return G_SOURCE_REMOVE;
  }
  current->typed (g_strchomp (line), current->data);
  return G_SOURCE_CONTINUE;
}

void
adi_console_pass_lines (void)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STDIN_FILENO);

  /* Reading the terminal would otherwise stop a program that runs in the background. */
  (void) signal (SIGTTIN, SIG_IGN);
  g_io_channel_set_encoding (input, NULL, NULL);
  if (input_watch == 0)
    input_watch = g_io_add_watch (input, G_IO_IN | G_IO_HUP, on_input, NULL);
}
