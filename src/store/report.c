#include "report.h"

#include "gradebook.h"
#include "progress-private.h"
#include "results.h"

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

static void
read_totals (AdiDatabase *database, gint64 player, const AdiGame *game, AdiGameReport *report)
{
  g_autoptr (AdiRows) row = adi_database_query (database,
                                                "SELECT played, won, winning_attempts, hints, "
                                                "stars FROM totals WHERE player = ? AND game = ?",
                                                "xs", player, game->id);

  if (!adi_rows_next (row))
    return;
  report->played = adi_rows_get_number (row, 0);
  report->won = MIN ((guint) adi_rows_get_number (row, 1), report->played);
  report->winning_attempts = adi_rows_get_number (row, 2);
  report->hints = adi_rows_get_number (row, 3);
  report->stars = adi_rows_get_number (row, 4);
}

static void
read_results (AdiDatabase *database, gint64 player, const AdiGame *game, AdiGameReport *report)
{
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "SELECT max (ended_at), total (won AND misspelt), (SELECT level FROM results"
      " WHERE player = ?1 AND game = ?2" ADI_LATEST_FIRST ") FROM results"
      " WHERE player = ?1 AND game = ?2",
      "xsi", player, game->id, 1);

  if (!adi_rows_next (row) || adi_rows_get_text (row, 2) == NULL)
    return;
  report->last_played = adi_rows_get_number (row, 0) / G_USEC_PER_SEC;
  report->won_misspelt = adi_rows_get_number (row, 1);
  adi_level_parse (adi_rows_get_text (row, 2), &report->level);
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
    read_totals (database, id, adi_games[i], &report->games[i]);
    read_results (database, id, adi_games[i], &report->games[i]);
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

/* Takes the players out of their array. */
static GPtrArray *
read_reports (AdiProgress *progress, GPtrArray *players)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_report_free);
  g_autoptr (GHashTable) books = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL,
                                                        (GDestroyNotify) adi_gradebook_free);
  g_autoptr (AdiRows) snapshot =
      adi_database_query (adi_progress_get_database (progress), "SELECT id FROM groups", "");

  /* While a query is open, the others take no lock, and see the store as it was then. */
  adi_rows_next (snapshot);
  g_ptr_array_set_free_func (players, NULL);
  for (guint i = 0; i < players->len; i++) {
    AdiPlayer *player = players->pdata[i];

    if (!g_hash_table_contains (books, &player->group))
      g_hash_table_insert (books, &player->group,
                           adi_gradebook_new_for_group (progress, player->group));
    g_ptr_array_add (reports, read_report (progress, player->id, player,
                                           g_hash_table_lookup (books, &player->group)));
  }
  return reports;
}

GPtrArray *
adi_report_list (AdiProgress *progress)
{
  g_autoptr (GPtrArray) players = adi_players_list (progress);

  return read_reports (progress, players);
}

GPtrArray *
adi_report_list_group (AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) players = adi_players_list_in_group (progress, group);

  return read_reports (progress, players);
}

GArray *
adi_report_list_rounds (AdiProgress *progress, gint64 player, const AdiGame *game, guint limit)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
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

static GPtrArray *
read_words (AdiRows *rows)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (free_word);

  while (adi_rows_next (rows)) {
    AdiWordReport word = {
      .word = adi_rows_dup_text (rows, 0),
      .clue = adi_rows_dup_text (rows, 1),
      .picture = adi_rows_dup_text (rows, 2),
      .misses = adi_rows_get_number (rows, 3),
      .players = adi_rows_get_number (rows, 4),
      .language = adi_word_language_get (adi_rows_get_text (rows, 5)),
    };

    g_ptr_array_add (words, g_memdup2 (&word, sizeof word));
  }
  return words;
}

GPtrArray *
adi_report_list_words (AdiProgress *progress, gint64 player, gboolean learnt, guint limit)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT word, clue, picture, misses, misses > 0, language FROM words"
                          " WHERE player = ? AND (due IS NULL) = ? ORDER BY seen_at DESC LIMIT ?",
                          "xii", player, learnt, limit);

  return read_words (rows);
}

GPtrArray *
adi_report_list_group_missed_words (AdiProgress *progress, gint64 group, guint limit)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT min (word), max (clue), max (picture), sum (misses), count (*), max (language)"
      " FROM words WHERE player IN (SELECT id FROM players WHERE group_id = ? AND +id > 0)"
      " AND due IS NOT NULL GROUP BY word_key ORDER BY 5 DESC, 4 DESC, 1 LIMIT ?",
      "xi", group, limit);

  return read_words (rows);
}

const AdiWordLanguage *
adi_report_find_language (GPtrArray *words)
{
  guint counts[ADI_N_WORD_LANGUAGES] = { 0 };
  guint best = 0;

  for (guint i = 0; i < words->len; i++)
    counts[((AdiWordReport *) words->pdata[i])->language - adi_word_languages]++;
  for (guint i = 1; i < ADI_N_WORD_LANGUAGES; i++)
    best = counts[i] > counts[best] ? i : best;
  return &adi_word_languages[best];
}

AdiWordList *
adi_report_make_list (GPtrArray *words)
{
  AdiWordList *list = adi_word_list_new ();

  for (guint i = 0; i < words->len; i++) {
    const AdiWordReport *word = words->pdata[i];
    AdiEntry entry = { word->word, word->clue, word->picture, ADI_LEVEL_NORMAL };

    adi_word_list_add (list, &entry, NULL);
  }
  return list;
}
