#pragma once

#include "judgement.h"
#include "match.h"
#include "strategy.h"

/* What the coach knows of one game. Each ID-coach.c fills one in. */
typedef struct {
  char *(*choose) (const AdiStrategy *strategy, const AdiView *view, GRand *rand);
  guint (*count_secrets) (const AdiStrategy *strategy, const AdiView *view, guint n_turns);
  AdiOversight (*find_oversight) (const AdiView *view, guint turn);
  /* Searches no dictionary and lists no secrets, since it runs for every move of a class. */
  AdiJudgement (*judge) (const AdiView *view, guint turn, gboolean against_perfect);
  /* The rest is optional, and for a finished round. This lesson comes before any other. */
  AdiLesson (*find_misspelling) (const AdiView *view, guint turn, const AdiStrategy *context);
  /* A habit of the whole round to mend, when no move was at fault. */
  AdiLesson (*find_habit) (const AdiView *view, gboolean won);
  /* Whether the level played no part in the round. */
  gboolean (*lacks_level) (const AdiView *view);
  /* Whether the player knew the secret all along, so that there was nothing to rule out. */
  gboolean (*was_told) (const AdiView *view);
} AdiGameCoach;

const AdiGameCoach *adi_game_get_coach (const AdiGame *game);

/* How many secrets are still possible after the first @n_turns of @view. */
guint adi_candidates_count (const AdiStrategy *strategy, const AdiView *view, guint n_turns);

/* Checks the guess of @turn against the turns before it. Every guess that could not have been the
 * secret has an oversight, but for a single letter, which is no claim about the word. */
AdiOversight adi_oversight_find (const AdiView *view, guint turn);

/* Whether @seat races the perfect player, the only rival that punishes a careless split. */
gboolean adi_coach_faces_perfect (const AdiMatch *match, guint seat);

/* Whether @seat made that turn of its view. */
gboolean adi_coach_is_own_turn (const AdiMatch *match, guint seat, guint turn);

/* Judges a turn of @seat's view. */
AdiJudgement adi_coach_judge (const AdiMatch *match, guint seat, guint turn);
