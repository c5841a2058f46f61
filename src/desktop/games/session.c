#include "session.h"

#include "catalog.h"
#include "choices.h"
#include "hangman.h"
#include "journal.h"
#include "language.h"
#include "options.h"
#include "practice.h"
#include "studied.h"
#include "thinker.h"

/* Long enough for a child to read the reply before the computer answers it. */
#define COMPUTER_PAUSE_MS 900

struct _AdiSession {
  GObject parent_instance;
  AdiProgress *progress;
  gint64 owner;
  char *owner_name;
  gboolean seeded;
  GRand *secrets;
  GRand *whims; /* Apart from the secrets, so that how a round goes does not change the next. */
  AdiListInfo *list;
  AdiDeck *deck;
  AdiMatch *match;
  AdiJournal *journal;
  guint pause;
  GCancellable *guess_search;
  GCancellable *hint_search;
};

static guint changed_signal;
static guint advised_signal;

G_DEFINE_FINAL_TYPE (AdiSession, adi_session, G_TYPE_OBJECT)

static gboolean play_as (AdiSession *self, guint player, const char *text, GError **error);

static void
cancel (GCancellable **search)
{
  g_cancellable_cancel (*search);
  g_clear_object (search);
}

static void
stop_thinking (AdiSession *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  cancel (&self->guess_search);
  cancel (&self->hint_search);
}

static void
on_guess_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *guess = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *move = g_strconcat ("guess ", guess, NULL);
  AdiSession *self = data;

  if (guess == NULL)
    return;
  g_clear_object (&self->guess_search);
  play_as (self, adi_match_get_current (self->match), move, NULL);
}

static gboolean
search_guess (gpointer data)
{
  AdiSession *self = data;
  AdiStrategy strategy = adi_session_get_strategy (self);

  strategy.rival = adi_match_get_seat (self->match, adi_match_get_current (self->match))->rival;
  self->pause = 0;
  self->guess_search = g_cancellable_new ();
  adi_think_guess (self->match, &strategy, g_rand_int (self->whims), self->guess_search,
                   on_guess_found, self);
  return G_SOURCE_REMOVE;
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer session)
{
  g_autoptr (AdiAdvice) advice = g_task_propagate_pointer (G_TASK (result), NULL);

  if (advice != NULL)
    g_signal_emit (session, advised_signal, 0, advice);
}

/* Starts and stops the searches that the match calls for after @move. */
static void
think (AdiSession *self, const AdiMove *move)
{
  if (adi_match_is_over (self->match)) {
    stop_thinking (self);
    return;
  }
  if (adi_match_awaits_computer (self->match) && self->pause == 0 && self->guess_search == NULL)
    self->pause = g_timeout_add (COMPUTER_PAUSE_MS, search_guess, self);

  if (adi_session_get_view (self)->hint_step == 0) {
    cancel (&self->hint_search);
  } else if (move == NULL || g_str_equal (move->text, "hint")) {
    AdiStrategy strategy = adi_session_get_strategy (self);

    cancel (&self->hint_search);
    self->hint_search = g_cancellable_new ();
    adi_think_hint (self->match, &strategy, self->hint_search, on_hint_found, self);
  }
}

static gboolean
play_as (AdiSession *self, guint player, const char *text, GError **error)
{
  const AdiMove *move;

  if (!adi_match_play (self->match, player, text, error))
    return FALSE;
  adi_journal_save (self->journal);
  move = adi_match_get_move (self->match, adi_match_count_moves (self->match) - 1);
  think (self, move);
  g_signal_emit (self, changed_signal, 0, move);
  return TRUE;
}

gboolean
adi_session_play (AdiSession *self, const char *verb, const char *argument, GError **error)
{
  g_autofree char *move = g_strjoin (" ", verb, argument, NULL);

  return play_as (self, adi_match_get_person (self->match), move, error);
}

static void
replace_match (AdiSession *self, AdiMatch *match, AdiJournal *journal)
{
  stop_thinking (self);
  if (self->match != NULL && !adi_match_is_over (self->match))
    adi_journal_discard (self->journal);
  g_clear_pointer (&self->journal, adi_journal_free);
  g_clear_pointer (&self->match, adi_match_free);
  self->match = match;
  self->journal = journal;
  think (self, NULL);
  g_signal_emit (self, changed_signal, 0, NULL);
}

void
adi_session_adopt (AdiSession *self, AdiMatch *match)
{
  gint64 seats[ADI_MAX_PLAYERS];

  /* A result goes to the player whose nickname is on the seat, so a team's goes to nobody. */
  for (guint i = 0; i < adi_match_count_players (match); i++) {
    const char *name = adi_match_get_seat (match, i)->name;

    seats[i] = name != NULL ? adi_players_find (self->progress, name) : ADI_NO_PLAYER;
    if (i == 0 && g_strcmp0 (name, self->owner_name) == 0)
      seats[i] = self->owner;
  }
  replace_match (self, match, adi_journal_new (self->progress, match, self->owner, seats));
}

