#include "html.h"

#include <string.h>

static void
add_escaped (GString *html, const char *text)
{
  g_autofree char *escaped = strpbrk (text, "<>&'\"") ? g_markup_escape_text (text, -1) : NULL;

  g_string_append (html, escaped != NULL ? escaped : text);
}

static void
add_number (GString *html, guint number)
{
  if (number >= 10)
    add_number (html, number / 10);
  g_string_append_c (html, '0' + number % 10);
}

void
adi_html_add (GString *html, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  for (const char *mark; (mark = strchr (format, '%')) != NULL; format = mark + 2) {
    g_string_append_len (html, format, mark - format);
    g_assert (mark[1] == 's' || mark[1] == 'u');
    if (mark[1] == 's')
      add_escaped (html, va_arg (arguments, const char *));
    else
      add_number (html, va_arg (arguments, guint));
  }
  va_end (arguments);
  g_string_append (html, format);
}

void
adi_html_take (GString *html, const char *format, char *text)
{
  const char *mark = strstr (format, "%s");

  if (text == NULL)
    return;
  g_string_append_len (html, format, mark - format);
  add_escaped (html, text);
  g_string_append (html, mark + 2);
  g_free (text);
}
