#include "edit.h"
#include "groups.h"
#include "letters.h"
#include "merge.h"
#include "namesakes.h"
#include "progress-private.h"
#include "schema.h"

typedef struct {
  gint64 id;
  gint64 group;
  const char *name;
  const char *full_name;
  guint avatar;
} Pupil;

static gboolean
has_group (AdiDatabase *database, gint64 id)
{
  return adi_database_get_number (database, "SELECT count (*) FROM groups WHERE id = ?", "x", id) >
         0;
}

static gboolean
has_pupil (AdiDatabase *database, gint64 id)
{
  return adi_database_get_number (database, "SELECT id FROM players WHERE id = ?", "x", id) > 0;
}

guint
adi_groups_count_pupils (AdiProgress *progress, gint64 group)
{
  return adi_database_get_number (adi_progress_get_database (progress),
                                  "SELECT count (*) FROM players WHERE group_id = ? AND +id > 0",
                                  "x", group);
}

GPtrArray *
adi_groups_list_recent_pupils (AdiProgress *progress, gint64 group, guint limit)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT id FROM players WHERE group_id = ? AND +id > 0 ORDER BY seen_at DESC LIMIT ?", "xi",
      group, limit);
  GPtrArray *pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_free);

  while (adi_rows_next (rows)) {
    AdiPlayer *pupil = adi_players_get (progress, adi_rows_get_number (rows, 0));

    if (pupil != NULL)
      g_ptr_array_add (pupils, pupil);
  }
  return pupils;
}

/* The caller frees both. A NULL @full_name stays NULL. */
static gboolean
parse_names (const char *name, const char *full_name, char **clean, char **clean_full,
             GError **error)
{
  *clean = adi_letters_parse_name (name, error);
  if (*clean == NULL || full_name == NULL)
    return *clean != NULL;
  *clean_full = adi_letters_clean_label (full_name, NULL);
  return (*clean_full != NULL && g_utf8_strlen (*clean_full, -1) <= ADI_MAX_FULL_NAME_CHARS) ||
         adi_edit_refuse (error, ADI_GROUPS_ERROR_BAD_FULL_NAME);
}

static int
write_addition (AdiDatabase *database, gconstpointer data)
{
  const Pupil *pupil = data;
  g_autofree char *key = adi_players_make_key (pupil->name);

  if (!has_group (database, pupil->group))
    return ADI_GROUPS_ERROR_GONE;
  return adi_database_run (
             database,
             "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at,"
             " group_id, full_name, changes) VALUES (?, ?, ?, ?, ?, ?, coalesce (?, ''), 1)",
             "xssixxs", pupil->id, pupil->name, key, pupil->avatar, g_get_real_time (),
             pupil->group, pupil->full_name)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN;
}

gint64
adi_groups_add_pupil (AdiProgress *progress, gint64 group, const char *name, const char *full_name,
                      GError **error)
{
  g_autofree char *clean = NULL;
  g_autofree char *clean_full = NULL;
  Pupil pupil;

  if (!parse_names (name, full_name, &clean, &clean_full, error))
    return ADI_NO_PLAYER;
  if (adi_database_get_number (adi_progress_get_database (progress),
                               "SELECT count (*) - 1 FROM players", "") >= ADI_MAX_STORED_PLAYERS) {
    adi_progress_refuse (error, ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS);
    return ADI_NO_PLAYER;
  }
  pupil = (Pupil){ adi_schema_draw_id (), group, clean, clean_full,
                   adi_players_suggest_avatar (progress) };
  return adi_edit_run (progress, write_addition, &pupil, error) ? pupil.id : ADI_NO_PLAYER;
}

static int
write_names (AdiDatabase *database, gconstpointer data)
{
  const Pupil *pupil = data;
  g_autofree char *key = adi_players_make_key (pupil->name);

  if (!has_pupil (database, pupil->id))
    return ADI_GROUPS_ERROR_GONE;
  adi_database_run (database,
                    "UPDATE players SET full_name = ?1, full_name_changes = full_name_changes + 1"
                    " WHERE id = ?2 AND full_name != ?1",
                    "sx", pupil->full_name, pupil->id);
  adi_database_run (database,
                    "UPDATE OR IGNORE players SET name = ?1, name_key = ?2, " ADI_EDIT_PLAYER
                    " WHERE id = ?3 AND name != ?1",
                    "ssx", pupil->name, key, pupil->id);
  return adi_database_get_number (database, "SELECT name = ? FROM players WHERE id = ?", "sx",
                                  pupil->name, pupil->id)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN;
}

