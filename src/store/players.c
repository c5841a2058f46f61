#include "players.h"

#include "letters.h"
#include "merge.h"
#include "progress-private.h"
#include "pupil-name.h"

#define SELECT_PLAYERS                                                                             \
  "SELECT id, name, avatar, group_id, full_name, age, surnames, roll FROM players"
#define IN_GROUP " WHERE group_id = ? AND +id > 0"

void
adi_player_free (AdiPlayer *player)
{
  g_free (player->name);
  g_free (player->full_name);
  g_free (player->surnames);
  g_free (player);
}

static gpointer
read_player (AdiRows *rows)
{
  AdiPlayer player = {
    .id = adi_rows_get_number (rows, 0),
    .name = g_strdup (adi_rows_get_text (rows, 1) ?: "?"),
    .avatar = (guint64) adi_rows_get_number (rows, 2) % ADI_N_AVATARS,
    .group = adi_rows_get_number (rows, 3),
    .full_name = adi_rows_dup_text (rows, 4),
    .age = CLAMP (adi_rows_get_number (rows, 5), ADI_AGE_UNKNOWN, ADI_AGE_10_TO_12),
    .surnames = adi_rows_dup_text (rows, 6),
    .place = adi_rows_get_number (rows, 7),
  };

  return g_memdup2 (&player, sizeof player);
}

AdiPlayer *
adi_players_get (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) row = adi_progress_query (
      progress, SELECT_PLAYERS " WHERE +id > 0 AND id = " ADI_PLAYER_OF ("?1"), "x", id);

  return adi_rows_next (row) ? read_player (row) : NULL;
}

gint64
adi_players_find_in_group (AdiProgress *progress, gint64 group, const char *name)
{
  g_autofree char *key = adi_schema_make_key (name);

  return adi_progress_get_number (progress,
                                  "SELECT id FROM players WHERE group_id = ? AND name_key = ?",
                                  "xs", group, key)
             ?: ADI_NO_PLAYER;
}

