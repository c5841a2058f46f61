#include "review-words.h"

#include "progress-private.h"

#include <string.h>

/* A misspelling says more about a word than a lost round does. */
#define MISSPELT_WEIGHT 2

typedef struct {
  char *word;
  char *clue;
  char *picture;
  char *language;
  guint weight;
} Candidate;

static void
free_candidate (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->word);
  g_free (candidate->clue);
  g_free (candidate->picture);
  g_free (candidate->language);
  g_free (candidate);
}

/* The first pupil whose row of the word has a clue lends it, with its picture and language. */
static void
weigh (GHashTable *candidates, AdiDatabase *database, gint64 pupil, const char *word, guint weight)
{
  g_autofree char *key = g_utf8_casefold (word, -1);
  Candidate *candidate = g_hash_table_lookup (candidates, key);
  g_autoptr (AdiRows) row = NULL;

  if (candidate == NULL) {
    candidate = g_new0 (Candidate, 1);
    candidate->word = g_strdup (word);
    g_hash_table_insert (candidates, g_strdup (key), candidate);
  }
  candidate->weight += weight;
  if (candidate->clue != NULL)
    return;
  row = adi_database_query (
      database, "SELECT clue, picture, language FROM words WHERE player = ? AND word_key = ?", "xs",
      pupil, key);
  if (adi_rows_next (row)) {
    candidate->clue = adi_rows_dup_text (row, 0);
    candidate->picture = adi_rows_dup_text (row, 1);
    candidate->language = g_strdup (adi_rows_get_text (row, 2));
  }
}

static void
weigh_pupil (GHashTable *candidates, AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GPtrArray) misspelt = adi_gradebook_list_misspelt (progress, pupil);
  AdiDatabase *database = adi_progress_get_database (progress);
  g_autoptr (AdiRows) missed = adi_database_query (
      database, "SELECT word FROM words WHERE player = ? AND step = 0", "x", pupil);

  for (guint i = 0; i < misspelt->len; i++) {
    const AdiMisspeltWord *word = misspelt->pdata[i];

    if (!word->put_right)
      weigh (candidates, database, pupil, word->word, MISSPELT_WEIGHT);
  }
  while (adi_rows_next (missed)) {
    g_autofree char *word = adi_rows_dup_text (missed, 0);

    weigh (candidates, database, pupil, word, 1);
  }
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  return a->weight != b->weight ? (int) b->weight - (int) a->weight : strcmp (a->word, b->word);
}

AdiWordList *
adi_review_words_choose (AdiProgress *progress, const AdiGradebook *book,
                         const AdiWordLanguage **language)
{
  g_autoptr (GHashTable) candidates =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_candidate);
  g_autoptr (GList) ranked = NULL;
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < book->pupils->len; i++)
    weigh_pupil (candidates, progress, ((AdiPlayer *) book->pupils->pdata[i])->id);
  ranked = g_list_sort (g_hash_table_get_values (candidates), compare_candidates);
  *language =
      adi_word_language_get (ranked != NULL ? ((Candidate *) ranked->data)->language : NULL);
  for (GList *l = ranked; l != NULL && adi_word_list_get_size (words) < ADI_MAX_REVIEW_WORDS;
       l = l->next) {
    const Candidate *found = l->data;

    if (adi_word_language_get (found->language) == *language)
      adi_word_list_add (
          words, &(AdiEntry){ found->word, found->clue, found->picture, ADI_LEVEL_NORMAL }, NULL);
  }
  return words;
}