gboolean
adi_groups_rename_pupil (AdiProgress *progress, gint64 pupil, const char *name,
                         const char *full_name, GError **error)
{
  g_autofree char *clean = NULL;
  g_autofree char *clean_full = NULL;

  return parse_names (name, full_name, &clean, &clean_full, error) &&
         adi_edit_run (progress, write_names,
                       &(Pupil){ .id = pupil, .name = clean, .full_name = clean_full }, error);
}

static int
write_move (AdiDatabase *database, gconstpointer data)
{
  const Pupil *pupil = data;

  if (!has_pupil (database, pupil->id) || !has_group (database, pupil->group))
    return ADI_GROUPS_ERROR_GONE;
  for (guint number = 1;; number++) {
    g_autofree char *name = adi_namesakes_number (pupil->name, number, ADI_MAX_NAME_CHARS);
    g_autofree char *key = adi_players_make_key (name);

    if (adi_database_get_number (
            database, "SELECT id FROM players WHERE group_id = ? AND name_key = ? AND id != ?",
            "xsx", pupil->group, key, pupil->id) != 0)
      continue;
    adi_database_run (database,
                      "UPDATE players SET group_id = ?, name = ?, name_key = ?, " ADI_EDIT_PLAYER
                      " WHERE id = ?",
                      "xssx", pupil->group, name, key, pupil->id);
    adi_database_run (database, "UPDATE tasks SET group_id = ? WHERE player = ?", "xx",
                      pupil->group, pupil->id);
    return ADI_EDIT_DONE;
  }
}

gboolean
adi_groups_move_pupil (AdiProgress *progress, gint64 pupil, gint64 group, GError **error)
{
  g_autoptr (AdiPlayer) player = adi_players_get (progress, pupil);
  Pupil move = { .id = pupil, .group = group, .name = player != NULL ? player->name : "?" };

  return adi_edit_run (progress, write_move, &move, error);
}

static int
write_merge (AdiDatabase *database, gconstpointer data)
{
  const gint64 *pair = data;

  if (pair[0] == pair[1] || !has_pupil (database, pair[0]) || !has_pupil (database, pair[1]))
    return ADI_GROUPS_ERROR_GONE;
  adi_merge_players (database, pair[0], pair[1]);
  return ADI_EDIT_DONE;
}

gboolean
adi_groups_merge_pupils (AdiProgress *progress, gint64 duplicate, gint64 kept, GError **error)
{
  return adi_edit_run (progress, write_merge, (gint64[]){ duplicate, kept }, error);
}

static void
free_namesakes (gpointer data)
{
  AdiNamesakes *pair = data;

  adi_player_free (pair->holder);
  adi_player_free (pair->numbered);
  g_free (pair);
}

GPtrArray *
adi_groups_list_namesakes (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows = adi_database_query (adi_progress_get_database (progress),
                                                 "SELECT holder.id, numbered.id" ADI_FROM_NAMESAKES
                                                 " ORDER BY groups.name, numbered.name",
                                                 "");
  GPtrArray *pairs = g_ptr_array_new_with_free_func (free_namesakes);

  while (adi_rows_next (rows)) {
    g_autoptr (AdiPlayer) holder = adi_players_get (progress, adi_rows_get_number (rows, 0));
    g_autoptr (AdiPlayer) numbered = adi_players_get (progress, adi_rows_get_number (rows, 1));

    if (holder != NULL && numbered != NULL) {
      AdiNamesakes pair = { g_steal_pointer (&holder), g_steal_pointer (&numbered) };

      g_ptr_array_add (pairs, g_memdup2 (&pair, sizeof pair));
    }
  }
  return pairs;
}

static int
write_apart (AdiDatabase *database, gconstpointer id)
{
  return adi_database_run (database, "UPDATE players SET " ADI_EDIT_PLAYER " WHERE id = ?", "x",
                           *(const gint64 *) id)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_GONE;
}

gboolean
adi_groups_keep_apart (AdiProgress *progress, gint64 numbered, GError **error)
{
  return adi_edit_run (progress, write_apart, &numbered, error);
}
