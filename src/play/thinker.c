#include "thinker.h"

#include "thought-text.h"

typedef enum {
  SEARCH_GUESS,
  SEARCH_HINT,
  SEARCH_REVIEW,
} SearchKind;

struct _AdiSearch {
  AdiThinker *thinker; /* It may be gone once the search is cancelled. */
  AdiSearch **slot;    /* Where the thinker holds it. */
  SearchKind kind;
  AdiMatch *match;
  AdiStrategy strategy;
  guint32 seed;
  int cancelled; /* Atomic. */
  AdiFinding finding;
};

static void
find (AdiSearch *search, GRand *rand)
{
  AdiFinding *finding = &search->finding;
  const AdiView *view = adi_match_get_view (search->match, finding->seat);
  g_autofree char *guess = NULL;

  switch (search->kind) {
  case SEARCH_GUESS:
    guess = adi_strategy_choose (&search->strategy, view, rand);
    finding->move = g_strconcat ("guess ", guess, NULL);
    if (view->person_holds_secret &&
        adi_match_play (search->match, finding->seat, finding->move, NULL))
      finding->thought = adi_text_thought (view, &search->strategy);
    break;
  case SEARCH_HINT:
    finding->hint = adi_text_next_hint (search->match, finding->seat, &search->strategy);
    break;
  case SEARCH_REVIEW:
    finding->review = adi_review_new (search->match, finding->seat, &search->strategy);
    break;
  }
}

static gboolean
deliver (gpointer data)
{
  AdiSearch *search = data;

  if (!search->cancelled) {
    *search->slot = NULL;
    search->thinker->found (&search->finding, search->thinker->data);
  }
  adi_match_free (search->match);
  g_clear_pointer (&search->strategy.known_words, adi_word_list_unref);
  g_free (search->finding.move);
  g_free (search->finding.thought);
  g_clear_pointer (&search->finding.hint, adi_advice_free);
  g_clear_pointer (&search->finding.review, adi_review_free);
  g_free (search);
  return G_SOURCE_REMOVE;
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

static void
cancel (AdiSearch *search)
{
  g_atomic_int_set (&search->cancelled, TRUE);
}

static void
start (AdiThinker *thinker, AdiSearch **slot, SearchKind kind, guint seat, GRand *whims)
{
  /* GTask's pool grows while it is busy. This one leaves a core to the window, however many pupils
   * ask at once. */
  static GThreadPool *pool;
  AdiSearch *search = g_new (AdiSearch, 1);

  *search = (AdiSearch){
    thinker, slot, kind, adi_match_copy (thinker->match), thinker->strategy, .finding.seat = seat
  };
  if (search->strategy.known_words != NULL)
    adi_word_list_ref (search->strategy.known_words);
  g_clear_pointer (slot, cancel);
  *slot = search;
  if (thinker->blocking) {
    find (search, whims);
    deliver (search);
    return;
  }
  if (pool == NULL)
    pool = g_thread_pool_new (work, NULL, MAX ((int) g_get_num_processors () - 1, 1), FALSE, NULL);
  search->seed = whims != NULL ? g_rand_int (whims) : 0;
  g_thread_pool_push (pool, search, NULL);
}

static gboolean
search_guess (gpointer data)
{
  AdiThinker *thinker = data;

  thinker->pause = 0;
  /* They are apart from the secrets, so that how a round goes does not change the next. */
  if (thinker->whims == NULL)
    thinker->whims = thinker->own_whims = g_rand_new_with_seed (thinker->whim_seed);
  start (thinker, &thinker->guess_search, SEARCH_GUESS, adi_match_get_current (thinker->match),
         thinker->whims);
  return G_SOURCE_REMOVE;
}

static void
stop_computer (AdiThinker *thinker)
{
  g_clear_handle_id (&thinker->pause, g_source_remove);
  g_clear_pointer (&thinker->guess_search, cancel);
}

void
adi_thinker_follow (AdiThinker *thinker)
{
  for (guint i = 0; i < adi_match_count_players (thinker->match); i++)
    if (adi_match_get_view (thinker->match, i)->hint_step == 0 &&
        thinker->coach_searches[i] != NULL && thinker->coach_searches[i]->kind != SEARCH_REVIEW)
      g_clear_pointer (&thinker->coach_searches[i], cancel);

  if (!adi_match_awaits_computer (thinker->match)) {
    stop_computer (thinker);
  } else if (thinker->blocking) {
    g_usleep (thinker->pause_ms * G_TIME_SPAN_MILLISECOND);
    search_guess (thinker);
  } else if (thinker->pause == 0 && thinker->guess_search == NULL) {
    thinker->pause = g_timeout_add (thinker->pause_ms, search_guess, thinker);
  }
}

void
adi_thinker_coach (AdiThinker *thinker, guint seat)
{
  const AdiView *view = adi_match_get_view (thinker->match, seat);
  AdiSearch **search = &thinker->coach_searches[seat];

  if (view->hint_step > 0)
    start (thinker, search, SEARCH_HINT, seat, NULL);
  else if (adi_view_is_over (view) && (*search == NULL || (*search)->kind != SEARCH_REVIEW))
    start (thinker, search, SEARCH_REVIEW, seat, NULL);
}

gboolean
adi_thinker_is_busy (const AdiThinker *thinker)
{
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    if (thinker->coach_searches[i] != NULL)
      return TRUE;
  return thinker->pause != 0 || thinker->guess_search != NULL;
}

static void
stop (AdiThinker *thinker)
{
  stop_computer (thinker);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    g_clear_pointer (&thinker->coach_searches[i], cancel);
}

void
adi_thinker_watch (AdiThinker *thinker, const AdiMatch *match, const AdiStrategy *strategy)
{
  stop (thinker);
  thinker->match = match;
  thinker->strategy = *strategy;
}

void
adi_thinker_clear (AdiThinker *thinker)
{
  stop (thinker);
  g_clear_pointer (&thinker->own_whims, g_rand_free);
}
