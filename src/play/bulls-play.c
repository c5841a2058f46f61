#include "game-play.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random code"), N_ ("Take all the time you need") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend sets it"), N_ ("No peeking!") },
  { ADI_MODE_DUEL_COMPUTER, "trophy", N_ ("Duel with the computer"),
    N_ ("A code each: who is first?") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the code")),
  ADI_CARD_TEAMS,
  { 0 },
};

const AdiGamePlay adi_bulls_play = { .modes = modes };
