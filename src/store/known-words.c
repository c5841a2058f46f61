#include "known-words.h"

#include "catalog.h"
#include "letters.h"
#include "lexicon.h"
#include "word-language.h"

#include <string.h>

#define SAMPLED_WORDS 200

static AdiWordList *
load_all (const char *language, AdiCountry country)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (TRUE);
  g_autoptr (GPtrArray) lists =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_word_list_unref);
  AdiWordList *all = adi_word_list_new ();

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (AdiListInfo) info = adi_catalog_get_info (ids->pdata[i], NULL);

    if (g_str_equal (info->language, language)) {
      g_ptr_array_add (lists, adi_catalog_load_for (info->id, country, NULL, NULL));
      /* A teacher may still type the word that her country's list replaces. */
      if (country != ADI_COUNTRY_OTHER)
        g_ptr_array_add (lists, adi_catalog_load_for (info->id, ADI_COUNTRY_OTHER, NULL, NULL));
    }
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
  static AdiWordList *loaded[ADI_N_COUNTRIES][ADI_N_WORD_LANGUAGES];
  AdiCountry country = adi_country_get ();
  const AdiWordLanguage *found = adi_word_language_get (language);
  AdiWordList **words = &loaded[country][found - adi_word_languages];

  if (g_once_init_enter (words))
    g_once_init_leave (words, load_all (found->id, country));
  return *words;
}

/* The entry for a clean @word, which may have an article before it, or NULL. */
static const AdiEntry *
find_known (const char *language, const char *word)
{
  static const char *const articles[] = { "el ", "la ", "un ", "una ", "the ", "a ", "an " };
  /* Their article tells which of two things they mean. */
  static const char *const two_gendered[] = { "BATERIA", "CAMARA", "CAPITAL",   "COMA",  "COMETA",
                                              "CORTE",   "CURA",   "FRENTE",    "GUIA",  "MAÑANA",
                                              "ORDEN",   "PAPA",   "PENDIENTE", "RADIO", NULL };
  const AdiWordList *known = get_all (language);
  const AdiEntry *entry = adi_word_list_find (known, word);

  for (gsize i = 0; entry == NULL && i < G_N_ELEMENTS (articles); i++)
    if (g_ascii_strncasecmp (word, articles[i], strlen (articles[i])) == 0) {
      g_autofree char *noun = adi_letters_fold (word + strlen (articles[i]));

      if (!g_strv_contains (two_gendered, noun))
        entry = adi_word_list_find (known, word + strlen (articles[i]));
    }
  return entry;
}

/* The words of @clue that tell one meaning from another, folded and in the singular. */
static GPtrArray *
list_telling_words (const char *clue)
{
  static const char *const vague[] = {
    "AND",   "ARE",   "FOR",    "HAS",   "ITS",  "THAT",   "THE",  "THING", "WHERE", "WITH",
    "YOU",   "PLACE", "PEOPLE", "ALGO",  "COMO", "CON",    "COSA", "DEL",   "DONDE", "ESTA",
    "GENTE", "LAS",   "LOS",    "LUGAR", "MUY",  "OBJETO", "PARA", "PARTE", "POR",   "QUE",
    "SIRVE", "SON",   "SUS",    "TIENE", "UNA",  "USA",    NULL
  };
  g_auto (GStrv) tokens = g_str_tokenize_and_fold (clue, NULL, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (char **token = tokens; *token != NULL; token++) {
    g_autofree char *word = adi_letters_fold (*token);
    gsize length = strlen (word);

    if (length < 3 || g_strv_contains (vague, word))
      continue;
    g_ptr_array_add (words, g_strndup (word, length - (word[length - 1] == 'S')));
  }
  return words;
}

/* Only a clue that says little but what ours says is known to mean the same. */
static gboolean
restates (const char *clue, const char *known_clue)
{
  g_autoptr (GPtrArray) hers = list_telling_words (clue);
  g_autoptr (GPtrArray) ours = list_telling_words (known_clue);
  guint shared = 0;

  for (guint i = 0; i < hers->len; i++)
    shared += g_ptr_array_find_with_equal_func (ours, hers->pdata[i], g_str_equal, NULL);
  return 3 * shared > 2 * hers->len || g_str_equal (clue, known_clue);
}

const char *
adi_known_words_get_picture (const char *language, const char *word, const char *clue)
{
  const AdiEntry *known = find_known (language, word);

  if (known == NULL)
    return "";
  if (*clue == '\0' || restates (clue, known->clue))
    return known->picture;
  /* The clue may be a translation that has the same picture. */
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++) {
    const AdiEntry *named = find_known (adi_word_languages[i].id, clue);

    if (named != NULL && g_str_equal (named->picture, known->picture))
      return known->picture;
  }
  return "";
}

/* The clue that @entry has, or else the one that it can borrow, or "". */
static const char *
get_clue (const char *language, const AdiEntry *entry)
{
  const AdiEntry *known = *entry->clue == '\0' ? find_known (language, entry->word) : NULL;

  return known != NULL && (*entry->picture == '\0' || g_str_equal (entry->picture, known->picture))
             ? known->clue
             : entry->clue;
}

AdiWordList *
adi_known_words_lend (const AdiWordList *words, const char *language, guint first, gboolean clues)
{
  AdiWordList *copy = adi_word_list_new ();

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    AdiEntry entry = *adi_word_list_get (words, i);

    if (i >= first && clues)
      entry.clue = get_clue (language, &entry);
    else if (i >= first && *entry.picture == '\0')
      entry.picture = adi_known_words_get_picture (language, entry.word, entry.clue);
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

    count += *entry->clue == '\0' && *get_clue (language, entry) != '\0';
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
