#include "deal.h"

#include "catalog.h"
#include "game-play.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "last-choices.h"
#include "practice.h"
#include "tasks.h"
#include "word-forms.h"

#define TASK_LIST_ID ":task"

AdiNeed
adi_deal_get_need (const AdiDeal *deal)
{
  if (deal->mode == ADI_MODE_FRIEND_SETS_SECRET && deal->secret == NULL)
    return ADI_NEED_SECRET;
  if (deal->mode == ADI_MODE_COMPUTER_GUESSES && adi_game_has_words (deal->game) &&
      deal->length == 0)
    return ADI_NEED_LENGTH;
  return ADI_NEED_NOTHING;
}

AdiDeal
adi_deal_follow (const AdiMatch *match)
{
  const AdiMatchSetup *setup = adi_match_get_setup (match);
  gboolean starts_afresh = adi_match_ends_contest (match);
  AdiDeal deal = {
    .game = setup->rounds[0].game,
    .mode = setup->mode,
    .level = setup->rounds[0].level,
    .first = setup->first + 1,
    .contest_length = setup->contest_length,
    .contest_played = starts_afresh || setup->contest_length == 0 ? 0 : setup->contest_played + 1,
  };

  for (guint i = 0; i < setup->n_players; i++) {
    deal.people[i].name = setup->seats[i].name;
    deal.people[i].score = starts_afresh ? 0 : adi_match_get_score (match, i);
    deal.n_people += setup->seats[i].rival == ADI_RIVAL_NONE;
    deal.rival = MAX (deal.rival, setup->seats[i].rival);
  }
  return deal;
}

AdiTheme *
adi_stock_get_theme (AdiStock *stock)
{
  if (stock->theme == NULL)
    stock->theme = adi_theme_load (ADI_DEFAULT_LIST);
  return stock->theme;
}

void
adi_stock_set_theme (AdiStock *stock, AdiTheme *theme)
{
  if (theme == stock->theme)
    return;
  adi_stock_clear (stock);
  stock->theme = adi_theme_ref (theme);
}

void
adi_stock_recall_theme (AdiStock *stock, const char *id)
{
  g_autoptr (AdiTheme) theme = NULL;

  if (id == NULL || (stock->theme != NULL && g_str_equal (stock->theme->id, id)))
    return;
  theme = adi_theme_load (id);
  if (g_str_equal (theme->id, id))
    adi_stock_set_theme (stock, theme);
}

AdiTheme *
adi_stock_ref_theme_of (const AdiStock *stock, const AdiMatch *match)
{
  const char *list_id = adi_match_get_setup (match)->rounds[0].list_id;
  AdiMode mode = adi_match_get_mode (match);

  if (stock->theme == NULL || (list_id != NULL && !g_str_equal (list_id, stock->theme->id)) ||
      mode == ADI_MODE_COMPUTER_GUESSES || (list_id == NULL && mode == ADI_MODE_FRIEND_SETS_SECRET))
    return NULL;
  return adi_theme_ref (stock->theme);
}

void
adi_stock_clear (AdiStock *stock)
{
  g_clear_pointer (&stock->deck, adi_deck_free);
  g_clear_pointer (&stock->theme, adi_theme_unref);
}

static AdiMatch *
deal_to_computer (const AdiDeal *deal, GError **error)
{
  AdiMatchSetup setup = {
    .rounds = { { .game = deal->game, .level = deal->level, .length = deal->length } },
    .n_rounds = 1,
    .seats = { { .rival = deal->rival != ADI_RIVAL_NONE ? deal->rival : ADI_RIVAL_PERFECT } },
    .n_players = 1,
    .mode = deal->mode,
  };

  return adi_match_new (&setup, error);
}

static AdiDealer
seat_players (const AdiStock *stock, const AdiDeal *deal)
{
  AdiDealer dealer = {
    .game = deal->game,
    .level = deal->level,
    .n_players = MAX (deal->n_people, 1),
    .duel = deal->mode == ADI_MODE_DUEL_COMPUTER,
    .mode = deal->mode,
    .contest_length = deal->contest_length,
    .contest_played = deal->contest_played,
    .matches_dealt = deal->first,
  };

  if (dealer.duel || deal->mode == ADI_MODE_RACE_COMPUTER)
    dealer.seats[dealer.n_players++].rival = MAX (deal->rival, ADI_RIVAL_BEGINNER);
  for (guint i = 0; i < dealer.n_players; i++) {
    dealer.seats[i].name = deal->people[i].name;
    dealer.seats[i].score = deal->people[i].score;
  }
  if (deal->n_people == 0)
    dealer.seats[0].name = stock->owner_name;
  return dealer;
}

/* An open round of the task that was saved as such has its moves among the facts too. */
static void
discard_saved_rounds (const AdiStock *stock, gint64 task)
{
  g_autoptr (GArray) open = adi_journal_list_open (stock->progress, stock->owner);

  for (guint i = 0; i < open->len; i++)
    if (g_array_index (open, AdiOpenMatch, i).task == task)
      adi_journal_discard_saved (stock->progress, g_array_index (open, AdiOpenMatch, i).id);
}

