#include "class-private.h"

#include "dealer.h"
#include "hangman.h"
#include "number.h"
#include "token.h"

const AdiGame *
adi_plan_get_game (const AdiPlan *plan)
{
  if (plan->activity == ADI_ACTIVITY_FREE)
    return NULL;
  return plan->activity == ADI_ACTIVITY_DUELS ? &adi_number : plan->game;
}

static AdiPupil *
get_pupil (const AdiClass *class, guint index)
{
  return g_ptr_array_index (class->pupils, index);
}

static AdiDealer
get_dealer (const AdiPlan *plan, const AdiGame *game, AdiDeck *deck, const char *name)
{
  return (AdiDealer){
    .game = game,
    .level = plan->level,
    .seats = { { .name = name } },
    .n_players = 1,
    .deck = deck,
    .list_id = plan->list_id,
  };
}

static void
report (const AdiClass *class, AdiGameTable *table)
{
  int winner = adi_match_get_winner (table->match);

  if (winner != ADI_NOBODY)
    table->pupils[winner]->wins++;
  if (class->listener.finished != NULL)
    class->listener.finished (table, class->listener.finished_data);
}

static void
deal_own_round (AdiClass *class, AdiPupil *pupil, const AdiGame *game)
{
  guint index = adi_game_get_index (game);
  gboolean is_first = !(pupil->games_opened & 1U << index);
  const char *secret = NULL;
  AdiMatch *match = NULL;
  AdiDealer dealer;

  if (game == &adi_hangman && pupil->deck == NULL)
    pupil->deck = adi_deck_new (class->plan.words);
  dealer = get_dealer (&class->plan, game, pupil->deck, pupil->name);
  if (is_first && class->secret != NULL)
    match = adi_dealer_deal (&dealer, class->secret, class->rand, NULL);
  if (match == NULL) {
    /* First words come from one deck, so that neighbours start with different ones. */
    if (game == &adi_hangman && adi_deck_count_drawn (pupil->deck) == 0)
      secret = adi_deck_draw (class->deck, class->plan.level, class->rand)->word;
    match = adi_dealer_deal (&dealer, secret, class->rand, NULL);
  }
  pupil->games_opened |= 1U << index;
  adi_pupil_sit (pupil, &pupil->own_desks[index], adi_game_table_new (match), 0);
}

static void
deal_challenge (AdiClass *class, AdiPupil *pupil)
{
  AdiDealer dealer = get_dealer (&class->plan, class->plan.game, class->deck, pupil->name);
  AdiGameTable *table =
      adi_game_table_new (adi_dealer_deal (&dealer, class->secret, class->rand, NULL));

  table->sealed = !class->revealed;
  if (class->revealed)
    adi_match_play (table->match, 0, "give-up", NULL);
  adi_pupil_sit (pupil, &pupil->assigned_desk, table, 0);
}

/* A pupil with nobody to play waits for the next one who joins or asks for another duel. */
static void
find_rival (AdiClass *class, AdiPupil *pupil)
{
  AdiPupil *pair[] = { g_steal_pointer (&class->unpaired), pupil };
  AdiDealer dealer = { .game = &adi_number, .level = class->plan.level, .n_players = 2 };
  AdiGameTable *table;

  adi_desk_leave (&pupil->assigned_desk);
  if (pair[0] == NULL) {
    class->unpaired = pupil;
    return;
  }
  dealer.seats[0].name = pair[0]->name;
  dealer.seats[1].name = pair[1]->name;
  dealer.matches_dealt = pair[0]->started_last_duel && !pair[1]->started_last_duel;
  table = adi_game_table_new (adi_dealer_deal (&dealer, NULL, class->rand, NULL));
  for (guint seat = 0; seat < 2; seat++) {
    adi_pupil_sit (pair[seat], &pair[seat]->assigned_desk, table, seat);
    pair[seat]->started_last_duel = adi_match_get_first (table->match) == seat;
  }
}

void
adi_activity_admit (AdiClass *class, AdiPupil *pupil)
{
  pupil->desk = class->plan.activity == ADI_ACTIVITY_FREE ? NULL : &pupil->assigned_desk;
  if (class->plan.activity == ADI_ACTIVITY_CHALLENGE)
    deal_challenge (class, pupil);
  else if (class->plan.activity == ADI_ACTIVITY_DUELS)
    find_rival (class, pupil);
  adi_class_touch (class, pupil);
}

