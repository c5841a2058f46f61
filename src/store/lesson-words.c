#include "lesson-words.h"

#include "catalog.h"
#include "config.h"
#include "word-language.h"

#include <gio/gio.h>
#include <string.h>

AdiWordList *
adi_lesson_words_load (void)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (TRUE);
  g_autoptr (GBytes) own = g_resources_lookup_data (RESOURCE_PREFIX "/coach/lesson-words.tsv",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  AdiWordList *words = adi_word_list_new ();

  adi_list_info_free (adi_list_file_parse (own, words, NULL));
  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (AdiListInfo) info = NULL;
    g_autoptr (AdiWordList) list = adi_catalog_load (ids->pdata[i], &info, NULL);

    if (adi_word_language_get (info->language)->spelt_as_spanish &&
        !g_str_equal (info->group, "sayings"))
      for (guint j = 0; j < adi_word_list_get_size (list); j++)
        adi_word_list_add (words, adi_word_list_get (list, j), NULL);
  }
  return words;
}

AdiWordList *
adi_lesson_words_select (const AdiLessonGuide *guide, const AdiWordList *all)
{
  gboolean phrases = g_str_equal (guide->id, "joined");
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < adi_word_list_get_size (all); i++) {
    const AdiEntry *entry = adi_word_list_get (all, i);
    g_autofree char *slip = phrases == (strchr (entry->word, ' ') != NULL)
                                ? adi_lesson_guide_misspell (guide, entry->word, NULL)
                                : NULL;

    if (slip != NULL)
      adi_word_list_add (words, entry, NULL);
  }
  return words;
}

static gboolean
is_example (const GArray *examples, const char *word)
{
  for (guint i = 0; i < examples->len; i++)
    if (g_str_equal (g_array_index (examples, AdiExample, i).word, word))
      return TRUE;
  return FALSE;
}

/* By level, and within it in an order that mixes the themes and is always the same. */
static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const AdiEntry *a = *(const AdiEntry *const *) first;
  const AdiEntry *b = *(const AdiEntry *const *) second;

  if (a->level != b->level)
    return (int) a->level - (int) b->level;
  return (int) (g_str_hash (a->word) % 1009) - (int) (g_str_hash (b->word) % 1009);
}

GPtrArray *
adi_lesson_words_get_share (const AdiLessonGuide *guide, const AdiWordList *words,
                            AdiLessonShare share)
{
  g_autoptr (GArray) examples = adi_lesson_guide_list_examples (guide);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; i < adi_word_list_get_size (words); i++)
    if (!is_example (examples, adi_word_list_get (words, i)->word))
      g_ptr_array_add (all, (gpointer) adi_word_list_get (words, i));
  g_ptr_array_sort (all, compare_entries);
  for (guint i = share; i < all->len; i += 2)
    g_ptr_array_add (entries, all->pdata[i]);
  return entries;
}
