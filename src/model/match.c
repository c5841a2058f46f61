#include "match.h"

#include "error.h"
#include "letters.h"

struct _AdiMatch {
  AdiMatchSetup setup;
  AdiRound *rounds[ADI_MAX_PLAYERS];
  char *names[ADI_MAX_PLAYERS];
  GArray *moves;
  guint current;
  int winner;
};

static void
clear_move (gpointer move)
{
  g_free (((AdiMove *) move)->text);
}

static gboolean
is_well_formed (const AdiMatchSetup *setup)
{
  return setup->n_players <= ADI_MAX_PLAYERS && setup->first < setup->n_players &&
         (setup->n_rounds == 1 || setup->n_rounds == setup->n_players);
}

AdiMatch *
adi_match_new (const AdiMatchSetup *setup, GError **error)
{
  g_autoptr (AdiMatch) match = g_new0 (AdiMatch, 1);

  match->setup = *setup;
  match->current = setup->first;
  match->winner = ADI_NOBODY;
  match->moves = g_array_new (FALSE, FALSE, sizeof (AdiMove));
  g_array_set_clear_func (match->moves, clear_move);

  if (!is_well_formed (setup)) {
    adi_refuse (error, ADI_ERROR_BAD_SAVE);
    return NULL;
  }
  for (guint i = 0; i < setup->n_players; i++)
    match->setup.seats[i].name = match->names[i] = g_strdup (setup->seats[i].name);
  for (guint i = 0; i < setup->n_rounds; i++) {
    match->rounds[i] = adi_round_new (&setup->rounds[i], error);
    if (match->rounds[i] == NULL)
      return NULL;
    match->setup.rounds[i] = *adi_round_get_setup (match->rounds[i]);
  }
  return g_steal_pointer (&match);
}

AdiMatch *
adi_match_new_alone (const AdiSetup *setup, const char *name, GError **error)
{
  AdiMatchSetup alone = {
    .rounds = { *setup },
    .n_rounds = 1,
    .seats = { { .name = name } },
    .n_players = 1,
  };

  return adi_match_new (&alone, error);
}

AdiMatch *
adi_match_copy (const AdiMatch *match)
{
  AdiMatch *copy = adi_match_new (&match->setup, NULL);

  for (guint i = 0; i < match->moves->len; i++) {
    const AdiMove *move = adi_match_get_move (match, i);

    adi_match_play (copy, move->player, move->text, NULL);
  }
  return copy;
}

void
adi_match_free (AdiMatch *match)
{
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++) {
    g_clear_pointer (&match->rounds[i], adi_round_free);
    g_free (match->names[i]);
  }
  g_array_unref (match->moves);
  g_free (match);
}

static AdiRound *
get_round (const AdiMatch *match, guint player)
{
  g_assert (player < match->setup.n_players);
  return match->rounds[adi_match_is_duel (match) ? player : 0];
}

static gboolean
may_play (const AdiMatch *match, guint player, const char *move, GError **error)
{
  if (adi_match_is_over (match))
    return adi_refuse (error, ADI_ERROR_ROUND_OVER);
  if (player >= match->setup.n_players ||
      (player != match->current && g_str_has_prefix (move, "guess")))
    return adi_refuse (error, ADI_ERROR_NOT_YOUR_TURN);
  return TRUE;
}

gboolean
adi_match_play (AdiMatch *match, guint player, const char *move, GError **error)
{
  g_autofree char *text = adi_letters_clean (move, error);
  AdiMove accepted = { .player = player };
  const AdiView *view;
  guint turns_before;

  if (text == NULL || !may_play (match, player, text, error))
    return FALSE;
  view = adi_match_get_view (match, player);
  turns_before = adi_view_count_turns (view);
  if (!adi_round_play (get_round (match, player), text, error))
    return FALSE;

  accepted.text = g_steal_pointer (&text);
  g_array_append_val (match->moves, accepted);
  if (view->status == ADI_STATUS_WON)
    match->winner = (int) player;
  if (adi_view_is_over (view))
    for (guint i = 0; i < match->setup.n_rounds; i++)
      adi_round_close (match->rounds[i]);
  else if (adi_view_count_turns (view) > turns_before)
    match->current = (match->current + 1) % match->setup.n_players;
  return TRUE;
}

const AdiView *
adi_match_get_view (const AdiMatch *match, guint player)
{
  return adi_round_get_view (get_round (match, player));
}

gboolean
adi_match_is_over (const AdiMatch *match)
{
  return adi_view_is_over (adi_match_get_view (match, 0));
}

guint
adi_match_count_players (const AdiMatch *match)
{
  return match->setup.n_players;
}

const AdiSeat *
adi_match_get_seat (const AdiMatch *match, guint player)
{
  return &match->setup.seats[player];
}

gboolean
adi_match_is_duel (const AdiMatch *match)
{
  return match->setup.n_rounds > 1;
}

guint
adi_match_get_first (const AdiMatch *match)
{
  return match->setup.first;
}

guint
adi_match_get_current (const AdiMatch *match)
{
  return match->current;
}

guint
adi_match_get_person (const AdiMatch *match)
{
  if (match->setup.seats[match->current].rival == ADI_RIVAL_NONE)
    return match->current;
  for (guint i = 0; i < match->setup.n_players; i++)
    if (match->setup.seats[i].rival == ADI_RIVAL_NONE)
      return i;
  return 0;
}

gboolean
adi_match_awaits_computer (const AdiMatch *match)
{
  return !adi_match_is_over (match) && match->setup.seats[match->current].rival != ADI_RIVAL_NONE &&
         adi_match_get_view (match, match->current)->wait == ADI_WAIT_GUESS;
}

gboolean
adi_match_shares_round (const AdiMatch *match)
{
  return match->setup.n_players > 1 && !adi_match_is_duel (match);
}

gboolean
adi_match_is_race (const AdiMatch *match)
{
  return match->setup.n_players == 2 && adi_match_shares_round (match);
}

int
adi_match_get_winner (const AdiMatch *match)
{
  return match->winner;
}

gboolean
adi_match_is_won_by_person (const AdiMatch *match)
{
  return match->winner != ADI_NOBODY && match->setup.seats[match->winner].rival == ADI_RIVAL_NONE;
}

guint
adi_match_get_turn_player (const AdiMatch *match, guint turn)
{
  return (match->setup.first + turn) % match->setup.n_players;
}

GStrv
adi_match_get_guesses (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  g_autoptr (GStrvBuilder) guesses = g_strv_builder_new ();

  for (guint i = 0; i < adi_view_count_turns (view); i++)
    if (adi_match_is_duel (match) || adi_match_get_turn_player (match, i) == player)
      g_strv_builder_add (guesses, adi_view_get_turn (view, i)->guess);
  return g_strv_builder_end (guesses);
}

guint
adi_match_count_moves (const AdiMatch *match)
{
  return match->moves->len;
}

const AdiMove *
adi_match_get_move (const AdiMatch *match, guint index)
{
  return &g_array_index (match->moves, AdiMove, index);
}

const AdiMatchSetup *
adi_match_get_setup (const AdiMatch *match)
{
  return &match->setup;
}
