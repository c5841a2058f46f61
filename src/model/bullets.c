#include "bullets.h"

#include <glib.h>
#include <string.h>

/* The last three are Word's bullets, from the private area of its symbol fonts. */
#define BULLETS "-*•◦‣⁃∙·▪▫■□●○➢➤►✓✔☐☑→–—\uF0B7\uF0A7\uF0D8"
#define DIGITS "0123456789"

static const char *
skip_blanks (const char *p)
{
  while (*p != '\0' && *p != '\n' && !g_unichar_isgraph (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

/* A letter counts in `a) gato` and `a. gato`, but not in `A. Machado`. Word writes an inner bullet
 * as an `o`, and a tab after it as after a Roman numeral. */
static const char *
skip_letter (const char *start)
{
  const char *letter = start + (*start == '(');
  const char *after_roman = start + strspn (start, "IVXivx");

  if ((g_ascii_isalpha (letter[0]) && letter[1] == ')') ||
      (g_ascii_islower (letter[0]) && letter[1] == '.' && g_ascii_isspace (letter[2])))
    return letter + 2;
  if (after_roman > start && g_str_has_prefix (after_roman, ".\t"))
    return after_roman + 1;
  return start + g_str_has_prefix (start, "o\t");
}

static const char *
skip_number (const char *start)
{
  const char *digits = start + (*start == '(');
  const char *p = digits + strspn (digits, DIGITS);
  const char *dash = p + (*p == ' ');

  if (p == digits)
    return skip_letter (start);
  /* `1- gato` and `1 - gato` are numbered, but `3 - 2` is not. */
  if (g_str_has_prefix (dash, "- ") && !g_ascii_isdigit (dash[2]))
    return dash + 1;
  if (*p != '.' && *p != ')')
    return start;
  p++;
  /* `1.5 litros` and `1.º de mayo` are not numbered. */
  if (g_ascii_isdigit (*p) || g_str_has_prefix (p, "º") || g_str_has_prefix (p, "ª") ||
      g_str_has_prefix (p, "°") || g_str_has_prefix (p, "er "))
    return start;
  return p + (*p == '-' || *p == ')');
}

const char *
adi_bullet_skip (const char *line)
{
  const char *start = skip_blanks (line);
  const char *end = skip_number (start);

  if (end == start && *start != '\0' && !g_ascii_isalnum (*start) &&
      g_utf8_strchr (BULLETS, -1, g_utf8_get_char (start)) != NULL) {
    end = g_utf8_next_char (start);
    /* `-5 grados` keeps its sign, and `**gato**` both its stars. */
    if (g_ascii_isdigit (*end) || *end == '*')
      end = start;
  }
  return end != start ? skip_blanks (end) : line;
}
