#include "tasks.h"

#include "progress-private.h"

/* An edition counts the edits in its high bits. The random low ones tell two computers' apart. */
#define EDITION_BITS 20
#define OF_EDITION " WHERE task = t.id AND edition = t.edition"
#define SELECT_TASKS                                                                               \
  "SELECT t.id, t.group_id, t.chosen, t.kind, t.title, t.language, t.created_at,"                  \
  " t.closed_at IS NOT NULL, (SELECT count (*) FROM task_items" OF_EDITION                         \
  "), t.due_at, t.lesson,"                                                                         \
  " t.edition, iif (t.chosen, (SELECT group_concat (player, ' ') FROM task_pupils" OF_EDITION      \
  " AND player IN (SELECT id FROM players WHERE group_id = t.group_id)), NULL) FROM tasks t"

static const char *const kind_ids[ADI_N_TASK_KINDS] = { "hangman", "write", "path" };

void
adi_task_free (AdiTask *task)
{
  g_free (task->title);
  g_free (task->language);
  g_free (task->lesson);
  g_clear_pointer (&task->pupils, g_array_unref);
  g_free (task);
}

void
adi_task_item_free (AdiTaskItem *item)
{
  g_free (item->text);
  g_free (item->subject);
  g_free (item->clue);
  g_free (item->picture);
  g_free (item);
}

gboolean
adi_task_is_for (const AdiTask *task, const AdiPlayer *pupil)
{
  for (guint i = 0; task->pupils != NULL && i < task->pupils->len; i++)
    if (g_array_index (task->pupils, gint64, i) == pupil->id)
      return TRUE;
  return task->pupils == NULL && task->group == pupil->group;
}

gboolean
adi_task_is_late (const AdiTask *task, const AdiMark *mark)
{
  return task->due_at != 0 && mark->ended_at / G_USEC_PER_SEC > task->due_at;
}

AdiMark
adi_task_mark (gint64 id, const GPtrArray *items, const GArray *facts)
{
  AdiMark mark = { 0 };

  for (guint i = 0; i < items->len; i++) {
    AdiItem item = adi_item_find (facts, ((AdiTaskItem *) items->pdata[i])->subject, id);

    adi_mark_add (&mark, &item);
  }
  return mark;
}

static void
read_mark (AdiProgress *progress, AdiTask *task, gint64 pupil)
{
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, task->id);
  g_autoptr (GArray) facts = adi_facts_list (progress, pupil, NULL, task->id);

  task->mark = adi_task_mark (task->id, items, facts);
}

static GArray *
parse_ids (const char *text)
{
  g_auto (GStrv) each = g_strsplit (text, " ", -1);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (char **id = each; *id != NULL; id++)
    g_array_append_vals (ids, &(gint64){ g_ascii_strtoll (*id, NULL, 10) }, 1);
  return ids;
}

static gpointer
read_task (AdiRows *rows)
{
  AdiTask task = {
    .id = adi_rows_get_number (rows, 0),
    .group = adi_rows_get_number (rows, 1),
    .pupils = adi_rows_get_number (rows, 2) ? parse_ids (adi_rows_get_text (rows, 12) ?: "") : NULL,
    .title = adi_rows_dup_text (rows, 4),
    .language = adi_rows_dup_text (rows, 5),
    .created_at = adi_rows_get_number (rows, 6) / G_USEC_PER_SEC,
    .closed = adi_rows_get_number (rows, 7) != 0,
    .n_items = adi_rows_get_number (rows, 8),
    .due_at = adi_rows_get_number (rows, 9) / G_USEC_PER_SEC,
    .lesson = g_strdup (adi_rows_get_text (rows, 10)),
    .edition = adi_rows_get_number (rows, 11),
  };

  for (guint i = 0; i < ADI_N_TASK_KINDS; i++)
    if (g_strcmp0 (adi_rows_get_text (rows, 3), kind_ids[i]) == 0)
      task.kind = i;
  return g_memdup2 (&task, sizeof task);
}

