#include "namesakes.h"

#include "letters.h"
#include "player.h"

/* One that was never deleted keeps the name, then one that the teacher named, then the lowest id.
 */
#define BY_RIGHT(table, aliases, owner)                                                            \
  " ORDER BY (SELECT changes FROM deletions WHERE kind = '" table "' AND id = it.id),"             \
  " changes DESC, min (id, coalesce ((SELECT min (id) FROM " aliases " WHERE " owner               \
  " = it.id), id))"

typedef struct {
  gint64 id;
  gint64 scope;
  char *name;
  gboolean is_settled;
} Claim;

typedef void (*GrantFunc) (AdiDatabase *store, const Claim *claim, const char *name);

char *
adi_namesakes_number (const char *name, guint number, guint max_chars)
{
  g_autofree char *tail = number > 1 ? g_strdup_printf (" %u", number) : g_strdup ("");
  g_autofree char *head = g_utf8_substring (
      name, 0, MIN (g_utf8_strlen (name, -1), max_chars - g_utf8_strlen (tail, -1)));

  return g_strconcat (g_strchomp (head), tail, NULL);
}

void
adi_namesakes_allow (AdiDatabase *store)
{
  adi_database_run (store, "UPDATE players SET name_key = hex (randomblob (16)) WHERE id != 0", "");
}

static char *
make_key (const char *name)
{
  return adi_players_make_key (name) ?: g_strdup (name);
}

static void
grant_player (AdiDatabase *store, const Claim *claim, const char *name)
{
  g_autofree char *key = make_key (name);
  g_autofree char *wanted_key = make_key (claim->name);

  adi_database_run (store,
                    "UPDATE players SET name = ?1, name_key = ?2, wanted_name = nullif (?3, ?1),"
                    " wanted_key = nullif (?4, ?2) WHERE id = ?5",
                    "ssssx", name, key, claim->name, wanted_key, claim->id);
}

static void
grant_group (AdiDatabase *store, const Claim *claim, const char *name)
{
  adi_database_run (
      store, "UPDATE groups SET name = ?1, changes = changes + 1 WHERE id = ?2 AND name != ?1",
      "sx", name, claim->id);
}

static void
clear_claim (gpointer claim)
{
  g_free (((Claim *) claim)->name);
}

/* Every name is offered as it stands before any gets a number, so "Mateo 2" stays whose it was. */
static void
settle (AdiDatabase *store, const char *select, guint max_chars, GrantFunc grant)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  AdiRows *rows = adi_database_query (store, select, "");

  g_array_set_clear_func (claims, clear_claim);
  while (adi_rows_next (rows)) {
    Claim claim = { adi_rows_get_number (rows, 0), adi_rows_get_number (rows, 1),
                    g_strdup (adi_rows_get_text (rows, 2) ?: "?"), FALSE };

    g_array_append_val (claims, claim);
  }
  adi_rows_close (rows);
  for (guint number = 1; g_hash_table_size (taken) < claims->len; number++)
    for (guint i = 0; i < claims->len; i++) {
      Claim *claim = &g_array_index (claims, Claim, i);
      g_autofree char *name = NULL;
      g_autofree char *key = NULL;

      if (claim->is_settled)
        continue;
      name = adi_namesakes_number (claim->name, number, max_chars);
      key = make_key (name);
      claim->is_settled =
          g_hash_table_add (taken, g_strdup_printf ("%" G_GINT64_FORMAT " %s", claim->scope, key));
      if (claim->is_settled)
        grant (store, claim, name);
    }
}

void
adi_namesakes_settle (AdiDatabase *store)
{
  settle (
      store,
      "SELECT id, group_id, coalesce (wanted_name, name) FROM players it WHERE id != 0" BY_RIGHT (
          "players", "aliases", "player"),
      ADI_MAX_NAME_CHARS, grant_player);
  settle (store,
          "SELECT id, 0, name FROM groups it WHERE id != 0 AND NOT archived" BY_RIGHT (
              "groups", "group_aliases", "group_id"),
          ADI_MAX_GROUP_NAME_CHARS, grant_group);
}
