#include "backup-support.h"
#include "merge.h"
#include "progress-private.h"

#define PUPIL                                                                                      \
  "INSERT INTO players (id, name, name_key, avatar, seen_at, group_id, full_name) VALUES "

/* Mateo of 3.º A has done something of every kind. */
static const char school[] =
    "INSERT INTO groups VALUES (10, '3.º A', 0, 1), (11, '3.º B', 0, 1);" PUPIL
    "(1, 'Mateo', 'mateo', 0, 0, 10, 'Mateo Ruiz'), (2, 'Mateo', 'mateo', 0, 0, 11, '');"
    "INSERT INTO levels VALUES (1, 'number', 'hard', 5);"
    "INSERT INTO tasks VALUES (20, 10, NULL, 'write', 'B y V', 'es', 5, NULL);"
    "INSERT INTO task_items VALUES (20, 0, 'hangman', 'volcán', 'Echa lava.', '🌋');"
    "INSERT INTO task_results VALUES (1, 20, 0, 0, 1, 7);"
    "INSERT INTO misspellings VALUES (1, 6, 'volcán', 'bolcan', 'b-v tilde', 'es', 20, NULL);"
    "INSERT INTO path_ideas VALUES (1, 'middle', 9, 7, 2, 3, 100, 200);";

/* Backs the store up, and goes on with an empty one. */
static void
move_to_another_computer (AdiProgress **progress, const char *backup)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  back_up (*progress, backup);
  g_clear_object (progress);
  remove_tree (folder);
  *progress = adi_progress_open ();
}

static char *
dump (const char *path)
{
  GString *text = g_string_new (NULL);

  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++) {
    g_autofree char *sql = g_strconcat ("SELECT * FROM ", table->name, NULL);
    g_autofree char *rows = query_file (path, sql);

    g_string_append_printf (text, "%s: %s\n", table->name, rows);
  }
  return g_string_free (text, FALSE);
}

/* Merges, and checks that doing it again changes nothing. Returns how many rounds were new. */
static guint
merge (AdiProgress *progress, const char *backup)
{
  g_autofree char *path = get_store_path ();
  guint added = restore (progress, backup, ADI_RESTORE_MERGE);
  g_autofree char *once = dump (path);
  g_autofree char *twice = NULL;

  g_assert_cmpuint (restore (progress, backup, ADI_RESTORE_MERGE), ==, 0);
  twice = dump (path);
  g_assert_cmpstr (once, ==, twice);
  return added;
}

static void
test_everything_crosses_over (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  change_store (school);
  play_round (progress, 1, &adi_hangman, "sol", "give-up");
  play_round (progress, 2, &adi_bulls, "1234", "guess 5678");
  before = dump (path);
  change_store ("INSERT INTO classes VALUES (30, 'the code', 0)");
  move_to_another_computer (&progress, backup);
  merge (progress, backup);
  after = dump (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_two_computers_add_up (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  change_store (school);
  play_round (progress, 1, &adi_hangman, "sol", "give-up");
  play_round (progress, 2, &adi_number, "7", "guess 7");
  move_to_another_computer (&progress, backup);

  /* The same group and child, typed in apart. */
  change_store ("INSERT INTO groups VALUES (12, '3.º a', 0, 1);" PUPIL
                "(3, 'Mateo', 'mateo', 0, 0, 12, '');"
                "INSERT INTO path_ideas VALUES (3, 'middle', 12, 5, 1, 1, NULL, 300)");
  play_round (progress, 3, &adi_hangman, "sol", "guess sol");
  g_assert_cmpuint (merge (progress, backup), ==, 2);
  assert_rows ("SELECT id, group_id, full_name FROM players", "0,0,|2,11,|3,12,Mateo Ruiz|");
  assert_rows ("SELECT player, game, played, won FROM totals", "2,number,1,1|3,hangman,2,1|");
  assert_rows ("SELECT player, misses, due FROM words", "3,1,|");
  assert_rows ("SELECT group_id, task_results.player FROM tasks JOIN task_results ON task = id",
               "12,3|");
  assert_rows ("SELECT player, written FROM misspellings", "3,bolcan|");
  assert_rows ("SELECT * FROM path_ideas", "3,middle,12,7,2,3,100,300|");

  /* They are still known for the same child under another name. */
  g_assert_true (adi_players_edit (progress, 3, "Teo", 0, NULL));
  g_assert_cmpuint (merge (progress, backup), ==, 0);
}

static void
test_namesakes_stay_apart (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  change_store (school);
  move_to_another_computer (&progress, backup);
  change_store ("INSERT INTO groups VALUES (10, '4.º A', 0, 2);" PUPIL
                "(3, 'Mateo', 'mateo', 0, 0, 10, 'Mateo Paz')");
  merge (progress, backup);
  assert_rows ("SELECT name, full_name FROM players WHERE group_id = 10 ORDER BY name",
               "Mateo,Mateo Paz|Mateo 2,Mateo Ruiz|");
  assert_rows ("SELECT name FROM groups WHERE id = 10", "4.º A|");
}

static void
merge_the_mateos (AdiDatabase *database, gpointer unused)
{
  adi_merge_players (database, 1, 2);
}

static void
test_a_merged_duplicate_stays_merged (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiMatch) match = new_match (&adi_number, "7");
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, 1, NULL);

  change_store (school);
  play_round (progress, 1, &adi_number, "7", "guess 7");
  play_round (progress, 2, &adi_number, "7", "guess 7");
  play (match, journal, "guess 50");
  back_up (progress, backup);
  g_assert_true (adi_progress_write_now (progress, merge_the_mateos, NULL, NULL));
  play (match, journal, "guess 7");
  assert_trouble (progress, ADI_TROUBLE_NONE);

  g_assert_cmpuint (merge (progress, backup), ==, 0);
  assert_rows ("SELECT id, full_name FROM players", "0,|2,Mateo Ruiz|");
  assert_rows ("SELECT player, played FROM totals", "2,3|");
  assert_rows ("SELECT player FROM misspellings UNION ALL SELECT player FROM task_results", "2|2|");
  /* The round that was open in the backup has been finished since. */
  g_assert_cmpuint (count_open (progress, 2), ==, 0);
}