static AdiTask *
find_task (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) row = adi_progress_query (progress, SELECT_TASKS " WHERE t.id = ?", "x", id);

  return adi_rows_next (row) ? read_task (row) : NULL;
}

AdiTask *
adi_tasks_get (AdiProgress *progress, gint64 id, gint64 pupil)
{
  AdiTask *task = find_task (progress, id);

  if (task != NULL)
    read_mark (progress, task, pupil);
  return task;
}

GPtrArray *
adi_tasks_list (AdiProgress *progress, gint64 group)
{
  return adi_rows_collect (
      adi_progress_query (progress, SELECT_TASKS " WHERE t.group_id = ? ORDER BY t.created_at DESC",
                          "x", group),
      read_task, (GDestroyNotify) adi_task_free);
}

GPtrArray *
adi_tasks_list_open (AdiProgress *progress, gint64 pupil)
{
  AdiRows *rows = adi_progress_query (
      progress,
      SELECT_TASKS
      " JOIN groups g ON g.id = t.group_id AND NOT g.archived"
      " WHERE g.id = (SELECT group_id FROM players WHERE id = ?1 AND id > 0)"
      " AND t.closed_at IS NULL AND (NOT t.chosen OR EXISTS (SELECT * FROM task_pupils" OF_EDITION
      " AND player = ?1)) ORDER BY t.created_at",
      "x", pupil);
  GPtrArray *tasks = adi_rows_collect (rows, read_task, (GDestroyNotify) adi_task_free);

  for (guint i = tasks->len; i-- > 0;) {
    AdiTask *task = tasks->pdata[i];

    read_mark (progress, task, pupil);
    if (adi_mark_is_finished (&task->mark))
      g_ptr_array_remove_index (tasks, i);
  }
  return tasks;
}

static gpointer
read_item (AdiRows *row)
{
  AdiTaskItem item = { .place = adi_rows_get_number (row, 0),
                       .game = adi_game_find (adi_rows_get_text (row, 1) ?: "") };

  if (item.game == NULL)
    return NULL;
  item.text = adi_rows_dup_text (row, 2);
  item.subject = adi_fact_make_subject (item.text);
  item.clue = adi_rows_dup_text (row, 3);
  item.picture = adi_rows_dup_text (row, 4);
  return g_memdup2 (&item, sizeof item);
}

GPtrArray *
adi_tasks_list_edition (AdiProgress *progress, gint64 id, gint64 edition)
{
  AdiRows *rows = adi_progress_query (progress,
                                      "SELECT place, game, item, clue, picture FROM task_items"
                                      " WHERE task = ? AND edition = ? ORDER BY place LIMIT ?",
                                      "xxi", id, edition, ADI_MAX_TASK_ITEMS);

  return adi_rows_collect (rows, read_item, (GDestroyNotify) adi_task_item_free);
}

GPtrArray *
adi_tasks_list_items (AdiProgress *progress, gint64 id)
{
  return adi_tasks_list_edition (
      progress, id,
      adi_progress_get_number (progress, "SELECT edition FROM tasks WHERE id = ?", "x", id));
}

AdiWordList *
adi_tasks_get_words (AdiProgress *progress, gint64 id)
{
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, id);
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < items->len; i++) {
    const AdiTaskItem *item = items->pdata[i];

    adi_word_list_add (
        words, &(AdiEntry){ item->text, item->clue, item->picture, ADI_LEVEL_NORMAL }, NULL);
  }
  return words;
}

AdiTaskItem *
adi_tasks_get_next_item (AdiProgress *progress, gint64 id, gint64 pupil)
{
  g_autoptr (AdiTask) task = find_task (progress, id);
  g_autoptr (AdiPlayer) player = adi_players_get (progress, pupil);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, id);
  g_autoptr (GArray) facts = adi_facts_list (progress, pupil, NULL, id);

  if (task == NULL || task->closed || player == NULL || !adi_task_is_for (task, player))
    return NULL;
  for (guint i = 0; i < items->len; i++)
    if (!adi_item_find (facts, ((AdiTaskItem *) items->pdata[i])->subject, id).ended)
      return g_ptr_array_steal_index (items, i);
  return NULL;
}

