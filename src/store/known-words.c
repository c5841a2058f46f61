#include "known-words.h"

#include "catalog.h"
#include "lexicon.h"
#include "word-language.h"

#include <string.h>

#define SAMPLED_WORDS 200

static AdiWordList *
load_all (const char *language)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (TRUE);
  g_autoptr (GPtrArray) lists =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_word_list_unref);
  AdiWordList *all = adi_word_list_new ();

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (AdiListInfo) info = adi_catalog_get_info (ids->pdata[i], NULL);

    if (g_str_equal (info->language, language))
      g_ptr_array_add (lists, adi_catalog_load (info->id, NULL, NULL));
  }
  /* Of a word that several lists have, the first entry with a picture stays. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < lists->len; i++)
      for (guint j = 0; j < adi_word_list_get_size (lists->pdata[i]); j++) {
        const AdiEntry *entry = adi_word_list_get (lists->pdata[i], j);

        if ((*entry->picture == '\0') == pass)
          adi_word_list_add (all, entry, NULL);
      }
  return all;
}

/* Every word of the built-in lists in the word @language. It is loaded once, by any thread. */
static const AdiWordList *
get_all (const char *language)
{
  static AdiWordList *loaded[ADI_N_WORD_LANGUAGES];
  const AdiWordLanguage *found = adi_word_language_get (language);
  AdiWordList **words = &loaded[found - adi_word_languages];

  if (g_once_init_enter (words))
    g_once_init_leave (words, load_all (found->id));
  return *words;
}

const AdiEntry *
adi_known_words_find (const char *language, const char *word)
{
  static const char *const articles[] = { "el ", "la ", "un ", "una ", "the ", "a ", "an " };
  const AdiWordList *known = get_all (language);
  const AdiEntry *entry = adi_word_list_find (known, word);

  for (gsize i = 0; entry == NULL && i < G_N_ELEMENTS (articles); i++)
    if (g_ascii_strncasecmp (word, articles[i], strlen (articles[i])) == 0)
      entry = adi_word_list_find (known, word + strlen (articles[i]));
  return entry;
}

AdiWordList *
adi_known_words_lend (const AdiWordList *words, const char *language, guint first, gboolean clues)
{
  AdiWordList *copy = adi_word_list_new ();

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    AdiEntry entry = *adi_word_list_get (words, i);
    const AdiEntry *known = i >= first ? adi_known_words_find (language, entry.word) : NULL;

    if (known != NULL && *entry.picture == '\0' && !clues)
      entry.picture = known->picture;
    if (known != NULL && *entry.clue == '\0' && clues)
      entry.clue = known->clue;
    adi_word_list_add (copy, &entry, NULL);
  }
  return copy;
}

guint
adi_known_words_count_clues (const AdiWordList *words, const char *language)
{
  guint count = 0;

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);

    count += *entry->clue == '\0' && adi_known_words_find (language, entry->word) != NULL;
  }
  return count;
}

static gboolean
is_no_name (gpointer word, gpointer use, gpointer data)
{
  return GPOINTER_TO_INT (use) > ADI_USE_NAME;
}

static guint
count_known (const AdiWordList *words, const char *language)
{
  guint count = 0;

  for (guint i = 0; i < MIN (adi_word_list_get_size (words), SAMPLED_WORDS); i++) {
    g_autofree char *word = g_utf8_strdown (adi_word_list_get (words, i)->word, -1);
    const char *space = strrchr (word, ' ');
    g_autoptr (GHashTable) found = adi_lexicon_find (language, space != NULL ? space + 1 : word);

    count += g_hash_table_find (found, is_no_name, NULL) != NULL;
  }
  return count;
}

const char *
adi_known_words_guess_language (const AdiWordList *words, const char *fallback)
{
  const char *best = fallback;

  /* One word may be spelt alike in two languages. */
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++)
    if (count_known (words, adi_word_languages[i].id) > count_known (words, best) + 1)
      best = adi_word_languages[i].id;
  return best;
}
