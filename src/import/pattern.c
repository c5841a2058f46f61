#include "pattern.h"

#include "letters.h"

#include <string.h>

GRegex *
adi_pattern_get (AdiPattern *pattern)
{
  if (g_once_init_enter (&pattern->regex))
    g_once_init_leave (&pattern->regex, g_regex_new (pattern->source, 0, 0, NULL));
  return pattern->regex;
}

static gboolean
may_match (const AdiPattern *pattern, const char *text)
{
  return pattern->signs == NULL || strpbrk (text, pattern->signs) != NULL;
}

const char *
adi_pattern_find (AdiPattern *pattern, const char *text, const char **end)
{
  g_autoptr (GMatchInfo) match = NULL;
  int from;
  int to;

  if (!may_match (pattern, text) || !g_regex_match (adi_pattern_get (pattern), text, 0, &match) ||
      !g_match_info_fetch_pos (match, 0, &from, &to))
    return NULL;
  if (end != NULL)
    *end = text + to;
  return text + from;
}

const char *
adi_pattern_skip (AdiPattern *pattern, const char *text)
{
  adi_pattern_find (pattern, text, &text);
  return text;
}

char *
adi_pattern_replace (AdiPattern *pattern, const char *text, const char *replacement)
{
  char *result =
      may_match (pattern, text) && strnlen (text, ADI_MAX_INPUT_BYTES + 1) <= ADI_MAX_INPUT_BYTES
          ? g_regex_replace (adi_pattern_get (pattern), text, -1, 0, replacement, 0, NULL)
          : NULL;

  return result != NULL ? result : g_strdup (text);
}

GStrv
adi_pattern_split (AdiPattern *pattern, const char *text, int max_parts)
{
  GStrv parts = g_regex_split_full (adi_pattern_get (pattern), text, -1, 0, 0, max_parts, NULL);

  return parts != NULL ? parts : g_strdupv ((char *[]){ (char *) text, NULL });
}
