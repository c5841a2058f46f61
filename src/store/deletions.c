#include "deletions.h"

#include "list-file.h"
#include "part.h"
#include "schema.h"

#include <string.h>

#define COPY_COUNTS(kind, aliases, from, to)                                                       \
  "INSERT INTO deletions SELECT kind, a." to ", changes FROM " aliases " a, deletions d"           \
  " WHERE kind = '" kind "' AND d.id = a." from " AND NOT a.id " ADI_IS_FROM_A_NAME                \
  " ON CONFLICT DO UPDATE SET changes = max (changes, excluded.changes);"
#define SPREAD(kind, aliases, owner)                                                               \
  COPY_COUNTS (kind, aliases, "id", owner) COPY_COUNTS (kind, aliases, owner, "id")

#define KIND(table, name, group)                                                                   \
  {                                                                                                \
    table,                                                                                         \
        "SELECT id FROM deletions WHERE kind = '" table "' AND changes % 2 AND id != 0"            \
        " AND id IN (SELECT id FROM " table ")",                                                   \
        "INSERT INTO wastebasket SELECT '" table "', id, " name ", " group ", " ADI_TODAY ", NULL" \
        " FROM " table " WHERE id = ? ON CONFLICT DO UPDATE SET name = excluded.name,"             \
        " group_name = excluded.group_name",                                                       \
        "DELETE FROM " table " WHERE id = ?"                                                       \
  }
#define GROUP_NAME "(SELECT name FROM groups WHERE id = group_id)"

/* The smaller come first, so that what was deleted by itself is put back by itself. */
static const struct {
  const char *table;
  const char *find;
  const char *keep;
  const char *remove;
} kinds[] = {
  KIND ("tasks", "title", GROUP_NAME),
  KIND ("players", "name", GROUP_NAME),
  KIND ("groups", "name", "''"),
};

gboolean
adi_deletions_has (AdiDatabase *store, const char *kind, const char *id)
{
  return adi_database_get_number (
      store, "SELECT changes % 2 FROM deletions WHERE kind = ? AND id = ?", "ss", kind, id);
}

void
adi_deletions_set (AdiDatabase *store, const char *kind, const char *id, gboolean deleted)
{
  if (!adi_deletions_has (store, kind, id) != !deleted)
    adi_database_run (
        store,
        "INSERT INTO deletions VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET changes = changes + 1",
        "ss", kind, id);
}

void
adi_deletions_spread (AdiDatabase *store)
{
  adi_database_run_script (store, SPREAD ("players", "aliases", "player")
                                      SPREAD ("groups", "group_aliases", "group_id"));
}

void
adi_deletions_sweep (AdiDatabase *store)
{
  adi_deletions_spread (store);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    gint64 id;

    while ((id = adi_database_get_number (store, kinds[i].find, "")) != 0) {
      g_autoptr (AdiDatabase) part = adi_part_extract (store, kinds[i].table, id);

      adi_database_run (store, kinds[i].keep, "x", id);
      adi_part_save (
          part, store,
          adi_database_get_number (store, "SELECT rowid FROM wastebasket WHERE kind = ? AND id = ?",
                                   "sx", kinds[i].table, id));
      if (!adi_database_run (store, kinds[i].remove, "x", id))
        return;
    }
  }
  adi_database_run (store, "DELETE FROM wastebasket WHERE contents IS NULL", "");
}

void
adi_deletions_keep_list (AdiDatabase *store, const char *id, const char *contents)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents, strlen (contents));
  g_autoptr (AdiListInfo) info = adi_list_file_parse (bytes, NULL, NULL);

  adi_database_run (store,
                    "INSERT INTO wastebasket VALUES ('lists', ?1, ?2, '', " ADI_TODAY ", ?3)"
                    " ON CONFLICT DO UPDATE SET name = ?2, contents = ?3",
                    "sss", id, info != NULL ? info->title : "?", contents);
}
