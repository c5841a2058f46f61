#include "terminal.h"

#include "console.h"
#include "letters.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *typed_ahead;

void
adi_terminal_print_data (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  adi_console_write (text);
}

void
adi_terminal_say (const char *line)
{
  g_print ("%s\n", line);
}

void
adi_terminal_say_take (char *line)
{
  if (line != NULL)
    adi_terminal_say (line);
  g_free (line);
}

char *
adi_terminal_ask (const char *prompt)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int c;

  if (typed_ahead != NULL)
    return g_steal_pointer (&typed_ahead);
  /* A pipe echoes nothing, so there the prompt ends its own line. */
  if (prompt != NULL)
    g_print ("%s%s", prompt, adi_console_is_interactive () ? " " : "\n");
  (void) fflush (stdout);

  while ((c = adi_console_read_byte ()) != EOF && c != '\n')
    if (c != '\0' && line->len <= ADI_MAX_INPUT_BYTES)
      g_string_append_c (line, (char) c);
  if (c == EOF && prompt != NULL && adi_console_is_interactive ())
    g_print ("\n");
  return c == EOF && line->len == 0 ? NULL : g_strdup (line->str);
}

char *
adi_terminal_ask_hidden (const char *prompt)
{
  g_autofree char *line = NULL;

  if (!adi_console_is_interactive ())
    return adi_terminal_ask (prompt);
  (void) fflush (stdout);
  g_print ("%s ", prompt);
  line = adi_console_read_hidden ();
  return line != NULL && *line != '\0' ? g_steal_pointer (&line) : NULL;
}

gboolean
adi_terminal_says (const char *line, const char *words)
{
  g_autofree char *clean = adi_letters_clean (line, NULL);
  g_autofree char *said = g_utf8_casefold (clean != NULL ? clean : "", -1);
  g_autofree char *wanted = g_utf8_casefold (words, -1);

  return g_str_equal (said, wanted);
}

typedef enum {
  ANSWER_NO,
  ANSWER_YES,
  ANSWER_OTHER,
} Answer;

/* Leaves in @line what was typed. */
static Answer
ask_yes_or_no (const char *question, char **line)
{
  g_autofree char *prompt = g_strdup_printf ("%s (%s/N)", question, C_ ("key for yes", "Y"));
  g_autofree char *yes = adi_letters_fold (_ ("Yes"));
  g_autofree char *clean = NULL;
  g_autofree char *answer = NULL;

  *line = adi_terminal_ask (prompt);
  clean = adi_letters_clean (*line != NULL ? *line : "n", NULL);
  answer = adi_letters_fold (clean != NULL ? clean : "");
  if (g_str_equal (answer, "N") || g_str_equal (answer, "NO"))
    return ANSWER_NO;
  return g_str_equal (answer, C_ ("key for yes", "Y")) || g_str_equal (answer, yes) ? ANSWER_YES
                                                                                    : ANSWER_OTHER;
}

gboolean
adi_terminal_offer (const char *question)
{
  g_autofree char *line = NULL;
  Answer answer = ask_yes_or_no (question, &line);

  if (answer == ANSWER_OTHER && *line != '\0')
    typed_ahead = g_steal_pointer (&line);
  return answer == ANSWER_YES;
}

gboolean
adi_terminal_confirm (const char *question)
{
  for (;;) {
    g_autofree char *line = NULL;
    Answer answer = ask_yes_or_no (question, &line);

    if (answer != ANSWER_OTHER)
      return answer == ANSWER_YES;
  }
}