/* Returns whether its group, or the task that it replaces, is still there. */
static gboolean
write_task (AdiDatabase *store, const AdiTaskPlan *plan, gint64 id)
{
  gint64 owner = plan->n_pupils == 1 ? plan->pupils[0] : ADI_NO_PLAYER;

  if (plan->replaces != ADI_NO_TASK)
    return adi_database_run (
        store,
        "UPDATE tasks SET title = ?2, language = ?3, due_at = nullif (?4, 0), chosen = ?5,"
        " player = iif (player = ?6, player, NULL),"
        " edition = ((edition >> ?7) + 1 << ?7) + (random () & (1 << ?7) - 1) WHERE id = ?1",
        "xssxixi", id, plan->title, plan->language ?: "", plan->due_at * G_USEC_PER_SEC,
        plan->n_pupils > 0, owner, EDITION_BITS);
  return adi_database_run (
      store,
      "INSERT INTO tasks (id, title, language, due_at, chosen, player, group_id, kind, created_at,"
      " lesson) SELECT ?1, ?2, ?3, nullif (?4, 0), ?5, (SELECT id FROM players WHERE id = ?6), id,"
      " ?8, ?9, ?10 FROM groups WHERE id = ?7",
      "xssxixxsxs", id, plan->title, plan->language ?: "", plan->due_at * G_USEC_PER_SEC,
      plan->n_pupils > 0, owner, plan->group, kind_ids[plan->kind], g_get_real_time (),
      plan->lesson);
}

#define INSERT_ITEM                                                                                \
  "INSERT INTO task_items (task, edition, place, game, item, clue, picture)"                       \
  " SELECT id, edition, ?2, ?3, ?4, ?5, ?6 FROM tasks WHERE id = ?1"

static gboolean
plan_has_pupil (const AdiTaskPlan *plan, gint64 pupil)
{
  gboolean found = plan->n_pupils == 0;

  for (guint i = 0; i < plan->n_pupils; i++)
    found |= plan->pupils[i] == pupil;
  return found;
}

/* Whether somebody has begun an item of the task that @plan replaces, and would be left without it.
 */
static gboolean
drops_work (AdiProgress *progress, const AdiTaskPlan *plan, guint n_items, const AdiWordList *words,
            const AdiTaskStop *stops)
{
  g_autoptr (AdiTask) task = find_task (progress, plan->replaces);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, plan->replaces);
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (progress, plan->group);
  gboolean drops = FALSE;

  for (guint i = 0; task != NULL && i < pupils->len; i++) {
    const AdiPlayer *pupil = pupils->pdata[i];
    g_autoptr (GArray) facts = adi_facts_list (progress, pupil->id, NULL, task->id);

    for (guint place = 0; adi_task_is_for (task, pupil) && place < items->len; place++) {
      const AdiTaskItem *item = items->pdata[place];
      gboolean stays = words != NULL && adi_word_list_find (words, item->text) != NULL;

      for (guint stop = 0; stops != NULL && stop < n_items; stop++)
        stays |= g_str_equal (stops[stop].id, item->text);
      drops |= !(stays && plan_has_pupil (plan, pupil->id)) &&
               adi_item_find (facts, item->subject, task->id).begun;
    }
  }
  return drops;
}