gboolean
adi_session_deal (AdiSession *self, const AdiDealer *plan, const char *secret, GError **error)
{
  AdiDealer dealer = *plan;
  AdiMatch *match;

  if (dealer.game == &adi_hangman) {
    dealer.list_id = adi_session_get_list (self)->id;
    dealer.deck = self->deck;
  }
  if (self->seeded || secret != NULL)
    match = adi_dealer_deal (&dealer, secret, self->secrets, error);
  else
    match = adi_practice_deal (self->progress, self->owner, &dealer, NULL, self->secrets, error);
  if (match != NULL)
    adi_session_adopt (self, match);
  return match != NULL;
}

static const char *
get_list_id (const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, 0);

  return view->game == &adi_hangman ? adi_hangman_view (view)->list_id : NULL;
}

gboolean
adi_session_resume (AdiSession *self, gint64 saved_id, GError **error)
{
  AdiMatch *match = NULL;
  AdiJournal *journal = adi_journal_resume (self->progress, saved_id, &match, error);

  if (journal == NULL)
    return FALSE;
  if (get_list_id (match) != NULL)
    adi_session_use_list (self, get_list_id (match));
  replace_match (self, match, journal);
  return TRUE;
}

void
adi_session_use_list (AdiSession *self, const char *list_id)
{
  AdiListInfo *info = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load_or_default (list_id, &info);

  g_clear_pointer (&self->list, adi_list_info_free);
  g_clear_pointer (&self->deck, adi_deck_free);
  self->list = info;
  self->deck = adi_deck_new (words);
}

const AdiListInfo *
adi_session_get_list (AdiSession *self)
{
  if (self->list == NULL) {
    g_autofree char *chosen = self->seeded ? g_strdup (ADI_DEFAULT_LIST) : adi_choice_get_list ();

    adi_session_use_list (self, chosen);
  }
  return self->list;
}

const char *
adi_session_get_theme (AdiSession *self)
{
  gboolean from_list =
      self->list != NULL && g_strcmp0 (get_list_id (self->match), self->list->id) == 0;

  return from_list ? self->list->title : NULL;
}

const char *
adi_session_get_owner_name (AdiSession *self)
{
  return self->owner_name;
}

const AdiMatch *
adi_session_get_match (AdiSession *self)
{
  return self->match;
}

const AdiView *
adi_session_get_view (AdiSession *self)
{
  return adi_match_get_view (self->match, adi_match_get_person (self->match));
}

AdiStrategy
adi_session_get_strategy (AdiSession *self)
{
  AdiStrategy strategy = {
    .racing = adi_match_is_race (self->match),
    .language = adi_language_get (),
  };

  if (adi_session_get_theme (self) != NULL) {
    strategy.language = self->list->language;
    if (adi_list_info_is_studied (self->list))
      strategy.known_words = adi_deck_get_list (self->deck);
  }
  return strategy;
}

AdiLevel
adi_session_suggest_level (AdiSession *self)
{
  const AdiView *view = adi_session_get_view (self);

  return adi_practice_suggest_level (self->progress, self->owner, view->game, view->level);
}

static void
finalize (GObject *object)
{
  AdiSession *self = ADI_SESSION (object);

  stop_thinking (self);
  g_clear_pointer (&self->journal, adi_journal_free);
  g_clear_pointer (&self->match, adi_match_free);
  g_clear_pointer (&self->deck, adi_deck_free);
  g_clear_pointer (&self->list, adi_list_info_free);
  g_rand_free (self->secrets);
  g_rand_free (self->whims);
  g_free (self->owner_name);
  g_object_unref (self->progress);
  G_OBJECT_CLASS (adi_session_parent_class)->finalize (object);
}

static void
adi_session_class_init (AdiSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", ADI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  advised_signal = g_signal_new ("advised", ADI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
adi_session_init (AdiSession *self)
{
}

AdiSession *
adi_session_new (AdiApplication *application)
{
  AdiSession *self = g_object_new (ADI_TYPE_SESSION, NULL);
  g_autoptr (AdiPlayer) owner = NULL;

  self->progress = g_object_ref (adi_application_get_progress (application));
  self->owner = adi_application_get_player (application);
  owner = adi_players_get (self->progress, self->owner);
  self->owner_name = owner != NULL ? g_strdup (owner->name) : NULL;
  self->seeded = adi_application_get_seed (application) != NULL;
  self->secrets = adi_option_parse_seed (adi_application_get_seed (application), NULL);
  self->whims = g_rand_new_with_seed (g_rand_int (self->secrets));
  return self;
}
