#include "players.h"

#include "letters.h"
#include "progress-private.h"
#include "schema.h"

#include <string.h>

#define SELECT_PLAYERS "SELECT id, name, avatar, group_id, full_name, age FROM players"

static AdiPlayer *
read_player (AdiRows *rows)
{
  AdiPlayer player = {
    .id = adi_rows_get_number (rows, 0),
    .name = g_strdup (adi_rows_get_text (rows, 1) ?: "?"),
    .avatar = (guint64) adi_rows_get_number (rows, 2) % ADI_N_AVATARS,
    .group = adi_rows_get_number (rows, 3),
    .full_name = adi_rows_dup_text (rows, 4),
    .age = CLAMP (adi_rows_get_number (rows, 5), ADI_AGE_UNKNOWN, ADI_AGE_10_TO_12),
  };

  return g_memdup2 (&player, sizeof player);
}

static GPtrArray *
read_players (AdiRows *rows)
{
  GPtrArray *players = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_free);

  while (adi_rows_next (rows))
    g_ptr_array_add (players, read_player (rows));
  return players;
}

AdiPlayer *
adi_players_get (AdiProgress *progress, gint64 id)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  g_autoptr (AdiRows) rows = adi_database_query (
      database, SELECT_PLAYERS " WHERE id = ? AND id > 0", "x", adi_players_resolve (database, id));

  return adi_rows_next (rows) ? read_player (rows) : NULL;
}

gint64
adi_players_find_in_group (AdiProgress *progress, gint64 group, const char *name)
{
  g_autofree char *key = adi_players_make_key (name);

  return adi_database_get_number (adi_progress_get_database (progress),
                                  "SELECT id FROM players WHERE group_id = ? AND name_key = ?",
                                  "xs", group, key)
             ?: ADI_NO_PLAYER;
}

gint64
adi_players_find (AdiProgress *progress, const char *name)
{
  g_autofree char *key = adi_players_make_key (name);
  gint64 id = adi_players_find_in_group (progress, ADI_NO_GROUP, name);

  if (id != ADI_NO_PLAYER)
    return id;
  return adi_database_get_number (
             adi_progress_get_database (progress),
             "SELECT iif (count (*) = 1, min (id), 0) FROM players WHERE name_key = ?"
             " AND group_id IN (SELECT id FROM groups WHERE NOT archived)",
             "s", key)
             ?: ADI_NO_PLAYER;
}

/* Returns @name cleaned, if in @group it is nobody's but player @id's. */
static char *
parse_free_name (AdiProgress *progress, gint64 group, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  gint64 holder = adi_players_find_in_group (progress, group, name);

  if (clean == NULL || holder == ADI_NO_PLAYER || holder == id)
    return g_steal_pointer (&clean);
  adi_progress_refuse (error, ADI_PROGRESS_ERROR_NAME_TAKEN);
  return NULL;
}

static guint
count_players (AdiProgress *progress)
{
  gint64 rows = adi_database_get_number (adi_progress_get_database (progress),
                                         "SELECT count (*) FROM players", "");

  return MAX (rows - 1, 0);
}

guint
adi_players_suggest_avatar (AdiProgress *progress)
{
  return count_players (progress) % ADI_N_AVATARS;
}

static void
write_addition (AdiDatabase *database, gpointer data)
{
  AdiPlayer *player = data;
  g_autofree char *key = adi_players_make_key (player->name);
  gint64 group =
      adi_database_get_number (database, "SELECT id FROM groups WHERE id = ?", "x", player->group);

  /* If another program added the same child meanwhile, both ids stand for that one. */
  if (!adi_database_run (database,
                         "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at,"
                         " group_id) VALUES (?, ?, ?, ?, ?, ?)",
                         "xssixx", player->id, player->name, key, player->avatar,
                         g_get_real_time (), group))
    adi_database_run (database,
                      "INSERT OR IGNORE INTO aliases SELECT ?1, id FROM players"
                      " WHERE group_id = ?2 AND name_key = ?3 AND id != ?1",
                      "xxs", player->id, group, key);
}

gint64
adi_players_add_to_group (AdiProgress *progress, gint64 group, const char *name, guint avatar,
                          GError **error)
{
  static const AdiChangeKind addition = {
    .write = write_addition,
    .free = (GDestroyNotify) adi_player_free,
  };
  g_autofree char *clean = parse_free_name (progress, group, ADI_NO_PLAYER, name, error);
  AdiPlayer player = { .id = adi_schema_draw_id (), .avatar = avatar, .group = group };

  if (clean == NULL)
    return ADI_NO_PLAYER;
  if (count_players (progress) >= ADI_MAX_STORED_PLAYERS) {
    adi_progress_refuse (error, ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS);
    return ADI_NO_PLAYER;
  }
  player.name = g_steal_pointer (&clean);
  adi_progress_queue (progress, &addition, g_memdup2 (&player, sizeof player));
  adi_progress_write (progress);
  adi_progress_emit_players_changed (progress);
  return adi_players_resolve (adi_progress_get_database (progress), player.id) ?: player.id;
}

gint64
adi_players_add (AdiProgress *progress, const char *name, guint avatar, GError **error)
{
  return adi_players_add_to_group (progress, ADI_NO_GROUP, name, avatar, error);
}

gint64
adi_players_find_or_add (AdiProgress *progress, const char *name, GError **error)
{
  gint64 id = adi_players_find (progress, name);
  g_autoptr (GError) cause = NULL;

  if (id == ADI_NO_PLAYER)
    id = adi_players_add (progress, name, adi_players_suggest_avatar (progress), &cause);
  /* Another program may have added the name in between. */
  if (id == ADI_NO_PLAYER)
    id = adi_players_find (progress, name);
  if (id == ADI_NO_PLAYER)
    g_propagate_error (error, g_steal_pointer (&cause));
  return id;
}

