#pragma once

#include "pupil.h"

/* A pupil who has the turn and lets this long pass is stuck. */
#define ADI_STUCK_AFTER_SECONDS 60

typedef enum {
  ADI_STANDING_CHOOSING,
  ADI_STANDING_UNPAIRED,
  ADI_STANDING_PLAYING,
  ADI_STANDING_STUCK,
  ADI_STANDING_FINISHED, /* With no win, or with a result that is still hidden. */
  ADI_STANDING_WON,
} AdiStandingKind;

#define ADI_N_STANDINGS 6

/* All that the projector may show of a pupil's round: no letter, digit or reply is in it. */
typedef struct {
  AdiStandingKind kind;
  const AdiGame *game; /* NULL with no round. */
  guint attempts;
  const char *rival; /* The pupil owns it. NULL outside a duel. */
} AdiStanding;

/* @now is monotonic. */
AdiStanding adi_pupil_get_standing (const AdiPupil *pupil, gint64 now);
