#include "search.h"

#include "thought-text.h"

struct _AdiSearch {
  AdiSearchKind kind;
  AdiMatch *match;
  AdiStrategy strategy;
  guint32 seed;
  int cancelled; /* Atomic. */
  AdiFinding finding;
  AdiFindingFunc found;
  gpointer data;
};

AdiSearch *
adi_search_new (AdiSearchKind kind, const AdiMatch *match, guint seat, const AdiStrategy *strategy,
                AdiFindingFunc found, gpointer data)
{
  AdiSearch *search = g_new (AdiSearch, 1);

  *search = (AdiSearch){
    .kind = kind,
    .match = adi_match_copy (match),
    .strategy = *strategy,
    .finding.seat = seat,
    .found = found,
    .data = data,
  };
  if (strategy->known_words != NULL)
    adi_word_list_ref (strategy->known_words);
  return search;
}

static void
find (AdiSearch *search, GRand *rand)
{
  AdiFinding *finding = &search->finding;
  const AdiView *view = adi_match_get_view (search->match, finding->seat);
  g_autofree char *guess = NULL;

  switch (search->kind) {
  case ADI_SEARCH_GUESS:
    guess = adi_strategy_choose (&search->strategy, view, rand);
    finding->move = g_strconcat ("guess ", guess, NULL);
    if (view->person_holds_secret &&
        adi_match_play (search->match, finding->seat, finding->move, NULL))
      finding->thought = adi_text_thought (view, &search->strategy);
    break;
  case ADI_SEARCH_HINT:
    finding->hint = adi_text_next_hint (search->match, finding->seat, &search->strategy);
    break;
  case ADI_SEARCH_REVIEW:
    finding->review = adi_review_new (search->match, finding->seat, &search->strategy);
    break;
  }
}

static gboolean
deliver (gpointer data)
{
  AdiSearch *search = data;

  if (!search->cancelled)
    search->found (&search->finding, search->data);
  adi_match_free (search->match);
  g_clear_pointer (&search->strategy.known_words, adi_word_list_unref);
  g_free (search->finding.move);
  g_free (search->finding.thought);
  g_clear_pointer (&search->finding.hint, adi_advice_free);
  g_clear_pointer (&search->finding.review, adi_review_free);
  g_free (search);
  return G_SOURCE_REMOVE;
}

void
adi_search_run (AdiSearch *search, GRand *rand)
{
  find (search, rand);
  deliver (search);
}

static void
work (gpointer data, gpointer unused)
{
  AdiSearch *search = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (search->seed);

  if (!g_atomic_int_get (&search->cancelled))
    find (search, rand);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, search, NULL);
}

void
adi_search_start (AdiSearch *search, guint32 seed)
{
  /* GTask's pool grows while it is busy. This one leaves a core to the window, however many pupils
   * ask at once. */
  static GThreadPool *pool;

  if (pool == NULL)
    pool = g_thread_pool_new (work, NULL, MAX ((int) g_get_num_processors () - 1, 1), FALSE, NULL);
  search->seed = seed;
  g_thread_pool_push (pool, search, NULL);
}

void
adi_search_cancel (AdiSearch *search)
{
  g_atomic_int_set (&search->cancelled, TRUE);
}

gboolean
adi_search_is_review (const AdiSearch *search)
{
  return search->kind == ADI_SEARCH_REVIEW;
}
