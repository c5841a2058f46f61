#include "groups.h"

#include "edit.h"
#include "letters.h"
#include "progress-private.h"
#include "schema.h"

#include <string.h>

#define SELECT_GROUPS                                                                              \
  "SELECT id, name, archived, (SELECT count (*) FROM players WHERE group_id = groups.id)"          \
  " FROM groups"

typedef struct {
  gint64 id;
  const char *name;
  gboolean archived;
  gboolean gathers;
} Change;

void
adi_group_free (AdiGroup *group)
{
  g_free (group->name);
  g_free (group);
}

static AdiGroup *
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
  return adi_database_get_number (adi_progress_get_database (progress),
                                  "SELECT 1 FROM groups WHERE id != 0 UNION ALL"
                                  " SELECT 1 FROM wastebasket WHERE kind = 'groups'",
                                  "");
}

/* Numbers go by their value, so that "10.º" follows "9.º". */
static int
compare_groups (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_utf8_collate_key_for_filename ((*(AdiGroup *const *) a)->name, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename ((*(AdiGroup *const *) b)->name, -1);

  return strcmp (first, second);
}

GPtrArray *
adi_groups_list (AdiProgress *progress, gboolean archived)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          SELECT_GROUPS " WHERE archived = ? AND id != 0", "i", archived);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_group_free);

  while (adi_rows_next (rows))
    g_ptr_array_add (groups, read_group (rows));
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
    g_autofree char *held = adi_rows_dup_text (rows, 1);
    g_autofree char *key = g_utf8_casefold (held, -1);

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
  adi_edit_refuse (error, ADI_GROUPS_ERROR_BAD_NAME);
  return NULL;
}

gint64
adi_groups_find (AdiProgress *progress, const char *name)
{
  g_autofree char *clean = parse_name (name, NULL);

  return clean != NULL ? find_holder (adi_progress_get_database (progress), clean, ADI_NO_GROUP)
                       : ADI_NO_GROUP;
}

static int
write_addition (AdiDatabase *database, gconstpointer data)
{
  const Change *change = data;

  if (find_holder (database, change->name, change->id) != ADI_NO_GROUP)
    return ADI_GROUPS_ERROR_NAME_TAKEN;
  adi_database_run (database, "INSERT INTO groups (id, name) VALUES (?, ?)", "xs", change->id,
                    change->name);
  if (change->gathers)
    adi_database_run (database,
                      "UPDATE players SET group_id = ?, " ADI_EDIT_PLAYER
                      " WHERE group_id = 0 AND id > 0",
                      "x", change->id);
  return ADI_EDIT_DONE;
}

static gint64
add (AdiProgress *progress, const char *name, gboolean gathers, GError **error)
{
  g_autofree char *clean = parse_name (name, error);
  Change change = { .id = adi_schema_draw_id (), .name = clean, .gathers = gathers };

  return clean != NULL && adi_edit_run (progress, write_addition, &change, error) ? change.id
                                                                                  : ADI_NO_GROUP;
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

static int
update (AdiDatabase *database, gint64 id, const char *name, gboolean archived)
{
  if (!archived && find_holder (database, name, id) != ADI_NO_GROUP)
    return ADI_GROUPS_ERROR_NAME_TAKEN;
  adi_database_run (database,
                    "UPDATE groups SET name = ?, archived = ?, changes = changes + 1 WHERE id = ?",
                    "six", name, archived, id);
  return ADI_EDIT_DONE;
}

static int
write_name (AdiDatabase *database, gconstpointer data)
{
  const Change *change = data;
  g_autoptr (AdiGroup) group = get_group (database, change->id);

  return group != NULL ? update (database, group->id, change->name, group->archived)
                       : ADI_GROUPS_ERROR_GONE;
}

gboolean
adi_groups_rename (AdiProgress *progress, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = parse_name (name, error);

  return clean != NULL &&
         adi_edit_run (progress, write_name, &(Change){ .id = id, .name = clean }, error);
}

static int
write_archived (AdiDatabase *database, gconstpointer data)
{
  const Change *change = data;
  g_autoptr (AdiGroup) group = get_group (database, change->id);

  return group != NULL ? update (database, group->id, group->name, change->archived)
                       : ADI_GROUPS_ERROR_GONE;
}

gboolean
adi_groups_set_archived (AdiProgress *progress, gint64 id, gboolean archived, GError **error)
{
  return adi_edit_run (progress, write_archived, &(Change){ .id = id, .archived = archived },
                       error);
}

static int
write_promotion (AdiDatabase *database, gconstpointer data)
{
  const Change *change = data;
  int outcome = write_name (database, change);

  if (outcome == ADI_EDIT_DONE)
    adi_database_run (database,
                      "UPDATE tasks SET closed_at = ?, changes = changes + 1"
                      " WHERE group_id = ? AND closed_at IS NULL",
                      "xx", g_get_real_time (), change->id);
  return outcome;
}

gboolean
adi_groups_promote (AdiProgress *progress, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = parse_name (name, error);

  return clean != NULL &&
         adi_edit_run (progress, write_promotion, &(Change){ .id = id, .name = clean }, error);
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
