#include "flow.h"

#include "error.h"
#include "game-text.h"
#include "language.h"
#include "practice.h"
#include "record.h"
#include "refusal.h"
#include "search.h"
#include "stock.h"
#include "thought-text.h"
#include "word-language.h"

struct _AdiFlow {
  AdiFlowSetup setup;
  char *class_key;
  char *owner_name;
  gboolean reminders;
  guint32 whim_seed;
  GRand *whims; /* Apart from the secrets, so that how a round goes does not change the next. */
  AdiStock stock;

  AdiMatch *match;
  AdiTheme *theme; /* That of the match's word, or NULL. */
  AdiRecord record;
  const char *language;
  gboolean is_sequel;
  AdiNews news[ADI_MAX_PLAYERS];

  guint pause;
  AdiSearch *guess_search;
  AdiSearch *coach_searches[ADI_MAX_PLAYERS]; /* For a hint or, at the end, the review. */
  AdiReview *reviews[ADI_MAX_PLAYERS];
};

static gboolean play_as (AdiFlow *flow, guint seat, const char *move, GError **error);

static void
announce (AdiFlow *flow, guint seat)
{
  if (flow->setup.listener != NULL)
    flow->setup.listener (flow, seat, &flow->news[seat], flow->setup.data);
}

/* The coach and the computer. */

const char *
adi_flow_get_language (const AdiFlow *flow)
{
  return flow->language;
}

static AdiStrategy
get_strategy (const AdiFlow *flow)
{
  const AdiMatchSetup *setup = adi_match_get_setup (flow->match);
  gboolean knows_list =
      flow->theme != NULL && flow->theme->studied && setup->rounds[0].list_id != NULL;

  return (AdiStrategy){
    .rival = setup->seats[setup->n_players - 1].rival,
    .racing = adi_match_is_race (flow->match),
    .language = flow->language,
    .known_words = knows_list ? flow->theme->words : NULL,
  };
}

static GRand *
get_whims (AdiFlow *flow)
{
  if (flow->setup.whims == NULL)
    flow->setup.whims = flow->whims = g_rand_new_with_seed (flow->whim_seed);
  return flow->setup.whims;
}

static void
search (AdiFlow *flow, AdiSearch **slot, AdiSearchKind kind, guint seat, AdiFindingFunc found)
{
  AdiStrategy strategy = get_strategy (flow);
  GRand *whims = kind == ADI_SEARCH_GUESS ? get_whims (flow) : NULL;

  g_clear_pointer (slot, adi_search_cancel);
  *slot = adi_search_new (kind, flow->match, seat, &strategy, found, flow);
  if (flow->setup.blocking)
    adi_search_run (*slot, whims);
  else
    adi_search_start (*slot, whims != NULL ? g_rand_int (whims) : 0);
}

static void
stop_computer (AdiFlow *flow)
{
  g_clear_handle_id (&flow->pause, g_source_remove);
  g_clear_pointer (&flow->guess_search, adi_search_cancel);
}

static void
stop_searches (AdiFlow *flow)
{
  stop_computer (flow);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++) {
    g_clear_pointer (&flow->coach_searches[i], adi_search_cancel);
    g_clear_pointer (&flow->reviews[i], adi_review_free);
  }
}

static void
on_guess_found (AdiFinding *finding, gpointer data)
{
  AdiFlow *flow = data;
  guint seat = adi_flow_get_seat (flow);

  flow->guess_search = NULL;
  /* Nobody could move after a refusal, so the round ends, at no cost to the child. */
  if (!play_as (flow, finding->seat, finding->move, NULL)) {
    adi_flow_call_off (flow);
    return;
  }
  if (finding->thought != NULL)
    adi_news_add_line (&flow->news[seat], finding->thought, ADI_MOOD_PLAIN);
  announce (flow, seat);
}

static gboolean
search_guess (gpointer data)
{
  AdiFlow *flow = data;

  flow->pause = 0;
  search (flow, &flow->guess_search, ADI_SEARCH_GUESS, adi_match_get_current (flow->match),
          on_guess_found);
  return G_SOURCE_REMOVE;
}

static void
let_computer_move (AdiFlow *flow)
{
  if (!adi_match_awaits_computer (flow->match)) {
    stop_computer (flow);
  } else if (flow->setup.blocking) {
    g_usleep (flow->setup.pause_ms * G_TIME_SPAN_MILLISECOND);
    search_guess (flow);
  } else if (flow->pause == 0 && flow->guess_search == NULL) {
    flow->pause = g_timeout_add (flow->setup.pause_ms, search_guess, flow);
  }
}

