#include "error.h"
#include "progress-support.h"
#include "roster.h"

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
  g_assert_cmpint (adi_players_add (progress, "ÍÑIGO", 0, &error), ==, ADI_NO_PLAYER);
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_NAME_TAKEN);
  g_clear_error (&error);
  g_assert_cmpint (adi_players_find_or_add (progress, " ", &error), ==, ADI_NO_PLAYER);
  g_assert_error (error, ADI_ERROR, ADI_ERROR_EMPTY);
}

static void
test_order (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) skipped = NULL;
  g_autoptr (GPtrArray) recent = NULL;

  adi_roster_add (progress, "Óscar, Ñusta, zoe, Nuria, Álex, Ana María; Ana", &skipped);
  assert_names (progress, "Álex|Ana|Ana María|Nuria|Ñusta|Óscar|zoe");
  play_round (progress, add_player (progress, "Nuria"), &adi_number, "7", "guess 7");
  recent = adi_players_list_recent (progress, 2);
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
  play_round (progress, gone, &adi_hangman, "murcielago", "give-up");
  play_round (progress, beto, &adi_hangman, "jirafa", "give-up");
  g_assert_true (adi_players_delete (progress, gone, NULL));
  g_assert_true (adi_progress_flush (progress));

  g_assert_cmpint (adi_progress_get_trouble (progress), ==, ADI_TROUBLE_NONE);
  assert_names (progress, "Beto");
  g_assert_true (is_on_disk ("jirafa"));
  g_assert_false (is_on_disk ("aximiliana"));
  g_assert_false (is_on_disk ("murcielago"));
  g_assert_false (is_on_disk ("hipopotamo"));
}

static void
test_roster_heading (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) skipped = NULL;

  adi_roster_add (progress, "N.º\tApellidos y nombre\n1\tRuiz, Ana\n2\tPaz, Eva", &skipped);
  assert_names (progress, "Paz, Eva|Ruiz, Ana");
  g_assert_cmpuint (skipped->len, ==, 0);
}

static void
test_roster (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) skipped = NULL;
  g_autofree char *huge = g_strnfill (ADI_MAX_ROSTER_BYTES + 1, 'a');
  const char *roster = "1. Ana\r\n\r\n2)Pérez, Beto\r\n3\tCarla\tRuiz\r\n• ana\r\n"
                       "Un nombre demasiado largo para caber\r\n- =1+1\r\n";
  const AdiRosterSkip *skip;

  g_assert_cmpuint (adi_roster_add (progress, roster, &skipped), ==, 4);
  assert_names (progress, "=1+1|Ana|Carla Ruiz|Pérez, Beto");
  g_assert_cmpuint (skipped->len, ==, 2);
  skip = skipped->pdata[0];
  g_assert_cmpuint (skip->number, ==, 5);
  g_assert_error (skip->error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_NAME_TAKEN);
  skip = skipped->pdata[1];
  g_assert_error (skip->error, ADI_ERROR, ADI_ERROR_NAME_TOO_LONG);

  g_ptr_array_unref (skipped);
  g_assert_cmpuint (adi_roster_add (progress, huge, &skipped), ==, 0);
  skip = skipped->pdata[0];
  g_assert_error (skip->error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_ROSTER_TOO_LONG);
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
  add_test ("/players/roster", test_roster);
  add_test ("/players/roster-heading", test_roster_heading);
  return run_tests ();
}
