#include "marks.h"
#include "saved-match.h"
#include "schema.h"

/* A missed word returns after the first number of hangman rounds, and each win moves it on to the
 * next. A win after the last one makes it learnt. */
static const guint review_intervals[] = { 2, 5, 12 };

/* A round that is written again is among this many of the latest. */
#define LATEST_ROUNDS 256

#define LEARNT ((gint64) G_N_ELEMENTS (review_intervals))

/* One player's round, while it is recorded. */
typedef struct {
  AdiDatabase *database;
  const AdiSavedMatch *saved;
  const AdiSetup *setup;
  gint64 player;
  gint64 number; /* Among the player's rounds of the game, from 1. */
  gint64 time;
} Round;

static Round
find_round (AdiDatabase *database, const AdiSavedMatch *saved, guint seat, gint64 time)
{
  Round round = {
    .database = database,
    .saved = saved,
    .setup =
        &adi_match_get_setup (saved->match)->rounds[adi_match_is_duel (saved->match) ? seat : 0],
    .player = adi_schema_find_player (database, saved->seats[seat]),
    .time = time,
  };

  round.number = 1 + adi_database_get_number (
                         database, "SELECT played FROM totals WHERE player = ? AND game = ?", "xs",
                         round.player, round.setup->game->id);
  return round;
}

/* Words that a friend typed are not practised. */
static gboolean
has_word_to_learn (const Round *round)
{
  return round->setup->list_id != NULL || round->saved->task != 0;
}

static void
put_word (const Round *round, gint64 step, gboolean missed)
{
  const AdiSetup *setup = round->setup;
  g_autofree char *key = g_utf8_casefold (setup->secret, -1);

  adi_database_run (
      round->database,
      "INSERT INTO words VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, nullif (?8, 0), ?9, ?10, ?11, ?12)"
      " ON CONFLICT DO UPDATE SET word = ?3, clue = ?4, picture = ?5,"
      " misses = misses + ?6, step = ?7, due = excluded.due, last_round = ?9,"
      " list = coalesce (?10, list), language = coalesce (?11, language), seen_at = ?12",
      "xssssixxxssx", round->player, key, setup->secret, setup->clue, setup->picture, missed, step,
      step < LEARNT ? round->number + review_intervals[step] : (gint64) 0, round->number,
      setup->list_id, round->saved->language, round->time);
}

static gint64
get_step_after_win (const Round *round)
{
  g_autofree char *key = g_utf8_casefold (round->setup->secret, -1);
  /* A word that is right the first time needs no practice. Writing one that was on the screen a
   * moment ago is no sign of remembering it. */
  gint64 step = adi_database_get_number (
      round->database,
      "SELECT coalesce ((SELECT step + NOT (? AND last_round = ?) FROM words"
      " WHERE player = ? AND word_key = ?), ?)",
      "ixxsx", round->setup->written, round->number - 1, round->player, key, LEARNT);

  return CLAMP (step, 0, LEARNT);
}

/* A round that is given up before any attempt says nothing, and nor does a rival's giving up. A
 * child who held the secret guessed nothing. */
static gboolean
counts_for (const AdiMatch *match, guint seat)
{
  const AdiView *view = adi_match_get_view (match, seat);
  guint mover = adi_match_get_move (match, adi_match_count_moves (match) - 1)->player;

  if (view->person_holds_secret)
    return FALSE;
  if (adi_match_get_view (match, mover)->status != ADI_STATUS_GAVE_UP)
    return TRUE;
  return mover == seat && adi_view_count_turns (view) > 0;
}

void
adi_results_record (AdiDatabase *database, const AdiSavedMatch *saved, guint seat, gint64 ended_at)
{
  Round round = find_round (database, saved, seat, ended_at);
  const char *game = round.setup->game->id;
  guint attempts = adi_match_count_attempts (saved->match, seat);
  guint hints = adi_match_count_hints (saved->match, seat);
  AdiEase ease = adi_match_rate (saved->match, seat);
  gboolean won = adi_match_get_winner (saved->match) == (int) seat;
  g_autoptr (GArray) facts = NULL;
  gboolean misspelt;
  AdiItem item;
  guint stars;

  if (!counts_for (saved->match, seat) ||
      adi_database_get_number (database,
                               "SELECT 1 FROM results WHERE player = ? AND game = ? AND number > ?"
                               " AND ended_at = ?",
                               "xsxx", round.player, game, round.number - LATEST_ROUNDS, ended_at))
    return;
  facts = saved->task != ADI_NO_TASK
              ? adi_facts_read (database, round.player, round.setup->secret, saved->task)
              : adi_facts_of_match (saved->match, seat, 0, saved->language);
  item = adi_item_gather (facts);
  misspelt = item.misspellings > 0;
  stars = adi_marks_award_stars (saved->match, seat, saved->task, &item).count;
  adi_database_run (database, "UPDATE players SET seen_at = ? WHERE id = ?", "xx", ended_at,
                    round.player);
  adi_database_run (database,
                    "INSERT INTO totals VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
                    " SET played = played + 1, won = won + ?3, hints = hints + ?5,"
                    " winning_attempts = winning_attempts + ?4, stars = stars + ?6",
                    "xsiiii", round.player, game, won, won ? attempts : 0, hints, stars);
  adi_database_run (database, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    "xsxxsiiiiisix", round.player, game, ended_at, round.number,
                    adi_level_get_id (round.setup->level), won, attempts, hints,
                    misspelt ? MIN (ease, ADI_EASE_FAIR) : ease, stars,
                    adi_mode_get_id (adi_match_get_mode (saved->match)), misspelt, saved->id);

  /* The misspelling has already put its word back in practice. */
  if (misspelt || !has_word_to_learn (&round))
    return;
  /* A word whose letters the owl had to give away is not learnt, nor is one that was corrected. */
  if (won && hints < (round.setup->written ? 1 : ADI_N_HINT_STEPS) &&
      adi_item_get_outcome (&item) != ADI_OUTCOME_CORRECTED)
    put_word (&round, get_step_after_win (&round), FALSE);
  else if (won || ease == ADI_EASE_HARD)
    put_word (&round, 0, TRUE);
}

void
adi_results_record_misspelling (AdiDatabase *database, const AdiSavedMatch *saved, guint seat,
                                gint64 time)
{
  Round round = find_round (database, saved, seat, time);

  if (has_word_to_learn (&round))
    put_word (&round, 0, TRUE);
}