static void
on_coach_found (AdiFinding *finding, gpointer data)
{
  AdiFlow *flow = data;
  AdiNews *news = &flow->news[finding->seat];

  flow->coach_searches[finding->seat] = NULL;
  adi_news_tell (news, finding->review != NULL ? ADI_NEWS_REVIEWED : ADI_NEWS_ADVISED, NULL,
                 ADI_MOOD_HINT);
  adi_news_add_advice (news, g_steal_pointer (&finding->hint));
  flow->reviews[finding->seat] = g_steal_pointer (&finding->review);
  announce (flow, finding->seat);
}

static void
search_hint (AdiFlow *flow, guint seat)
{
  if (adi_match_get_view (flow->match, seat)->hint_step > 0)
    search (flow, &flow->coach_searches[seat], ADI_SEARCH_HINT, seat, on_coach_found);
}

const AdiReview *
adi_flow_get_review (AdiFlow *flow, guint seat)
{
  if (flow->reviews[seat] == NULL && flow->coach_searches[seat] == NULL)
    search (flow, &flow->coach_searches[seat], ADI_SEARCH_REVIEW, seat, on_coach_found);
  return flow->reviews[seat];
}

gboolean
adi_flow_is_busy (const AdiFlow *flow)
{
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    if (flow->coach_searches[i] != NULL)
      return TRUE;
  return flow->pause != 0 || flow->guess_search != NULL;
}

/* Moves. */

static const AdiSetup *
get_round_setup (const AdiFlow *flow, guint seat)
{
  return &adi_match_get_setup (flow->match)->rounds[adi_match_is_duel (flow->match) ? seat : 0];
}

static void
tell_everyone (AdiFlow *flow, gboolean made_turn)
{
  for (guint i = 0; i < adi_match_count_players (flow->match); i++) {
    adi_news_tell_move (&flow->news[i], flow->match, i, made_turn);
    /* A hint that is still on its way is about a board that has changed. */
    if (adi_match_get_view (flow->match, i)->hint_step == 0)
      g_clear_pointer (&flow->coach_searches[i], adi_search_cancel);
  }
}

/* Plays, saves and words @move. The caller announces it. */
static gboolean
play_as (AdiFlow *flow, guint seat, const char *move, GError **error)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  const AdiGamePlay *play = adi_game_get_play (view->game);
  guint turns = adi_view_count_turns (view);
  const AdiSetup *round = get_round_setup (flow, seat);
  const char *wrong_word = NULL;
  AdiSpelling spelling;
  gboolean made_turn;

  if (!adi_match_play (flow->match, seat, move, error))
    return FALSE;
  made_turn = adi_view_count_turns (view) > turns;
  if (made_turn && play->is_wrong_word != NULL &&
      play->is_wrong_word (adi_view_get_turn (view, turns))) {
    wrong_word = adi_view_get_turn (view, turns)->guess;
    spelling = adi_spelling_check (round->secret, wrong_word, flow->language);
  }
  adi_record_save (&flow->record, flow->match, wrong_word != NULL ? &spelling : NULL);

  tell_everyone (flow, made_turn);
  /* In hangman a tip would give the word away. */
  if (wrong_word != NULL && round->written)
    adi_news_add_spelling (&flow->news[seat], round, wrong_word, &spelling);
  else if (made_turn && flow->reminders && !adi_view_is_over (view) &&
           adi_match_get_seat (flow->match, seat)->rival == ADI_RIVAL_NONE)
    adi_news_add_advice (&flow->news[seat], adi_text_remark (flow->match, seat));
  return TRUE;
}

static gboolean
play_hint (AdiFlow *flow, guint seat, GError **error)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  const AdiGamePlay *play = adi_game_get_play (view->game);
  gboolean instead = FALSE;
  const char *move = play->get_hint_move != NULL ? play->get_hint_move (view, &instead) : NULL;

  if (view->person_holds_secret)
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
  if (!play_as (flow, seat, instead ? move : "hint", error))
    return FALSE;
  if (move != NULL && !instead)
    play_as (flow, seat, move, NULL);
  return TRUE;
}

