/* A console is read and written in UTF-16, whatever its code page, and a pipe or a file as it is.
 */

#include "console.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#define CHUNK 4096
#define CONTROL_Z 0x1A

static const AdiConsoleListener *current;

static gboolean
is_console (HANDLE handle)
{
  DWORD mode;

  return GetConsoleMode (handle, &mode);
}

static void
write_wide (HANDLE console, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = 0;
  g_autofree wchar_t *wide = g_utf8_to_utf16 (valid, -1, NULL, &length, NULL);
  DWORD written;

  WriteConsoleW (console, wide, length, &written, NULL);
}

static void
write_to (FILE *stream, DWORD which, const char *text)
{
  HANDLE handle = GetStdHandle (which);

  if (is_console (handle)) {
    write_wide (handle, text);
  } else if (GetFileType (handle) != FILE_TYPE_UNKNOWN) {
    (void) fputs (text, stream);
  } else if (AttachConsole (ATTACH_PARENT_PROCESS)) {
    /* A program with windows has no console, so it borrows the one that it was started from. */
    handle =
        CreateFileW (L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    write_wide (handle, text);
    CloseHandle (handle);
    FreeConsole ();
  }
}

void
adi_console_write (const char *text)
{
  write_to (stdout, STD_OUTPUT_HANDLE, text);
}

static void
print (const char *text)
{
  adi_console_write (text);
  (void) fflush (stdout);
}

static void
print_error (const char *text)
{
  write_to (stderr, STD_ERROR_HANDLE, text);
  (void) fflush (stderr);
}

void
adi_console_set_up (void)
{
  _setmode (_fileno (stdout), O_BINARY);
  _setmode (_fileno (stderr), O_BINARY);
  g_set_print_handler (print);
  g_set_printerr_handler (print_error);
}

gboolean
adi_console_is_interactive (void)
{
  return is_console (GetStdHandle (STD_INPUT_HANDLE));
}

/* Returns 0 at the end. Not through stdin, whose lock a waiting thread would hold at the exit. */
static DWORD
read_chunk (char *bytes, DWORD size)
{
  HANDLE input = GetStdHandle (STD_INPUT_HANDLE);
  wchar_t wide[CHUNK];
  DWORD count = 0;

  if (!is_console (input))
    return ReadFile (input, bytes, size, &count, NULL) ? count : 0;
  if (!ReadConsoleW (input, wide, CHUNK, &count, NULL) || count == 0 || wide[0] == CONTROL_Z)
    return 0;
  return WideCharToMultiByte (CP_UTF8, 0, wide, (int) count, bytes, (int) size, NULL, NULL);
}

int
adi_console_read_byte (void)
{
  static char bytes[3 * CHUNK];
  static DWORD count, next;

  do {
    if (next == count) {
      next = 0;
      if ((count = read_chunk (bytes, sizeof bytes)) == 0)
        return EOF;
    }
  } while (bytes[next++] == '\r');
  return (guchar) bytes[next - 1];
}

static char *
read_line (void)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int byte;

  while ((byte = adi_console_read_byte ()) != EOF && byte != '\n')
    g_string_append_c (line, (char) byte);
  return byte == EOF && line->len == 0 ? NULL : g_strdup (line->str);
}

char *
adi_console_read_hidden (void)
{
  HANDLE input = GetStdHandle (STD_INPUT_HANDLE);
  DWORD mode = 0;
  char *line;

  GetConsoleMode (input, &mode);
  SetConsoleMode (input, mode & ~ENABLE_ECHO_INPUT);
  line = read_line ();
  SetConsoleMode (input, mode);
  print ("\n");
  return line;
}

static void
tell_event (gpointer event)
{
  if (current != NULL)
    (GPOINTER_TO_UINT (event) == CTRL_C_EVENT ? current->interrupted
                                              : current->ended) (current->data);
}

/* It runs in a thread of its own. */
static BOOL WINAPI
on_event (DWORD event)
{
  g_idle_add_once (tell_event, GUINT_TO_POINTER (event));
  /* After the other events, Windows ends the program as soon as this returns. */
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
    Sleep (INFINITE);
  return TRUE;
}

void
adi_console_listen (const AdiConsoleListener *listener)
{
  current = listener;
  SetConsoleCtrlHandler (on_event, listener != NULL);
}

static void
tell_line (gpointer line)
{
  if (current != NULL)
    current->typed (g_strchomp (line), current->data);
  g_free (line);
}

static gpointer
read_lines (gpointer data)
{
  for (char *line; (line = read_line ()) != NULL;)
    g_idle_add_once (tell_line, line);
  return NULL;
}

void
adi_console_pass_lines (void)
{
  static GThread *reader;

  if (reader == NULL)
    reader = g_thread_new ("input", read_lines, NULL);
}
