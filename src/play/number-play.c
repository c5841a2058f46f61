#include "game-play.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_RACE_COMPUTER, "trophy", N_ ("Race the computer"),
    N_ ("Whoever finds it first wins") },
  { ADI_MODE_TWO_PEOPLE, "friend", N_ ("Two people"), N_ ("Take turns at this keyboard") },
  { ADI_MODE_ALONE, "star", N_ ("No rival"), N_ ("In as few attempts as you can") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the number")),
  ADI_CARD_TEAMS,
  { 0 },
};

const AdiGamePlay adi_number_play = { .modes = modes };
