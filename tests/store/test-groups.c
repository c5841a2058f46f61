#include "last-choices.h"
#include "school.h"

static void
assert_pupil (AdiProgress *progress, gint64 id, const char *name, gint64 group)
{
  g_autoptr (AdiPlayer) pupil = adi_players_get (progress, id);

  g_assert_nonnull (pupil);
  g_assert_cmpstr (pupil->name, ==, name);
  g_assert_cmpint (pupil->group, ==, group);
}

/* A pupil with something in most tables. */
static gint64
add_busy_pupil (AdiProgress *progress, gint64 group, const char *name, gint64 task)
{
  gint64 pupil = add_pupil (progress, group, name);

  write_word (progress, pupil, "volcán", "bolcan");
  play_round (progress, pupil, &adi_number, "7", "guess 7");
  play_round (progress, pupil, &adi_number, "7", "guess 3");
  do_task (progress, task, pupil, "0");
  add_task (progress, group, pupil, "volcán");
  return pupil;
}

static void
test_names (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  g_autofree char *too_long = g_strnfill (ADI_MAX_FULL_NAME_CHARS + 1, 'a');
  gint64 tenth = add_group (progress, "10.º A");
  gint64 ninth = add_group (progress, " 9.º  A ");
  gint64 mateo = adi_groups_add_pupil (progress, ninth, "Mateo", "Ruiz Paz, Mateo", NULL);
  g_autoptr (GPtrArray) groups = adi_groups_list (progress, FALSE);
  g_autoptr (AdiPlayer) pupil = NULL;

  g_assert_cmpuint (groups->len, ==, 2);
  g_assert_cmpstr (((AdiGroup *) groups->pdata[0])->name, ==, "9.º A");
  g_assert_cmpuint (((AdiGroup *) groups->pdata[0])->n_pupils, ==, 1);
  g_assert_cmpint (adi_groups_find_or_add (progress, "9.º a", NULL), ==, ninth);
  g_assert_cmpint (add_pupil (progress, tenth, "Mateo"), !=, mateo);

  assert_refused (!adi_groups_add (progress, "9.º a", &error), error, ADI_GROUPS_ERROR_NAME_TAKEN);
  assert_refused (!adi_groups_add (progress, " ", &error), error, ADI_GROUPS_ERROR_BAD_NAME);
  assert_refused (!adi_groups_rename (progress, ninth, too_long, &error), error,
                  ADI_GROUPS_ERROR_BAD_NAME);
  assert_refused (adi_groups_add_pupil (progress, ninth, "MATEO", NULL, &error) < 0, error,
                  ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN);
  assert_refused (adi_groups_add_pupil (progress, ninth, "Eva", too_long, &error) < 0, error,
                  ADI_GROUPS_ERROR_BAD_FULL_NAME);
  assert_refused (adi_groups_add_pupil (progress, 404, "Eva", NULL, &error) < 0, error,
                  ADI_GROUPS_ERROR_GONE);
  g_assert_cmpint (adi_progress_get_trouble (progress), ==, ADI_TROUBLE_NONE);

  g_assert_true (adi_groups_rename_pupil (progress, mateo, "Mateo R.", NULL, NULL));
  pupil = adi_players_get (progress, mateo);
  g_assert_cmpstr (pupil->name, ==, "Mateo R.");
  g_assert_cmpstr (pupil->full_name, ==, "Ruiz Paz, Mateo");
}

static void
test_gathering (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  gint64 group = adi_groups_add_gathering (progress, "3.º A", NULL);

  assert_pupil (progress, ana, "Ana", group);
  g_assert_cmpuint (adi_groups_count_pupils (progress, group), ==, 1);
  g_assert_cmpuint (adi_groups_count_pupils (progress, ADI_NO_GROUP), ==, 0);
}

static void
test_moving (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 from = add_group (progress, "A");
  gint64 to = add_group (progress, "B");
  gint64 mateo =
      add_busy_pupil (progress, from, "Mateo", add_task (progress, from, ADI_NO_PLAYER, "sol mar"));

  add_pupil (progress, to, "mateo");
  g_assert_true (adi_groups_move_pupil (progress, mateo, to, NULL));
  assert_pupil (progress, mateo, "Mateo 2", to);
  /* His own review goes with him, and the old group's task does not. */
  g_assert_cmpuint (count_open_tasks (progress, mateo), ==, 1);
}

