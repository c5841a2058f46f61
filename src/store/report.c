#include "report.h"

#include "practice.h"
#include "progress-private.h"

#include <string.h>

void
adi_player_report_free (AdiPlayerReport *report)
{
  g_clear_pointer (&report->player, adi_player_free);
  g_free (report);
}

gboolean
adi_player_report_needs_help (const AdiPlayerReport *report)
{
  for (guint i = 0; i < ADI_N_GAMES; i++)
    if (report->games[i].needs_help)
      return TRUE;
  return FALSE;
}

static AdiGameReport
read_game (AdiDatabase *database, gint64 player, const AdiGame *game)
{
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "WITH own AS NOT MATERIALIZED (SELECT * FROM results WHERE player = ?1 AND game = ?2)"
      " SELECT played, won, winning_attempts, hints, stars, last, misspelt,"
      " (SELECT level FROM own" ADI_LATEST_FIRST ")"
      " FROM (SELECT max (ended_at) AS last, total (won AND misspelt) AS misspelt FROM own)"
      " LEFT JOIN totals ON player = ?1 AND game = ?2",
      "xsi", player, game->id, 1);
  AdiGameReport report = { 0 };

  if (!adi_rows_next (row))
    return report;
  report.played = adi_rows_get_number (row, 0);
  report.won = MIN ((guint) adi_rows_get_number (row, 1), report.played);
  report.winning_attempts = adi_rows_get_number (row, 2);
  report.hints = adi_rows_get_number (row, 3);
  report.stars = adi_rows_get_number (row, 4);
  report.last_played = adi_rows_get_number (row, 5) / G_USEC_PER_SEC;
  report.won_misspelt = adi_rows_get_number (row, 6);
  adi_level_parse (adi_rows_get_text (row, 7) ?: "", &report.level);
  return report;
}

static AdiPlayerReport *
read_report (AdiProgress *progress, gint64 id, AdiPlayer *player, const AdiGradebook *book)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  AdiPlayerReport *report = g_new0 (AdiPlayerReport, 1);
  g_autoptr (AdiRows) words = adi_database_query (
      database, "SELECT count (*) - count (due), count (due) FROM words WHERE player = ?", "x", id);

  report->player = player;
  if (adi_rows_next (words)) {
    report->words_learnt = adi_rows_get_number (words, 0);
    report->words_in_practice = adi_rows_get_number (words, 1);
  }
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    report->games[i] = read_game (database, id, adi_games[i]);
    report->games[i].needs_help = adi_gradebook_needs_help (book, id, adi_games[i]);
  }
  return report;
}

AdiPlayerReport *
adi_report_get (AdiProgress *progress, gint64 player)
{
  AdiPlayer *found = adi_players_get (progress, player);
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_pupil (progress, player);

  return read_report (progress, found != NULL ? found->id : player, found, book);
}

/* Takes @players. */
static GPtrArray *
read_reports (AdiProgress *progress, GPtrArray *players)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_report_free);
  g_autoptr (GHashTable) books = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL,
                                                        (GDestroyNotify) adi_gradebook_free);
  g_autoptr (AdiRows) snapshot = adi_progress_query (progress, "SELECT id FROM groups", "");

  /* While a query is open, the others take no lock, and see the store as it was then. */
  adi_rows_next (snapshot);
  for (guint i = 0; i < players->len; i++) {
    AdiPlayer *player = players->pdata[i];

    if (!g_hash_table_contains (books, &player->group))
      g_hash_table_insert (books, &player->group,
                           adi_gradebook_new_for_group (progress, player->group));
    g_ptr_array_add (reports, read_report (progress, player->id, player,
                                           g_hash_table_lookup (books, &player->group)));
  }
  g_free (g_ptr_array_free (players, FALSE));
  return reports;
}

GPtrArray *
adi_report_list (AdiProgress *progress)
{
  return read_reports (progress, adi_players_list (progress));
}

GPtrArray *
adi_report_list_group (AdiProgress *progress, gint64 group)
{
  return read_reports (progress, adi_groups_list_pupils (progress, group));
}

GArray *
adi_report_list_rounds (AdiProgress *progress, gint64 player, const AdiGame *game, guint limit)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress,
      "SELECT won, attempts, stars FROM results WHERE player = ? AND game = ?" ADI_LATEST_FIRST,
      "xsi", player, game->id, limit);
  GArray *rounds = g_array_new (FALSE, FALSE, sizeof (AdiRoundReport));

  while (adi_rows_next (rows)) {
    AdiRoundReport round = { adi_rows_get_number (rows, 0) != 0, adi_rows_get_number (rows, 1),
                             adi_rows_get_number (rows, 2) };

    g_array_prepend_val (rounds, round);
  }
  return rounds;
}

static void
free_word (gpointer data)
{
  AdiWordReport *word = data;

  g_free (word->word);
  g_free (word->clue);
  g_free (word->picture);
  g_free (word);
}

