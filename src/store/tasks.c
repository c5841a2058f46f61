#include "tasks.h"

#include "edit.h"
#include "progress-private.h"
#include "schema.h"

#define SELECT_TASKS                                                                               \
  "SELECT t.id, t.group_id, coalesce (t.player, -1), t.kind, t.title, t.language, t.created_at,"   \
  " t.closed_at IS NOT NULL, (SELECT count (*) FROM task_items WHERE task = t.id) FROM tasks t"

static const char *const kind_ids[ADI_N_TASK_KINDS] = { "hangman", "write", "path" };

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
  g_free (item->subject);
  g_free (item->clue);
  g_free (item->picture);
  g_free (item);
}

gboolean
adi_task_is_for (const AdiTask *task, const AdiPlayer *pupil)
{
  return task->pupil != ADI_NO_PLAYER ? task->pupil == pupil->id : task->group == pupil->group;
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
    read_mark (progress, task, pupil);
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

    read_mark (progress, task, pupil);
    if (adi_mark_is_finished (&task->mark))
      g_ptr_array_remove_index (tasks, i);
  }
  return tasks;
}

GPtrArray *
adi_tasks_list_items (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT place, game, item, clue, picture FROM task_items"
                          " WHERE task = ? ORDER BY place LIMIT ?",
                          "xi", id, ADI_MAX_TASK_ITEMS);
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_task_item_free);

  while (adi_rows_next (rows)) {
    g_autofree char *game = adi_rows_dup_text (rows, 1);
    AdiTaskItem item = { .place = adi_rows_get_number (rows, 0), .game = adi_game_find (game) };

    if (item.game == NULL)
      continue;
    item.text = adi_rows_dup_text (rows, 2);
    item.subject = adi_fact_make_subject (item.text);
    item.clue = adi_rows_dup_text (rows, 3);
    item.picture = adi_rows_dup_text (rows, 4);
    g_ptr_array_add (items, g_memdup2 (&item, sizeof item));
  }
  return items;
}

AdiTaskItem *
adi_tasks_get_next_item (AdiProgress *progress, gint64 id, gint64 pupil)
{
  g_autoptr (AdiTask) task = read_task (progress, id);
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

  return adi_database_run (database,
                           "UPDATE tasks SET closed_at = iif (?, ?, NULL), changes = changes + 1"
                           " WHERE id = ?",
                           "ixx", task->closed, g_get_real_time (), task->id)
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_GONE;
}

gboolean
adi_tasks_set_closed (AdiProgress *progress, gint64 id, gboolean closed, GError **error)
{
  return adi_edit_run (progress, write_closed, &(AdiTask){ .id = id, .closed = closed }, error);
}
