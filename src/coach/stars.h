#pragma once

#include "match.h"
#include "tip.h"

#define ADI_MAX_STARS 3

typedef enum {
  ADI_STARS_NOT_JUDGED, /* The computer did the guessing. There are no stars. */
  ADI_STARS_GAVE_UP,
  ADI_STARS_MANY_FAULTS,
  ADI_STARS_FEW_FAULTS,
  ADI_STARS_ONLY_HINTS, /* They uncovered the whole word. */
  ADI_STARS_HELPED,
  ADI_STARS_TOO_SHORT, /* It was over before any move called for thought. */
  ADI_STARS_GOT_AWAY,  /* No move was at fault, but the chances ran out. */
  ADI_STARS_NEARLY_FLAWLESS,
  ADI_STARS_FLAWLESS,
} AdiStarsReason;

typedef struct {
  const AdiGame *game;
  guint count; /* From 1 to ADI_MAX_STARS, unless the round is not judged. */
  AdiStarsReason reason;
  AdiTip fault; /* With faults, the tip for the first of the worst. */
} AdiStars;

/* The stars that @seat's reasoning earns in a finished match, whatever its luck. This is cheap. */
AdiStars adi_stars_judge (const AdiMatch *match, guint seat);
