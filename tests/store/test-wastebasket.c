#include "backup-support.h"
#include "catalog.h"
#include "school.h"

#include <string.h>

static char *
describe_wastebasket (AdiProgress *progress)
{
  g_autoptr (GPtrArray) things = adi_wastebasket_list (progress);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < things->len; i++) {
    const AdiDeleted *thing = things->pdata[i];

    g_string_append_printf (text, "%s,%s,%u|", thing->name, thing->group_name, thing->days_left);
  }
  return g_string_free (text, FALSE);
}

#define assert_wastebasket(progress, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *held = describe_wastebasket (progress);                                       \
    g_assert_cmpstr (held, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

static void
throw_away (AdiProgress *progress, AdiDeletedKind kind, gint64 id)
{
  g_assert_true (adi_wastebasket_add (progress, kind, id, NULL));
}

static gboolean
put_back (AdiProgress *progress, AdiDeletedKind kind, gint64 id, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);

  return adi_wastebasket_put_back (progress, kind, number, error);
}

/* Ana of 3.º A has rounds, an open one, a misspelling and a task of her own. */
static gint64
add_ana (AdiProgress *progress, gint64 group)
{
  gint64 ana = adi_groups_add_pupil (progress, group, "Ana", "Ana Zubizarreta", NULL);

  write_word (progress, ana, "volcán", "bolcan");
  play_round (progress, ana, &adi_number, "7", "guess 7");
  play_round (progress, ana, &adi_number, "7", "guess 3");
  adi_players_set_level (progress, ana, &adi_bulls, ADI_LEVEL_HARD);
  add_task (progress, group, ana, "volcán");
  return ana;
}

static void
test_everything_comes_back (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "3.º A");
  const gint64 ids[] = { [ADI_DELETED_GROUP] = group,
                         [ADI_DELETED_PUPIL] = add_ana (progress, group),
                         [ADI_DELETED_TASK] = add_task (progress, group, ADI_NO_PLAYER, "sol") };
  const char *const listed[] = { "3.º A,,30|", "Ana,3.º A,30|", "sol,3.º A,30|" };
  g_autofree char *before = dump_store ();
  g_autoptr (GError) error = NULL;

  for (guint kind = 0; kind < G_N_ELEMENTS (ids); kind++) {
    g_autofree char *without = NULL;
    g_autofree char *after = NULL;

    throw_away (progress, kind, ids[kind]);
    without = dump_store ();
    g_assert_cmpuint (strlen (without), <, strlen (before));
    reopen (&progress);
    assert_wastebasket (progress, listed[kind]);
    g_assert_true (put_back (progress, kind, ids[kind], NULL));
    after = dump_store ();
    g_assert_cmpstr (after, ==, before);
    assert_refused (!put_back (progress, kind, ids[kind], &error), error, ADI_GROUPS_ERROR_GONE);
    assert_refused (!adi_wastebasket_add (progress, kind, 0, &error), error, ADI_GROUPS_ERROR_GONE);
  }
}

static void
test_a_pupil_brings_her_group_back (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "3.º A");
  gint64 ana = add_ana (progress, group);
  gint64 eva = add_pupil (progress, group, "Eva");

  add_pupil (progress, group, "Leo");
  throw_away (progress, ADI_DELETED_PUPIL, ana);
  throw_away (progress, ADI_DELETED_PUPIL, eva);
  add_pupil (progress, group, "Ana");
  throw_away (progress, ADI_DELETED_GROUP, group);
  add_group (progress, "3.º A");
  g_assert_true (put_back (progress, ADI_DELETED_PUPIL, ana, NULL));
  assert_rows ("SELECT groups.name, players.name, full_name FROM players JOIN groups"
               " ON groups.id = group_id AND players.id > 0 ORDER BY 2",
               "3.º A 2,Ana,|3.º A 2,Ana 2,Ana Zubizarreta|3.º A 2,Leo,|");
  assert_wastebasket (progress, "Eva,3.º A,30|");
}

