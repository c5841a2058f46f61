#pragma once

#include "players.h"

/* How a player stands at one stop of the path. path/mastery.h gives the steps their meaning. */
typedef struct {
  guint tried;
  guint solved; /* Right the first time. */
  guint step;
  guint best;         /* The highest step so far. */
  gint64 mastered_at; /* In the unit of adi_path_ideas_get_time(), or 0. */
  gint64 seen_at;
} AdiIdea;

gint64 adi_path_ideas_get_time (void);

/* All zeros for a stop that @player has not tried. */
AdiIdea adi_path_ideas_get (AdiProgress *progress, gint64 player, const char *stop);
void adi_path_ideas_set (AdiProgress *progress, gint64 player, const char *stop,
                         const AdiIdea *idea);
