#include "tasks.h"

#include "edit.h"
#include "progress-private.h"
#include "schema.h"

#define SELECT_TASKS                                                                               \
  "SELECT t.id, t.group_id, coalesce (t.player, -1), t.kind, t.title, t.language, t.created_at,"   \
  " t.closed_at IS NOT NULL, (SELECT count (*) FROM task_items WHERE task = t.id) FROM tasks t"

static const char *const kind_ids[ADI_N_TASK_KINDS] = { "hangman", "write", "path" };

typedef struct {
  gint64 task;
  gint64 pupil;
  guint place;
  gboolean right;
  guint mistakes;
  gint64 ended_at;
} Result;

void
adi_task_free (AdiTask *task)
{
  g_free (task->title);
  g_free (task->language);
  g_free (task);
}

void
adi_task_item_free (AdiTaskItem *item)
{
  g_free (item->text);
  g_free (item->clue);
  g_free (item->picture);
  g_free (item);
}

/* Nothing is written for a pupil or a task that has been deleted meanwhile. */
static void
write_result (AdiDatabase *database, gpointer data)
{
  Result *result = data;

  adi_database_run (database,
                    "INSERT OR IGNORE INTO task_results (player, task, place, won, mistakes,"
                    " ended_at) SELECT p.id, i.task, i.place, ?, ?, ? FROM players p, task_items i"
                    " WHERE p.id = ? AND p.id > 0 AND i.task = ? AND i.place = ?",
                    "iixxxi", result->right, result->mistakes, result->ended_at,
                    adi_players_resolve (database, result->pupil), result->task, result->place);
}

static const AdiChangeKind result_change = { .write = write_result, .free = g_free };

void
adi_tasks_record (AdiProgress *progress, gint64 id, gint64 pupil, guint place, gboolean right,
                  guint mistakes)
{
  Result result = { id, pupil, place, right != FALSE, mistakes, g_get_real_time () };

  adi_progress_queue (progress, &result_change, g_memdup2 (&result, sizeof result));
  adi_progress_write (progress);
  adi_progress_emit_rounds_changed (progress);
}

/* Fills in @pupil's result, and returns the first place that they have not done. */
static guint
read_result (AdiProgress *progress, AdiTask *task, gint64 pupil)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT place, won FROM task_results WHERE player = ? AND task = ? ORDER BY place", "xx",
      pupil, task->id);
  guint next = 0;

  while (adi_rows_next (rows)) {
    next += adi_rows_get_number (rows, 0) == next;
    task->n_done++;
    task->n_right += adi_rows_get_number (rows, 1) != 0;
  }
  return next;
}

static GPtrArray *
read_tasks (AdiRows *rows)
{
  GPtrArray *tasks = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_task_free);

  while (adi_rows_next (rows)) {
    AdiTask task = {
      .id = adi_rows_get_number (rows, 0),
      .group = adi_rows_get_number (rows, 1),
      .pupil = adi_rows_get_number (rows, 2),
      .title = adi_rows_dup_text (rows, 4),
      .language = adi_rows_dup_text (rows, 5),
      .created_at = adi_rows_get_number (rows, 6) / G_USEC_PER_SEC,
      .closed = adi_rows_get_number (rows, 7) != 0,
      .n_items = adi_rows_get_number (rows, 8),
    };

    for (guint i = 0; i < ADI_N_TASK_KINDS; i++)
      if (g_strcmp0 (adi_rows_get_text (rows, 3), kind_ids[i]) == 0)
        task.kind = i;
    g_ptr_array_add (tasks, g_memdup2 (&task, sizeof task));
  }
  return tasks;
}

static AdiTask *
read_task (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) row = adi_database_query (adi_progress_get_database (progress),
                                                SELECT_TASKS " WHERE t.id = ?", "x", id);
  g_autoptr (GPtrArray) found = read_tasks (row);

  return found->len > 0 ? g_ptr_array_steal_index (found, 0) : NULL;
}

AdiTask *
adi_tasks_get (AdiProgress *progress, gint64 id, gint64 pupil)
{
  AdiTask *task = read_task (progress, id);

  if (task != NULL)
    read_result (progress, task, pupil);
  return task;
}

GPtrArray *
adi_tasks_list (AdiProgress *progress, gint64 group)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      SELECT_TASKS " WHERE t.group_id = ? ORDER BY t.created_at DESC", "x", group);

  return read_tasks (rows);
}

GPtrArray *
adi_tasks_list_open (AdiProgress *progress, gint64 pupil)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      SELECT_TASKS
      " JOIN groups g ON g.id = t.group_id AND NOT g.archived"
      " WHERE g.id = (SELECT group_id FROM players WHERE id = ?1 AND id > 0)"
      " AND t.closed_at IS NULL AND coalesce (t.player, ?1) = ?1 ORDER BY t.created_at",
      "x", pupil);
  GPtrArray *tasks = read_tasks (rows);

  for (guint i = tasks->len; i-- > 0;) {
    AdiTask *task = tasks->pdata[i];

    if (read_result (progress, task, pupil) >= task->n_items)
      g_ptr_array_remove_index (tasks, i);
  }
  return tasks;
}