static void
test_a_damaged_part_blocks_nothing (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_ana (progress, add_group (progress, "3.º A"));
  g_autoptr (GError) error = NULL;

  back_up (progress, backup);
  throw_away (progress, ADI_DELETED_PUPIL, ana);
  change_store ("UPDATE wastebasket SET contents = substr (contents, 1, 3000)");
  assert_refused (!put_back (progress, ADI_DELETED_PUPIL, ana, &error), error,
                  ADI_GROUPS_ERROR_DAMAGED);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  restore (progress, backup, ADI_RESTORE_MERGE);
  g_assert_true (put_back (progress, ADI_DELETED_PUPIL, ana, NULL));
  g_assert_cmpuint (count_rounds (progress, ana), ==, 2);
}

static void
assert_no_trace (AdiProgress **progress)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *name = g_path_get_dirname (path);
  g_autoptr (GDir) folder = NULL;

  g_clear_object (progress);
  folder = g_dir_open (name, 0, NULL);
  for (const char *each; (each = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *file = g_build_filename (name, each, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    if (g_file_get_contents (file, &bytes, &size, NULL))
      for (gsize i = 0; i < size; i++)
        g_assert_false (bytes[i] == 'Z' && strncmp (bytes + i, "Zubizarreta", 11) == 0);
  }
}

static void
test_emptying_leaves_no_trace (gpointer fixture, gconstpointer whole_group)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "3.º A");
  gint64 ana = add_ana (progress, group);

  reopen (&progress);
  throw_away (progress, whole_group ? ADI_DELETED_GROUP : ADI_DELETED_PUPIL,
              whole_group ? group : ana);
  reopen (&progress);
  g_assert_true (adi_wastebasket_empty (progress, NULL));
  assert_wastebasket (progress, "");
  assert_no_trace (&progress);
}

static void
test_only_days_of_use_count (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  throw_away (progress, ADI_DELETED_PUPIL, add_ana (progress, ADI_NO_GROUP));
  /* As if the clock had jumped ten years since. */
  change_store ("UPDATE wastebasket SET days = date ('now', '-10 years')");
  adi_wastebasket_count_day (progress);
  adi_wastebasket_count_day (progress);
  assert_wastebasket (progress, "Ana,,29|");
  for (guint day = 2; day <= ADI_WASTEBASKET_DAYS; day++) {
    g_autofree char *pass = g_strdup_printf (
        "UPDATE wastebasket SET days = substr (days, 1, length (days) - 10) || '2001-01-%02u'",
        day);

    assert_rows ("SELECT name FROM wastebasket", "Ana|");
    change_store (pass);
    adi_wastebasket_count_day (progress);
  }
  assert_wastebasket (progress, "");
  assert_no_trace (&progress);
}

static void
test_a_deletion_travels_and_so_does_putting_back (void)
{
  g_autofree char *lent = get_backup_path ();
  g_autofree char *deleted = g_strconcat (lent, "-deleted", NULL);
  g_autofree char *returned = g_strconcat (lent, "-returned", NULL);
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_ana (progress, add_group (progress, "3.º A"));
  g_autoptr (AdiRestored) preview = NULL;
  g_autoptr (AdiRestored) restored = NULL;

  back_up (progress, lent);
  throw_away (progress, ADI_DELETED_PUPIL, ana);
  back_up (progress, deleted);
  restore (progress, lent, ADI_RESTORE_MERGE);
  g_assert_null (adi_players_get (progress, ana));
  g_assert_true (put_back (progress, ADI_DELETED_PUPIL, ana, NULL));
  move_to_another_computer (&progress, returned);

  restore (progress, lent, ADI_RESTORE_MERGE);
  play_round (progress, ana, &adi_number, "7", "guess 7");
  preview = try_restoring (progress, deleted, ADI_RESTORE_PREVIEW, NULL);
  g_assert_cmpstr (preview->deleted, ==, "Ana (3.º A)");
  assert_wastebasket (progress, "");
  restore (progress, deleted, ADI_RESTORE_MERGE);
  assert_wastebasket (progress, "Ana,3.º A,30|");
  restored = try_restoring (progress, returned, ADI_RESTORE_MERGE, NULL);
  g_assert_cmpstr (restored->put_back, ==, "Ana (3.º A)");
  restore (progress, deleted, ADI_RESTORE_MERGE);
  g_assert_cmpuint (count_rounds (progress, ana), ==, 3);
}

