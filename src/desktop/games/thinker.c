#include "thinker.h"

typedef struct {
  AdiMatch *match;
  AdiStrategy strategy;
  char *language;
  guint32 seed;
} Problem;

static void
free_problem (gpointer data)
{
  Problem *problem = data;

  adi_match_free (problem->match);
  g_clear_pointer (&problem->strategy.known_words, adi_word_list_unref);
  g_free (problem->language);
  g_free (problem);
}

static void
start (GTask *task, GTaskThreadFunc search, const AdiMatch *match, const AdiStrategy *strategy,
       guint32 seed)
{
  Problem *problem = g_new0 (Problem, 1);

  problem->match = adi_match_copy (match);
  problem->strategy = *strategy;
  problem->strategy.language = problem->language = g_strdup (strategy->language);
  if (strategy->known_words != NULL)
    adi_word_list_ref (strategy->known_words);
  problem->seed = seed;
  g_task_set_task_data (task, problem, free_problem);
  g_task_run_in_thread (task, search);
}

static void
search_guess (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Problem *problem = data;
  const AdiView *view = adi_match_get_view (problem->match, adi_match_get_current (problem->match));
  g_autoptr (GRand) rand = g_rand_new_with_seed (problem->seed);

  g_task_return_pointer (task, adi_strategy_choose (&problem->strategy, view, rand), g_free);
}

void
adi_think_guess (const AdiMatch *match, const AdiStrategy *strategy, guint32 seed,
                 GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  start (task, search_guess, match, strategy, seed);
}

static void
search_hint (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Problem *problem = data;
  const AdiView *view = adi_match_get_view (problem->match, adi_match_get_person (problem->match));

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, adi_text_hint (view, &problem->strategy),
                           (GDestroyNotify) adi_advice_free);
}

void
adi_think_hint (const AdiMatch *match, const AdiStrategy *strategy, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  start (task, search_hint, match, strategy, 0);
}

static void
search_review (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Problem *problem = data;
  guint person = adi_match_get_person (problem->match);

  g_task_return_pointer (task, adi_review_new (problem->match, person, &problem->strategy),
                         (GDestroyNotify) adi_review_free);
}

void
adi_think_review (const AdiMatch *match, const AdiStrategy *strategy, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  start (task, search_review, match, strategy, 0);
}
