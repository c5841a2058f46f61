#include "word-forms.h"

#include "lexicon.h"
#include "syllables.h"
#include "word-language.h"

#include <string.h>

/* The first that fits is taken. S and Z are one sound, as are LL and Y, for most speakers. */
static const struct {
  const char *letters;
  const char *sound;
  gboolean before_e_or_i;
} sounds[] = {
  { "ch", "C", FALSE }, { "ll", "y", FALSE }, { "hi", "y", TRUE }, { "h", "", FALSE },
  { "qu", "k", TRUE },  { "gu", "g", TRUE },  { "g", "j", TRUE },  { "c", "s", TRUE },
  { "c", "k", FALSE },  { "z", "s", FALSE },  { "v", "b", FALSE }, { "ü", "u", FALSE },
  { "x", "ks", FALSE }, { "ñ", "N", FALSE },
};

static const char *
append_sound (GString *sound, const char *p)
{
  for (guint i = 0; i < G_N_ELEMENTS (sounds); i++)
    if (g_str_has_prefix (p, sounds[i].letters) &&
        (!sounds[i].before_e_or_i ||
         adi_is_one_of (g_utf8_get_char (p + strlen (sounds[i].letters)), "eiéí"))) {
      g_string_append (sound, sounds[i].sound);
      return p + strlen (sounds[i].letters);
    }
  g_string_append_unichar (sound, *p == 'y' && p[1] == '\0' ? 'i' : g_utf8_get_char (p));
  return g_utf8_next_char (p);
}

/* Its sounds, how many syllables it has, and which of them is stressed. */
static char *
sound_out (const char *word)
{
  g_autoptr (GString) sound = g_string_new (NULL);
  g_autofree char *plain = NULL;
  const char *before = "";
  guint syllables = 0, stressed = 0;

  for (const char *p = word; *p != '\0';)
    p = append_sound (sound, p);
  for (const char *p = sound->str; *p != '\0'; before = p, p = g_utf8_next_char (p)) {
    if (adi_is_one_of (g_utf8_get_char (p), "aeiouáéíóú"))
      syllables += !adi_is_one_of (g_utf8_get_char (before), "aeiouáéíóú") ||
                   (!adi_is_one_of (g_utf8_get_char (before), "iu") &&
                    !adi_is_one_of (g_utf8_get_char (p), "iu"));
    if (adi_is_one_of (g_utf8_get_char (p), "áéíóú"))
      stressed = syllables;
  }
  if (stressed == 0)
    stressed = syllables - (syllables > 1 && strchr ("aeiouns", word[strlen (word) - 1]) != NULL);
  plain = adi_lexicon_strip_marks (sound->str);
  return g_strdup_printf ("%s %u %u", plain, syllables, stressed);
}

char *
adi_word_get_sound (const char *word, const char *language)
{
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_auto (GStrv) note = NULL;

  if (adi_word_language_get (language)->spelt_as_spanish)
    return sound_out (lower);
  note = adi_lexicon_get_note (language, ADI_NOTE_SOUND, lower);
  return g_strdup (note != NULL ? note[0] : lower);
}

gboolean
adi_words_sound_alike (const char *a, const char *b, const char *language)
{
  g_autofree char *lower_a = g_utf8_strdown (a, -1);
  g_autofree char *lower_b = g_utf8_strdown (b, -1);
  g_autofree char *sound_a = adi_word_get_sound (a, language);
  g_autofree char *sound_b = adi_word_get_sound (b, language);
  g_auto (GStrv) variants = adi_lexicon_get_note (language, ADI_NOTE_SPELLINGS, lower_a);

  return g_str_equal (sound_a, sound_b) && !g_str_equal (lower_a, lower_b) &&
         (variants == NULL || !g_strv_contains ((const char *const *) variants, lower_b)) &&
         adi_lexicon_get_use (language, lower_a) > ADI_USE_RARE &&
         adi_lexicon_get_use (language, lower_b) > ADI_USE_RARE;
}
