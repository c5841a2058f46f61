#pragma once

#include <glib.h>

/* A regular expression that is compiled when it is first used, as a static variable.
 * A repeat that may start anywhere needs a bound, or a long line takes quadratic time. */
typedef struct {
  const char *source;
  const char *signs; /* Optional: find and replace pass over a text with none of these bytes. */
  GRegex *regex;
} AdiPattern;

GRegex *adi_pattern_get (AdiPattern *pattern);

/* Where the first match in @text starts, or NULL. @end may be NULL. */
const char *adi_pattern_find (AdiPattern *pattern, const char *text, const char **end);

/* What follows the first match, or @text itself when there is none. */
const char *adi_pattern_skip (AdiPattern *pattern, const char *text);

/* Text too long for any entry stays as it is, since each match checks the whole of it again. */
char *adi_pattern_replace (AdiPattern *pattern, const char *text, const char *replacement);
GStrv adi_pattern_split (AdiPattern *pattern, const char *text, int max_parts);
