#include "modes.h"

#include "choices.h"

#include <glib/gi18n.h>

#define COMPUTER_GUESSES(detail)                                                                   \
  {                                                                                                \
    ADI_MODE_COMPUTER_GUESSES, "robot", N_ ("The computer guesses"), detail                        \
  }
#define TEAMS                                                                                      \
  {                                                                                                \
    ADI_MODE_TEAMS, "teams", N_ ("In teams"), N_ ("From 2 to 6 teams take turns")                  \
  }

static const AdiModeCard hangman_modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random word"), N_ ("A surprise from the theme") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend writes it"), N_ ("No peeking!") },
  COMPUTER_GUESSES (N_ ("You think of the word")),
  TEAMS,
  { 0 },
};

static const AdiModeCard bulls_modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random code"), N_ ("Take all the time you need") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend sets it"), N_ ("No peeking!") },
  { ADI_MODE_DUEL_COMPUTER, "trophy", N_ ("Duel with the computer"),
    N_ ("A code each: who is first?") },
  COMPUTER_GUESSES (N_ ("You think of the code")),
  TEAMS,
  { 0 },
};

static const AdiModeCard number_modes[] = {
  { ADI_MODE_RACE_COMPUTER, "trophy", N_ ("Race the computer"),
    N_ ("Whoever finds it first wins") },
  { ADI_MODE_TWO_PEOPLE, "friend", N_ ("Two people"), N_ ("Take turns at this keyboard") },
  { ADI_MODE_ALONE, "star", N_ ("No rival"), N_ ("In as few attempts as you can") },
  COMPUTER_GUESSES (N_ ("You think of the number")),
  TEAMS,
  { 0 },
};

const AdiModeCard *
adi_modes_get (const AdiGame *game)
{
  static const AdiModeCard *const modes[ADI_N_GAMES] = { hangman_modes, bulls_modes, number_modes };

  return modes[adi_game_get_index (game)];
}

AdiDealer
adi_mode_plan (const AdiModeCard *mode, const AdiGame *game, AdiLevel level, AdiSession *session)
{
  AdiDealer plan = {
    .game = game,
    .level = level,
    .seats = { { .name = adi_session_get_owner_name (session) } },
    .n_players = 1,
    .duel = mode->kind == ADI_MODE_DUEL_COMPUTER,
  };

  if (plan.duel || mode->kind == ADI_MODE_RACE_COMPUTER)
    plan.seats[plan.n_players++].rival = adi_choice_get_rival ();
  return plan;
}
