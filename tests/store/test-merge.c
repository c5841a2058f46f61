#include "backup-support.h"
#include "gradebook.h"
#include "progress-private.h"

#define PUPIL                                                                                      \
  "INSERT INTO players (id, name, name_key, avatar, seen_at, group_id, full_name) VALUES "

/* Mateo of 3.º A has done something of every kind. */
static const char school[] =
    "INSERT INTO groups (id, name) VALUES (10, '3.º A'), (11, '3.º B');" PUPIL
    "(1, 'Mateo', 'mateo', 0, 0, 10, 'Mateo Ruiz'), (2, 'Mateo', 'mateo', 0, 0, 11, '');"
    "INSERT INTO levels VALUES (1, 'number', 'hard', 5);"
    "INSERT INTO tasks (id, group_id, kind, title, language, created_at) VALUES (20, 10, 'write', "
    "'B y V', 'es', 5);"
    "INSERT INTO task_items (task, place, game, item, clue, picture)"
    " VALUES (20, 0, 'hangman', 'volcán', 'Echa lava.', '🌋');"
    "INSERT INTO facts (player, subject, id, turn, kind, game, task, word, text, at)"
    " VALUES (1, 'volcán', 1, 1, 'wrote', 'hangman', 20, 'volcán', 'bolcan', 6);";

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
  play_round (progress, 1, &adi_hangman, "sol", "guess z|give-up");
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
  play_round (progress, 1, &adi_hangman, "sol", "guess z|give-up");
  play_round (progress, 2, &adi_number, "7", "guess 7");
  move_to_another_computer (&progress, backup);

  /* The same group and child, typed in apart. */
  change_store ("INSERT INTO groups (id, name) VALUES (12, '3.º a');" PUPIL
                "(3, 'Mateo', 'mateo', 0, 0, 12, 'Mateo Ruiz')");
  play_round (progress, 3, &adi_hangman, "sol", "guess sol");
  g_assert_cmpuint (merge (progress, backup), ==, 2);
  assert_rows ("SELECT id, group_id, full_name FROM players", "0,0,|2,11,|3,12,Mateo Ruiz|");
  assert_rows ("SELECT player, game, played, won FROM totals", "2,number,1,1|3,hangman,2,1|");
  assert_rows ("SELECT player, misses FROM words", "3,1|");
  assert_rows ("SELECT group_id, facts.player, text FROM tasks JOIN facts ON task = tasks.id",
               "12,3,bolcan|");

  /* They are still known for the same child under another name. */
  g_assert_true (adi_players_edit (progress, 3, "Teo", 0, NULL));
  g_assert_cmpuint (merge (progress, backup), ==, 0);
}

static void
test_namesakes_wait_for_an_answer (gpointer fixture, gconstpointer same_child)
{
  g_autofree char *backup = get_backup_path ();
  g_autofree char *answered = g_strconcat (backup, "-answered", NULL);
  g_autofree char *asking = g_strconcat (backup, "-asking", NULL);
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) pairs = NULL;
  const AdiNamesakes *pair;

  change_store (school);
  move_to_another_computer (&progress, backup);
  change_store ("INSERT INTO groups (id, name, changes) VALUES (10, '2.º A', 1);" PUPIL
                "(3, 'Mateo', 'mateo', 0, 0, 10, '')");
  merge (progress, backup);
  back_up (progress, asking);
  assert_rows ("SELECT name FROM groups WHERE id = 10", "2.º A|");
  pairs = adi_groups_list_namesakes (progress);
  g_assert_cmpuint (pairs->len, ==, 1);
  pair = pairs->pdata[0];
  g_assert_cmpstr (pair->numbered->name, ==, "Mateo 2");
  g_assert_true (
      same_child ? adi_groups_merge_pupils (progress, pair->numbered->id, pair->holder->id, NULL)
                 : adi_groups_keep_apart (progress, pair->numbered->id, NULL));

  move_to_another_computer (&progress, answered);
  merge (progress, asking);
  merge (progress, answered);
  merge (progress, backup);
  assert_rows ("SELECT name, full_name, wanted_name FROM players WHERE group_id = 10 ORDER BY name",
               same_child ? "Mateo,Mateo Ruiz,|" : "Mateo,Mateo Ruiz,|Mateo 2,,|");
}