void
adi_activity_dismiss (AdiClass *class, AdiPupil *pupil)
{
  AdiDesk *desk = &pupil->assigned_desk;
  AdiPupil *rival = NULL;

  if (desk->table != NULL && !adi_match_is_over (desk->table->match))
    rival = desk->table->pupils[1 - desk->seat];
  adi_desk_leave (desk);
  if (class->unpaired == pupil)
    class->unpaired = NULL;
  if (rival != NULL) {
    adi_activity_admit (class, rival);
    rival->assigned_desk.notice = ADI_NOTICE_RIVAL_LEFT;
  }
}

void
adi_class_reveal (AdiClass *class)
{
  if (class->plan.activity != ADI_ACTIVITY_CHALLENGE || class->revealed)
    return;
  class->revealed = TRUE;
  for (guint i = 0; i < class->pupils->len; i++) {
    AdiPupil *pupil = get_pupil (class, i);
    AdiGameTable *table = pupil->assigned_desk.table;

    table->sealed = FALSE;
    /* A round that the teacher cut short is no result of the pupil's. */
    if (adi_match_is_over (table->match))
      report (class, table);
    else
      adi_match_play (table->match, 0, "give-up", NULL);
    adi_desk_advance (&pupil->assigned_desk);
    adi_class_touch (class, pupil);
  }
}

const char *
adi_class_get_revealed_secret (const AdiClass *class)
{
  return class->revealed ? class->secret : NULL;
}

void
adi_activity_end (AdiClass *class)
{
  adi_class_reveal (class);
  for (guint i = 0; i < class->pupils->len; i++)
    adi_desk_leave (&get_pupil (class, i)->assigned_desk);
  class->unpaired = NULL;
  class->revealed = FALSE;
  g_clear_pointer (&class->plan.words, adi_word_list_unref);
  g_clear_pointer (&class->deck, adi_deck_free);
  g_clear_pointer (&class->list_id, g_free);
  g_clear_pointer (&class->secret, g_free);
}

/* Deals a trial round to settle the secret of @plan, in its standard form for a challenge. */
static gboolean
settle_secret (AdiClass *class, const AdiPlan *plan, AdiDeck *deck, char **secret, GError **error)
{
  AdiDealer dealer = get_dealer (plan, plan->game, deck, NULL);
  g_autoptr (AdiMatch) match = NULL;

  if (plan->activity == ADI_ACTIVITY_CHALLENGE) {
    match = adi_dealer_deal (&dealer, plan->secret, class->rand, error);
    *secret = match != NULL ? g_strdup (adi_match_get_setup (match)->rounds[0].secret) : NULL;
    return match != NULL;
  }
  if (plan->activity == ADI_ACTIVITY_DUELS || plan->secret == NULL)
    return TRUE;

  /* Hangman, the first game, comes last and so explains a secret that suits none. */
  for (guint i = ADI_N_GAMES; match == NULL && i-- > 0;) {
    dealer.game = adi_games[i];
    match = adi_dealer_deal (&dealer, plan->secret, class->rand, i == 0 ? error : NULL);
  }
  *secret = match != NULL ? g_strdup (plan->secret) : NULL;
  return match != NULL;
}

/* A round that is over or not yet begun gives way to one with the new words and level. */
static void
clear_idle_desks (AdiPupil *pupil)
{
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    const AdiGameTable *table = pupil->own_desks[i].table;

    if (table != NULL &&
        (adi_match_is_over (table->match) || adi_match_count_moves (table->match) == 0))
      adi_desk_leave (&pupil->own_desks[i]);
  }
  pupil->games_opened = 0;
}

static void
admit_everyone (AdiClass *class)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_extend (waiting, class->pupils, NULL, NULL);
  while (waiting->len > 0) {
    int pick = g_rand_int_range (class->rand, 0, (int) waiting->len);
    AdiPupil *pupil = g_ptr_array_steal_index_fast (waiting, pick);

    if (pupil->deck != NULL && adi_deck_get_list (pupil->deck) != class->plan.words)
      g_clear_pointer (&pupil->deck, adi_deck_free);
    clear_idle_desks (pupil);
    adi_activity_admit (class, pupil);
  }
}

