#include "match.h"

#include "error.h"
#include "letters.h"

#define EASY_HINTS 1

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
         (setup->n_rounds == 1 || setup->n_rounds == setup->n_players) &&
         (setup->mode != ADI_MODE_WRITE || setup->rounds[0].game->score_written != NULL);
}

AdiMode
adi_match_setup_infer_mode (const AdiMatchSetup *setup)
{
  if (setup->rounds[0].secret == NULL)
    return ADI_MODE_COMPUTER_GUESSES;
  if (setup->n_players == 1)
    return ADI_MODE_ALONE;
  if (setup->seats[1].rival != ADI_RIVAL_NONE)
    return setup->n_rounds > 1 ? ADI_MODE_DUEL_COMPUTER : ADI_MODE_RACE_COMPUTER;
  return setup->n_players == 2 ? ADI_MODE_TWO_PEOPLE : ADI_MODE_TEAMS;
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
    match->setup.rounds[i].written = setup->mode == ADI_MODE_WRITE;
    match->rounds[i] = adi_round_new (&match->setup.rounds[i], error);
    if (match->rounds[i] == NULL)
      return NULL;
    match->setup.rounds[i] = *adi_round_get_setup (match->rounds[i]);
  }
  return g_steal_pointer (&match);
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
adi_match_set_pictured (AdiMatch *match, gboolean pictured)
{
  for (guint i = 0; i < match->setup.n_rounds; i++) {
    match->setup.rounds[i].pictured = pictured;
    adi_round_set_pictured (match->rounds[i], pictured);
  }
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

gboolean
adi_match_play (AdiMatch *match, guint player, const char *move, GError **error)
{
  g_autofree char *text = adi_letters_clean (move, error);
  AdiMove accepted = { .player = player };
  const AdiView *view;
  guint turns_before;

  if (text == NULL)
    return FALSE;
  if (adi_match_is_over (match))
    return adi_refuse (error, ADI_ERROR_ROUND_OVER);
  if (player >= match->setup.n_players ||
      (player != match->current && g_str_has_prefix (text, "guess")))
    return adi_refuse (error, ADI_ERROR_NOT_YOUR_TURN);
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

AdiMode
adi_match_get_mode (const AdiMatch *match)
{
  return match->setup.mode;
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

gboolean
adi_match_is_own_turn (const AdiMatch *match, guint player, guint turn)
{
  return adi_match_is_duel (match) || adi_match_get_turn_player (match, turn) == player;
}

GStrv
adi_match_get_guesses (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  g_autoptr (GStrvBuilder) guesses = g_strv_builder_new ();

  for (guint i = 0; i < adi_view_count_turns (view); i++)
    if (adi_match_is_own_turn (match, player, i))
      g_strv_builder_add (guesses, adi_view_get_turn (view, i)->guess);
  return g_strv_builder_end (guesses);
}

guint
adi_match_count_attempts (const AdiMatch *match, guint player)
{
  guint attempts = 0;

  for (guint i = 0; i < adi_view_count_turns (adi_match_get_view (match, player)); i++)
    attempts += adi_match_is_own_turn (match, player, i);
  return attempts;
}

guint
adi_match_count_hints (const AdiMatch *match, guint player)
{
  guint asked = 0;

  for (guint i = 0; i < match->moves->len; i++) {
    const AdiMove *move = adi_match_get_move (match, i);

    asked += move->player == player &&
             (g_str_equal (move->text, "hint") || g_str_equal (move->text, "uncover"));
  }
  return MIN (asked, adi_match_get_view (match, player)->hints);
}

AdiEase
adi_match_rate (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  AdiEase ease = view->game->rate (view, adi_match_count_attempts (match, player));

  if (ease == ADI_EASE_HARD)
    return ease;
  /* That a rival was quicker, or gave up, says little about the player. */
  if (match->winner == ADI_NOBODY)
    return adi_match_get_move (match, match->moves->len - 1)->player == player ? ADI_EASE_HARD
                                                                               : ADI_EASE_FAIR;
  return match->winner == (int) player && adi_match_count_hints (match, player) <= EASY_HINTS
             ? ease
             : ADI_EASE_FAIR;
}

guint
adi_match_get_score (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  gboolean won = match->winner == (int) player;
  guint score = match->setup.seats[player].score;

  if (match->setup.mode != ADI_MODE_TEAMS)
    return score + won;
  for (guint i = 0; i + won < adi_view_count_turns (view); i++)
    score += adi_match_is_own_turn (match, player, i) && view->game->earns_point (view, i);
  return score + won * ADI_POINTS_FOR_SECRET;
}

gboolean
adi_match_ends_contest (const AdiMatch *match)
{
  return match->setup.contest_played + 1 == match->setup.contest_length;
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

guint
adi_match_get_place (const AdiMatch *match, guint player)
{
  guint place = 1;

  for (guint other = 0; other < adi_match_count_players (match); other++)
    place += adi_match_get_score (match, other) > adi_match_get_score (match, player);
  return place;
}