static void
test_counters_decide (void)
{
  static const struct {
    const char *ours, *theirs, *kept;
  } keys[] = { { "'', 2", "'12', 1", ",2|" },
               { "'', 1", "'12', 1", "12,1|" },
               { "'34', 1", "'12', 1", "12,1|" },
               { "'12', 1", "'34', 1", "12,1|" },
               { "'12', 1", "'34', 2", "34,2|" } };
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  change_store (school);
  back_up (progress, backup);
  g_assert_true (adi_groups_rename_pupil (progress, 1, "Alberto", "", NULL));
  g_assert_true (adi_groups_move_pupil (progress, 1, ADI_NO_GROUP, NULL));
  g_assert_true (adi_groups_promote (progress, 10, "1.º A", NULL));
  adi_players_set_age (progress, 1, ADI_AGE_6_TO_7);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *ours =
        g_strdup_printf ("UPDATE players SET (secret, secret_changes) = (%s)", keys[i].ours);
    g_autofree char *theirs =
        g_strdup_printf ("UPDATE players SET (secret, secret_changes) = (%s)", keys[i].theirs);

    change_store (ours);
    run_sql (backup, theirs);
    merge (progress, backup);
    assert_rows ("SELECT secret, secret_changes FROM players WHERE id = 1", keys[i].kept);
  }
  assert_rows ("SELECT name, full_name, group_id FROM players WHERE id = 1", "Alberto,,0|");
  assert_rows ("SELECT name, closed_at > 0 FROM groups JOIN tasks ON group_id = groups.id",
               "1.º A,1|");
  g_assert_cmpint (adi_players_get_level (progress, 1, &adi_number, ADI_LEVEL_NORMAL), ==,
                   ADI_LEVEL_EASY);
}

static void
try_three_puzzles (AdiProgress *progress, guint n_right)
{
  for (guint i = 0; i < 3; i++)
    adi_facts_add (progress, 1,
                   &(AdiFact){ .kind = i < n_right ? ADI_FACT_SOLVED : ADI_FACT_MISSED,
                               .game = &adi_bulls,
                               .subject = "cows" });
}

static void
test_puzzles_add_up (gpointer fixture, gconstpointer right_here)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiGradebook) book = NULL;
  const AdiScore *score;

  change_store (school);
  try_three_puzzles (progress, right_here == NULL);
  move_to_another_computer (&progress, backup);
  change_store (school);
  try_three_puzzles (progress, right_here != NULL);
  merge (progress, backup);
  book = adi_gradebook_new_for_pupil (progress, 1);
  score = adi_topic_find_mark (book->topics[ADI_TOPIC_IDEA]->pdata[0], 1);
  g_assert_cmpuint (score->right, ==, 1);
  g_assert_cmpuint (score->tried, ==, 6);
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
  g_assert_true (adi_groups_merge_pupils (progress, 1, 2, NULL));
  play (match, journal, "guess 7");
  assert_trouble (progress, ADI_TROUBLE_NONE);

  g_assert_cmpuint (merge (progress, backup), ==, 0);
  assert_rows ("SELECT id, full_name FROM players", "0,|2,Mateo Ruiz|");
  assert_rows ("SELECT player, played FROM totals", "2,3|");
  assert_rows ("SELECT player FROM facts", "2|");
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
  assert_rows ("SELECT played FROM totals JOIN players ON id = player"
               " WHERE name LIKE 'Ana%' AND game = 'hangman' ORDER BY 1",
               "1|12|");
}

static void
test_a_store_has_all_of_its_own_old_backup (void)
{
  g_autoptr (AdiProgress) progress = NULL;

  install_fixture ("progress-1.sqlite");
  progress = adi_progress_open ();
  g_assert_true (
      adi_players_edit (progress, adi_players_find (progress, "O'Brien"), "Brian", 0, NULL));
  g_assert_cmpuint (merge (progress, get_fixture ("backup-1.adivina")), ==, 0);
  assert_rows ("SELECT name FROM players ORDER BY 1", "|<b>Ana|=1+1|Ana|Brian|");
}

static void
assert_version_2_is_whole (AdiProgress *progress)
{
  gint64 ana = adi_players_find (progress, "Ana");

  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpuint (get_game_report (progress, ana, &adi_hangman).played, ==, 12);
  g_assert_cmpuint (count_saved_moves (progress, ana), ==, 3);
  g_assert_cmpuint (get_game_report (progress, 1, &adi_number).stars, ==, 3);
  assert_rows ("SELECT groups.name, title, item, tried.text, walked.subject, level FROM players"
               " JOIN groups ON groups.id = players.group_id"
               " JOIN facts tried ON tried.player = players.id AND tried.kind = 'wrote'"
               " JOIN tasks ON tasks.id = tried.task"
               " JOIN task_items ON task_items.task = tasks.id"
               " JOIN facts walked ON walked.player = players.id AND walked.kind = 'counted'"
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
  add_data_test ("/merge/two-namesakes", NULL, test_namesakes_wait_for_an_answer);
  add_data_test ("/merge/one-namesake", "", test_namesakes_wait_for_an_answer);
  add_data_test ("/merge/puzzles-right-there", NULL, test_puzzles_add_up);
  add_data_test ("/merge/puzzles-right-here", "", test_puzzles_add_up);
  add_test ("/merge/counters", test_counters_decide);
  add_test ("/merge/duplicate", test_a_merged_duplicate_stays_merged);
  add_test ("/merge/version-1", test_version_1_merges);
  add_test ("/merge/own-old-backup", test_a_store_has_all_of_its_own_old_backup);
  add_data_test ("/merge/version-2-store", NULL, test_version_2_is_read);
  add_data_test ("/merge/version-2-backup", "", test_version_2_is_read);
  return run_tests ();
}
