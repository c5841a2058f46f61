#include "error.h"
#include "progress-support.h"

#include <string.h>

static void
assert_names (AdiProgress *progress, const char *expected)
{
  g_autoptr (GPtrArray) players = adi_players_list (progress);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < players->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "",
                            ((AdiPlayer *) players->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_names_stay_text (void)
{
  static const char *const names[] = { "O'Brien", "<b>Ana", "=1+1", "'); DROP TABLE players;",
                                       "%s%n" };
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    gint64 id = add_player (progress, names[i]);
    g_autoptr (AdiPlayer) player = NULL;

    reopen (&progress);
    player = adi_players_get (progress, id);
    g_assert_cmpstr (player->name, ==, names[i]);
    g_assert_cmpuint (player->avatar, ==, i);
  }
}

static void
test_one_player_for_each_name (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  gint64 id = add_player (progress, "Íñigo");

  g_assert_cmpint (add_player (progress, "  íN\u0303IGO "), ==, id);
  g_assert_cmpint (add_player (progress, "Inigo"), !=, id);
  g_assert_cmpint (adi_players_add_to_group (progress, ADI_NO_GROUP, "ÍÑIGO", 0, &error), ==,
                   ADI_NO_PLAYER);
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_NAME_TAKEN);
  g_clear_error (&error);
  g_assert_cmpint (adi_players_find_or_add (progress, " ", &error), ==, ADI_NO_PLAYER);
  g_assert_error (error, ADI_ERROR, ADI_ERROR_EMPTY);
}

static void
test_order (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_auto (GStrv) names = g_strsplit ("Óscar|Ñusta|zoe|Nuria|Álex|Ana María|Ana", "|", -1);
  g_autoptr (GPtrArray) recent = NULL;

  for (char **name = names; *name != NULL; name++)
    add_player (progress, *name);
  assert_names (progress, "Álex|Ana|Ana María|Nuria|Ñusta|Óscar|zoe");
  play_round (progress, add_player (progress, "Nuria"), &adi_number, "7", "guess 7");
  recent = adi_players_list_recent (progress, ADI_NO_GROUP, 2);
  g_assert_cmpuint (recent->len, ==, 2);
  g_assert_cmpstr (((AdiPlayer *) recent->pdata[0])->name, ==, "Nuria");
  g_assert_cmpstr (((AdiPlayer *) recent->pdata[1])->name, ==, "Ana");
}

static void
test_renaming_keeps_the_progress (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiMatch) match = NULL;
  gint64 ana = add_player (progress, "Ana");

  add_player (progress, "Beto");
  play_round (progress, ana, &adi_number, "7", "guess 50");
  g_assert_false (adi_players_edit (progress, ana, "beto", 3, NULL));
  g_assert_true (adi_players_edit (progress, ana, "ANA", 3, NULL));
  g_assert_true (adi_players_edit (progress, ana, "Eva", 3, NULL));
  g_assert_cmpint (add_player (progress, "Ana"), !=, ana);
  assert_names (progress, "Ana|Beto|Eva");
  adi_journal_free (resume_latest (progress, ana, &match));
  g_assert_cmpstr (adi_match_get_seat (match, 0)->name, ==, "Eva");
}

static gboolean
is_on_disk (const char *text)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  g_autoptr (GByteArray) all = g_bytes_unref_to_array (read_file (path));
  g_autoptr (GBytes) log = read_file (log_path);

  g_byte_array_append (all, g_bytes_get_data (log, NULL), g_bytes_get_size (log));
  for (guint i = 0; i + strlen (text) <= all->len; i++)
    if (memcmp (all->data + i, text, strlen (text)) == 0)
      return TRUE;
  return FALSE;
}

static void
test_deleting_leaves_no_trace (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 gone = add_player (progress, "Maximiliana");
  gint64 beto = add_player (progress, "Beto");
  g_autoptr (AdiMatch) match = new_match (&adi_hangman, "hipopotamo");
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, gone, NULL);

  play (match, journal, "guess a");
  play_round (progress, gone, &adi_hangman, "murcielago", "guess z|give-up");
  play_round (progress, beto, &adi_hangman, "jirafa", "guess z|give-up");
  g_assert_true (delete_player (progress, gone));
  g_assert_true (adi_progress_flush (progress));

  g_assert_cmpint (adi_progress_get_trouble (progress), ==, ADI_TROUBLE_NONE);
  assert_names (progress, "Beto");
  g_assert_true (is_on_disk ("jirafa"));
  g_assert_false (is_on_disk ("aximiliana"));
  g_assert_false (is_on_disk ("murcielago"));
  g_assert_false (is_on_disk ("hipopotamo"));
}