/* The secret is checked on a copy, so that the computer never sees it if the round goes on. */
static gboolean
play_reveal (AdiFlow *flow, guint seat, const char *move, GError **error)
{
  g_autoptr (AdiMatch) trial = adi_match_copy (flow->match);
  g_autoptr (AdiAdvice) verdict = NULL;
  g_autofree char *mend = NULL;

  if (!adi_match_play (trial, seat, move, error))
    return FALSE;
  verdict = adi_text_verdict (adi_match_get_view (trial, seat));
  if (verdict->turns->len == 0)
    return play_as (flow, seat, move, error);
  mend = g_strdup_printf ("mend %u", g_array_index (verdict->turns, guint, 0) + 1);
  play_as (flow, seat, mend, NULL);
  adi_news_add_line (&flow->news[seat], verdict->text, ADI_MOOD_HINT);
  adi_news_add_line (&flow->news[seat], _ ("Mend that reply, and we will go on."), ADI_MOOD_HINT);
  return TRUE;
}

static gboolean
play_move (AdiFlow *flow, guint seat, const char *move, GError **error)
{
  if (g_str_equal (move, "hint"))
    return play_hint (flow, seat, error);
  if (g_str_has_prefix (move, "reveal "))
    return play_reveal (flow, seat, move, error);
  /* A letter is uncovered only as the last step of a hint. */
  if (g_str_has_prefix (move, "uncover"))
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
  return play_as (flow, seat, move, error);
}

gboolean
adi_flow_play (AdiFlow *flow, guint seat, const char *verb, const char *argument)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  const AdiGamePlay *play = adi_game_get_play (view->game);
  g_autofree char *typed = g_strjoin (" ", verb, argument, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *move = adi_letters_clean (typed, &error);
  g_autofree char *refusal = NULL;

  if (move != NULL && g_str_has_prefix (move, "guess ") && play->excuse_guess != NULL &&
      !adi_view_is_over (view) && !view->person_holds_secret)
    refusal = play->excuse_guess (get_round_setup (flow, seat), move + strlen ("guess "));
  if (refusal != NULL || move == NULL || !play_move (flow, seat, move, &error)) {
    if (refusal == NULL)
      refusal = adi_text_refusal (error, view->level);
    adi_news_tell (&flow->news[seat], ADI_NEWS_REFUSED, refusal,
                   error != NULL ? ADI_MOOD_PROBLEM : ADI_MOOD_HINT);
    announce (flow, seat);
    return FALSE;
  }
  announce (flow, seat);
  if (g_str_equal (move, "hint"))
    search_hint (flow, seat);
  let_computer_move (flow);
  return TRUE;
}

void
adi_flow_call_off (AdiFlow *flow)
{
  guint seat = adi_flow_get_seat (flow);

  if (!adi_match_play (flow->match, seat, "give-up", NULL))
    return;
  stop_computer (flow);
  adi_record_call_off (&flow->record, flow->match);
  tell_everyone (flow, FALSE);
  announce (flow, seat);
}

/* Dealing and resuming. */

static void
drop_match (AdiFlow *flow)
{
  stop_searches (flow);
  adi_record_clear (&flow->record);
  g_clear_pointer (&flow->theme, adi_theme_unref);
  g_clear_pointer (&flow->match, adi_match_free);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    adi_news_clear (&flow->news[i]);
}

static const char *
find_language (const AdiFlow *flow)
{
  AdiJournal *journal = flow->record.journal;

  if (journal != NULL && adi_journal_get_language (journal) != NULL)
    return adi_journal_get_language (journal);
  if (flow->record.task != NULL)
    return flow->record.task->language;
  return flow->theme != NULL ? flow->theme->language : adi_language_get ();
}

/* A word that is in no list is taken to be in the theme's language, unless a person thought of it.
 */
static gboolean
follows_theme (const AdiMatch *match, const AdiTheme *theme)
{
  const char *list_id = adi_match_get_setup (match)->rounds[0].list_id;
  AdiMode mode = adi_match_get_mode (match);

  if (list_id != NULL)
    return g_str_equal (list_id, theme->id);
  return mode != ADI_MODE_COMPUTER_GUESSES && mode != ADI_MODE_FRIEND_SETS_SECRET;
}

