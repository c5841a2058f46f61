#include "flow.h"

#include "error.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "language.h"
#include "practice.h"
#include "thinker.h"
#include "thought-text.h"
#include "word-language.h"

struct _AdiFlow {
  AdiFlowListener listener;
  gpointer data;
  gboolean no_sequels;
  gboolean reminders;
  gboolean likes_pictures;
  AdiStock stock;

  AdiMatch *match;
  AdiTheme *theme;     /* That of the match's word, or NULL. */
  AdiJournal *journal; /* NULL when nothing is saved. */
  AdiTask *task;       /* As it stood at the deal, or NULL. */
  const char *language;
  gboolean is_sequel;
  AdiNews news[ADI_MAX_PLAYERS];

  AdiThinker thinker;
  AdiReview *reviews[ADI_MAX_PLAYERS];
};

static gboolean play_as (AdiFlow *flow, guint seat, const char *move, GError **error);

static void
announce (AdiFlow *flow, guint seat)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  AdiNews *news = &flow->news[seat];

  news->text = adi_text_reword (news->text, view->game, view->pictured);
  news->bubble = adi_text_reword (news->bubble, view->game, view->pictured);
  if (flow->listener != NULL)
    flow->listener (flow, seat, &flow->news[seat], flow->data);
}

static const AdiSetup *
get_round_setup (const AdiFlow *flow, guint seat)
{
  return &adi_match_get_setup (flow->match)->rounds[adi_match_is_duel (flow->match) ? seat : 0];
}

static gint64
get_task (const AdiFlow *flow)
{
  return flow->journal != NULL ? adi_journal_get_task (flow->journal) : ADI_NO_TASK;
}

static AdiTask *
read_task (const AdiFlow *flow)
{
  gint64 id = get_task (flow);

  return id != ADI_NO_TASK ? adi_tasks_get (flow->stock.progress, id, flow->stock.owner) : NULL;
}

/* The facts of a marked match, with those of other sittings at a task's word. */
static AdiItem
read_item (const AdiFlow *flow)
{
  g_autoptr (GArray) facts =
      flow->task != NULL ? adi_facts_list (flow->stock.progress, flow->stock.owner,
                                           get_round_setup (flow, 0)->secret, flow->task->id)
                         : adi_facts_of_match (flow->match, 0, 0, flow->language);

  return adi_item_gather (facts);
}

/* The coach and the computer. */

static gboolean
next_hint_uncovers (const AdiFlow *flow, guint seat)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  const AdiGamePlay *play = adi_game_get_play (view->game);
  gboolean instead = FALSE;

  if (play->get_hint_move != NULL)
    play->get_hint_move (view, &instead);
  return instead;
}

/* Adds what the next hint will cost, if it will cost anything. */
static void
tell_hint_cost (AdiFlow *flow, guint seat)
{
  const char *cost = NULL;

  if (adi_match_is_over (flow->match))
    return;
  if (adi_match_is_marked (flow->match, get_task (flow))) {
    AdiItem item = read_item (flow);

    item.won = TRUE;
    if (adi_item_get_outcome (&item) == ADI_OUTCOME_RIGHT)
      cost = get_task (flow) != ADI_NO_TASK ? _ ("With a hint, the word is worth half.")
                                            : _ ("A hint costs one star.");
  } else if (adi_match_count_hints (flow->match, seat) == ADI_N_HINT_STEPS &&
             adi_match_get_mode (flow->match) != ADI_MODE_TEAMS) {
    cost = _ ("More help will cost one star.");
  }
  if (cost != NULL)
    adi_news_add_note (&flow->news[seat], cost);
  if (next_hint_uncovers (flow, seat) && adi_match_count_attempts (flow->match, seat) == 0 &&
      !adi_match_is_marked (flow->match, get_task (flow)) &&
      adi_match_get_mode (flow->match) != ADI_MODE_TEAMS)
    adi_news_add_note (&flow->news[seat], _ ("If I find every letter, you earn just one star."));
}

const char *
adi_flow_get_language (const AdiFlow *flow)
{
  return flow->language;
}

