#pragma once

#include "round.h"

/* Players who take turns, either at one shared round (alone, a race, teams) or at a round each (a
 * duel). The first right guess wins. Front ends hold a match even for one player, so that one
 * thing is played, saved and replayed. */
typedef struct _AdiMatch AdiMatch;

#define ADI_MAX_PLAYERS 6
#define ADI_NOBODY (-1)
#define ADI_POINTS_FOR_SECRET 3

typedef struct {
  const char *name; /* NULL for the computer and for a guest: src/text names those. */
  AdiRival rival;
  guint score; /* From the matches before this one: the wins, or a team's points. */
} AdiSeat;

typedef struct {
  AdiSetup rounds[ADI_MAX_PLAYERS];
  guint n_rounds; /* 1, or as many as the players. */
  AdiSeat seats[ADI_MAX_PLAYERS];
  guint n_players;
  guint first;
  AdiMode mode;
  /* Teams play a contest: this is match number contest_played + 1 of contest_length. */
  guint contest_length;
  guint contest_played;
} AdiMatchSetup;

/* The mode of a match that was saved without one. */
AdiMode adi_match_setup_infer_mode (const AdiMatchSetup *setup);

typedef struct {
  guint player;
  char *text;
} AdiMove;

AdiMatch *adi_match_new (const AdiMatchSetup *setup, GError **error);
/* An independent match in the same state, made by replay. */
AdiMatch *adi_match_copy (const AdiMatch *match);
void adi_match_free (AdiMatch *match);
void adi_match_set_pictured (AdiMatch *match, gboolean pictured);

/* Plays one of the moves in round.h. A guess waits for the player's turn; other moves do not. */
gboolean adi_match_play (AdiMatch *match, guint player, const char *move, GError **error);

const AdiView *adi_match_get_view (const AdiMatch *match, guint player);
gboolean adi_match_is_over (const AdiMatch *match);
guint adi_match_count_players (const AdiMatch *match);
const AdiSeat *adi_match_get_seat (const AdiMatch *match, guint player);
gboolean adi_match_is_duel (const AdiMatch *match);
AdiMode adi_match_get_mode (const AdiMatch *match);

/* The player who guesses next. */
guint adi_match_get_current (const AdiMatch *match);

/* The person at the keyboard: the one whose turn it is, else the first person, else seat 0. */
guint adi_match_get_person (const AdiMatch *match);

/* Whether the next move is a guess of the computer's. */
gboolean adi_match_awaits_computer (const AdiMatch *match);

/* Whether several players take turns at one round. A race is two of them. */
gboolean adi_match_shares_round (const AdiMatch *match);
gboolean adi_match_is_race (const AdiMatch *match);

/* The player who guessed right, or ADI_NOBODY. */
int adi_match_get_winner (const AdiMatch *match);
gboolean adi_match_is_won_by_person (const AdiMatch *match);

/* Who made turn number @turn, from 0, of a shared round. */
guint adi_match_get_turn_player (const AdiMatch *match, guint turn);

/* Whether the player made that turn of their view. */
gboolean adi_match_is_own_turn (const AdiMatch *match, guint player, guint turn);

/* The player's guesses, oldest first. */
GStrv adi_match_get_guesses (const AdiMatch *match, guint player);
guint adi_match_count_attempts (const AdiMatch *match, guint player);
guint adi_match_count_hints (const AdiMatch *match, guint player);

/* How a finished match went for the player. */
AdiEase adi_match_rate (const AdiMatch *match, guint player);

/* The seat's score with this match counted so far: a win, or a team's points for its good guesses
 * and for the last one. */
guint adi_match_get_score (const AdiMatch *match, guint player);

/* One more than the players who are ahead of this one. */
guint adi_match_get_place (const AdiMatch *match, guint player);

/* Whether it is the last match of the teams' contest. */
gboolean adi_match_ends_contest (const AdiMatch *match);

/* The accepted moves, oldest first. With the setup, they are all that a save needs. */
guint adi_match_count_moves (const AdiMatch *match);
const AdiMove *adi_match_get_move (const AdiMatch *match, guint index);

/* This holds the secrets: it is for saving the match, never for showing it. */
const AdiMatchSetup *adi_match_get_setup (const AdiMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiMatch, adi_match_free)
