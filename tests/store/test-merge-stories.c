#include "deletions.h"
#include "merge.h"
#include "schema.h"

#include <sqlite3.h>

/* Three computers edit, delete, put back and merge at random. Whatever they did, merging them in
 * any order gives one store, which has lost no round. */

#define N_COMPUTERS 3
#define N_STORIES 8
#define N_STEPS 40

/* Each takes an id that is new, and two numbers that choose among what is there. */
#define PICK(table, choice)                                                                        \
  "(SELECT id FROM " table " WHERE id != 0 ORDER BY (id * " choice ") % 101, id)"
#define A_PUPIL PICK ("players", "?2")
#define SOME_NAME "char (65 + ?3 % 3)"
static const char play[] =
    "INSERT INTO results (player, game, ended_at, number, level, won, attempts, hints, ease)"
    " SELECT id, 'number', ?1 * ?3, 1, 'easy', 1, 1, 0, 0 FROM players WHERE id = " A_PUPIL;
static const char *const edits[] = {
  "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at, group_id)"
  " SELECT ?1, " SOME_NAME ", lower (" SOME_NAME "), 0, 0, coalesce (" PICK ("groups", "?2") ", 0)",
  "UPDATE OR IGNORE players SET name = " SOME_NAME ", name_key = lower (" SOME_NAME
  "), " ADI_EDIT_PLAYER " WHERE id = " A_PUPIL,
  "UPDATE OR IGNORE players SET group_id = coalesce (" PICK (
      "groups", "?3") ", 0), " ADI_EDIT_PLAYER " WHERE id = " A_PUPIL,
  "UPDATE players SET secret = substr ('1234', 1, ?3 % 3), secret_changes = secret_changes + 1 "
  "WHERE id = " A_PUPIL,
  "UPDATE players SET age = ?3 % 4, age_changes = age_changes + 1 WHERE id = " A_PUPIL,
  "INSERT INTO levels SELECT id, 'number', " SOME_NAME ", 1 FROM players WHERE id = " A_PUPIL
  " ON CONFLICT DO UPDATE SET level = excluded.level, changes = changes + 1",
  "UPDATE groups SET name = 'G' || ?1, archived = ?3 % 2, changes = changes + 1 WHERE id = " PICK (
      "groups", "?2"),
  "UPDATE tasks SET closed_at = nullif (?3 % 2, 0), changes = changes + 1 WHERE id = " PICK (
      "tasks", "?2"),
};

static const char *const views[] = {
  "SELECT printf ('%d %s %d', id, name, archived) FROM groups",
  "SELECT printf ('%d %s %s %d %d %s', id, name, wanted_name, group_id, age, secret) FROM players",
  "SELECT printf ('%d %s', player, level) FROM levels",
  "SELECT printf ('%d %d', id, closed_at) FROM tasks",
  "SELECT printf ('%d %d', player, ended_at) FROM results",
  "SELECT printf ('%d %d', player, played) FROM totals",
  "SELECT kind || id FROM wastebasket ORDER BY 1",
};

static AdiDatabase *
new_store (AdiDatabase *model)
{
  AdiDatabase *store = adi_database_new ();

  adi_database_connect_to_memory (store);
  if (model != NULL)
    adi_database_copy (store, model);
  else
    adi_schema_create (store);
  adi_database_run_script (store, "PRAGMA foreign_keys = ON");
  return store;
}

static char *
dump (AdiDatabase *store)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    g_autoptr (AdiRows) rows = adi_database_query (store, views[i], "");

    while (adi_rows_next (rows))
      g_string_append_printf (text, "%s|", adi_rows_get_text (rows, 0));
    g_string_append_c (text, '\n');
  }
  g_assert_cmpint (adi_database_take_failure (store), ==, SQLITE_OK);
  return g_string_free (text, FALSE);
}

static void
delete_something (AdiDatabase *store, int choice)
{
  AdiRows *row = adi_database_query (
      store,
      "SELECT * FROM (SELECT 'groups', id FROM groups UNION SELECT 'players', id FROM players"
      " UNION SELECT 'tasks', id FROM tasks) WHERE id != 0 ORDER BY (id * ?) % 101",
      "i", choice);
  g_autofree char *kind = adi_rows_next (row) ? adi_rows_dup_text (row, 0) : NULL;
  g_autofree char *id = kind != NULL ? adi_rows_dup_text (row, 1) : NULL;

  adi_rows_close (row);
  if (kind != NULL)
    adi_deletions_set (store, kind, id, TRUE);
  adi_deletions_sweep (store);
}

