#include "word-language.h"

#include <glib/gi18n.h>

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