static void
test_version_1_merges (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  play_round (progress, ana, &adi_hangman, "sol", "guess sol");
  merge (progress, get_fixture ("backup-1.adivina"));
  g_assert_cmpuint (get_game_report (progress, ana, &adi_hangman).played, ==, 13);
}

static void
test_a_store_has_all_of_its_own_old_backup (void)
{
  g_autoptr (AdiProgress) progress = NULL;

  install_fixture ("progress-1.sqlite");
  progress = adi_progress_open ();
  g_assert_cmpuint (merge (progress, get_fixture ("backup-1.adivina")), ==, 0);
}

static void
assert_version_2_is_whole (AdiProgress *progress)
{
  gint64 ana = adi_players_find (progress, "Ana");

  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpuint (get_game_report (progress, ana, &adi_hangman).played, ==, 12);
  g_assert_cmpuint (count_saved_moves (progress, ana), ==, 3);
  g_assert_cmpuint (get_game_report (progress, 1, &adi_number).stars, ==, 3);
  assert_rows ("SELECT groups.name, title, item, written, stop, level FROM players"
               " JOIN groups ON groups.id = players.group_id"
               " JOIN task_results ON task_results.player = players.id"
               " JOIN tasks ON tasks.id = task_results.task"
               " JOIN task_items ON task_items.task = tasks.id"
               " JOIN misspellings ON misspellings.player = players.id"
               " JOIN path_ideas ON path_ideas.player = players.id"
               " JOIN levels ON levels.player = players.id",
               "3.º A,B y V,volcán,bolcan,middle,hard|");
}

static void
test_version_2_is_read (gpointer fixture, gconstpointer as_backup)
{
  g_autoptr (AdiProgress) progress = NULL;

  if (as_backup == NULL)
    install_fixture ("progress-2.sqlite");
  progress = adi_progress_open ();
  if (as_backup != NULL)
    merge (progress, get_fixture ("backup-2.adivina"));
  assert_version_2_is_whole (progress);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/merge/everything", test_everything_crosses_over);
  add_test ("/merge/two-computers", test_two_computers_add_up);
  add_test ("/merge/namesakes", test_namesakes_stay_apart);
  add_test ("/merge/duplicate", test_a_merged_duplicate_stays_merged);
  add_test ("/merge/version-1", test_version_1_merges);
  add_test ("/merge/own-old-backup", test_a_store_has_all_of_its_own_old_backup);
  add_data_test ("/merge/version-2-store", NULL, test_version_2_is_read);
  add_data_test ("/merge/version-2-backup", "", test_version_2_is_read);
  return run_tests ();
}