/* It has @words or @stops. */
static gint64
add (AdiProgress *progress, const AdiTaskPlan *plan, guint n_items, const AdiWordList *words,
     const AdiTaskStop *stops, GError **error)
{
  gboolean drops = plan->keeps_work && drops_work (progress, plan, n_items, words, stops);
  AdiDatabase *store = adi_progress_begin_edit (progress);
  gint64 id = plan->replaces ?: adi_schema_draw_id ();
  gboolean added;

  adi_progress_require (progress, n_items > 0, ADI_GROUPS_ERROR_EMPTY_TASK);
  adi_progress_require (progress, n_items <= ADI_MAX_TASK_ITEMS, ADI_GROUPS_ERROR_LONG_TASK);
  adi_progress_require (progress, !drops, ADI_GROUPS_ERROR_DROPS_WORK);
  added = write_task (store, plan, id);
  for (guint i = 0; added && i < plan->n_pupils; i++)
    added = adi_database_run (store,
                              "INSERT OR REPLACE INTO task_pupils SELECT p.id, t.id, edition"
                              " FROM tasks t, players p WHERE t.id = ? AND p.id = ?",
                              "xx", id, plan->pupils[i]);
  adi_progress_require (progress, added, ADI_GROUPS_ERROR_GONE);
  for (guint i = 0; added && i < n_items; i++) {
    const AdiEntry *entry = words != NULL ? adi_word_list_get (words, i) : NULL;

    if (entry != NULL)
      adi_database_run (store, INSERT_ITEM, "xissss", id, i, adi_game_get_usual ()->id, entry->word,
                        entry->clue, entry->picture);
    else if (stops != NULL)
      adi_database_run (store, INSERT_ITEM, "xissss", id, i, stops[i].game->id, stops[i].id, "",
                        "");
  }
  return adi_progress_end_edit (progress, error) ? id : ADI_NO_TASK;
}

gint64
adi_tasks_add_words (AdiProgress *progress, const AdiTaskPlan *plan, const AdiWordList *words,
                     GError **error)
{
  return add (progress, plan, adi_word_list_get_size (words), words, NULL, error);
}

gint64
adi_tasks_add_stops (AdiProgress *progress, const AdiTaskPlan *plan, const AdiTaskStop *stops,
                     guint n_stops, GError **error)
{
  return add (progress, plan, n_stops, NULL, stops, error);
}

AdiWordList *
adi_task_draw_words (const AdiWordList *list, guint wanted, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint size = adi_word_list_get_size (list);
  AdiWordList *words = adi_word_list_new ();

  for (guint i = 0; i < size; i++)
    if ((guint) g_rand_int_range (rand, 0, (int) (size - i)) < wanted) {
      adi_word_list_add (words, adi_word_list_get (list, i), NULL);
      wanted--;
    }
  return words;
}

gint64
adi_task_get_deadline (GDateTime *now, guint days)
{
  g_autoptr (GDateTime) day = g_date_time_add_days (now, (int) days);
  g_autoptr (GDateTime) end =
      g_date_time_new (g_date_time_get_timezone (day), g_date_time_get_year (day),
                       g_date_time_get_month (day), g_date_time_get_day_of_month (day), 23, 59, 59);

  return g_date_time_to_unix (end);
}

AdiProgress *
adi_tasks_rehearse (AdiProgress *progress, const char *name, gint64 task, gint64 *pupil)
{
  g_autoptr (AdiTask) real = find_task (progress, task);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, task);
  AdiProgress *scratch = adi_progress_open_scratch ();
  AdiDatabase *store = adi_progress_begin_edit (scratch);

  if (real != NULL)
    write_task (
        store,
        &(AdiTaskPlan){ .kind = real->kind, .title = real->title, .language = real->language },
        task);
  for (guint i = 0; i < items->len; i++) {
    const AdiTaskItem *item = items->pdata[i];

    adi_database_run (store, INSERT_ITEM, "xissss", task, i, item->game->id, item->text, item->clue,
                      item->picture);
  }
  adi_progress_end_edit (scratch, NULL);
  *pupil = adi_players_find_or_add (scratch, name, NULL);
  return scratch;
}

gboolean
adi_tasks_set_closed (AdiProgress *progress, gint64 id, gboolean closed, GError **error)
{
  gboolean found = adi_database_run (
      adi_progress_begin_edit (progress),
      "UPDATE tasks SET closed_at = iif (?, ?, NULL), changes = changes + 1 WHERE id = ?", "ixx",
      closed, g_get_real_time (), id);

  adi_progress_require (progress, found, ADI_GROUPS_ERROR_GONE);
  return adi_progress_end_edit (progress, error);
}
