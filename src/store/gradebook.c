#include "gradebook.h"

#include "progress-private.h"

/* Rules of thumb, which docs/teachers.md states. */
#define WEAK_PERCENT 60
#define ITEMS_TO_JUDGE 3
#define PUZZLES_TO_JUDGE 6
#define PUZZLES_TO_BE_STUCK 20
#define WORDS_TO_BE_WEAK 2

static void
free_topic (gpointer data)
{
  AdiTopic *topic = data;

  g_clear_pointer (&topic->task, adi_task_free);
  g_free (topic->id);
  g_array_unref (topic->marks);
  g_free (topic);
}

void
adi_gradebook_free (AdiGradebook *book)
{
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    g_ptr_array_unref (book->topics[kind]);
  g_ptr_array_unref (book->pupils);
  g_free (book);
}

const AdiScore *
adi_topic_find_mark (const AdiTopic *topic, gint64 pupil)
{
  for (guint i = 0; i < topic->marks->len; i++)
    if (g_array_index (topic->marks, AdiScore, i).pupil->id == pupil)
      return &g_array_index (topic->marks, AdiScore, i);
  return NULL;
}

static AdiTopic *
add_topic (AdiGradebook *book, AdiTopicKind kind)
{
  AdiTopic *topic = g_new0 (AdiTopic, 1);

  topic->kind = kind;
  topic->marks = g_array_new (FALSE, TRUE, sizeof (AdiScore));
  g_ptr_array_add (book->topics[kind], topic);
  return topic;
}

/* The mark of @pupil, who is the one being read, in the rule or idea @id. */
static AdiScore *
open_mark (AdiGradebook *book, AdiTopicKind kind, const char *id, const AdiPlayer *pupil)
{
  AdiTopic *topic = NULL;
  GArray *marks;

  for (guint i = 0; topic == NULL && i < book->topics[kind]->len; i++)
    if (g_str_equal (((AdiTopic *) book->topics[kind]->pdata[i])->id, id))
      topic = book->topics[kind]->pdata[i];
  if (topic == NULL) {
    topic = add_topic (book, kind);
    topic->id = g_strdup (id);
  }
  marks = topic->marks;
  if (marks->len == 0 || g_array_index (marks, AdiScore, marks->len - 1).pupil != pupil)
    g_array_append_vals (marks, &(AdiScore){ .pupil = pupil }, 1);
  return &g_array_index (marks, AdiScore, marks->len - 1);
}

static gboolean
is_mostly_wrong (const AdiScore *mark, guint enough)
{
  return mark->tried >= enough &&
         100 * (guint64) mark->right < WEAK_PERCENT * (guint64) mark->tried;
}

static void
mark_task (AdiDatabase *database, AdiTopic *topic, const AdiPlayer *pupil)
{
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "SELECT count (*), total (won != 0) FROM task_results WHERE player = ? AND task = ?", "xx",
      pupil->id, topic->task->id);
  AdiScore mark = { .pupil = pupil, .grade = ADI_GRADE_NOT_BEGUN };

  if (adi_rows_next (row)) {
    mark.tried = adi_rows_get_number (row, 0);
    mark.right = adi_rows_get_number (row, 1);
  }
  if (is_mostly_wrong (&mark, MIN (ITEMS_TO_JUDGE, topic->task->n_items)))
    mark.grade = ADI_GRADE_WEAK;
  else if (mark.tried > 0)
    mark.grade = mark.tried < topic->task->n_items ? ADI_GRADE_UNDER_WAY : ADI_GRADE_GOOD;
  g_array_append_val (topic->marks, mark);
}

/* Takes @task. It is left out if it is another pupil's. */
static void
read_task (AdiGradebook *book, AdiDatabase *database, AdiTask *task)
{
  AdiTopic *topic = add_topic (book, ADI_TOPIC_TASK);

  topic->task = task;
  for (guint i = 0; i < book->pupils->len; i++) {
    const AdiPlayer *pupil = book->pupils->pdata[i];

    if (task->pupil == ADI_NO_PLAYER || task->pupil == pupil->id)
      mark_task (database, topic, pupil);
  }
  if (task->pupil != ADI_NO_PLAYER && topic->marks->len == 0)
    g_ptr_array_remove (book->topics[ADI_TOPIC_TASK], topic);
}

static void
read_rules (AdiGradebook *book, AdiProgress *progress, const AdiPlayer *pupil)
{
  g_autoptr (GPtrArray) words = adi_gradebook_list_misspelt (progress, pupil->id);

  for (guint i = 0; i < words->len; i++) {
    const AdiMisspeltWord *word = words->pdata[i];

    for (guint r = 0; r < word->rules->len; r++) {
      AdiScore *mark = open_mark (book, ADI_TOPIC_RULE, word->rules->pdata[r], pupil);

      mark->tried++;
      mark->right += word->put_right;
      if (mark->tried - mark->right >= WORDS_TO_BE_WEAK)
        mark->grade = ADI_GRADE_WEAK;
      else
        mark->grade = mark->tried > mark->right ? ADI_GRADE_UNDER_WAY : ADI_GRADE_GOOD;
    }
  }
}