static void
test_merging (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 task = add_task (progress, group, ADI_NO_PLAYER, "sol mar");
  gint64 kept = add_busy_pupil (progress, group, "Sofía", task);
  gint64 duplicate = add_busy_pupil (progress, group, "Sofi", task);

  g_assert_true (adi_groups_rename_pupil (progress, kept, "Sofía", "Sofía", NULL));
  g_assert_true (adi_groups_rename_pupil (progress, duplicate, "Sofi", "Sofía Paz", NULL));
  g_assert_true (adi_groups_merge_pupils (progress, duplicate, kept, NULL));
  assert_rows ("SELECT name, full_name FROM players WHERE id > 0", "Sofía,Sofía Paz|");
  g_assert_cmpuint (adi_groups_count_pupils (progress, group), ==, 1);
  g_assert_cmpuint (get_game_report (progress, kept, &adi_number).won, ==, 2);
  g_assert_cmpuint (count_open (progress, kept), ==, 2);
}

static void
test_new_year (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  gint64 third = add_group (progress, "3.º A");
  gint64 fourth = add_group (progress, "4.º A");
  gint64 ana =
      add_busy_pupil (progress, third, "Ana", add_task (progress, third, ADI_NO_PLAYER, "sol mar"));
  gint64 eva = add_pupil (progress, fourth, "Eva");
  g_autofree char *next = adi_groups_suggest_next_name ("3.º A");
  g_autofree char *same = adi_groups_suggest_next_name ("Delfines");

  g_assert_cmpstr (same, ==, "Delfines");
  add_task (progress, fourth, ADI_NO_PLAYER, "sol");
  assert_refused (!adi_groups_promote (progress, third, next, &error), error,
                  ADI_GROUPS_ERROR_NAME_TAKEN);
  g_assert_true (adi_groups_set_archived (progress, fourth, TRUE, NULL));
  g_assert_cmpuint (count_open_tasks (progress, eva), ==, 0);

  g_assert_true (adi_groups_promote (progress, third, next, NULL));
  g_assert_cmpint (adi_groups_find (progress, "4.º A"), ==, third);
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 0);
  g_assert_cmpuint (get_game_report (progress, ana, &adi_number).won, ==, 1);
  assert_refused (!adi_groups_set_archived (progress, fourth, FALSE, &error), error,
                  ADI_GROUPS_ERROR_NAME_TAKEN);
}

/* @roster has "given/surnames" between bars. */
static void
paste_roster (AdiProgress *progress, gint64 group, const char *roster)
{
  g_auto (GStrv) rows = g_strsplit (roster, "|", -1);
  g_autoptr (GPtrArray) names =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) parts = g_strsplit (*row, "/", 2);
    g_autofree char *full = g_strjoinv (" ", parts);

    g_ptr_array_add (names, adi_pupil_name_new (full, parts[0], parts[1]));
  }
  g_assert_true (adi_groups_add_roster (progress, group, names, &(guint){ 0 }, NULL));
}

static void
assert_order (AdiProgress *progress, gint64 group, const char *expected)
{
  g_autoptr (GPtrArray) pupils = adi_groups_list_pupils (progress, group);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pupils->len; i++)
    g_string_append_printf (names, "%s|", ((AdiPlayer *) pupils->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_order (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");

  paste_roster (progress, group, "Luis/Ñúñez Paz|Zoe/Álvarez Gil|Ana/Ortiz Sol");
  adi_groups_add_pupil (progress, group, "Bea", "Bea Nieto", NULL);
  paste_roster (progress, group, "Eva/Zamora|Ana/Ortiz Sol");
  assert_order (progress, group, "Luis|Zoe|Ana|Eva|Bea|");
  paste_roster (progress, group, "Bea/Nieto|Ana/Ortiz Sol|Eva/Zamora|Luis/Ñúñez Paz");
  assert_order (progress, group, "Bea|Ana|Eva|Luis|Zoe|");

  adi_groups_rename_pupil (progress, adi_players_find (progress, "Ana"), "Nita", NULL, NULL);
  adi_groups_set_by_surname (TRUE);
  assert_order (progress, group, "Zoe|Bea|Luis|Nita|Eva|");
  adi_groups_set_by_surname (FALSE);
}

static void
test_a_group_shows_until_another_is_chosen (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");

  adi_groups_add_pupil (progress, ADI_NO_GROUP, "Eva", "", NULL);
  g_assert_cmpint (adi_shown_group_get (progress, FALSE), ==, group);
  adi_shown_group_set (progress, ADI_NO_GROUP);
  g_assert_cmpint (adi_shown_group_get (progress, FALSE), ==, ADI_NO_GROUP);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/groups/names", test_names);
  add_test ("/groups/gathering", test_gathering);
  add_test ("/groups/moving", test_moving);
  add_test ("/groups/merging", test_merging);
  add_test ("/groups/new-year", test_new_year);
  add_test ("/groups/order", test_order);
  add_test ("/groups/shown", test_a_group_shows_until_another_is_chosen);
  return run_tests ();
}
