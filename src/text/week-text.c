#include "week-text.h"

#include "gradebook-text.h"

#include <glib/gi18n.h>

#define MAX_NAMED_TOPICS 4

static guint
count_finished (const AdiTopic *task)
{
  guint count = 0;

  for (guint i = 0; i < task->marks->len; i++)
    count += adi_mark_is_finished (&g_array_index (task->marks, AdiScore, i).mark);
  return count;
}

GPtrArray *
adi_week_list_pending (const AdiGradebook *book)
{
  const GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];
  GPtrArray *pending = g_ptr_array_new ();
  int n_for_all = 0;

  for (guint i = 0; i < tasks->len; i++) {
    AdiTopic *topic = tasks->pdata[i];

    /* Monday's lessons must not push the whole group's homework off the page. */
    if (!topic->task->closed && count_finished (topic) < topic->marks->len)
      g_ptr_array_insert (pending, topic->task->pupils == NULL ? n_for_all++ : -1, topic);
  }
  return pending;
}

char *
adi_week_text_standing (const AdiTopic *task)
{
  guint done = count_finished (task);
  g_autofree char *due = adi_gradebook_text_due (task->task);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u of %u has finished", "%u of %u have finished", done), done, task->marks->len);

  return g_strjoin (" · ", done > 0 ? count : _ ("Nobody has finished yet"), due, NULL);
}

char *
adi_week_text_pending (const AdiGradebook *book, const AdiTopic *task)
{
  GString *text = g_string_new (NULL);

  for (gboolean begun = FALSE; begun <= TRUE; begun++) {
    g_autoptr (GString) names = g_string_new (NULL);
    guint count = 0;

    for (guint i = 0; i < book->pupils->len; i++) {
      const AdiPlayer *pupil = book->pupils->pdata[i];
      const AdiScore *score = adi_topic_find_mark (task, pupil->id);

      if (score != NULL && !adi_mark_is_finished (&score->mark) && !score->mark.begun == !begun)
        g_string_append_printf (names, "%s%s", count++ > 0 ? ", " : "", pupil->name);
    }
    if (count > 0 && text->len > 0)
      g_string_append_c (text, '\n');
    if (count == book->pupils->len && !begun)
      g_string_append (text, _ ("Nobody has begun it yet."));
    else if (count > 0)
      g_string_append_printf (text, begun ? _ ("Not finished: %s") : _ ("Not begun: %s"),
                              names->str);
  }
  return g_string_free (text, FALSE);
}

static void
clear_need (gpointer need)
{
  g_free (((AdiNeed *) need)->topics);
}

static int
compare_needs (gconstpointer a, gconstpointer b)
{
  return (int) ((const AdiNeed *) b)->n_topics - (int) ((const AdiNeed *) a)->n_topics;
}

static AdiNeed
find_need (const AdiGradebook *book, const AdiPlayer *pupil)
{
  /* What can be taught comes before the task that showed it. */
  static const AdiTopicKind kinds[] = { ADI_TOPIC_RULE, ADI_TOPIC_IDEA, ADI_TOPIC_TASK,
                                        ADI_TOPIC_GAME };
  GString *topics = g_string_new (NULL);
  guint count = 0;

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < book->topics[kinds[k]]->len; i++) {
      const AdiTopic *topic = book->topics[kinds[k]]->pdata[i];
      const AdiScore *score = adi_topic_find_mark (topic, pupil->id);

      if (score != NULL && score->grade == ADI_GRADE_WEAK && count++ < MAX_NAMED_TOPICS)
        g_string_append_printf (topics, "%s%s", count > 1 ? " · " : "",
                                adi_gradebook_text_topic (topic));
    }
  return (AdiNeed){ pupil, count, g_string_free (topics, count == 0) };
}

GArray *
adi_week_list_needs (const AdiGradebook *book)
{
  GArray *needs = g_array_new (FALSE, FALSE, sizeof (AdiNeed));

  g_array_set_clear_func (needs, clear_need);
  for (guint i = 0; i < book->pupils->len; i++) {
    AdiNeed need = find_need (book, book->pupils->pdata[i]);

    if (need.n_topics > 0)
      g_array_append_val (needs, need);
  }
  g_array_sort (needs, compare_needs);
  return needs;
}
