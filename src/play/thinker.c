#include "thinker.h"

static void
on_found (AdiFinding *finding, gpointer data)
{
  AdiThinker *thinker = data;

  *(finding->move != NULL ? &thinker->guess_search : &thinker->coach_searches[finding->seat]) =
      NULL;
  thinker->found (finding, thinker->data);
}

static void
start (AdiThinker *thinker, AdiSearch **search, AdiSearchKind kind, guint seat, GRand *whims)
{
  g_clear_pointer (search, adi_search_cancel);
  *search = adi_search_new (kind, thinker->match, seat, &thinker->strategy, on_found, thinker);
  if (thinker->blocking)
    adi_search_run (*search, whims);
  else
    adi_search_start (*search, whims != NULL ? g_rand_int (whims) : 0);
}

static gboolean
search_guess (gpointer data)
{
  AdiThinker *thinker = data;

  thinker->pause = 0;
  /* They are apart from the secrets, so that how a round goes does not change the next. */
  if (thinker->whims == NULL)
    thinker->whims = thinker->own_whims = g_rand_new_with_seed (thinker->whim_seed);
  start (thinker, &thinker->guess_search, ADI_SEARCH_GUESS, adi_match_get_current (thinker->match),
         thinker->whims);
  return G_SOURCE_REMOVE;
}

static void
stop_computer (AdiThinker *thinker)
{
  g_clear_handle_id (&thinker->pause, g_source_remove);
  g_clear_pointer (&thinker->guess_search, adi_search_cancel);
}

void
adi_thinker_follow (AdiThinker *thinker)
{
  for (guint i = 0; i < adi_match_count_players (thinker->match); i++)
    if (adi_match_get_view (thinker->match, i)->hint_step == 0 &&
        thinker->coach_searches[i] != NULL && !adi_search_is_review (thinker->coach_searches[i]))
      g_clear_pointer (&thinker->coach_searches[i], adi_search_cancel);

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
    start (thinker, search, ADI_SEARCH_HINT, seat, NULL);
  else if (adi_view_is_over (view) && (*search == NULL || !adi_search_is_review (*search)))
    start (thinker, search, ADI_SEARCH_REVIEW, seat, NULL);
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
    g_clear_pointer (&thinker->coach_searches[i], adi_search_cancel);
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
