#include "word-list.h"

#include "error.h"
#include "letters.h"

struct _AdiWordList {
  GArray *entries;
  GStringChunk *strings;
  GHashTable *positions; /* From a case-folded word to its index plus one. */
};

AdiWordList *
adi_word_list_new (void)
{
  AdiWordList *list = g_atomic_rc_box_new0 (AdiWordList);

  list->entries = g_array_new (FALSE, FALSE, sizeof (AdiEntry));
  list->strings = g_string_chunk_new (4096);
  list->positions = g_hash_table_new (g_str_hash, g_str_equal);
  return list;
}

AdiWordList *
adi_word_list_ref (AdiWordList *list)
{
  return g_atomic_rc_box_acquire (list);
}

static void
clear (gpointer data)
{
  AdiWordList *list = data;

  g_hash_table_unref (list->positions);
  g_array_unref (list->entries);
  g_string_chunk_free (list->strings);
}

void
adi_word_list_unref (AdiWordList *list)
{
  g_atomic_rc_box_release_full (list, clear);
}

static char *
parse_clue (const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *clue = adi_letters_clean_label (text != NULL ? text : "", &cause);

  if (clue != NULL && g_utf8_strlen (clue, -1) <= ADI_MAX_CLUE_CHARS)
    return g_steal_pointer (&clue);
  adi_refuse (error, g_error_matches (cause, ADI_ERROR, ADI_ERROR_NOT_TEXT)
                         ? ADI_ERROR_NOT_TEXT
                         : ADI_ERROR_CLUE_TOO_LONG);
  return NULL;
}

gboolean
adi_word_list_add (AdiWordList *list, const AdiEntry *entry, GError **error)
{
  g_autofree char *word = adi_letters_parse_word (entry->word, error);
  g_autofree char *clue = word != NULL ? parse_clue (entry->clue, error) : NULL;
  g_autofree char *key = NULL;
  AdiEntry copy = { .level = entry->level, .picture = "" };

  if (clue == NULL)
    return FALSE;
  key = g_utf8_casefold (word, -1);
  if (g_hash_table_contains (list->positions, key))
    return adi_refuse (error, ADI_ERROR_REPEATED_WORD);
  if (list->entries->len == ADI_MAX_ENTRIES)
    return adi_refuse (error, ADI_ERROR_LIST_FULL);

  copy.word = g_string_chunk_insert (list->strings, word);
  copy.clue = g_string_chunk_insert (list->strings, clue);
  if (entry->picture != NULL)
    copy.picture = g_string_chunk_insert (list->strings, entry->picture);
  g_array_append_val (list->entries, copy);
  g_hash_table_insert (list->positions, g_string_chunk_insert (list->strings, key),
                       GUINT_TO_POINTER (list->entries->len));
  return TRUE;
}

guint
adi_word_list_get_size (const AdiWordList *list)
{
  return list->entries->len;
}

const AdiEntry *
adi_word_list_get (const AdiWordList *list, guint index)
{
  g_return_val_if_fail (index < list->entries->len, NULL);
  return &g_array_index (list->entries, AdiEntry, index);
}

const AdiEntry *
adi_word_list_find (const AdiWordList *list, const char *word)
{
  g_autofree char *key = g_utf8_casefold (word, -1);
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (list->positions, key));

  return position > 0 ? adi_word_list_get (list, position - 1) : NULL;
}

AdiWordList *
adi_word_list_copy_with (const AdiWordList *words, guint position, const AdiEntry *entry,
                         GError **error)
{
  g_autoptr (AdiWordList) copy = adi_word_list_new ();

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *next = i == position ? entry : adi_word_list_get (words, i);

    if (next != NULL && !adi_word_list_add (copy, next, error))
      return NULL;
  }
  if (position >= adi_word_list_get_size (words) && !adi_word_list_add (copy, entry, error))
    return NULL;
  return g_steal_pointer (&copy);
}

gboolean
adi_word_list_equal (const AdiWordList *a, const AdiWordList *b)
{
  gboolean same = adi_word_list_get_size (a) == adi_word_list_get_size (b);

  for (guint i = 0; same && i < adi_word_list_get_size (a); i++) {
    const AdiEntry *old = adi_word_list_get (a, i), *new = adi_word_list_get (b, i);

    same = g_str_equal (old->word, new->word) && g_str_equal (old->clue, new->clue);
  }
  return same;
}
