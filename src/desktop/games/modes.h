#pragma once

#include "session.h"

/* One way to play a game. The title and the detail are still to be translated. */
typedef struct {
  AdiMode kind;
  const char *picture;
  const char *title;
  const char *detail;
} AdiModeCard;

/* The modes of @game, the usual one first, up to one with no title. */
const AdiModeCard *adi_modes_get (const AdiGame *game);

/* Seats the session's owner, and the chosen rival if the mode has one. */
AdiDealer adi_mode_plan (const AdiModeCard *mode, const AdiGame *game, AdiLevel level,
                         AdiSession *session);
