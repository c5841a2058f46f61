#pragma once

#include "oversight.h"
#include "strategy.h"
#include "tip.h"

/* A way in which the guess of a turn may call for a tip. */
typedef struct {
  gboolean (*applies) (const AdiStrategy *context, const AdiView *view, guint turn);
  AdiTip tip;
} AdiFlaw;

/* What the coach knows of one game. Each ID-coach.c fills one in. */
typedef struct {
  char *(*choose) (const AdiStrategy *strategy, const AdiView *view, GRand *rand);
  guint (*count_secrets) (const AdiStrategy *strategy, const AdiView *view, guint n_turns);
  AdiOversight (*find_oversight) (const AdiView *view, guint turn);
  AdiTip oversight_tip;
  AdiFlaw flaws[2]; /* Lesser than an oversight, the costliest first. Some may be empty. */
  /* Optional: finds a habit of the whole round to mend. */
  gboolean (*find_habit) (const AdiView *view, gboolean won, AdiTip *tip);
  /* Optional: whether the level played no part in this round. */
  gboolean (*lacks_level) (const AdiView *view);
  gboolean can_race; /* Two players at one round gain nothing by ruling out many. */
} AdiGameCoach;

const AdiGameCoach *adi_game_get_coach (const AdiGame *game);

/* How many secrets are still possible after the first @n_turns of @view. */
guint adi_candidates_count (const AdiStrategy *strategy, const AdiView *view, guint n_turns);

/* Checks the guess of @turn against the turns before it. Every guess that could not have been the
 * secret has an oversight, but for a single letter, which is no claim about the word. */
AdiOversight adi_oversight_find (const AdiView *view, guint turn);
