#include "saved-match.h"

#include "error.h"
#include "players.h"
#include "progress-private.h"

/* One line a move: the seat's digit, a space and the move. */
static char *
format_moves (const AdiMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < adi_match_count_moves (match); i++) {
    const AdiMove *move = adi_match_get_move (match, i);

    g_string_append_c (text, '0' + move->player);
    g_string_append_c (text, ' ');
    g_string_append (text, move->text);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static gboolean
replay_moves (AdiMatch *match, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    if (!g_ascii_isdigit ((*line)[0]) || (*line)[1] != ' ' ||
        !adi_match_play (match, (*line)[0] - '0', *line + 2, NULL))
      return FALSE;
  return TRUE;
}

static void
insert_parts (const AdiSavedMatch *saved, AdiDatabase *database, gint64 id)
{
  const AdiMatchSetup *setup = adi_match_get_setup (saved->match);

  for (guint i = 0; i < setup->n_players; i++) {
    const AdiSeat *seat = &setup->seats[i];
    gint64 player = saved->seats[i];

    /* A player's name is stored once, so that renaming and deleting reach every match. */
    adi_database_run (
        database, "INSERT INTO seats VALUES (?, ?, nullif (?, -1), ?, ?, ?)", "xixssi", id, i,
        player > ADI_GUEST ? adi_schema_find_player (database, player) : player,
        player > ADI_GUEST ? NULL : seat->name,
        seat->rival != ADI_RIVAL_NONE ? adi_rival_get_id (seat->rival) : NULL, seat->score);
  }
  for (guint i = 0; i < setup->n_rounds; i++) {
    const AdiSetup *round = &setup->rounds[i];

    adi_database_run (database, "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)", "xissssi", id, i,
                      round->secret, round->clue, round->picture, round->list_id, round->length);
  }
}

static gboolean
insert (const AdiSavedMatch *saved, AdiDatabase *database, gint64 id, const char *moves)
{
  const AdiMatchSetup *setup = adi_match_get_setup (saved->match);
  gint64 owner = saved->owner;

  if (saved->class != 0)
    adi_database_run (database, "DELETE FROM matches WHERE class = ? AND class_key = ?", "xs",
                      saved->class, saved->class_key);
  /* A class that has closed keeps no matches. */
  if (!adi_database_run (
          database,
          "INSERT OR IGNORE INTO matches (id, owner, game, level, first, moves, saved_at, mode,"
          " language, task, contest_length, contest_played, class, class_key)"
          " SELECT ?, nullif (?, -1), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif (?13, 0), ?14"
          " WHERE ?13 = 0 OR ?13 IN (SELECT id FROM classes)",
          "xxssisxssxiixs", id,
          owner > ADI_GUEST ? adi_schema_find_player (database, owner) : owner,
          setup->rounds[0].game->id, adi_level_get_id (setup->rounds[0].level), setup->first, moves,
          g_get_real_time (), adi_mode_get_id (setup->mode), saved->language, saved->task,
          setup->contest_length, setup->contest_played, saved->class, saved->class_key))
    return FALSE;
  insert_parts (saved, database, id);
  return TRUE;
}

/* The row ?2 is ours to change for as long as its moves are the first of ours, ?1. */
#define IS_OURS "id = ?2 AND moves = substr (?1, 1, length (moves))"

static gboolean
write_row (const AdiSavedMatch *saved, AdiDatabase *database, gint64 id, const char *moves)
{
  return adi_database_run (database, "UPDATE matches SET moves = ?1, saved_at = ?3 WHERE " IS_OURS,
                           "sxx", moves, id, g_get_real_time ()) ||
         insert (saved, database, id, moves);
}

gint64
adi_saved_match_write (const AdiSavedMatch *saved, AdiDatabase *database, gint64 spare_id)
{
  g_autofree char *moves = format_moves (saved->match);

  if (write_row (saved, database, saved->id, moves) ||
      !write_row (saved, database, spare_id, moves))
    return saved->id;
  return spare_id;
}

void
adi_saved_match_delete (const AdiSavedMatch *saved, AdiDatabase *database, gint64 spare_id)
{
  g_autofree char *moves = format_moves (saved->match);

  if (!adi_database_run (database, "DELETE FROM matches WHERE " IS_OURS, "sx", moves, saved->id))
    adi_database_run (database, "DELETE FROM matches WHERE " IS_OURS, "sx", moves, spare_id);
}

void
adi_saved_match_clear (AdiSavedMatch *saved)
{
  g_clear_pointer (&saved->match, adi_match_free);
  g_clear_pointer (&saved->language, g_free);
  g_clear_pointer (&saved->class_key, g_free);
}

static const char *
keep_text (GStringChunk *strings, AdiRows *rows, int column)
{
  const char *text = adi_rows_get_text (rows, column);

  return text != NULL ? g_string_chunk_insert (strings, text) : NULL;
}

static gboolean
read_seats (AdiSavedMatch *saved, AdiDatabase *database, AdiMatchSetup *setup,
            GStringChunk *strings)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      database,
      "SELECT coalesce (player, -1), coalesce (nullif (players.name, ''), seats.name), rival, score"
      " FROM seats LEFT JOIN players ON id = player WHERE match = ? ORDER BY place",
      "x", saved->id);

  for (; setup->n_players < ADI_MAX_PLAYERS && adi_rows_next (rows); setup->n_players++) {
    AdiSeat *seat = &setup->seats[setup->n_players];
    const char *rival = adi_rows_get_text (rows, 2);

    saved->seats[setup->n_players] = adi_rows_get_number (rows, 0);
    seat->name = keep_text (strings, rows, 1);
    seat->score = adi_rows_get_number (rows, 3);
    if (rival != NULL && !adi_rival_parse (rival, &seat->rival))
      return FALSE;
  }
  return TRUE;
}

