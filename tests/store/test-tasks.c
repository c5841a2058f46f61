#include "backup-support.h"
#include "school.h"

static void
assert_next (AdiProgress *progress, gint64 task, gint64 pupil, const char *text)
{
  g_autoptr (AdiTaskItem) item = adi_tasks_get_next_item (progress, task, pupil);

  g_assert_cmpstr (item != NULL ? item->text : NULL, ==, text);
}

static void
test_to_the_end (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 eva = add_pupil (progress, group, "Eva");
  gint64 id = add_task (progress, group, ADI_NO_PLAYER, "volcán hervir víbora");
  g_autoptr (AdiTaskItem) first = adi_tasks_get_next_item (progress, id, ana);
  g_autoptr (AdiTask) task = NULL;

  g_assert_true (first->game == &adi_hangman);
  g_assert_cmpstr (first->clue, ==, "Una pista.");
  g_assert_cmpstr (first->picture, ==, "🌋");
  do_task (progress, id, ana, "0");
  do_task (progress, id, ana, "1-1");
  reopen (&progress);
  assert_next (progress, id, ana, "hervir");
  assert_next (progress, id, eva, "volcán");
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 1);

  do_task (progress, id, ana, "-1");
  assert_next (progress, id, ana, NULL);
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 0);
  task = adi_tasks_get (progress, id, ana);
  g_assert_cmpint (task->kind, ==, ADI_TASK_WRITE);
  g_assert_cmpuint (task->mark.n_done, ==, 3);
  g_assert_cmpuint (task->mark.outcomes[ADI_OUTCOME_RIGHT], ==, 2);
  g_assert_cmpuint (task->mark.outcomes[ADI_OUTCOME_CORRECTED], ==, 1);
}

static void
test_who_gets_it (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 eva = add_pupil (progress, group, "Eva");
  gint64 stranger = add_pupil (progress, add_group (progress, "B"), "Ana");
  gint64 common = add_task (progress, group, ADI_NO_PLAYER, "sol");

  add_task (progress, group, ana, "mar");
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 2);
  g_assert_cmpuint (count_open_tasks (progress, eva), ==, 1);
  g_assert_cmpuint (count_open_tasks (progress, stranger), ==, 0);
  g_assert_cmpuint (count_open_tasks (progress, ADI_GUEST), ==, 0);

  g_assert_true (adi_tasks_set_closed (progress, common, TRUE, NULL));
  g_assert_cmpuint (count_open_tasks (progress, eva), ==, 0);
  assert_next (progress, common, eva, NULL);
  g_assert_true (adi_tasks_set_closed (progress, common, FALSE, NULL));
  assert_next (progress, common, eva, "sol");

  do_task (progress, common, eva, "1");
  g_assert_true (adi_wastebasket_add (progress, ADI_DELETED_TASK, common, NULL));
  write_in_task (progress, common, ana, "sol", "guess sol");
  g_assert_null (adi_tasks_get (progress, common, ana));
  g_assert_cmpint (adi_progress_get_trouble (progress), ==, ADI_TROUBLE_NONE);
}

static gint64
set_words (AdiProgress *progress, AdiTaskPlan plan, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);
  g_autoptr (AdiWordList) list = adi_word_list_new ();

  plan.kind = ADI_TASK_WRITE;
  plan.title = words;
  plan.language = "es";
  for (char **word = each; *word != NULL; word++)
    adi_word_list_add (list, &(AdiEntry){ *word, "Una pista.", "", ADI_LEVEL_NORMAL }, NULL);
  return adi_tasks_add_words (progress, &plan, list, NULL);
}

static void
test_chosen_pupils (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 eva = add_pupil (progress, group, "Eva");
  gint64 twin = add_pupil (progress, group, "Evita");
  gint64 luis = add_pupil (progress, group, "Luis");
  AdiTaskPlan plan = { .group = group, .pupils = (gint64[]){ ana, twin }, .n_pupils = 2 };
  gint64 id = set_words (progress, plan, "sol");

  assert_next (progress, id, ana, "sol");
  assert_next (progress, id, eva, NULL);
  g_assert_true (adi_groups_merge_pupils (progress, twin, eva, NULL));
  assert_next (progress, id, eva, "sol");

  /* With nobody left, it does not become everybody's. */
  g_assert_true (delete_player (progress, ana) && delete_player (progress, eva));
  g_assert_cmpuint (count_open_tasks (progress, luis), ==, 0);
  assert_next (progress, id, luis, NULL);
}

