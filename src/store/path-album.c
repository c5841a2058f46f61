#include "path-album.h"

#include "progress-private.h"

static void
free_page (gpointer data)
{
  AdiAlbumPage *page = data;

  adi_list_info_free (page->info);
  adi_word_list_unref (page->learnt);
  g_free (page);
}

static int
compare_pages (gconstpointer a, gconstpointer b)
{
  return (int) adi_word_list_get_size ((*(AdiAlbumPage *const *) b)->learnt) -
         (int) adi_word_list_get_size ((*(AdiAlbumPage *const *) a)->learnt);
}

/* @learnt has each word's language by its key. It is empty for a word from before they were kept.
 */
static void
fill_page (AdiAlbumPage *page, GHashTable *learnt)
{
  g_autoptr (AdiWordList) words = adi_catalog_load (page->info->id, NULL, NULL);

  for (guint i = 0; words != NULL && i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);
    g_autofree char *key = g_utf8_casefold (entry->word, -1);
    const char *language = g_hash_table_lookup (learnt, key);

    if (language != NULL && (*language == '\0' || g_str_equal (language, page->info->language)))
      adi_word_list_add (page->learnt, entry, NULL);
  }
}

GPtrArray *
adi_album_list_pages (AdiProgress *progress, gint64 player)
{
  g_autoptr (GHashTable) learnt = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) infos = adi_catalog_list ();
  GPtrArray *pages = g_ptr_array_new_with_free_func (free_page);
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT word_key, language, list FROM words WHERE player = ? AND due IS NULL", "x", player);

  while (adi_rows_next (rows)) {
    g_hash_table_insert (learnt, adi_rows_dup_text (rows, 0), adi_rows_dup_text (rows, 1));
    g_hash_table_add (lists, adi_rows_dup_text (rows, 2));
  }
  while (infos->len > 0) {
    g_autoptr (AdiListInfo) info = g_ptr_array_steal_index (infos, 0);
    AdiAlbumPage *page;

    if (!info->built_in && !g_hash_table_contains (lists, info->id))
      continue;
    page = g_new (AdiAlbumPage, 1);
    *page = (AdiAlbumPage){ g_steal_pointer (&info), adi_word_list_new () };
    fill_page (page, learnt);
    g_ptr_array_add (pages, page);
  }
  g_ptr_array_sort (pages, compare_pages);
  return pages;
}