static void
read_ideas (AdiGradebook *book, AdiDatabase *database, const AdiPlayer *pupil)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      database,
      "SELECT stop, tried, solved, mastered_at IS NOT NULL FROM path_ideas"
      " WHERE player = ? AND stop != 'daily' AND (tried > 0 OR mastered_at IS NOT NULL)",
      "x", pupil->id);

  while (adi_rows_next (rows)) {
    g_autofree char *id = adi_rows_dup_text (rows, 0);
    AdiScore *mark = open_mark (book, ADI_TOPIC_IDEA, id, pupil);

    mark->tried = adi_rows_get_number (rows, 1);
    mark->right = MIN ((guint) adi_rows_get_number (rows, 2), mark->tried);
    if (adi_rows_get_number (rows, 3) != 0)
      mark->grade = ADI_GRADE_GOOD;
    else if (is_mostly_wrong (mark, PUZZLES_TO_JUDGE) || mark->tried >= PUZZLES_TO_BE_STUCK)
      mark->grade = ADI_GRADE_WEAK;
    else
      mark->grade = ADI_GRADE_UNDER_WAY;
  }
}

/* By grade, then by the share that was right, then by how much was wrong. */
static int
compare_marks (gconstpointer first, gconstpointer second)
{
  const AdiScore *a = first;
  const AdiScore *b = second;
  gint64 share = (gint64) a->right * b->tried - (gint64) b->right * a->tried;

  if (a->grade != b->grade)
    return (int) a->grade - (int) b->grade;
  if (share != 0)
    return share < 0 ? -1 : 1;
  return (int) (b->tried - b->right) - (int) (a->tried - a->right);
}

/* What is still wrong, among the pupils who are not yet good at it. */
static guint
count_wrong (const AdiTopic *topic)
{
  guint wrong = 0;

  for (guint i = 0; i < topic->marks->len; i++) {
    const AdiScore *mark = &g_array_index (topic->marks, AdiScore, i);

    if (mark->grade != ADI_GRADE_GOOD)
      wrong += mark->tried - mark->right;
  }
  return wrong;
}

static int
compare_topics (gconstpointer first, gconstpointer second)
{
  const AdiTopic *a = *(AdiTopic *const *) first;
  const AdiTopic *b = *(AdiTopic *const *) second;

  if (a->n_weak != b->n_weak)
    return (int) b->n_weak - (int) a->n_weak;
  return (int) count_wrong (b) - (int) count_wrong (a);
}

/* GLib's sorts are stable, so pupils who are level stay in alphabetical order. */
static void
rank (GPtrArray *topics, AdiTopicKind kind)
{
  for (guint i = 0; i < topics->len; i++) {
    AdiTopic *topic = topics->pdata[i];

    g_array_sort (topic->marks, compare_marks);
    for (guint m = 0; m < topic->marks->len; m++)
      topic->n_weak += g_array_index (topic->marks, AdiScore, m).grade == ADI_GRADE_WEAK;
  }
  if (kind != ADI_TOPIC_TASK)
    g_ptr_array_sort (topics, compare_topics);
}

static gboolean
is_begun (const AdiTopic *topic)
{
  for (guint i = 0; i < topic->marks->len; i++)
    if (g_array_index (topic->marks, AdiScore, i).tried > 0)
      return TRUE;
  return FALSE;
}

static int
compare_begun (gconstpointer first, gconstpointer second)
{
  return is_begun (*(AdiTopic *const *) second) - is_begun (*(AdiTopic *const *) first);
}

void
adi_gradebook_put_results_first (AdiGradebook *book)
{
  g_ptr_array_sort (book->topics[ADI_TOPIC_TASK], compare_begun);
}

/* Takes @pupils. */
static AdiGradebook *
read_book (AdiProgress *progress, gint64 group, GPtrArray *pupils)
{
  AdiGradebook *book = g_new (AdiGradebook, 1);
  g_autoptr (GPtrArray) tasks = adi_tasks_list (progress, group);

  book->pupils = pupils;
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    book->topics[kind] = g_ptr_array_new_with_free_func (free_topic);
  g_ptr_array_set_free_func (tasks, NULL);
  for (guint i = 0; i < tasks->len; i++)
    read_task (book, adi_progress_get_database (progress), tasks->pdata[i]);
  for (guint i = 0; i < pupils->len; i++) {
    read_rules (book, progress, pupils->pdata[i]);
    read_ideas (book, adi_progress_get_database (progress), pupils->pdata[i]);
  }
  for (guint kind = 0; kind < ADI_N_TOPIC_KINDS; kind++)
    rank (book->topics[kind], kind);
  return book;
}

AdiGradebook *
adi_gradebook_new_for_group (AdiProgress *progress, gint64 group)
{
  return read_book (progress, group, adi_players_list_in_group (progress, group));
}

AdiGradebook *
adi_gradebook_new_for_pupil (AdiProgress *progress, gint64 pupil)
{
  GPtrArray *pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_free);
  AdiPlayer *player = adi_players_get (progress, pupil);

  if (player != NULL)
    g_ptr_array_add (pupils, player);
  return read_book (progress, player != NULL ? player->group : ADI_NO_GROUP, pupils);
}