gboolean
adi_class_start (AdiClass *class, const AdiPlan *plan, GError **error)
{
  gboolean same_words = plan->words == class->plan.words;
  g_autoptr (AdiDeck) deck = same_words ? NULL : adi_deck_new (plan->words);
  AdiPlan next = *plan;
  char *secret = NULL;
  char *list_id;

  if (!settle_secret (class, plan, same_words ? class->deck : deck, &secret, error))
    return FALSE;
  /* The same deck goes on, so that challenges do not repeat a word. */
  if (same_words)
    deck = g_steal_pointer (&class->deck);
  next.list_id = list_id = g_strdup (plan->list_id);
  next.secret = NULL;
  adi_word_list_ref (next.words);

  adi_activity_end (class);
  class->plan = next;
  class->list_id = list_id;
  class->secret = secret;
  class->deck = g_steal_pointer (&deck);
  admit_everyone (class);
  return TRUE;
}

const AdiPlan *
adi_class_get_plan (const AdiClass *class)
{
  return &class->plan;
}

AdiDesk *
adi_class_open_desk (AdiClass *class, AdiPupil *pupil, const AdiGame *game)
{
  AdiDesk *desk;

  if (class->plan.activity != ADI_ACTIVITY_FREE)
    return &pupil->assigned_desk;
  if (game == NULL)
    return NULL;
  desk = &pupil->own_desks[adi_game_get_index (game)];
  if (desk->table != NULL && desk == pupil->desk)
    return desk;

  if (desk->table == NULL)
    deal_own_round (class, pupil, game);
  desk->table->moved_at = g_get_monotonic_time ();
  pupil->desk = desk;
  adi_class_touch (class, pupil);
  return desk;
}

static gboolean
play_again (AdiClass *class, AdiPupil *pupil, AdiDesk *desk)
{
  if (!adi_match_is_over (desk->table->match) || class->plan.activity == ADI_ACTIVITY_CHALLENGE)
    return FALSE;
  if (class->plan.activity == ADI_ACTIVITY_DUELS)
    find_rival (class, pupil);
  else
    deal_own_round (class, pupil, adi_desk_get_view (desk)->game);
  return TRUE;
}

static gboolean
play_move (AdiClass *class, AdiDesk *desk, const char *move)
{
  AdiGameTable *table = desk->table;
  AdiPupil *rival = table->pupils[1 - desk->seat];

  if (adi_match_count_moves (table->match) >= ADI_CLASS_MAX_MOVES &&
      !g_str_equal (move, "give-up")) {
    desk->notice = ADI_NOTICE_TOO_MANY_MOVES;
    return FALSE;
  }
  g_clear_error (&desk->refusal);
  if (!adi_match_play (table->match, desk->seat, move, &desk->refusal)) {
    desk->notice = ADI_NOTICE_REFUSED;
    g_free (desk->refused_move);
    desk->refused_move = g_utf8_make_valid (move, -1);
    return FALSE;
  }
  adi_desk_advance (desk);
  /* An old notice would stand in the place of this move's news. */
  if (rival != NULL)
    rival->assigned_desk.notice = ADI_NOTICE_NONE;
  table->moved_at = g_get_monotonic_time ();
  if (adi_match_is_over (table->match) && !table->sealed)
    report (class, table);
  return TRUE;
}

void
adi_class_play (AdiClass *class, AdiPupil *pupil, AdiDesk *desk, const char *step, const char *move)
{
  if (desk->table == NULL)
    return;
  if (!adi_token_equal (desk->step, step)) {
    /* The second tap of a double tap needs no explanation. */
    if (g_strcmp0 (move, desk->last_move) != 0)
      desk->notice = ADI_NOTICE_OLD_PAGE;
    return;
  }
  if (g_str_equal (move, "again") ? play_again (class, pupil, desk)
                                  : play_move (class, desk, move)) {
    desk->last_move = g_strdup (move);
    adi_class_touch (class, pupil);
  }
}
