#pragma once

#include "class-state.h"

/* A pupil who has the turn and lets this long pass is stuck. */
#define ADI_STUCK_AFTER_SECONDS 60
#define ADI_PODIUM_PLACES 3

typedef enum {
  ADI_STANDING_AWAY,
  ADI_STANDING_CHOOSING,
  ADI_STANDING_WALKING, /* On the path. */
  ADI_STANDING_IN_TASK,
  ADI_STANDING_UNPAIRED,
  ADI_STANDING_PLAYING,
  ADI_STANDING_FINISHED, /* With no win, or with a result that is still hidden. */
  ADI_STANDING_WON,
  /* After a challenge, all who played look alike, so that no card points at who lost. */
  ADI_STANDING_TOOK_PART,
  ADI_STANDING_LATE,
} AdiStandingKind;

/* What the teacher's window may show of a pupil's round: no letter, digit or reply is in it. */
typedef struct {
  AdiStandingKind kind;
  const AdiGame *game; /* NULL with no round. */
  guint attempts;
  const AdiPupil *rival; /* NULL outside a duel. */
  gboolean is_stuck;     /* For the teacher's eyes alone. */
  guint items_left;      /* In a task. */
} AdiStanding;

/* @now is monotonic. In a task, the gradebook alone says who has finished and who needs help. */
AdiStanding adi_class_get_standing (const AdiClass *class, AdiPupil *pupil, gint64 now);
