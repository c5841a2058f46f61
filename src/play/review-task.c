#include "review-task.h"

#include "gradebook-text.h"
#include "report.h"
#include "stop.h"

#include <glib/gi18n.h>

#define MAX_STOPS 3

static guint
choose_stops (const AdiGradebook *book, AdiTaskStop *stops)
{
  const GPtrArray *ideas = book->topics[ADI_TOPIC_IDEA];
  guint count = 0;

  for (guint i = 0; i < ideas->len && count < MAX_STOPS; i++) {
    const AdiTopic *idea = ideas->pdata[i];
    const AdiStop *stop = adi_stop_find (idea->id);

    if (stop != NULL && idea->n_weak > 0)
      stops[count++] = (AdiTaskStop){ stop->game, stop->id };
  }
  return count;
}

static gboolean
is_for_the_same (const AdiTask *task, const AdiTaskPlan *plan)
{
  if (task->pupils == NULL || plan->n_pupils == 0)
    return task->pupils == NULL && plan->n_pupils == 0;
  return task->pupils->len == 1 && g_array_index (task->pupils, gint64, 0) == plan->pupils[0];
}

/* A second click on the same day sets nothing twice, and says so. */
static gboolean
is_set_already (AdiProgress *progress, const AdiTaskPlan *plan, AdiReviewSize *size)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list (progress, plan->group);

  for (guint i = 0; i < tasks->len; i++) {
    const AdiTask *task = tasks->pdata[i];

    if (!task->closed && is_for_the_same (task, plan) && task->kind == plan->kind &&
        g_str_equal (task->title, plan->title))
      return size->was_set = TRUE;
  }
  return FALSE;
}

gboolean
adi_review_task_add (AdiProgress *progress, gint64 group, gint64 pupil, AdiReviewSize *size,
                     GError **error)
{
  g_autoptr (AdiGradebook) book = pupil != ADI_NO_PLAYER
                                      ? adi_gradebook_new_for_pupil (progress, pupil)
                                      : adi_gradebook_new_for_group (progress, group);
  const AdiWordLanguage *language;
  g_autoptr (AdiWordList) words = adi_review_words_choose (progress, book, &language);
  g_autofree char *day = adi_gradebook_text_day (g_get_real_time () / G_USEC_PER_SEC);
  /* Translators: the title of a task; %s is a date. */
  g_autofree char *title = g_strdup_printf (_ ("Review of %s"), day);
  AdiTaskPlan plan = { .group = group,
                       .kind = ADI_TASK_WRITE,
                       .title = title,
                       .language = language->id,
                       .pupils = &pupil,
                       .n_pupils = pupil != ADI_NO_PLAYER };
  AdiTaskStop stops[MAX_STOPS];
  guint n_stops = choose_stops (book, stops);

  *size = (AdiReviewSize){ 0 };
  if (adi_word_list_get_size (words) > 0 && !is_set_already (progress, &plan, size)) {
    if (adi_tasks_add_words (progress, &plan, words, error) == ADI_NO_TASK)
      return FALSE;
    size->n_words = adi_word_list_get_size (words);
  }
  plan.kind = ADI_TASK_PATH;
  if (n_stops > 0 && !is_set_already (progress, &plan, size)) {
    if (adi_tasks_add_stops (progress, &plan, stops, n_stops, error) == ADI_NO_TASK)
      return FALSE;
    size->n_stops = n_stops;
  }
  return TRUE;
}

char *
adi_review_task_describe (const AdiReviewSize *size)
{
  g_autofree char *words = g_strdup_printf (
      ngettext ("%u word to write", "%u words to write", size->n_words), size->n_words);
  g_autofree char *stops = g_strdup_printf (
      ngettext ("%u stop of the path", "%u stops of the path", size->n_stops), size->n_stops);

  if (size->n_words == 0 && size->n_stops == 0)
    return g_strdup (size->was_set ? _ ("Today’s review is still open. Close it to set another.")
                                   : _ ("There are no mistakes to review."));
  if (size->n_words > 0 && size->n_stops > 0)
    return g_strdup_printf (_ ("The review is set: %s and %s."), words, stops);
  return g_strdup_printf (_ ("The review is set: %s."), size->n_words > 0 ? words : stops);
}