static gboolean
has_list (void)
{
  g_autofree char *contents = adi_catalog_format ("my-1", NULL);

  return contents != NULL;
}

static void
test_lists_wait_and_travel_too (void)
{
  g_autofree char *old = get_backup_path ();
  g_autofree char *deleted = g_strconcat (old, "-deleted", NULL);
  g_autofree char *returned = g_strconcat (old, "-returned", NULL);
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  save_list ("my-1", "ñandú");
  back_up (progress, old);
  g_assert_true (adi_wastebasket_add_list (progress, "my-1", NULL));
  g_assert_false (adi_wastebasket_add_list (progress, ADI_DEFAULT_LIST, NULL));
  restore (progress, old, ADI_RESTORE_MERGE);
  g_assert_false (has_list ());
  back_up (progress, deleted);
  g_assert_true (adi_wastebasket_put_back (progress, ADI_DELETED_LIST, "my-1", NULL));
  g_assert_true (has_list ());
  move_to_another_computer (&progress, returned);

  restore (progress, old, ADI_RESTORE_MERGE);
  restore (progress, deleted, ADI_RESTORE_PREVIEW);
  g_assert_true (has_list ());
  restore (progress, deleted, ADI_RESTORE_MERGE);
  g_assert_false (has_list ());
  assert_wastebasket (progress, "Semana 1,,30|");
  restore (progress, returned, ADI_RESTORE_MERGE);
  g_assert_true (has_list ());
  assert_wastebasket (progress, "");
}

static void
test_what_was_deleted_makes_no_backup_fuller (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "3.º A");
  gint64 ana = add_ana (progress, group);
  gint64 eva = add_player (progress, "Eva");
  gint64 evita = add_player (progress, "Evita");
  g_autoptr (AdiSaved) saved = NULL;

  write_word (progress, eva, "sol", NULL);
  write_word (progress, evita, "sol", NULL);
  save_list ("my-1", "ñandú");
  save_list ("my-2", "cigüeña");
  back_up (progress, path);
  throw_away (progress, ADI_DELETED_PUPIL, ana);
  throw_away (progress, ADI_DELETED_GROUP, group);
  g_assert_true (adi_groups_merge_pupils (progress, evita, eva, NULL));
  g_assert_true (adi_wastebasket_add_list (progress, "my-1", NULL));
  g_assert_true (adi_wastebasket_empty (progress, NULL));
  back_up (progress, path);

  g_assert_true (adi_catalog_delete ("my-2", NULL));
  saved = try_saving (progress, path, NULL);
  g_assert_cmpstr (saved->spared, ==, path);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/wastebasket/comes-back", test_everything_comes_back);
  add_test ("/wastebasket/group-comes-too", test_a_pupil_brings_her_group_back);
  add_test ("/wastebasket/damaged", test_a_damaged_part_blocks_nothing);
  add_data_test ("/wastebasket/emptying-a-pupil", NULL, test_emptying_leaves_no_trace);
  add_data_test ("/wastebasket/emptying-a-group", "", test_emptying_leaves_no_trace);
  add_test ("/wastebasket/days", test_only_days_of_use_count);
  add_test ("/wastebasket/travels", test_a_deletion_travels_and_so_does_putting_back);
  add_test ("/wastebasket/lists", test_lists_wait_and_travel_too);
  add_test ("/wastebasket/not-fuller", test_what_was_deleted_makes_no_backup_fuller);
  return run_tests ();
}