gint64
adi_players_admit (AdiProgress *progress, gint64 group, const char *name)
{
  gint64 id = adi_players_find_in_group (progress, group, name);

  if (id == ADI_NO_PLAYER)
    id = adi_players_add_to_group (progress, group, name, adi_players_suggest_avatar (progress),
                                   NULL);
  if (id == ADI_NO_PLAYER)
    id = adi_players_find_in_group (progress, group, name);
  if (id != ADI_NO_PLAYER)
    return id;
  adi_progress_give_notice (progress, ADI_NOTICE_NO_ROOM);
  adi_progress_write (progress);
  return ADI_GUEST;
}

/* Alphabetical order in Spanish, whatever the locale: accents do not count and Ñ follows N. */
static int
compare_names (gconstpointer first, gconstpointer second)
{
  const char *a = (*(AdiPlayer *const *) first)->name;
  const char *b = (*(AdiPlayer *const *) second)->name;

  for (const char *p = a, *q = b; *p != '\0' && *q != '\0';
       p = g_utf8_next_char (p), q = g_utf8_next_char (q)) {
    int order = adi_letter_index (g_utf8_get_char (p)) - adi_letter_index (g_utf8_get_char (q));

    if (order != 0)
      return order;
  }
  return (int) (g_utf8_strlen (a, -1) - g_utf8_strlen (b, -1)) ?: strcmp (a, b);
}

static GPtrArray *
read_sorted (AdiRows *rows)
{
  GPtrArray *players = read_players (rows);

  g_ptr_array_sort (players, compare_names);
  return players;
}

GPtrArray *
adi_players_list (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress), SELECT_PLAYERS " WHERE id > 0", "");

  return read_sorted (rows);
}

GPtrArray *
adi_players_list_in_group (AdiProgress *progress, gint64 group)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          SELECT_PLAYERS " WHERE group_id = ? AND +id > 0", "x", group);

  return read_sorted (rows);
}

/* A player's age, or their level in one game. */
typedef struct {
  gint64 player;
  const AdiGame *game;
  int value;
} Choice;

static void
write_choice (AdiDatabase *database, gpointer data)
{
  Choice *choice = data;
  gint64 player = adi_players_resolve (database, choice->player);

  if (player == ADI_GUEST && choice->player != ADI_GUEST)
    return;
  if (choice->game != NULL)
    adi_database_run (database,
                      "INSERT INTO levels VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE"
                      " SET level = ?3, changes = changes + 1 WHERE level != ?3",
                      "xss", player, choice->game->id, adi_level_get_id (choice->value));
  else if (adi_database_run (database,
                             "UPDATE players SET age = ?1, age_changes = age_changes + 1"
                             " WHERE id = ?2 AND age != ?1",
                             "ix", choice->value, player))
    adi_database_run (database,
                      "UPDATE levels SET level = '', changes = changes + 1 WHERE player = ?", "x",
                      player);
}

static void
choose (AdiProgress *progress, gint64 player, const AdiGame *game, int value)
{
  static const AdiChangeKind kind = { .write = write_choice, .free = g_free };
  Choice choice = { player, game, value };

  adi_progress_queue (progress, &kind, g_memdup2 (&choice, sizeof choice));
  adi_progress_write (progress);
}

void
adi_players_set_age (AdiProgress *progress, gint64 id, AdiAge age)
{
  choose (progress, id, NULL, age);
  adi_progress_emit_players_changed (progress);
}

void
adi_players_set_level (AdiProgress *progress, gint64 id, const AdiGame *game, AdiLevel level)
{
  choose (progress, id, game, level);
}

AdiLevel
adi_players_get_level (AdiProgress *progress, gint64 id, const AdiGame *game, AdiLevel fallback)
{
  static const AdiLevel first_levels[] = {
    [ADI_AGE_6_TO_7] = ADI_LEVEL_EASY,
    [ADI_AGE_8_TO_9] = ADI_LEVEL_NORMAL,
    [ADI_AGE_10_TO_12] = ADI_LEVEL_HARD,
  };
  AdiDatabase *database = adi_progress_get_database (progress);
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "SELECT age, level FROM players LEFT JOIN levels ON player = id AND game = ? WHERE id = ?",
      "sx", game->id, adi_players_resolve (database, id));
  AdiLevel level;
  gint64 age;

  if (!adi_rows_next (row))
    return fallback;
  if (adi_level_parse (adi_rows_get_text (row, 1) ?: "", &level))
    return level;
  age = adi_rows_get_number (row, 0);
  return age > ADI_AGE_UNKNOWN && age <= ADI_AGE_10_TO_12 ? first_levels[age] : fallback;
}

static void
write_edit (AdiDatabase *database, gpointer data)
{
  AdiPlayer *player = data;
  g_autofree char *key = adi_players_make_key (player->name);

  adi_database_run (database,
                    "UPDATE players SET name = ?1, name_key = ?2, avatar = ?3, " ADI_EDIT_PLAYER
                    " WHERE id = ?4 AND id > 0 AND (name, avatar) != (?1, ?3)",
                    "ssix", player->name, key, player->avatar, player->id);
}

gboolean
adi_players_edit (AdiProgress *progress, gint64 id, const char *name, guint avatar, GError **error)
{
  g_autoptr (AdiPlayer) player = adi_players_get (progress, id);

  if (player == NULL)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_PLAYER_GONE);
  g_free (player->name);
  player->name = parse_free_name (progress, player->group, player->id, name, error);
  player->avatar = avatar;
  if (player->name == NULL || !adi_progress_write_now (progress, write_edit, player, error))
    return FALSE;
  adi_progress_emit_players_changed (progress);
  return TRUE;
}
