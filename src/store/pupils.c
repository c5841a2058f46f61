#include "groups.h"
#include "letters.h"
#include "merge.h"
#include "progress-private.h"

#include <stdlib.h>
#include <string.h>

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
                    "UPDATE players SET full_name = ?1, full_name_changes = full_name_changes + 1"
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
                      "UPDATE players SET group_id = ?, name = ?, name_key = ?, " ADI_EDIT_PLAYER
                      " WHERE id = ?",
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

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* `Gil Paz, Ana` and `ANA GIL PAZ` are one pupil. */
static char *
fold_name (const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *word = words[i];

    words[i] = adi_letters_fold (word);
    if (*words[i] == '\0') {
      g_free (words[i]);
      words[i] = g_utf8_casefold (word, -1);
    }
  }
  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  return g_strjoinv (" ", words);
}

/* The words of @full that are not in @given. */
static char *
find_surnames (const char *full, const char *given)
{
  g_autofree char *key = fold_name (given);
  g_auto (GStrv) given_words = g_strsplit (key, " ", -1);
  g_auto (GStrv) words = g_strsplit_set (full, " ,", -1);
  GString *surnames = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *word = fold_name (words[i]);

    if (*word != '\0' && !g_strv_contains ((const char *const *) given_words, word))
      g_string_append_printf (surnames, "%s%s", surnames->len > 0 ? " " : "", words[i]);
  }
  return g_string_free (surnames, FALSE);
}

/* A member keeps their shown name unless a newcomer has their given one. */
static AdiPupilName *
recall_name (const AdiPlayer *member, GHashTable *new_given_names)
{
  g_autofree char *given = g_strdup (member->name);
  g_autofree char *key = NULL;
  g_autofree char *surnames = NULL;
  AdiPupilName *name;
  char *space;

  while (*member->full_name != '\0' && (space = strrchr (given, ' ')) != NULL &&
         g_str_has_suffix (space, ".") && g_utf8_strlen (space, -1) == 3)
    *space = '\0';
  key = fold_name (given);
  surnames = find_surnames (member->full_name, given);
  if (g_hash_table_contains (new_given_names, key))
    return adi_pupil_name_new (member->full_name, given, surnames);
  name = adi_pupil_name_new (member->full_name, member->name, "");
  g_free (name->shown);
  name->shown = g_strdup (member->name);
  return name;
}

static guint
find_member (GHashTable *places, const AdiPupilName *name)
{
  g_autofree char *key = fold_name (name->full);

  return GPOINTER_TO_UINT (g_hash_table_lookup (places, key));
}

gboolean
adi_groups_add_roster (AdiProgress *progress, gint64 group, GPtrArray *names, guint *n_added,
                       GError **error)
{
  g_autoptr (GPtrArray) members = adi_players_list_in_group (progress, group);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) old = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  g_autoptr (GPtrArray) everyone = g_ptr_array_new ();
  gboolean going = TRUE;

  for (guint i = 0; i < members->len; i++) {
    const AdiPlayer *member = members->pdata[i];

    g_hash_table_insert (places,
                         fold_name (*member->full_name != '\0' ? member->full_name : member->name),
                         GUINT_TO_POINTER (i + 1));
  }
  for (guint i = 0; i < names->len; i++)
    if (find_member (places, names->pdata[i]) == 0) {
      g_autoptr (AdiPupilName) name = names->pdata[i];

      /* Namesakes on the roster may be members, so the telling apart starts again. */
      names->pdata[i] = adi_pupil_name_new (name->full, name->given, name->surnames);
      g_hash_table_add (given, fold_name (name->given));
      g_ptr_array_add (everyone, names->pdata[i]);
    }
  for (guint i = 0; i < members->len; i++) {
    g_ptr_array_add (old, recall_name (members->pdata[i], given));
    g_ptr_array_insert (everyone, i, old->pdata[i]);
  }
  adi_pupil_names_tell_apart (everyone);

  for (guint i = 0; going && i < members->len; i++) {
    const AdiPlayer *member = members->pdata[i];
    const AdiPupilName *name = old->pdata[i];

    going = g_str_equal (member->name, name->shown) ||
            adi_groups_rename_pupil (progress, member->id, name->shown, NULL, error);
  }
  *n_added = 0;
  for (guint i = 0; going && i < names->len; i++) {
    AdiPupilName *name = names->pdata[i];
    guint place = find_member (places, name);

    if (place > 0) {
      g_free (name->shown);
      name->shown = g_strdup (((AdiPupilName *) old->pdata[place - 1])->shown);
    } else {
      going =
          adi_groups_add_pupil (progress, group, name->shown, name->full, error) != ADI_NO_PLAYER;
      *n_added += going;
    }
  }
  return going;
}