gint64
adi_players_find (AdiProgress *progress, const char *name)
{
  g_autofree char *key = adi_schema_make_key (name);
  gint64 id = adi_players_find_in_group (progress, ADI_NO_GROUP, name);

  if (id != ADI_NO_PLAYER)
    return id;
  return adi_progress_get_number (
             progress,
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

guint
adi_players_count (AdiProgress *progress)
{
  return adi_progress_get_number (progress, ADI_COUNT_PLAYERS, "");
}

gint64
adi_players_find_lone (AdiProgress *progress)
{
  return adi_progress_get_number (
      progress,
      "SELECT iif (count (*) = 1, min (id), 0) FROM players WHERE id > 0"
      " AND NOT EXISTS (SELECT * FROM groups WHERE id != 0)",
      "");
}

gboolean
adi_players_check_room (AdiProgress *progress, GError **error)
{
  return adi_players_count (progress) < ADI_MAX_STORED_PLAYERS ||
         adi_progress_refuse (error, ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS);
}

const char *
adi_avatar_get_art (guint avatar)
{
  g_autofree char *art = g_strdup_printf ("avatars/%u", avatar);

  return avatar < ADI_N_AVATARS ? g_intern_string (art) : "avatars/guest";
}

guint
adi_players_suggest_avatar (AdiProgress *progress)
{
  return adi_players_count (progress) % ADI_N_AVATARS;
}

/* The group ?2, or none if it is gone by the time of writing. */
#define GROUP "coalesce ((SELECT id FROM groups WHERE id = ?2), 0)"

gint64
adi_players_add_to_group (AdiProgress *progress, gint64 group, const char *name, guint avatar,
                          GError **error)
{
  g_autofree char *clean = parse_free_name (progress, group, ADI_NO_PLAYER, name, error);
  g_autofree char *key = NULL;
  gint64 id = adi_schema_draw_id ();

  if (clean == NULL || !adi_players_check_room (progress, error))
    return ADI_NO_PLAYER;
  key = adi_schema_make_key (clean);
  adi_progress_queue_sql (progress,
                          "INSERT OR IGNORE INTO players (id, group_id, name_key, name, avatar,"
                          " seen_at) VALUES (?1, " GROUP ", ?3, ?4, ?5, ?6)",
                          "xxssix", id, group, key, clean, avatar, g_get_real_time ());
  /* If another program added the same child meanwhile, both ids stand for that one. */
  adi_progress_queue_sql (progress,
                          "INSERT OR IGNORE INTO aliases SELECT ?1, id FROM players"
                          " WHERE group_id = " GROUP " AND name_key = ?3 AND id != ?1",
                          "xxs", id, group, key);
  adi_progress_write (progress);
  adi_progress_emit_players_changed (progress);
  return adi_schema_find_player (adi_progress_get_database (progress), id) ?: id;
}

gint64
adi_players_welcome (AdiProgress *progress, gint64 group, const char *name, const char *animal,
                     guint avatar, guint years, GError **error)
{
  g_autofree char *called = g_strstrip (g_strdup (name));
  gboolean is_named = *called != '\0';
  gint64 id;

  for (guint number = 1; !is_named; number++) {
    g_free (called);
    called = adi_merge_number_name (animal, number, ADI_MAX_NAME_CHARS);
    is_named = adi_players_find_in_group (progress, group, called) == ADI_NO_PLAYER;
  }
  id = adi_players_add_to_group (progress, group, called, avatar, error);
  if (id != ADI_NO_PLAYER)
    adi_players_set_age (progress, id,
                         years <= 7   ? ADI_AGE_6_TO_7
                         : years <= 9 ? ADI_AGE_8_TO_9
                                      : ADI_AGE_10_TO_12);
  return id;
}

gint64
adi_players_find_or_add (AdiProgress *progress, const char *name, GError **error)
{
  gint64 id = adi_players_find (progress, name);
  g_autoptr (GError) cause = NULL;

  if (id == ADI_NO_PLAYER)
    id = adi_players_add_to_group (progress, ADI_NO_GROUP, name,
                                   adi_players_suggest_avatar (progress), &cause);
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

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return adi_names_compare ((*(AdiPlayer *const *) first)->name,
                            (*(AdiPlayer *const *) second)->name);
}

static GPtrArray *
read_sorted (AdiRows *rows)
{
  GPtrArray *players = adi_rows_collect (rows, read_player, (GDestroyNotify) adi_player_free);

  g_ptr_array_sort (players, compare_names);
  return players;
}

GPtrArray *
adi_players_list (AdiProgress *progress)
{
  return read_sorted (adi_progress_query (progress, SELECT_PLAYERS " WHERE id > 0", ""));
}

GPtrArray *
adi_players_list_in_group (AdiProgress *progress, gint64 group)
{
  return read_sorted (adi_progress_query (progress, SELECT_PLAYERS IN_GROUP, "x", group));
}

GPtrArray *
adi_players_list_recent (AdiProgress *progress, gint64 group, guint limit)
{
  return adi_rows_collect (
      adi_progress_query (progress, SELECT_PLAYERS IN_GROUP " ORDER BY seen_at DESC LIMIT ?", "xi",
                          group, limit),
      read_player, (GDestroyNotify) adi_player_free);
}

void
adi_players_set_age (AdiProgress *progress, gint64 id, AdiAge age)
{
  adi_progress_queue_sql (
      progress,
      "UPDATE levels SET level = '', changes = changes + 1 WHERE player IN"
      " (SELECT id FROM players WHERE age != ?2 AND id = " ADI_PLAYER_OF ("?1") ")",
      "xi", id, age);
  adi_progress_queue_sql (progress,
                          "UPDATE players SET age = ?2, age_changes = age_changes + 1"
                          " WHERE age != ?2 AND id = " ADI_PLAYER_OF ("?1"),
                          "xi", id, age);
  adi_progress_write (progress);
  adi_progress_emit_players_changed (progress);
}

void
adi_players_set_level (AdiProgress *progress, gint64 id, const AdiGame *game, AdiLevel level)
{
  static const char upsert[] =
      "INSERT INTO levels SELECT id, ?2, ?3, 1 FROM players WHERE id = " ADI_PLAYER_OF (
          "?1") " ON CONFLICT DO UPDATE SET level = ?3, changes = changes + 1 WHERE level != ?3";

  adi_progress_queue_sql (progress, upsert, "xss", id, game->id, adi_level_get_id (level));
  adi_progress_write (progress);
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
      "sx", game->id, adi_schema_find_player (database, id));
  AdiLevel level;
  gint64 age;

  if (!adi_rows_next (row))
    return fallback;
  if (adi_level_parse (adi_rows_get_text (row, 1) ?: "", &level))
    return level;
  age = adi_rows_get_number (row, 0);
  return age > ADI_AGE_UNKNOWN && age <= ADI_AGE_10_TO_12 ? first_levels[age] : fallback;
}

gboolean
adi_players_edit (AdiProgress *progress, gint64 id, const char *name, guint avatar, GError **error)
{
  g_autoptr (AdiPlayer) player = adi_players_get (progress, id);
  g_autofree char *key = NULL;
  g_autofree char *clean = NULL;

  if (player == NULL)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_PLAYER_GONE);
  clean = parse_free_name (progress, player->group, player->id, name, error);
  if (clean == NULL)
    return FALSE;
  key = adi_schema_make_key (clean);
  adi_database_run (adi_progress_begin_edit (progress),
                    "UPDATE players SET name = ?1, name_key = ?2, avatar = ?3, " ADI_EDIT_PLAYER
                    " WHERE id = ?4 AND id > 0 AND (name, avatar) != (?1, ?3)",
                    "ssix", clean, key, avatar, player->id);
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_player_matches_search (const AdiPlayer *player, const char *search)
{
  g_autofree char *typed = adi_letters_clean (search, NULL);
  g_autofree char *wanted = adi_letters_fold (typed != NULL ? typed : "");
  g_autofree char *names = g_strjoin (" ", player->name, player->full_name, NULL);
  g_autofree char *name = adi_letters_fold (names);

  /* Folding drops the letters of other alphabets, so those are looked for as typed. */
  return *wanted != '\0' ? strstr (name, wanted) != NULL
                         : typed != NULL && strstr (names, typed) != NULL;
}
