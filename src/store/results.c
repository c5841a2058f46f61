#include "results.h"

/* A missed word returns after the first number of hangman rounds, and each win moves it on to the
 * next. A win after the last one makes it learnt. */
static const guint review_intervals[] = { 2, 5, 12 };

static void
record_word (AdiDatabase *database, gint64 player, const AdiSetup *setup, gboolean won,
             gint64 number)
{
  g_autofree char *key = g_utf8_casefold (setup->secret, -1);
  guint learnt = G_N_ELEMENTS (review_intervals);
  /* A word that is right the first time needs no practice. */
  gint64 next_step = adi_database_get_number (
      database,
      "SELECT coalesce ((SELECT step + 1 FROM words WHERE player = ? AND word_key = ?), ?)", "xsi",
      player, key, learnt);
  guint step = won ? CLAMP (next_step, 1, learnt) : 0;

  adi_database_run (database,
                    "INSERT INTO words VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, nullif (?8, 0), ?9)"
                    " ON CONFLICT DO UPDATE SET word = ?3, clue = ?4, picture = ?5,"
                    " misses = misses + ?6, step = ?7, due = excluded.due, last_round = ?9",
                    "xssssiixx", player, key, setup->secret, setup->clue, setup->picture, !won,
                    step, step < learnt ? number + review_intervals[step] : (gint64) 0, number);
}

void
adi_results_record (AdiDatabase *database, const AdiMatch *match, guint seat, gint64 player,
                    gint64 ended_at)
{
  const AdiSetup *setup =
      &adi_match_get_setup (match)->rounds[adi_match_is_duel (match) ? seat : 0];
  guint attempts = adi_match_count_attempts (match, seat);
  guint hints = adi_match_count_hints (match, seat);
  AdiEase ease = adi_match_rate (match, seat);
  gboolean won = adi_match_get_winner (match) == (int) seat;
  const char *game = setup->game->id;
  gint64 number;

  /* A child who held the secret guessed nothing, and a deleted one is not brought back. */
  if (setup->secret == NULL ||
      !adi_database_run (database, "UPDATE players SET seen_at = ? WHERE id = ?", "xx", ended_at,
                         player))
    return;
  adi_database_run (database,
                    "INSERT INTO totals VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET"
                    " played = played + 1, won = won + ?3,"
                    " winning_attempts = winning_attempts + ?4, hints = hints + ?5",
                    "xsiii", player, game, won, won ? attempts : 0, hints);
  number = adi_database_get_number (
      database, "SELECT played FROM totals WHERE player = ? AND game = ?", "xs", player, game);
  adi_database_run (database, "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    "xsxsiiiix", player, game, number, adi_level_get_id (setup->level), won,
                    attempts, hints, ease, ended_at);
  if (setup->list_id != NULL && (won || ease == ADI_EASE_HARD))
    record_word (database, player, setup, won, number);
}
