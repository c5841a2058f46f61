#include "word-language.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
ends_in_any (const char *word, const char *letters)
{
  const char *last = g_utf8_prev_char (word + strlen (word));

  return g_utf8_strchr (letters, -1, g_utf8_get_char (last)) != NULL;
}

/* Accents are not moved, as they do not count in play. */
static char *
make_spanish_plural (const char *word, gboolean common, gboolean *exact)
{
  gboolean like_a_verb = g_str_has_suffix (word, "ar") || g_str_has_suffix (word, "er") ||
                         g_str_has_suffix (word, "ir");

  *exact = ends_in_any (word, "aeo");
  if ((like_a_verb && !common) || g_str_has_suffix (word, "amente"))
    return NULL;
  if (ends_in_any (word, "z"))
    return g_strdup_printf ("%.*sces", (int) strlen (word) - 1, word);
  if (ends_in_any (word, "s")) {
    g_autofree char *stem = g_strndup (word, strlen (word) - 1);

    return *stem != '\0' && ends_in_any (stem, "áéíóú") ? g_strconcat (word, "es", NULL) : NULL;
  }
  return g_strconcat (word, ends_in_any (word, "djlnryíú") ? "es" : "s", NULL);
}

/* The system's English list has its plurals, so these only make the common ones heavier. */
static char *
make_english_plural (const char *word, gboolean common, gboolean *exact)
{
  *exact = FALSE;
  return common ? g_strconcat (word, ends_in_any (word, "hsxz") ? "es" : "s", NULL) : NULL;
}

const AdiWordLanguage adi_word_languages[] = {
  {
      .id = "es",
      .name = N_ ("Spanish"),
      /* Translators: as in "20 words in Spanish". */
      .in_name = N_ ("in Spanish"),
      .column_names = { "palabra", "pista", "nivel" },
      .level_names = { "fácil", "normal", "difícil" },
      .letters_by_use = "AEORINCTLSDUMPBGFVHZJQÑYXKW",
      .endings = (const char *const[]){ "miento", "mente", "ción", "sión", "illo", "illa", "ante",
                                        "ente",   "ista",  "dad",  "dor",  "ero",  "era",  "ado",
                                        "ada",    "ito",   "ita",  "oso",  "ura",  NULL },
      .make_plural = make_spanish_plural,
      .spelt_as_spanish = TRUE,
  },
  {
      .id = "en",
      .name = N_ ("English"),
      .in_name = N_ ("in English"),
      .column_names = { "word", "clue", "level" },
      .level_names = { "easy", "normal", "hard" },
      .letters_by_use = "EISARNTOLCDUGPMHBYFVKWZXJQ",
      .endings = (const char *const[]){ "tion", "ment", "ness", "ight", "ing", "ful", NULL },
      .make_plural = make_english_plural,
  },
};

const AdiWordLanguage *
adi_word_language_find (const char *id)
{
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++)
    if (g_strcmp0 (id, adi_word_languages[i].id) == 0)
      return &adi_word_languages[i];
  return NULL;
}

const AdiWordLanguage *
adi_word_language_get (const char *id)
{
  const AdiWordLanguage *language = adi_word_language_find (id);

  return language != NULL ? language : &adi_word_languages[0];
}
