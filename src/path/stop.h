#pragma once

#include "game.h"
#include "marks.h"

typedef struct _AdiPuzzle AdiPuzzle;

#define ADI_N_DIFFICULTIES 3
#define ADI_MAX_STOPS 12

/* One idea of a game's path. */
typedef struct {
  /* It stands in commands, tasks and saved progress, so it never changes. No two games share one.
   */
  const char *id;
  const AdiGame *game;
  /* Fills in a blank puzzle at its difficulty. FALSE asks for another try. */
  gboolean (*propose) (AdiPuzzle *puzzle, GRand *rand);
  guint variant;    /* Tells apart the stops that share a generator. */
  gboolean lengthy; /* Its puzzles take long and cannot be won by luck, so each counts double. */
  gboolean daily;   /* The puzzle of the day is one of these. */
  guint example; /* The line of `adivina-cli puzzles --seed 3`, from 0, that shows its idea best. */
} AdiStop;

typedef struct {
  const AdiStop *stops;
  guint n_stops;
} AdiGamePath;

const AdiGamePath *adi_game_get_path (const AdiGame *game);

guint adi_path_count_stops (const AdiGame *game);
const AdiStop *adi_path_get_stop (const AdiGame *game, guint index);

/* The stop that @game's puzzle of the day comes from, or NULL if the game has none. */
const AdiStop *adi_path_get_daily_stop (const AdiGame *game);

/* NULL when no game has such a stop. */
const AdiStop *adi_stop_find (const char *id);

/* Its place in its game's path, from 0. */
guint adi_stop_get_index (const AdiStop *stop);

/* A player climbs a stop's ladder: one step up for a puzzle that is right the first time, and three
 * down for one that is not. The two balance where three in four are right, and the step sets the
 * difficulty. Whoever reaches the top has mastered the stop, for good. */

#define ADI_TOP_STEP 7

guint adi_mastery_get_difficulty (const AdiIdea *idea);

/* Counts one fact of @stop, and climbs by it. */
void adi_mastery_add (AdiIdea *idea, const AdiStop *stop, const AdiFact *fact);

/* How many of the hardest puzzles in a row show that a player already knows @stop. */
guint adi_mastery_count_trial (const AdiStop *stop);