static void
test_names_are_unique_within_a_group (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 first;
  gint64 second;

  change_store ("INSERT INTO groups (id, name) VALUES (1, 'A'), (2, 'B')");
  first = adi_players_admit (progress, 1, "Mateo");
  g_assert_cmpint (adi_players_find (progress, "mateo"), ==, first);
  second = adi_players_admit (progress, 2, "Mateo");
  g_assert_cmpint (first, !=, second);
  g_assert_cmpint (adi_players_admit (progress, 2, "MATEO"), ==, second);
  g_assert_cmpint (adi_players_find (progress, "Mateo"), ==, ADI_NO_PLAYER);
  change_store ("UPDATE groups SET archived = 1 WHERE id = 1");
  g_assert_cmpint (adi_players_find (progress, "Mateo"), ==, second);
}

static void
test_levels_start_from_the_age (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  gint64 beto = add_player (progress, "Beto");

  adi_players_set_age (progress, ana, ADI_AGE_6_TO_7);
  adi_players_set_level (progress, ana, &adi_number, ADI_LEVEL_HARD);
  reopen (&progress);
  g_assert_cmpint (adi_players_get_level (progress, ana, &adi_bulls, ADI_LEVEL_NORMAL), ==,
                   ADI_LEVEL_EASY);
  g_assert_cmpint (adi_players_get_level (progress, ana, &adi_number, ADI_LEVEL_NORMAL), ==,
                   ADI_LEVEL_HARD);
  g_assert_cmpint (adi_players_get_level (progress, beto, &adi_number, ADI_LEVEL_NORMAL), ==,
                   ADI_LEVEL_NORMAL);
}

static void
test_a_pupil_with_no_room_is_told_of (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  change_store ("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000)"
                " INSERT INTO players (id, name, name_key, avatar, seen_at)"
                " SELECT i, i, i, 0, 0 FROM n");
  g_assert_cmpint (adi_players_admit (progress, ADI_NO_GROUP, "17"), ==, 17);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpint (adi_players_admit (progress, ADI_NO_GROUP, "Ana"), ==, ADI_GUEST);
  assert_notice (progress, ADI_NOTICE_NO_ROOM);
}

static void
test_two_programs_add_one_child (void)
{
  g_autoptr (AdiProgress) first = adi_progress_open ();
  g_autoptr (AdiProgress) second = adi_progress_open ();

  set_full (TRUE);
  play_round (first, add_player (first, "Ana"), &adi_number, "7", "guess 7");
  play_round (second, add_player (second, "ana"), &adi_number, "7", "guess 7");
  set_full (FALSE);
  g_assert_true (adi_progress_flush (first) && adi_progress_flush (second));
  assert_trouble (second, ADI_TROUBLE_NONE);
  assert_names (second, "Ana");
  g_assert_cmpuint (count_rounds (second, add_player (second, "Ana")), ==, 2);
}

static void
test_another_program_is_followed (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiProgress) other = adi_progress_open ();
  g_autoptr (GObject) viewer = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  adi_progress_follow (progress, viewer);
  g_signal_connect_swapped (progress, "players-changed", G_CALLBACK (g_main_loop_quit), loop);
  add_player (other, "Ana");
  g_main_loop_run (loop);
  assert_names (progress, "Ana");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/players/names-stay-text", test_names_stay_text);
  add_test ("/players/one-for-each-name", test_one_player_for_each_name);
  add_test ("/players/order", test_order);
  add_test ("/players/rename", test_renaming_keeps_the_progress);
  add_test ("/players/delete", test_deleting_leaves_no_trace);
  add_test ("/players/groups", test_names_are_unique_within_a_group);
  add_test ("/players/levels", test_levels_start_from_the_age);
  add_test ("/players/no-room", test_a_pupil_with_no_room_is_told_of);
  add_test ("/players/added-twice", test_two_programs_add_one_child);
  add_test ("/players/follow", test_another_program_is_followed);
  return run_tests ();
}
