#pragma once

#include "session.h"

typedef enum {
  ADI_MODE_ALONE,
  ADI_MODE_FRIEND_SETS_SECRET,
  ADI_MODE_RACE_COMPUTER,
  ADI_MODE_DUEL_COMPUTER,
  ADI_MODE_TWO_PEOPLE,
  ADI_MODE_COMPUTER_GUESSES,
  ADI_MODE_TEAMS,
} AdiModeKind;

/* One way to play a game. The title and the detail are still to be translated. */
typedef struct {
  AdiModeKind kind;
  const char *picture;
  const char *title;
  const char *detail;
} AdiMode;

/* The modes of @game, the usual one first, up to one with no title. */
const AdiMode *adi_modes_get (const AdiGame *game);

/* Seats the session's owner, and the chosen rival if the mode has one. */
AdiDealer adi_mode_plan (const AdiMode *mode, const AdiGame *game, AdiLevel level,
                         AdiSession *session);