/* Takes @match and @journal. */
static void
replace_match (AdiFlow *flow, AdiMatch *match, AdiJournal *journal)
{
  gint64 task = journal != NULL ? adi_journal_get_task (journal) : ADI_NO_TASK;

  /* In a class, the new match has taken the old one's place in the store. */
  if (flow->record.journal != NULL && !adi_match_is_over (flow->match) && flow->class_key == NULL)
    adi_journal_discard (flow->record.journal);
  drop_match (flow);
  flow->match = match;
  flow->record.journal = journal;
  if (task != ADI_NO_TASK)
    flow->record.task = adi_tasks_get (flow->setup.progress, task, flow->setup.owner);
  else if (flow->stock.theme != NULL && follows_theme (match, flow->stock.theme))
    flow->theme = adi_theme_ref (flow->stock.theme);
  flow->language = adi_word_language_get (find_language (flow))->id;
  for (guint i = 0; i < adi_match_count_players (match); i++)
    adi_news_tell_deal (&flow->news[i], match);
}

static void
open_match (AdiFlow *flow)
{
  announce (flow, adi_flow_get_seat (flow));
  search_hint (flow, adi_flow_get_seat (flow));
  let_computer_move (flow);
}

static AdiJournal *
open_journal (AdiFlow *flow, const AdiDeal *deal, const AdiMatch *match)
{
  const AdiFlowSetup *setup = &flow->setup;
  gint64 players[ADI_MAX_PLAYERS];
  AdiJournal *journal;

  if (setup->progress == NULL)
    return NULL;
  adi_record_find_players (&flow->record, deal, match, players);
  if (flow->class_key != NULL)
    journal = adi_journal_new_in_class (setup->progress, match, setup->class_id, flow->class_key,
                                        players);
  else
    journal = adi_journal_new (setup->progress, match, setup->owner, players);
  adi_journal_set_task (journal, deal->task);
  return journal;
}

static gboolean
deal_quietly (AdiFlow *flow, const AdiDeal *deal, GError **error)
{
  AdiMatch *match = adi_stock_deal (&flow->stock, deal, error);
  gboolean is_sequel = deal->is_sequel;

  if (match == NULL)
    return FALSE;
  replace_match (flow, match, open_journal (flow, deal, match));
  flow->is_sequel = is_sequel;
  if (flow->record.journal != NULL) {
    adi_journal_set_language (flow->record.journal, flow->language);
    adi_journal_save (flow->record.journal);
  }
  return TRUE;
}

gboolean
adi_flow_deal (AdiFlow *flow, const AdiDeal *deal, GError **error)
{
  if (!deal_quietly (flow, deal, error))
    return FALSE;
  open_match (flow);
  return TRUE;
}

static gboolean
go_on_with (AdiFlow *flow, AdiMatch *match, AdiJournal *journal)
{
  if (journal == NULL)
    return FALSE;
  adi_stock_recall_theme (&flow->stock, adi_match_get_setup (match)->rounds[0].list_id);
  replace_match (flow, match, journal);
  flow->is_sequel = FALSE;
  open_match (flow);
  return TRUE;
}

gboolean
adi_flow_resume (AdiFlow *flow, gint64 saved_id, GError **error)
{
  AdiMatch *match = NULL;
  AdiJournal *journal = adi_journal_resume (flow->setup.progress, saved_id, &match, error);

  return go_on_with (flow, match, journal);
}

gboolean
adi_flow_resume_in_class (AdiFlow *flow, GError **error)
{
  AdiMatch *match = NULL;
  AdiJournal *journal = adi_journal_resume_in_class (flow->setup.progress, flow->setup.class_id,
                                                     flow->class_key, &match, error);

  return go_on_with (flow, match, journal);
}

static AdiTask *
get_task_now (const AdiFlow *flow)
{
  const AdiTask *task = flow->record.task;

  return task != NULL ? adi_tasks_get (flow->setup.progress, task->id, flow->setup.owner) : NULL;
}

AdiDeal
adi_flow_get_next_deal (const AdiFlow *flow)
{
  AdiDeal deal = adi_deal_follow (flow->match);
  const AdiSetup *round = get_round_setup (flow, 0);
  g_autoptr (AdiTask) task = get_task_now (flow);

  for (guint i = 0; flow->record.journal != NULL && i < deal.n_people; i++)
    deal.people[i].player = adi_journal_get_player (flow->record.journal, i);
  if (task != NULL && !task->closed && task->n_done < task->n_items) {
    deal.task = task->id;
  } else if (flow->is_sequel) {
    deal.mode = ADI_MODE_ALONE;
  } else if (deal.mode == ADI_MODE_ALONE && !flow->setup.no_sequels && flow->theme != NULL &&
             flow->theme->for_spelling && round->list_id != NULL) {
    deal.mode = ADI_MODE_WRITE;
    deal.secret = round->secret;
    deal.is_sequel = TRUE;
  }
  return deal;
}

/* What a front end draws. */