static gboolean
put_something_back (AdiDatabase *store, int choice)
{
  AdiRows *row = adi_database_query (
      store, "SELECT kind, id FROM wastebasket ORDER BY (id * ?) % 101", "i", choice);
  g_autofree char *kind = adi_rows_next (row) ? adi_rows_dup_text (row, 0) : NULL;
  g_autofree char *id = kind != NULL ? adi_rows_dup_text (row, 1) : NULL;

  adi_rows_close (row);
  if (kind != NULL)
    adi_merge_put_back (store, kind, id);
  g_assert_cmpint (adi_database_take_failure (store), ==, SQLITE_OK);
  return kind != NULL;
}

/* Returns whether it played a round. */
static gboolean
take_step (AdiDatabase **computers, GRand *rand, int new_id)
{
  int where = g_rand_int_range (rand, 0, N_COMPUTERS);
  AdiDatabase *store = computers[where];
  int first = g_rand_int_range (rand, 1, 101);
  int second = g_rand_int_range (rand, 1, 101);
  int what = g_rand_int_range (rand, 0, 20);

  if (what < 4)
    return adi_database_run (store, play, "iii", new_id, first, second);
  if (what < 7)
    delete_something (store, first);
  else if (what < 9)
    put_something_back (store, first);
  else if (what < 11)
    adi_merge_stores (store, computers[(where + 1 + first % 2) % N_COMPUTERS]);
  else
    adi_database_run (store, edits[(what - 11) % G_N_ELEMENTS (edits)], "iii", new_id, first,
                      second);
  g_assert_cmpint (adi_database_take_failure (store), ==, SQLITE_OK);
  return FALSE;
}

static void
check_merges (AdiDatabase **computers, guint n_rounds)
{
  static const char *const orders[] = { "012", "210", "120", "10210" };
  g_autofree char *expected = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++) {
    g_autoptr (AdiDatabase) all = new_store (computers[orders[i][0] - '0']);
    g_autofree char *found = NULL;

    for (const char *next = orders[i] + 1; *next != '\0'; next++)
      adi_merge_stores (all, computers[*next - '0']);
    found = dump (all);
    expected = expected ?: g_strdup (found);
    g_assert_cmpstr (found, ==, expected);
    while (put_something_back (all, 1))
      continue;
    g_assert_cmpint (adi_database_get_number (all, "SELECT count (*) FROM results", ""), ==,
                     n_rounds);
  }
}

static void
test_story (gconstpointer seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  AdiDatabase *computers[N_COMPUTERS] = { new_store (NULL) };
  guint n_rounds = 0;

  adi_database_run_script (
      computers[0],
      "INSERT INTO groups (id, name) VALUES (1, 'A'), (2, 'B');"
      "INSERT INTO players (id, name, name_key, avatar, seen_at, group_id)"
      " VALUES (3, 'A', 'a', 0, 0, 1), (4, 'B', 'b', 0, 0, 1), (5, 'A', 'a', 0, 0, 2);"
      "INSERT INTO tasks (id, group_id, player, kind, title, language, created_at)"
      " VALUES (6, 1, NULL, 'write', 'T', 'es', 0), (7, 1, 3, 'write', 'U', 'es', 0)");
  for (guint i = 1; i < N_COMPUTERS; i++)
    computers[i] = new_store (computers[0]);
  /* A round's time is a product of its id, so clocks jump about and no two agree. */
  for (int step = 0; step < N_STEPS; step++)
    n_rounds += take_step (computers, rand, 100003 + step);
  check_merges (computers, n_rounds);
  for (guint i = 0; i < N_COMPUTERS; i++)
    adi_database_free (computers[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_slow () ? 10 * N_STORIES : N_STORIES); seed++) {
    g_autofree char *path = g_strdup_printf ("/merge-stories/%u", seed);

    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_story);
  }
  return g_test_run ();
}