static void
read_rounds (gint64 id, AdiDatabase *database, AdiMatchSetup *setup, const AdiSetup *shared,
             GStringChunk *strings)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      database,
      "SELECT secret, clue, picture, list, length FROM rounds WHERE match = ? ORDER BY place", "x",
      id);

  while (setup->n_rounds < ADI_MAX_PLAYERS && adi_rows_next (rows))
    setup->rounds[setup->n_rounds++] = (AdiSetup){
      .game = shared->game,
      .level = shared->level,
      .secret = keep_text (strings, rows, 0),
      .clue = keep_text (strings, rows, 1),
      .picture = keep_text (strings, rows, 2),
      .list_id = keep_text (strings, rows, 3),
      .length = adi_rows_get_number (rows, 4),
    };
}

/* While @row is open, the other tables are read as they were at the same moment. */
static AdiMatch *
replay (AdiSavedMatch *saved, AdiDatabase *database, AdiRows *row)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  AdiSetup shared = { .game = adi_game_find (adi_rows_get_text (row, 1) ?: "") };
  AdiMatchSetup setup = {
    .first = adi_rows_get_number (row, 3),
    .contest_length = adi_rows_get_number (row, 6),
    .contest_played = adi_rows_get_number (row, 7),
  };
  const char *mode = adi_rows_get_text (row, 5);
  g_autoptr (AdiMatch) match = NULL;

  if (shared.game == NULL || !adi_level_parse (adi_rows_get_text (row, 2) ?: "", &shared.level) ||
      !read_seats (saved, database, &setup, strings))
    return NULL;
  read_rounds (saved->id, database, &setup, &shared, strings);
  if (mode == NULL)
    setup.mode = adi_match_setup_infer_mode (&setup);
  else if (!adi_mode_parse (mode, &setup.mode))
    return NULL;
  match = adi_match_new (&setup, NULL);
  if (match == NULL || !replay_moves (match, adi_rows_get_text (row, 4) ?: "") ||
      (adi_match_is_over (match) && saved->class == 0))
    return NULL;
  return g_steal_pointer (&match);
}

gboolean
adi_saved_match_read (AdiSavedMatch *saved, AdiDatabase *database, gint64 id, GError **error)
{
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "SELECT coalesce (owner, -1), game, level, first, moves, mode, contest_length,"
      " contest_played, task, language, class, class_key FROM matches WHERE id = ?",
      "x", id);

  if (!adi_rows_next (row))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_MATCH_GONE);
  saved->id = id;
  saved->owner = adi_rows_get_number (row, 0);
  saved->task = adi_rows_get_number (row, 8);
  saved->class = adi_rows_get_number (row, 10);
  saved->match = replay (saved, database, row);
  if (saved->match == NULL)
    return adi_refuse (error, ADI_ERROR_BAD_SAVE);
  saved->language = g_strdup (adi_rows_get_text (row, 9));
  saved->class_key = g_strdup (adi_rows_get_text (row, 11));
  return TRUE;
}
