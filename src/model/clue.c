#include "clue.h"

#include <string.h>

/* Shorter words differ by an accent or an S alone: «té» and «te», «mes» and «me». */
#define MIN_STEM 3

static const char *
skip (const char *text, gboolean letters)
{
  while (*text != '\0' && g_unichar_isalnum (g_utf8_get_char (text)) == letters)
    text = g_utf8_next_char (text);
  return text;
}

static char *
read_word (const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, skip (text, TRUE) - text);

  return g_utf8_strlen (lower, -1) < MIN_STEM ? g_steal_pointer (&lower)
                                              : g_str_to_ascii (lower, "C");
}

/* Whether @form is @base in the plural, or with @gendered in the feminine. */
static gboolean
is_inflected (const char *form, const char *base, gboolean gendered)
{
  static const char *const changes[][2] = {
    { "", "s" },
    { "", "es" },
    { "z", "ces" },
    { "y", "ies" },
    { "f", "ves" },
    { "fe", "ves" },
    /* The feminines. */
    { "", "a" },
    { "", "as" },
    { "o", "a" },
    { "o", "as" },
    { "e", "a" },
    { "os", "as" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes) / (gendered ? 1 : 2); i++) {
    gsize stem = strlen (base) - strlen (changes[i][0]);

    if (g_utf8_strlen (base, -1) >= MIN_STEM && g_str_has_suffix (base, changes[i][0]) &&
        strncmp (form, base, stem) == 0 && g_str_equal (form + stem, changes[i][1]))
      return TRUE;
  }
  return FALSE;
}

/* Where @phrase ends in @text, if @text starts with it; else NULL. */
static const char *
match_phrase (const char *text, const char *phrase, gboolean gendered)
{
  const char *end = NULL;

  for (phrase = skip (phrase, FALSE); *phrase != '\0'; phrase = skip (skip (phrase, TRUE), FALSE)) {
    g_autofree char *wanted = read_word (phrase);
    g_autofree char *found = read_word (text);

    if (!g_str_equal (wanted, found) && !is_inflected (found, wanted, gendered) &&
        !is_inflected (wanted, found, gendered))
      return NULL;
    end = skip (text, TRUE);
    text = skip (end, FALSE);
  }
  return end;
}

static const char *const articles[] = { "el",   "la",  "los", "las", "un", "una", "unos",
                                        "unas", "the", "a",   "an",  "to", NULL };

static const char *
skip_article (const char *phrase)
{
  const char *start = skip (phrase, FALSE);
  g_autofree char *first = read_word (start);
  const char *rest = skip (skip (start, TRUE), FALSE);

  return g_strv_contains (articles, first) && *rest != '\0' ? rest : phrase;
}

char *
adi_clue_blank (const char *clue, const char *word)
{
  g_autofree char *entry = g_strndup (word, 1 + strcspn (word + (*word != '\0'), "("));
  g_auto (GStrv) sides = g_strsplit (entry, "/", -1);
  gboolean gendered = strpbrk (word, "/(") != NULL;
  GString *blanked = g_string_new (NULL);

  while (*clue != '\0') {
    const char *start = skip (clue, FALSE), *end = NULL;

    /* A short side is an ending or an article. */
    for (guint i = 0; sides[i] != NULL && end == NULL; i++)
      if (sides[1] == NULL || strlen (sides[i]) >= MIN_STEM)
        end = match_phrase (start, skip_article (sides[i]), gendered);
    g_string_append_len (blanked, clue, (end != NULL ? start : skip (start, TRUE)) - clue);
    g_string_append (blanked, end != NULL ? ADI_CLUE_BLANK : "");
    clue = end != NULL ? end : skip (start, TRUE);
  }
  return g_string_free (blanked, FALSE);
}

gboolean
adi_clue_is_bare (const char *blanked)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (blanked, NULL, NULL);

  for (char **word = words; *word != NULL; word++)
    if (!g_strv_contains (articles, *word))
      return FALSE;
  /* An emoji says something. */
  return strstr (blanked, ADI_CLUE_BLANK) != NULL &&
         !g_regex_match_simple ("\\p{So}", blanked, 0, 0);
}
