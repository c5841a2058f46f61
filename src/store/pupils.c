#include "groups.h"
#include "letters.h"
#include "merge.h"
#include "progress-private.h"

#define FIND_GROUP "SELECT 1 FROM groups WHERE id = ?"
#define FIND_PUPIL "SELECT 1 FROM players WHERE id = ? AND id > 0"

static gboolean
require (AdiProgress *progress, AdiDatabase *store, const char *find, gint64 id)
{
  return adi_progress_require (progress, adi_database_get_number (store, find, "x", id),
                               ADI_GROUPS_ERROR_GONE);
}

guint
adi_groups_count_pupils (AdiProgress *progress, gint64 group)
{
  return adi_progress_get_number (
      progress, "SELECT count (*) FROM players WHERE group_id = ? AND +id > 0", "x", group);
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
         adi_groups_refuse (error, ADI_GROUPS_ERROR_BAD_FULL_NAME);
}

gint64
adi_groups_add_pupil (AdiProgress *progress, gint64 group, const char *name, const char *full_name,
                      GError **error)
{
  g_autofree char *clean = NULL;
  g_autofree char *clean_full = NULL;
  g_autofree char *key = NULL;
  gint64 id = adi_schema_draw_id ();
  guint avatar = adi_players_suggest_avatar (progress);
  AdiDatabase *store;
  gboolean added;

  if (!parse_names (name, full_name, &clean, &clean_full, error) ||
      !adi_players_check_room (progress, error))
    return ADI_NO_PLAYER;
  key = adi_schema_make_key (clean);
  store = adi_progress_begin_edit (progress);
  require (progress, store, FIND_GROUP, group);
  added = adi_database_run (store,
                            "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at,"
                            " group_id, full_name, changes) VALUES (?, ?, ?, ?, ?, ?, ?, 1)",
                            "xssixxs", id, clean, key, avatar, g_get_real_time (), group,
                            clean_full ?: "");
  adi_progress_require (progress, added, ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN);
  return adi_progress_end_edit (progress, error) ? id : ADI_NO_PLAYER;
}

static gboolean
is_free (AdiDatabase *store, gint64 group, const char *key, gint64 pupil)
{
  return !adi_database_get_number (
      store, "SELECT 1 FROM players WHERE group_id = ? AND name_key = ? AND id != ?", "xsx", group,
      key, pupil);
}

gboolean
adi_groups_rename_pupil (AdiProgress *progress, gint64 pupil, const char *name,
                         const char *full_name, GError **error)
{
  g_autofree char *clean = NULL;
  g_autofree char *clean_full = NULL;
  g_autofree char *key = NULL;
  AdiDatabase *store;
  gint64 group;

  if (!parse_names (name, full_name, &clean, &clean_full, error))
    return FALSE;
  key = adi_schema_make_key (clean);
  store = adi_progress_begin_edit (progress);
  require (progress, store, FIND_PUPIL, pupil);
  group = adi_database_get_number (store, "SELECT group_id FROM players WHERE id = ?", "x", pupil);
  adi_progress_require (progress, is_free (store, group, key, pupil),
                        ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN);
  adi_database_run (store,
                    "UPDATE players SET full_name = ?1, full_name_changes = full_name_changes + 1,"
                    " surnames = iif (instr (?1, surnames), surnames, ''), surnames_changes = "
                    "surnames_changes + 1"
                    " WHERE id = ?2 AND full_name != ?1",
                    "sx", clean_full, pupil);
  adi_database_run (store,
                    "UPDATE players SET name = ?1, name_key = ?2, " ADI_EDIT_PLAYER
                    " WHERE id = ?3 AND name != ?1",
                    "ssx", clean, key, pupil);
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_groups_move_pupil (AdiProgress *progress, gint64 pupil, gint64 group, GError **error)
{
  g_autoptr (AdiPlayer) player = adi_players_get (progress, pupil);
  AdiDatabase *store = adi_progress_begin_edit (progress);

  require (progress, store, FIND_PUPIL, pupil);
  require (progress, store, FIND_GROUP, group);
  for (guint number = 1;; number++) {
    g_autofree char *name =
        adi_merge_number_name (player != NULL ? player->name : "?", number, ADI_MAX_NAME_CHARS);
    g_autofree char *key = adi_schema_make_key (name);

    if (!is_free (store, group, key, pupil))
      continue;
    adi_database_run (store,
                      "UPDATE players SET group_id = ?, name = ?, name_key = ?, roll = 0,"
                      " roll_changes = roll_changes + 1, " ADI_EDIT_PLAYER " WHERE id = ?",
                      "xssx", group, name, key, pupil);
    adi_database_run (store, "UPDATE tasks SET group_id = ? WHERE player = ?", "xx", group, pupil);
    return adi_progress_end_edit (progress, error);
  }
}

gboolean
adi_groups_merge_pupils (AdiProgress *progress, gint64 duplicate, gint64 kept, GError **error)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);

  if (adi_progress_require (progress, duplicate != kept, ADI_GROUPS_ERROR_GONE) &&
      require (progress, store, FIND_PUPIL, duplicate) &&
      require (progress, store, FIND_PUPIL, kept))
    adi_merge_players (store, duplicate, kept);
  return adi_progress_end_edit (progress, error);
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
  g_autoptr (AdiRows) rows = adi_progress_query (progress,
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

gboolean
adi_groups_keep_apart (AdiProgress *progress, gint64 numbered, GError **error)
{
  gboolean found =
      adi_database_run (adi_progress_begin_edit (progress),
                        "UPDATE players SET " ADI_EDIT_PLAYER " WHERE id = ?", "x", numbered);

  adi_progress_require (progress, found, ADI_GROUPS_ERROR_GONE);
  return adi_progress_end_edit (progress, error);
}

AdiAge
adi_groups_get_age (AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (progress, group);
  AdiAge age = pupils->len > 0 ? ((AdiPlayer *) pupils->pdata[0])->age : ADI_AGE_UNKNOWN;

  for (guint i = 0; i < pupils->len; i++)
    if (((AdiPlayer *) pupils->pdata[i])->age != age)
      return ADI_AGE_UNKNOWN;
  return age;
}

void
adi_groups_set_age (AdiProgress *progress, gint64 group, AdiAge age)
{
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (progress, group);

  adi_progress_begin_batch (progress);
  for (guint i = 0; age != ADI_AGE_UNKNOWN && i < pupils->len; i++) {
    const AdiPlayer *pupil = pupils->pdata[i];

    if (pupil->age != age)
      adi_players_set_age (progress, pupil->id, age);
  }
  adi_progress_end_batch (progress);
}