static void
test_editing (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 eva = add_pupil (progress, group, "Eva");
  gint64 id = add_task (progress, group, ana, "sol mar lus");
  g_autofree char *before = get_backup_path ();
  g_autoptr (AdiTask) task = NULL;

  do_task (progress, id, ana, "10");
  back_up (progress, before);
  g_assert_cmpint (set_words (progress, (AdiTaskPlan){ .replaces = id }, "luz sol"), ==, id);
  restore (progress, before, ADI_RESTORE_MERGE);
  g_assert_true (adi_groups_move_pupil (progress, ana, add_group (progress, "B"), NULL));

  task = adi_tasks_get (progress, id, ana);
  g_assert_cmpstr (task->title, ==, "luz sol");
  g_assert_cmpuint (task->mark.n_items, ==, 2);
  g_assert_cmpuint (task->mark.n_done, ==, 1);
  g_assert_cmpuint (task->mark.outcomes[ADI_OUTCOME_RIGHT], ==, 1);
  assert_next (progress, id, eva, "luz");
  g_assert_cmpint (set_words (progress, (AdiTaskPlan){ .replaces = 404 }, "sol"), ==, ADI_NO_TASK);
}

static void
test_late_work_counts (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 id = set_words (progress, (AdiTaskPlan){ .group = group, .due_at = now - 60 }, "sol mar");
  g_autoptr (AdiTask) waiting = adi_tasks_get (progress, id, ana);
  g_autoptr (AdiTask) late = NULL;
  g_autoptr (AdiTask) extended = NULL;

  g_assert_false (adi_task_is_late (waiting, &waiting->mark));
  do_task (progress, id, ana, "1h");
  late = adi_tasks_get (progress, id, ana);
  g_assert_true (adi_task_is_late (late, &late->mark));
  g_assert_cmpfloat (adi_mark_get_scaled (&late->mark, 10), ==, 7.5);
  g_assert_cmpfloat (adi_mark_get_scaled (&late->mark, 7), ==, 5.3);
  g_assert_cmpfloat (adi_mark_get_scaled (&late->mark, 100), ==, 75);

  set_words (progress, (AdiTaskPlan){ .replaces = id, .due_at = now + 3600 }, "sol mar");
  extended = adi_tasks_get (progress, id, ana);
  g_assert_false (adi_task_is_late (extended, &extended->mark));
}

static void
test_a_rehearsal_leaves_nothing (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 id = add_task (progress, group, add_pupil (progress, group, "Ana"), "sol mar");
  g_autofree char *before = dump_store ();
  gint64 pupil;
  g_autoptr (AdiProgress) scratch = adi_tasks_rehearse (progress, "Ana", id, &pupil);
  g_autofree char *after = NULL;

  do_task (scratch, id, pupil, "0");
  assert_next (scratch, id, pupil, "mar");
  g_assert_cmpint (adi_progress_get_trouble (scratch), ==, ADI_TROUBLE_NONE);
  g_clear_object (&scratch);
  reopen (&progress);
  after = dump_store ();
  g_assert_cmpstr (after, ==, before);
}

static void
test_stops_and_limits (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  AdiTaskPlan plan = { .group = add_group (progress, "A"),
                       .kind = ADI_TASK_PATH,
                       .title = "Ideas" };
  AdiTaskStop stops[ADI_MAX_TASK_ITEMS + 1] = { { &adi_bulls, "cows" }, { &adi_number, "middle" } };
  g_autoptr (GPtrArray) items =
      adi_tasks_list_items (progress, adi_tasks_add_stops (progress, &plan, stops, 2, NULL));

  g_assert_cmpuint (items->len, ==, 2);
  g_assert_true (((AdiTaskItem *) items->pdata[1])->game == &adi_number);
  g_assert_cmpstr (((AdiTaskItem *) items->pdata[1])->text, ==, "middle");
  assert_refused (!adi_tasks_add_stops (progress, &plan, stops, 0, &error), error,
                  ADI_GROUPS_ERROR_EMPTY_TASK);
  assert_refused (!adi_tasks_add_stops (progress, &plan, stops, G_N_ELEMENTS (stops), &error),
                  error, ADI_GROUPS_ERROR_LONG_TASK);
  plan.pupils = &(gint64){ 404 };
  plan.n_pupils = 1;
  assert_refused (!adi_tasks_add_stops (progress, &plan, stops, 1, &error), error,
                  ADI_GROUPS_ERROR_GONE);
}

static void
test_while_locked (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *path = get_store_path ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 id = add_task (progress, group, ADI_NO_PLAYER, "sol mar");
  sqlite3 *other = NULL;

  sqlite3_open (path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  do_task (progress, id, ana, "1");
  assert_next (progress, id, ana, "mar");
  sqlite3_close (other);
  g_assert_true (adi_progress_flush (progress));
  reopen (&progress);
  assert_next (progress, id, ana, "mar");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/tasks/to-the-end", test_to_the_end);
  add_test ("/tasks/who-gets-it", test_who_gets_it);
  add_test ("/tasks/chosen-pupils", test_chosen_pupils);
  add_test ("/tasks/editing", test_editing);
  add_test ("/tasks/late-work-counts", test_late_work_counts);
  add_test ("/tasks/a-rehearsal-leaves-nothing", test_a_rehearsal_leaves_nothing);
  add_test ("/tasks/stops-and-limits", test_stops_and_limits);
  add_test ("/tasks/while-locked", test_while_locked);
  return run_tests ();
}
