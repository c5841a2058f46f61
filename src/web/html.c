#include "html.h"

void
adi_html_add (GString *html, const char *format, ...)
{
  g_autofree char *escaped = NULL;
  va_list arguments;

  va_start (arguments, format);
  escaped = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, escaped);
}

void
adi_html_join (GString *html, const char *markup, ...)
{
  va_list arguments;

  va_start (arguments, markup);
  g_string_append (html, markup);
  for (const char *text; (text = va_arg (arguments, const char *)) != NULL;) {
    g_autofree char *escaped = g_markup_escape_text (text, -1);

    g_string_append (html, escaped);
    g_string_append (html, va_arg (arguments, const char *));
  }
  va_end (arguments);
}
