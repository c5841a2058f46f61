#include "saved-match.h"

#include "error.h"
#include "players.h"
#include "progress-private.h"

/* One line a move: the seat's digit, a space and the move. */
static char *
format_moves (const AdiMatch *match, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++) {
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

static gint64
insert (const AdiSavedMatch *saved, AdiDatabase *database, const char *moves)
{
  const AdiMatchSetup *setup = adi_match_get_setup (saved->match);
  /* A random id is never taken for that of a match that ended, or of one in a backup. */
  gint64 id = adi_database_get_number (database, "SELECT abs (random () / 2) + 1", "");

  if (!adi_database_run (
          database, "INSERT INTO matches SELECT ?, id, ?, ?, ?, ?, ? FROM players WHERE id = ?",
          "xssisxx", id, setup->rounds[0].game->id, adi_level_get_id (setup->rounds[0].level),
          setup->first, moves, g_get_real_time (), saved->owner))
    return id;
  for (guint i = 0; i < setup->n_players; i++) {
    const AdiSeat *seat = &setup->seats[i];

    /* A player's name is stored once, so that renaming and deleting reach every match. */
    adi_database_run (
        database, "INSERT INTO seats VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?)",
        "xixssi", id, i, saved->seats[i], saved->seats[i] > ADI_GUEST ? NULL : seat->name,
        seat->rival != ADI_RIVAL_NONE ? adi_rival_get_id (seat->rival) : NULL, seat->score);
  }
  for (guint i = 0; i < setup->n_rounds; i++) {
    const AdiSetup *round = &setup->rounds[i];

    adi_database_run (database, "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)", "xissssi", id, i,
                      round->secret, round->clue, round->picture, round->list_id, round->length);
  }
  return id;
}

gint64
adi_saved_match_write (const AdiSavedMatch *saved, AdiDatabase *database)
{
  g_autofree char *before = format_moves (saved->match, saved->n_saved_moves);
  g_autofree char *moves = format_moves (saved->match, adi_match_count_moves (saved->match));

  if (adi_database_run (database,
                        "UPDATE matches SET moves = ?, saved_at = ? WHERE id = ? AND moves = ?",
                        "sxxs", moves, g_get_real_time (), saved->id, before))
    return saved->id;
  return insert (saved, database, moves);
}

void
adi_saved_match_delete (const AdiSavedMatch *saved, AdiDatabase *database)
{
  g_autofree char *before = format_moves (saved->match, saved->n_saved_moves);

  adi_database_run (database, "DELETE FROM matches WHERE id = ? AND moves = ?", "xs", saved->id,
                    before);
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
  g_autofree char *game = adi_rows_dup_text (row, 1);
  g_autofree char *level = adi_rows_dup_text (row, 2);
  g_autofree char *moves = adi_rows_dup_text (row, 4);
  AdiSetup shared = { .game = adi_game_find (game) };
  AdiMatchSetup setup = { .first = adi_rows_get_number (row, 3) };
  g_autoptr (AdiMatch) match = NULL;

  if (shared.game == NULL || !adi_level_parse (level, &shared.level) ||
      !read_seats (saved, database, &setup, strings))
    return NULL;
  read_rounds (saved->id, database, &setup, &shared, strings);
  match = adi_match_new (&setup, NULL);
  if (match == NULL || !replay_moves (match, moves) || adi_match_is_over (match))
    return NULL;
  return g_steal_pointer (&match);
}

gboolean
adi_saved_match_read (AdiSavedMatch *saved, AdiDatabase *database, gint64 id, GError **error)
{
  g_autoptr (AdiRows) row = adi_database_query (
      database, "SELECT owner, game, level, first, moves FROM matches WHERE id = ?", "x", id);

  if (!adi_rows_next (row))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_MATCH_GONE);
  saved->id = id;
  saved->owner = adi_rows_get_number (row, 0);
  saved->match = replay (saved, database, row);
  if (saved->match == NULL)
    return adi_refuse (error, ADI_ERROR_BAD_SAVE);
  saved->n_saved_moves = adi_match_count_moves (saved->match);
  return TRUE;
}