static GPtrArray *
list_items (AdiProgress *progress, gint64 id, guint first, guint limit)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT place, game, item, clue, picture FROM task_items"
                          " WHERE task = ? AND place >= ? ORDER BY place LIMIT ?",
                          "xii", id, first, limit);
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_task_item_free);

  while (adi_rows_next (rows)) {
    g_autofree char *game = adi_rows_dup_text (rows, 1);
    AdiTaskItem item = { .place = adi_rows_get_number (rows, 0), .game = adi_game_find (game) };

    if (item.game == NULL)
      continue;
    item.text = adi_rows_dup_text (rows, 2);
    item.clue = adi_rows_dup_text (rows, 3);
    item.picture = adi_rows_dup_text (rows, 4);
    g_ptr_array_add (items, g_memdup2 (&item, sizeof item));
  }
  return items;
}

GPtrArray *
adi_tasks_list_items (AdiProgress *progress, gint64 id)
{
  return list_items (progress, id, 0, ADI_MAX_TASK_ITEMS);
}

AdiTaskItem *
adi_tasks_get_next_item (AdiProgress *progress, gint64 id, gint64 pupil)
{
  g_autoptr (AdiTask) task = read_task (progress, id);
  g_autoptr (GPtrArray) items = NULL;

  if (task == NULL || task->closed)
    return NULL;
  items = list_items (progress, id, read_result (progress, task, pupil), 1);
  return items->len > 0 ? g_ptr_array_steal_index (items, 0) : NULL;
}

/* It has words or stops. */
typedef struct {
  gint64 id;
  const AdiTaskPlan *plan;
  guint n_items;
  const AdiWordList *words;
  const AdiTaskStop *stops;
} Addition;

static int
write_addition (AdiDatabase *database, gconstpointer data)
{
  static const char insert_item[] = "INSERT INTO task_items (task, place, game, item, clue,"
                                    " picture) VALUES (?, ?, ?, ?, ?, ?)";
  const Addition *task = data;
  const AdiTaskPlan *plan = task->plan;

  if (task->n_items == 0)
    return ADI_GROUPS_ERROR_EMPTY_TASK;
  if (task->n_items > ADI_MAX_TASK_ITEMS)
    return ADI_GROUPS_ERROR_LONG_TASK;
  if (!adi_database_run (database,
                         "INSERT INTO tasks (id, group_id, player, kind, title, language,"
                         " created_at) SELECT ?1, id, nullif (?3, -1), ?4, ?5, ?6, ?7 FROM groups"
                         " WHERE id = ?2 AND (?3 = -1 OR ?3 IN (SELECT id FROM players))",
                         "xxxsssx", task->id, plan->group, plan->pupil, kind_ids[plan->kind],
                         plan->title, plan->language != NULL ? plan->language : "",
                         g_get_real_time ()))
    return ADI_GROUPS_ERROR_GONE;
  for (guint i = 0; i < task->n_items; i++) {
    const AdiEntry *entry = task->words != NULL ? adi_word_list_get (task->words, i) : NULL;

    if (entry != NULL)
      adi_database_run (database, insert_item, "xissss", task->id, i, adi_game_get_usual ()->id,
                        entry->word, entry->clue, entry->picture);
    else
      adi_database_run (database, insert_item, "xissss", task->id, i, task->stops[i].game->id,
                        task->stops[i].id, "", "");
  }
  return ADI_EDIT_DONE;
}

static gint64
add (AdiProgress *progress, Addition task, GError **error)
{
  task.id = adi_schema_draw_id ();
  return adi_edit_run (progress, write_addition, &task, error) ? task.id : ADI_NO_TASK;
}

gint64
adi_tasks_add_words (AdiProgress *progress, const AdiTaskPlan *plan, const AdiWordList *words,
                     GError **error)
{
  return add (progress,
              (Addition){ .plan = plan, .n_items = adi_word_list_get_size (words), .words = words },
              error);
}

gint64
adi_tasks_add_stops (AdiProgress *progress, const AdiTaskPlan *plan, const AdiTaskStop *stops,
                     guint n_stops, GError **error)
{
  return add (progress, (Addition){ .plan = plan, .n_items = n_stops, .stops = stops }, error);
}

static int
write_closed (AdiDatabase *database, gconstpointer data)
{
  const AdiTask *task = data;

  return adi_database_run (database, "UPDATE tasks SET closed_at = iif (?, ?, NULL) WHERE id = ?",
                           "ixx", task->closed, g_get_real_time (), task->id)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_GONE;
}

gboolean
adi_tasks_set_closed (AdiProgress *progress, gint64 id, gboolean closed, GError **error)
{
  return adi_edit_run (progress, write_closed, &(AdiTask){ .id = id, .closed = closed }, error);
}

static int
write_deletion (AdiDatabase *database, gconstpointer id)
{
  return adi_database_run (database, "DELETE FROM tasks WHERE id = ?", "x", *(const gint64 *) id)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_GONE;
}

AdiUndo *
adi_tasks_delete (AdiProgress *progress, gint64 id, GError **error)
{
  return adi_edit_run_with_undo (progress, write_deletion, &id, error);
}