static void
watch_match (AdiFlow *flow)
{
  const AdiMatchSetup *setup = adi_match_get_setup (flow->match);
  gboolean knows_list =
      flow->theme != NULL && flow->theme->studied && setup->rounds[0].list_id != NULL;
  AdiStrategy strategy = {
    .rival = setup->seats[setup->n_players - 1].rival,
    .racing = adi_match_is_race (flow->match),
    .language = flow->language,
    .known_words = knows_list ? flow->theme->words : NULL,
  };

  adi_thinker_watch (&flow->thinker, flow->match, &strategy);
}

static void
play_computer (AdiFlow *flow, const AdiFinding *finding)
{
  guint seat = adi_flow_get_seat (flow);

  /* Nobody could move after a refusal, so the round ends, at no cost to the child. */
  if (!play_as (flow, finding->seat, finding->move, NULL)) {
    adi_flow_call_off (flow);
    return;
  }
  if (finding->thought != NULL)
    adi_news_add_line (&flow->news[seat], finding->thought, ADI_MOOD_PLAIN);
  announce (flow, seat);
  adi_thinker_follow (&flow->thinker);
}

static void
on_found (AdiFinding *finding, gpointer data)
{
  AdiFlow *flow = data;
  AdiNews *news = &flow->news[finding->seat];

  if (finding->move != NULL) {
    play_computer (flow, finding);
    return;
  }
  adi_news_tell (news, finding->review != NULL ? ADI_NEWS_REVIEWED : ADI_NEWS_ADVISED, NULL,
                 ADI_MOOD_HINT);
  adi_news_add_advice (news, g_steal_pointer (&finding->hint));
  if (finding->review == NULL) {
    adi_news_add_outline (news, get_round_setup (flow, finding->seat));
    tell_hint_cost (flow, finding->seat);
  }
  flow->reviews[finding->seat] = g_steal_pointer (&finding->review);
  announce (flow, finding->seat);
}

const AdiReview *
adi_flow_get_review (AdiFlow *flow, guint seat)
{
  if (flow->reviews[seat] == NULL)
    adi_thinker_coach (&flow->thinker, seat);
  return flow->reviews[seat];
}

gboolean
adi_flow_is_busy (const AdiFlow *flow)
{
  return adi_thinker_is_busy (&flow->thinker);
}

/* Moves. */

static void
tell_everyone (AdiFlow *flow, gboolean made_turn)
{
  for (guint i = 0; i < adi_match_count_players (flow->match); i++)
    adi_news_tell_move (&flow->news[i], flow->match, i, made_turn);
}

/* Plays, saves and words @move. The caller announces it. */
static gboolean
play_as (AdiFlow *flow, guint seat, const char *move, GError **error)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  guint turns = adi_view_count_turns (view);
  const AdiSetup *round = get_round_setup (flow, seat);
  const AdiTurn *turn;
  AdiSpelling spelling;
  gboolean made_turn;

  if (!adi_match_play (flow->match, seat, move, error))
    return FALSE;
  made_turn = adi_view_count_turns (view) > turns;
  turn = made_turn ? adi_view_get_turn (view, turns) : NULL;
  if (flow->journal != NULL)
    adi_journal_save (flow->journal);

  tell_everyone (flow, made_turn);
  /* In hangman a tip would give the word away. */
  if (made_turn && round->written && turn->reply == 0 &&
      adi_game_get_play (view->game)->check_word (round, turn->guess, flow->language, &spelling))
    adi_news_add_spelling (&flow->news[seat], round, turn->guess, &spelling);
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
  adi_news_add_line (&flow->news[seat],
                     verdict->turns->len == 1
                         ? _ ("Mend that reply, and we will go on.")
                         : _ ("Mend the first of them, and we will go on from there."),
                     ADI_MOOD_HINT);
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

static char *
weigh_word (AdiFlow *flow, guint seat, char **move)
{
  char *excuse = adi_game_weigh_word (adi_match_get_view (flow->match, seat),
                                      get_round_setup (flow, seat), flow->language, move);

  if (excuse != NULL && flow->journal != NULL)
    adi_journal_note_offer (flow->journal, seat, *move + strlen ("guess "));
  return excuse;
}

