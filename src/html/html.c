#include "html.h"

#include "config.h"
#include "emoji.h"

#include <gio/gio.h>

#include <string.h>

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
    /* Nearly all text has nothing to escape, and needs no copy. */
    g_autofree char *escaped =
        strpbrk (text, "&<>'\"") != NULL ? g_markup_escape_text (text, -1) : NULL;

    g_string_append (html, escaped != NULL ? escaped : text);
    g_string_append (html, va_arg (arguments, const char *));
  }
  va_end (arguments);
}

void
adi_html_take (GString *html, const char *before, char *text, const char *after)
{
  if (text != NULL)
    adi_html_join (html, before, text, after, NULL);
  g_free (text);
}

void
adi_html_add_emoji (GString *html, const char *emoji)
{
  const char *art = adi_emoji_get_art (emoji);

  if (art != NULL)
    adi_html_join (html, "<img class=\"emoji\" src=\"/art/", art, ".svg\" alt=\"\">", NULL);
}

GBytes *
adi_html_read_asset (const char *path)
{
  g_autofree char *resource = g_strconcat (RESOURCE_PREFIX, path, NULL);
  g_autofree char *art = NULL;
  char *svg;

  if (!g_pattern_match_simple ("/art/" ADI_EMOJI_ART "*.svg", path))
    return g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  art = g_strndup (path + strlen ("/art/"), strlen (path) - strlen ("/art/.svg"));
  svg = adi_emoji_art_get_svg (art);
  return svg != NULL ? g_bytes_new_take (svg, strlen (svg)) : NULL;
}
