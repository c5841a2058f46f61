#include "groups.h"

#include "letters.h"
#include "progress-private.h"

#include <string.h>

#define SELECT_GROUPS                                                                              \
  "SELECT id, name, archived, (SELECT count (*) FROM players WHERE group_id = groups.id)"          \
  " FROM groups"

void
adi_group_free (AdiGroup *group)
{
  g_free (group->name);
  g_free (group);
}

static gpointer
read_group (AdiRows *rows)
{
  AdiGroup group = { adi_rows_get_number (rows, 0), adi_rows_dup_text (rows, 1),
                     adi_rows_get_number (rows, 2) != 0, adi_rows_get_number (rows, 3) };

  return g_memdup2 (&group, sizeof group);
}

static AdiGroup *
get_group (AdiDatabase *database, gint64 id)
{
  g_autoptr (AdiRows) row =
      adi_database_query (database, SELECT_GROUPS " WHERE id = ? AND id != 0", "x", id);

  return adi_rows_next (row) ? read_group (row) : NULL;
}

AdiGroup *
adi_groups_get (AdiProgress *progress, gint64 id)
{
  return get_group (adi_progress_get_database (progress), id);
}

gboolean
adi_groups_exist (AdiProgress *progress)
{
  return adi_progress_get_number (progress,
                                  "SELECT 1 FROM groups WHERE id != 0 UNION ALL"
                                  " SELECT 1 FROM wastebasket WHERE kind = 'groups'",
                                  "");
}

/* Numbers go by their value, so that "10.º" follows "9.º". Not every locale knows accents. */
static char *
get_sort_key (const AdiGroup *group)
{
  g_autofree char *plain = g_str_to_ascii (group->name, "C");
  g_autofree char *folded = g_ascii_strdown (plain, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = get_sort_key (*(AdiGroup *const *) a);
  g_autofree char *second = get_sort_key (*(AdiGroup *const *) b);

  return strcmp (first, second);
}

GPtrArray *
adi_groups_list (AdiProgress *progress, gboolean archived)
{
  GPtrArray *groups = adi_rows_collect (
      adi_progress_query (progress, SELECT_GROUPS " WHERE archived = ? AND id != 0", "i", archived),
      read_group, (GDestroyNotify) adi_group_free);

  g_ptr_array_sort (groups, compare_groups);
  return groups;
}

/* The group in use, other than @except, that has the clean @name. */
static gint64
find_holder (AdiDatabase *database, const char *name, gint64 except)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);
  g_autoptr (AdiRows) rows = adi_database_query (
      database, "SELECT id, name FROM groups WHERE NOT archived AND id != ?", "x", except);

  while (adi_rows_next (rows)) {
    g_autofree char *key = g_utf8_casefold (adi_rows_get_text (rows, 1) ?: "", -1);

    if (g_str_equal (key, wanted))
      return adi_rows_get_number (rows, 0);
  }
  return ADI_NO_GROUP;
}

static char *
parse_name (const char *name, GError **error)
{
  g_autofree char *clean = adi_letters_clean_label (name, NULL);

  if (clean != NULL && *clean != '\0' && g_utf8_strlen (clean, -1) <= ADI_MAX_GROUP_NAME_CHARS)
    return g_steal_pointer (&clean);
  adi_groups_refuse (error, ADI_GROUPS_ERROR_BAD_NAME);
  return NULL;
}

gint64
adi_groups_find (AdiProgress *progress, const char *name)
{
  g_autofree char *clean = parse_name (name, NULL);

  return clean != NULL ? find_holder (adi_progress_get_database (progress), clean, ADI_NO_GROUP)
                       : ADI_NO_GROUP;
}

static gint64
add (AdiProgress *progress, const char *name, gboolean gathers, GError **error)
{
  g_autofree char *clean = parse_name (name, error);
  gint64 id = adi_schema_draw_id ();
  AdiDatabase *store;

  if (clean == NULL)
    return ADI_NO_GROUP;
  store = adi_progress_begin_edit (progress);
  adi_progress_require (progress, find_holder (store, clean, id) == ADI_NO_GROUP,
                        ADI_GROUPS_ERROR_NAME_TAKEN);
  adi_database_run (store, "INSERT INTO groups (id, name) VALUES (?, ?)", "xs", id, clean);
  if (gathers)
    adi_database_run (
        store, "UPDATE players SET group_id = ?, " ADI_EDIT_PLAYER " WHERE group_id = 0 AND id > 0",
        "x", id);
  return adi_progress_end_edit (progress, error) ? id : ADI_NO_GROUP;
}

gint64
adi_groups_add (AdiProgress *progress, const char *name, GError **error)
{
  return add (progress, name, FALSE, error);
}

gint64
adi_groups_add_gathering (AdiProgress *progress, const char *name, GError **error)
{
  return add (progress, name, TRUE, error);
}

gint64
adi_groups_find_or_add (AdiProgress *progress, const char *name, GError **error)
{
  gint64 id = adi_groups_find (progress, name);

  return id != ADI_NO_GROUP ? id : adi_groups_add (progress, name, error);
}

/* Begins an edit that gives the group a new @name, or with NULL makes it @archived or not. */
static AdiDatabase *
begin_update (AdiProgress *progress, gint64 id, const char *name, gboolean archived)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);
  g_autoptr (AdiGroup) group = get_group (store, id);

  adi_progress_require (progress, group != NULL, ADI_GROUPS_ERROR_GONE);
  if (group == NULL)
    return store;
  if (name != NULL)
    archived = group->archived;
  else
    name = group->name;
  adi_progress_require (progress, archived || find_holder (store, name, id) == ADI_NO_GROUP,
                        ADI_GROUPS_ERROR_NAME_TAKEN);
  adi_database_run (store,
                    "UPDATE groups SET name = ?, archived = ?, changes = changes + 1 WHERE id = ?",
                    "six", name, archived, id);
  return store;
}

gboolean
adi_groups_rename (AdiProgress *progress, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = parse_name (name, error);

  if (clean == NULL)
    return FALSE;
  begin_update (progress, id, clean, FALSE);
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_groups_set_archived (AdiProgress *progress, gint64 id, gboolean archived, GError **error)
{
  begin_update (progress, id, NULL, archived);
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_groups_promote (AdiProgress *progress, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = parse_name (name, error);

  if (clean == NULL)
    return FALSE;
  adi_database_run (begin_update (progress, id, clean, FALSE),
                    "UPDATE tasks SET closed_at = ?, changes = changes + 1"
                    " WHERE group_id = ? AND closed_at IS NULL",
                    "xx", g_get_real_time (), id);
  return adi_progress_end_edit (progress, error);
}

char *
adi_groups_suggest_next_name (const char *name)
{
  int before = (int) strcspn (name, "0123456789");
  char *after;
  guint64 number = g_ascii_strtoull (name + before, &after, 10);

  if (name[before] == '\0')
    return g_strdup (name);
  return g_strdup_printf ("%.*s%" G_GUINT64_FORMAT "%s", before, name, number + 1, after);
}