gboolean
adi_flow_play (AdiFlow *flow, guint seat, const char *verb, const char *argument)
{
  const AdiView *view = adi_match_get_view (flow->match, seat);
  g_autofree char *typed = g_strjoin (" ", verb, argument, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *move = adi_letters_clean (typed, &error);
  g_autofree char *refusal = move != NULL ? weigh_word (flow, seat, &move) : NULL;

  if (refusal != NULL || move == NULL || !play_move (flow, seat, move, &error)) {
    if (refusal == NULL)
      refusal = adi_text_refusal (error, view->level);
    adi_news_tell (&flow->news[seat], ADI_NEWS_REFUSED, refusal,
                   error != NULL ? ADI_MOOD_PROBLEM : ADI_MOOD_HINT);
    announce (flow, seat);
    return FALSE;
  }
  announce (flow, seat);
  if (g_str_equal (move, "hint") && !adi_view_is_over (view))
    adi_thinker_coach (&flow->thinker, seat);
  adi_thinker_follow (&flow->thinker);
  return TRUE;
}

void
adi_flow_call_off (AdiFlow *flow)
{
  guint seat = adi_flow_get_seat (flow);

  if (!adi_match_play (flow->match, seat, "give-up", NULL))
    return;
  adi_thinker_follow (&flow->thinker);
  if (flow->journal != NULL)
    adi_journal_call_off (flow->journal);
  tell_everyone (flow, FALSE);
  announce (flow, seat);
}

/* Dealing and resuming. */

static void
drop_match (AdiFlow *flow)
{
  g_clear_pointer (&flow->journal, adi_journal_free);
  g_clear_pointer (&flow->task, adi_task_free);
  g_clear_pointer (&flow->theme, adi_theme_unref);
  g_clear_pointer (&flow->match, adi_match_free);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++) {
    adi_news_clear (&flow->news[i]);
    g_clear_pointer (&flow->reviews[i], adi_review_free);
  }
}

/* Teams share a screen, and a code that the computer guesses is written down. */
gboolean
adi_flow_shows_pictures (const AdiFlow *flow, const AdiGame *game, AdiMode mode)
{
  return flow->likes_pictures && adi_game_has_pictures (game) && mode != ADI_MODE_TEAMS &&
         mode != ADI_MODE_COMPUTER_GUESSES;
}

/* Takes @match and @journal. */
static void
replace_match (AdiFlow *flow, AdiMatch *match, AdiJournal *journal)
{
  const char *language = journal != NULL ? adi_journal_get_language (journal) : NULL;

  /* In a class, the new match takes the old one's place in the store. */
  if (flow->journal != NULL && !adi_match_is_over (flow->match) && flow->stock.class_key == NULL)
    adi_journal_discard (flow->journal);
  drop_match (flow);
  adi_match_set_pictured (match, adi_flow_shows_pictures (flow, adi_match_get_view (match, 0)->game,
                                                          adi_match_get_mode (match)));
  flow->match = match;
  flow->journal = journal;
  flow->task = read_task (flow);
  flow->theme = adi_stock_ref_theme_of (&flow->stock, match);
  if (language == NULL && flow->task != NULL)
    language = flow->task->language;
  else if (language == NULL)
    language = flow->theme != NULL ? flow->theme->language : adi_language_get ();
  flow->language = adi_word_language_get (language)->id;
  if (journal != NULL)
    adi_journal_set_language (journal, flow->language);
  watch_match (flow);
  for (guint i = 0; i < adi_match_count_players (match); i++)
    adi_news_tell_deal (&flow->news[i], match);
  if (adi_match_is_marked (match, get_task (flow)))
    tell_hint_cost (flow, 0);
}

static void
open_match (AdiFlow *flow)
{
  announce (flow, adi_flow_get_seat (flow));
  if (!adi_match_is_over (flow->match))
    adi_thinker_coach (&flow->thinker, adi_flow_get_seat (flow));
  adi_thinker_follow (&flow->thinker);
}

