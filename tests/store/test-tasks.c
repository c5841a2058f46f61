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

static void
test_stops_and_limits (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  AdiTaskPlan plan = { add_group (progress, "A"), ADI_NO_PLAYER, ADI_TASK_PATH, "Ideas", NULL };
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
  plan.pupil = 404;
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
  add_test ("/tasks/stops-and-limits", test_stops_and_limits);
  add_test ("/tasks/while-locked", test_while_locked);
  return run_tests ();
}
