#include "word-check.h"

#include "clue.h"
#include "word-forms.h"

#define SAMPLED_WORDS 300

/* A teacher who typed some accents meant «publico» as it stands. */
static gboolean
lacks_all_accents (const AdiWordList *words)
{
  for (guint i = 0; i < MIN (adi_word_list_get_size (words), SAMPLED_WORDS); i++)
    if (adi_word_has_accent (adi_word_list_get (words, i)->word))
      return FALSE;
  return TRUE;
}

/* A word stays as it is if the list has its mended form too. */
static char *
mend (const AdiWordList *words, const char *word, const char *language, gboolean bold)
{
  g_autofree char *mended = adi_word_forms_mend (word, language, bold);

  return mended != NULL && adi_word_list_find (words, mended) == NULL ? g_steal_pointer (&mended)
                                                                      : NULL;
}

static gboolean
is_bare (const AdiEntry *entry)
{
  return *entry->clue == '\0' && *entry->picture == '\0';
}

void
adi_word_check_init (AdiWordCheck *check, const AdiWordList *words, const char *language,
                     guint limit)
{
  g_autoptr (GHashTable) by_sound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean bold = lacks_all_accents (words);

  check->mended = g_ptr_array_new_with_free_func (g_free);
  check->alike = g_ptr_array_new_with_free_func (g_free);
  check->in_clue = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < MIN (adi_word_list_get_size (words), limit); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);
    g_autofree char *blanked = adi_clue_blank (entry->clue, entry->word);
    char *mended = mend (words, entry->word, language, bold);
    char *sound = adi_word_get_sound (entry->word, language);
    const AdiEntry *other = g_hash_table_lookup (by_sound, sound);

    if (mended != NULL)
      g_ptr_array_add (check->mended, mended);
    if (other != NULL && (is_bare (entry) || is_bare (other)) &&
        adi_words_sound_alike (other->word, entry->word, language))
      g_ptr_array_add (check->alike, g_strconcat (other->word, "/", entry->word, NULL));
    g_hash_table_insert (by_sound, sound, (gpointer) entry);
    if (!g_str_equal (blanked, entry->clue))
      g_ptr_array_add (check->in_clue, g_strdup (entry->word));
  }
}

void
adi_word_check_clear (AdiWordCheck *check)
{
  g_clear_pointer (&check->mended, g_ptr_array_unref);
  g_clear_pointer (&check->alike, g_ptr_array_unref);
  g_clear_pointer (&check->in_clue, g_ptr_array_unref);
}

AdiWordList *
adi_word_check_mend (const AdiWordList *words, const char *language)
{
  AdiWordList *copy = adi_word_list_new ();
  gboolean bold = lacks_all_accents (words);

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *typed = adi_word_list_get (words, i);
    g_autofree char *mended = mend (words, typed->word, language, bold);
    AdiEntry entry = { mended, typed->clue, typed->picture, typed->level };

    if (mended == NULL || !adi_word_list_add (copy, &entry, NULL))
      adi_word_list_add (copy, typed, NULL);
  }
  return copy;
}
