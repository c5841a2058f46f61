#include "syllables.h"

gboolean
adi_is_one_of (gunichar c, const char *letters)
{
  return c != 0 && g_utf8_strchr (letters, -1, c) != NULL;
}

gboolean
adi_is_vowel (gunichar c)
{
  return adi_is_one_of (c, "aeiouáéíóúü");
}

gunichar
adi_drop_accent (gunichar c)
{
  gunichar base, mark;

  return c > 'z' && adi_is_one_of (c, "áéíóú") && g_unichar_decompose (c, &base, &mark) ? base : c;
}

gboolean
adi_accent_parts_vowels (const gunichar *word, glong place)
{
  glong before = place - 1 - (place > 0 && word[place - 1] == 'h');
  glong after = place + 1 + (word[place + 1] == 'h');

  return adi_is_one_of (word[place], "íú") &&
         ((before >= 0 && adi_is_one_of (word[before], "aeo")) ||
          adi_is_one_of (word[after], "aeo"));
}

/* Whether two consonants start a syllable together. */
static gboolean
go_together (gunichar first, gunichar second)
{
  return (second == 'r' && adi_is_one_of (first, "bcdfgkprt")) ||
         (second == 'l' && adi_is_one_of (first, "bcfgklp")) || (second == 'h' && first == 'c');
}

static gboolean
starts_syllable (const gunichar *word, glong place)
{
  gunichar before = word[place - 1], here = word[place], next = word[place + 1];

  /* Two strong vowels are said apart. An accent on I or U parts it from its neighbour. */
  if (adi_is_vowel (here))
    return adi_is_one_of (before, "aeoáéíóú") && adi_is_one_of (here, "aeoáéíóú");
  if (adi_is_vowel (next))
    return !go_together (before, here);
  return go_together (here, next) && adi_is_vowel (word[place + 2]);
}

GStrv
adi_syllables_split (const char *word)
{
  glong length = 0;
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (word, -1, &length);
  g_autoptr (GString) spaced = g_string_new (NULL);
  gboolean has_vowel = FALSE;

  for (glong place = 0; place < length; place++) {
    if (has_vowel && starts_syllable (letters, place)) {
      g_string_append_c (spaced, ' ');
      has_vowel = FALSE;
    }
    has_vowel |= adi_is_vowel (letters[place]);
    g_string_append_unichar (spaced, letters[place]);
  }
  return g_strsplit (spaced->str, " ", -1);
}