static gpointer
read_word (AdiRows *rows)
{
  AdiWordReport word = {
    .word = adi_rows_dup_text (rows, 0),
    .clue = adi_rows_dup_text (rows, 1),
    .picture = adi_rows_dup_text (rows, 2),
    .misses = adi_rows_get_number (rows, 3),
    .language = adi_word_language_get (adi_rows_get_text (rows, 4)),
  };

  return g_memdup2 (&word, sizeof word);
}

GPtrArray *
adi_report_list_words (AdiProgress *progress, gint64 player, gboolean learnt, guint limit)
{
  AdiRows *rows =
      adi_progress_query (progress,
                          "SELECT word, clue, picture, misses, language FROM words"
                          " WHERE player = ? AND (due IS NULL) = ? ORDER BY seen_at DESC LIMIT ?",
                          "xii", player, learnt, limit);

  return adi_rows_collect (rows, read_word, free_word);
}

/* A misspelling says more about a word than a lost round does. */
#define MISSPELT_WEIGHT 2

/* A word's weight is kept as its misses. The first pupil who had a clue for the word lends it,
 * with its picture and language. */
static void
weigh (GHashTable *candidates, AdiProgress *progress, gint64 pupil, const char *word, guint weight)
{
  g_autofree char *key = g_utf8_casefold (word, -1);
  AdiWordReport *candidate = g_hash_table_lookup (candidates, key);
  g_autoptr (AdiRows) row = NULL;

  if (candidate == NULL) {
    candidate = g_new0 (AdiWordReport, 1);
    candidate->word = g_strdup (word);
    candidate->language = adi_word_language_get (NULL);
    g_hash_table_insert (candidates, g_strdup (key), candidate);
  }
  candidate->misses += weight;
  if (candidate->clue != NULL)
    return;
  row = adi_practice_query_word (progress, pupil, word);
  if (adi_rows_next (row)) {
    candidate->clue = adi_rows_dup_text (row, 0);
    candidate->picture = adi_rows_dup_text (row, 1);
    candidate->language = adi_word_language_get (adi_rows_get_text (row, 2));
  }
}

static void
weigh_pupil (GHashTable *candidates, AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GPtrArray) misspelt = adi_gradebook_list_misspelt (progress, pupil);
  g_autoptr (AdiRows) missed = adi_progress_query (
      progress, "SELECT word FROM words WHERE player = ? AND step = 0", "x", pupil);

  for (guint i = 0; i < misspelt->len; i++) {
    const AdiMisspeltWord *word = misspelt->pdata[i];

    if (!word->put_right)
      weigh (candidates, progress, pupil, word->word, MISSPELT_WEIGHT);
  }
  while (adi_rows_next (missed))
    weigh (candidates, progress, pupil, adi_rows_get_text (missed, 0) ?: "", 1);
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const AdiWordReport *a = first;
  const AdiWordReport *b = second;

  return a->misses != b->misses ? (int) b->misses - (int) a->misses : strcmp (a->word, b->word);
}

AdiWordList *
adi_review_words_choose (AdiProgress *progress, const AdiGradebook *book,
                         const AdiWordLanguage **language)
{
  g_autoptr (GHashTable) candidates =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_word);
  g_autoptr (GList) ranked = NULL;
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < book->pupils->len; i++)
    weigh_pupil (candidates, progress, ((AdiPlayer *) book->pupils->pdata[i])->id);
  ranked = g_list_sort (g_hash_table_get_values (candidates), compare_candidates);
  *language =
      ranked != NULL ? ((AdiWordReport *) ranked->data)->language : adi_word_language_get (NULL);
  for (GList *l = ranked; l != NULL && adi_word_list_get_size (words) < ADI_MAX_REVIEW_WORDS;
       l = l->next) {
    const AdiWordReport *found = l->data;

    if (found->language == *language)
      adi_word_list_add (
          words, &(AdiEntry){ found->word, found->clue, found->picture, ADI_LEVEL_NORMAL }, NULL);
  }
  return words;
}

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

/* Another country's list, or a later version's, may lack a word that she learnt from this one. */
static void
add_former_words (AdiAlbumPage *page, AdiProgress *progress, gint64 player)
{
  g_autoptr (AdiRows) rows = adi_progress_query (progress,
                                                 "SELECT word, coalesce (picture, '') FROM words "
                                                 "WHERE player = ? AND list = ? AND due IS NULL",
                                                 "xs", player, page->info->id);

  while (adi_rows_next (rows))
    adi_word_list_add (page->learnt,
                       &(AdiEntry){ (char *) (adi_rows_get_text (rows, 0) ?: ""), "",
                                    (char *) adi_rows_get_text (rows, 1), ADI_LEVEL_NORMAL },
                       NULL);
}

GPtrArray *
adi_album_list_pages (AdiProgress *progress, gint64 player)
{
  g_autoptr (GHashTable) learnt = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) infos = adi_catalog_list ();
  GPtrArray *pages = g_ptr_array_new_with_free_func (free_page);
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress, "SELECT word_key, language, list FROM words WHERE player = ? AND due IS NULL", "x",
      player);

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
    if (page->info->built_in && g_hash_table_contains (lists, page->info->id))
      add_former_words (page, progress, player);
    g_ptr_array_add (pages, page);
  }
  g_ptr_array_sort (pages, compare_pages);
  return pages;
}