/* Task words have no list of the catalogue, and still count as words that the pupil has met. */
AdiMatch *
adi_deal_task_item (const AdiTask *task, const AdiTaskItem *item, AdiLevel level, const char *name,
                    GError **error)
{
  g_autofree char *clue = adi_word_forms_blank_variants (item->clue, item->text);
  AdiMatchSetup setup = {
    .rounds = { { .game = item->game,
                  .level = level,
                  .secret = item->text,
                  .clue = clue,
                  .picture = item->picture,
                  .list_id = TASK_LIST_ID } },
    .n_rounds = 1,
    .seats = { { .name = name } },
    .n_players = 1,
    .mode = task->kind == ADI_TASK_WRITE ? ADI_MODE_WRITE : ADI_MODE_ALONE,
  };

  return adi_match_new (&setup, error);
}

static AdiMatch *
deal_task_word (const AdiStock *stock, const AdiDeal *deal, GError **error)
{
  g_autoptr (AdiTask) task = adi_tasks_get (stock->progress, deal->task, stock->owner);
  g_autoptr (AdiTaskItem) item =
      adi_tasks_get_next_item (stock->progress, deal->task, stock->owner);
  g_autoptr (GArray) facts = NULL;
  AdiMatch *match;

  if (task == NULL || item == NULL) {
    g_autofree char *end = adi_gradebook_text_task_end (stock->progress, deal->task, stock->owner);

    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, end != NULL ? end : "");
    return NULL;
  }
  discard_saved_rounds (stock, task->id);
  facts = adi_facts_list (stock->progress, stock->owner, item->text, task->id);
  match = adi_deal_task_item (task, item, deal->level, stock->owner_name, error);
  if (match != NULL)
    adi_facts_replay (facts, match);
  return match;
}

static AdiMatch *
deal_match (AdiStock *stock, const AdiDeal *deal, GError **error)
{
  AdiDealer dealer;

  if (deal->task != ADI_NO_TASK)
    return deal_task_word (stock, deal, error);
  if (deal->mode == ADI_MODE_COMPUTER_GUESSES)
    return deal_to_computer (deal, error);
  dealer = seat_players (stock, deal);
  if (adi_game_has_words (deal->game)) {
    if (stock->deck == NULL)
      stock->deck = adi_deck_new (adi_stock_get_theme (stock)->words);
    dealer.deck = stock->deck;
    dealer.list_id = stock->theme->id;
  }
  if (stock->progress == NULL || stock->seeded || deal->is_sequel ||
      deal->mode == ADI_MODE_FRIEND_SETS_SECRET)
    return adi_dealer_deal (&dealer, deal->secret, stock->rand, error);
  return adi_practice_deal (stock->progress, stock->owner, &dealer, deal->secret, stock->rand,
                            error);
}

AdiMatch *
adi_stock_deal (AdiStock *stock, const AdiDeal *deal, GError **error)
{
  g_autoptr (GError) cause = NULL;
  AdiMatch *match = deal_match (stock, deal, &cause);
  g_autofree char *reason = cause != NULL ? adi_text_refusal (cause, deal->level) : NULL;

  if (cause != NULL)
    g_set_error_literal (error, cause->domain, cause->code, reason);
  return match;
}

static void
find_players (const AdiStock *stock, const AdiDeal *deal, const AdiMatch *match, gint64 *players)
{
  g_autoptr (AdiPlayer) owner = adi_players_get (stock->progress, stock->owner);

  for (guint i = 0; i < adi_match_count_players (match); i++) {
    const char *name = adi_match_get_seat (match, i)->name;

    if (deal->people[i].player != 0)
      players[i] = deal->people[i].player;
    else if (i == 0 && (deal->n_people == 0 || g_strcmp0 (name, owner ? owner->name : NULL) == 0))
      players[i] = stock->owner;
    else if (name == NULL || deal->mode == ADI_MODE_TEAMS)
      players[i] = ADI_NO_PLAYER;
    else
      players[i] = adi_players_find_in_group (stock->progress,
                                              owner != NULL ? owner->group : ADI_NO_GROUP, name);
  }
}

AdiJournal *
adi_stock_open_journal (const AdiStock *stock, const AdiDeal *deal, const AdiMatch *match)
{
  gint64 players[ADI_MAX_PLAYERS];
  AdiJournal *journal;

  if (stock->progress == NULL)
    return NULL;
  find_players (stock, deal, match, players);
  if (stock->class_key != NULL)
    journal = adi_journal_new_in_class (stock->progress, match, stock->class_id, stock->class_key,
                                        players);
  else
    /* A task's word is taken up again from its facts, on whichever computer. */
    journal = adi_journal_new (stock->progress, match,
                               deal->task != ADI_NO_TASK ? ADI_NO_PLAYER : stock->owner, players);
  adi_journal_set_task (journal, deal->task);
  return journal;
}

AdiDeal
adi_deal_plan (AdiProgress *progress, gint64 player, const AdiGame *game, AdiMode mode)
{
  AdiRival rival = mode == ADI_MODE_COMPUTER_GUESSES ? ADI_RIVAL_PERFECT : adi_choice_get_rival ();

  return (AdiDeal){ game, mode, adi_choice_get_level (progress, player, game), .rival = rival };
}