static gboolean
deal_quietly (AdiFlow *flow, const AdiDeal *deal, GError **error)
{
  AdiMatch *match = adi_stock_deal (&flow->stock, deal, error);

  if (match == NULL)
    return FALSE;
  replace_match (flow, match, adi_stock_open_journal (&flow->stock, deal, match));
  flow->is_sequel = deal->is_sequel;
  if (flow->journal != NULL)
    adi_journal_save (flow->journal);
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
  AdiJournal *journal = adi_journal_resume (flow->stock.progress, saved_id, &match, error);

  return go_on_with (flow, match, journal);
}

gboolean
adi_flow_resume_in_class (AdiFlow *flow, GError **error)
{
  AdiMatch *match = NULL;
  AdiJournal *journal = adi_journal_resume_in_class (flow->stock.progress, flow->stock.class_id,
                                                     flow->stock.class_key, &match, error);

  return go_on_with (flow, match, journal);
}

AdiDeal
adi_flow_get_next_deal (const AdiFlow *flow)
{
  AdiDeal deal = adi_deal_follow (flow->match);
  const AdiSetup *round = get_round_setup (flow, 0);

  for (guint i = 0; flow->journal != NULL && i < deal.n_people; i++)
    deal.people[i].player = adi_journal_get_player (flow->journal, i);
  if (get_task (flow) != ADI_NO_TASK) {
    deal.task = get_task (flow);
  } else if (flow->is_sequel) {
    deal.mode = ADI_MODE_ALONE;
  } else if (deal.mode == ADI_MODE_ALONE && !flow->no_sequels && flow->theme != NULL &&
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
  g_autoptr (AdiTask) task = read_task (flow);
  AdiItem item = read_item (flow);
  AdiEnding *ending = adi_ending_new (flow->match, seat, task, &item, flow->language);
  char *end =
      get_task (flow) != ADI_NO_TASK
          ? adi_gradebook_text_task_end (flow->stock.progress, get_task (flow), flow->stock.owner)
          : NULL;

  ending->ends_task = end != NULL;
  if (ending->ends_task) {
    adi_ending_add_detail (ending, end);
    ending->next_label = _ ("Back to the start");
  } else if (adi_flow_get_next_deal (flow).is_sequel) {
    ending->next_label = _ ("Write it");
  } else if (flow->stock.progress != NULL && flow->stock.class_key == NULL && task == NULL &&
             ending->stars > 0) {
    ending->suggested_level = adi_practice_suggest_level (flow->stock.progress, flow->stock.owner,
                                                          view->game, view->level);
  }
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

  if (flow->task != NULL)
    return g_strdup (flow->task->title);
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
  return flow->stock.owner_name;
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

  flow->listener = setup->listener;
  flow->data = setup->data;
  flow->no_sequels = setup->no_sequels;
  flow->reminders = TRUE;
  flow->likes_pictures = setup->draws_pictures && owner != NULL && owner->age == ADI_AGE_6_TO_7;
  flow->thinker = (AdiThinker){
    .blocking = setup->blocking,
    .pause_ms = setup->pause_ms,
    .whims = setup->whims,
    .whim_seed = setup->whims == NULL ? g_rand_int (setup->rand) : 0,
    .found = on_found,
    .data = flow,
  };
  flow->stock = (AdiStock){
    .progress = setup->progress,
    .owner = setup->owner,
    .owner_name = owner != NULL ? g_strdup (owner->name) : NULL,
    .class_id = setup->class_id,
    .class_key = g_strdup (setup->class_key),
    .rand = setup->rand,
    .seeded = setup->seeded,
  };
  return flow;
}

void
adi_flow_free (AdiFlow *flow)
{
  /* Teams that leave between two matches find the next one saved, with their score. */
  if (flow->journal != NULL && adi_match_is_over (flow->match)) {
    AdiDeal next = adi_deal_follow (flow->match);

    if (next.contest_played > 0)
      deal_quietly (flow, &next, NULL);
  }
  adi_thinker_clear (&flow->thinker);
  drop_match (flow);
  adi_stock_clear (&flow->stock);
  g_clear_object (&flow->stock.progress);
  g_free (flow->stock.class_key);
  g_free (flow->stock.owner_name);
  g_free (flow);
}