AdiEnding *
adi_flow_get_ending (const AdiFlow *flow, guint seat)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  g_autoptr (AdiTask) task = get_task_now (flow);
  AdiEnding *ending = adi_ending_new (flow->match, seat, task);

  if (adi_flow_get_next_deal (flow).is_sequel)
    ending->next_label = _ ("Write it");
  else if (flow->setup.progress != NULL && flow->class_key == NULL && task == NULL &&
           ending->stars > 0)
    ending->suggested_level = adi_practice_suggest_level (flow->setup.progress, flow->setup.owner,
                                                          view->game, view->level);
  return ending;
}

const AdiMatch *
adi_flow_get_match (const AdiFlow *flow)
{
  return flow->match;
}

/* At the end the turn stays with whoever moved last, which is the winner if there is one. */
guint
adi_flow_get_seat (const AdiFlow *flow)
{
  return adi_match_get_person (flow->match);
}

const AdiView *
adi_flow_get_view (const AdiFlow *flow)
{
  return adi_match_get_view (flow->match, adi_flow_get_seat (flow));
}

const AdiNews *
adi_flow_get_news (const AdiFlow *flow, guint seat)
{
  return &flow->news[seat];
}

char *
adi_flow_describe (const AdiFlow *flow, guint seat)
{
  g_autofree char *board = adi_text_board (adi_match_get_view (flow->match, seat));
  g_autofree char *turn = NULL;

  if (adi_match_count_players (flow->match) > 1 && !adi_match_awaits_computer (flow->match))
    turn = adi_text_whose_turn (flow->match);
  return board != NULL ? g_strjoin ("\n", board, turn, NULL) : g_strdup (turn != NULL ? turn : "");
}

char *
adi_flow_get_subtitle (const AdiFlow *flow)
{
  const AdiSetup *round = get_round_setup (flow, 0);

  if (flow->record.task != NULL)
    return g_strdup (flow->record.task->title);
  if (!adi_game_has_words (round->game))
    return g_strdup (adi_text_level_name (round->level));
  return flow->theme != NULL && round->list_id != NULL ? g_strdup (flow->theme->title) : NULL;
}

const char *
adi_flow_get_dictation (const AdiFlow *flow)
{
  const AdiSetup *round = get_round_setup (flow, 0);

  return round->written && !adi_match_is_over (flow->match) ? round->secret : NULL;
}

const char *
adi_flow_get_owner_name (const AdiFlow *flow)
{
  return flow->owner_name;
}

void
adi_flow_set_reminders (AdiFlow *flow, gboolean reminders)
{
  flow->reminders = reminders;
}

void
adi_flow_set_theme (AdiFlow *flow, AdiTheme *theme)
{
  adi_stock_set_theme (&flow->stock, theme);
}

const AdiTheme *
adi_flow_get_theme (AdiFlow *flow)
{
  return adi_stock_get_theme (&flow->stock);
}

AdiFlow *
adi_flow_new (const AdiFlowSetup *setup)
{
  AdiFlow *flow = g_new0 (AdiFlow, 1);
  g_autoptr (AdiPlayer) owner = setup->progress != NULL
                                    ? adi_players_get (g_object_ref (setup->progress), setup->owner)
                                    : NULL;

  flow->setup = *setup;
  flow->class_key = g_strdup (setup->class_key);
  flow->owner_name = owner != NULL ? g_strdup (owner->name) : NULL;
  flow->reminders = TRUE;
  flow->whim_seed = setup->whims == NULL ? g_rand_int (setup->rand) : 0;
  flow->record = (AdiRecord){ .progress = setup->progress, .owner = setup->owner };
  flow->stock = (AdiStock){
    .progress = setup->progress,
    .owner = setup->owner,
    .owner_name = flow->owner_name,
    .rand = setup->rand,
    .seeded = setup->seeded,
  };
  return flow;
}

void
adi_flow_free (AdiFlow *flow)
{
  /* Teams that leave between two matches find the next one saved, with their score. */
  if (flow->record.journal != NULL && adi_match_is_over (flow->match)) {
    AdiDeal next = adi_deal_follow (flow->match);

    if (next.contest_played > 0)
      deal_quietly (flow, &next, NULL);
  }
  drop_match (flow);
  adi_stock_clear (&flow->stock);
  g_clear_object (&flow->setup.progress);
  g_clear_pointer (&flow->whims, g_rand_free);
  g_free (flow->class_key);
  g_free (flow->owner_name);
  g_free (flow);
}
