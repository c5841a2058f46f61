#pragma once

#include "board.h"
#include "walk-slate.h"

/* All that a front end draws of a stop, the same for every game. From top to bottom: the title and
 * the trail, the prompt, the picture, the rows, the line, the slots, the choices, the owl and
 * the actions. */

typedef enum {
  ADI_PHASE_SHOW, /* A worked example. Nothing but the actions can be tapped. */
  ADI_PHASE_ASK,
  ADI_PHASE_SOLVED,
  ADI_PHASE_REST, /* The stop is over. There are no rows, and there may be a sticker. */
} AdiPhase;

/* What a right answer makes happen: art in three layers, of which style sheets move one by its id.
 */
typedef struct {
  const char *id; /* "pen", "padlock", "door" or "house". NULL when nothing happens. */
  const char *back;
  const char *figures[ADI_MAX_SIGNS + 1]; /* Side by side, up to a NULL. */
  const char *front;
} AdiAct;

/* The player's way through a stop. Her face never walks back. */
typedef struct {
  guint step;
  guint n_steps;    /* 0 when there is no way to show. */
  const char *face; /* Art, */
  char *goal;       /* as is the stop's landmark, which is a shadow until the last step. */
} AdiTrail;

typedef struct {
  AdiPhase phase;
  guint serial; /* It changes when the board shows another puzzle. */
  char *title;
  AdiTrail trail;
  char *prompt;
  const char *sign; /* Art that says what the prompt asks, for whoever cannot read it, or NULL. */
  const char *picture; /* A large emoji, or NULL. */
  char *sticker;       /* The art of the one just earned, or NULL. */
  char *landmark;      /* And of what its stop adds to the map, or of the world that it ends. */
  GPtrArray *rows;     /* Of AdiBoardRow. */
  AdiBoardLine line;
  /* Of AdiPiece. Any may be empty: a word's slots, and some choices, stand in the rows instead. */
  GPtrArray *slots;
  GPtrArray *choices;
  GPtrArray *actions; /* The main one, if there is one, comes first. */

  AdiAct act;
  char *bubble; /* What the owl says. It may be empty. */
  AdiMood mood;
  AdiCue cue;         /* The sound of the last move. */
  char *aloud;        /* Spanish words for a voice to say on request, or NULL. */
  char *how_to_type;  /* The form of "answer TEXT", or NULL with no puzzle. */
  char *announcement; /* What the last move changed, for a screen reader. */
} AdiWalkBoard;

AdiWalkBoard *adi_walk_board_new (void);
void adi_walk_board_free (AdiWalkBoard *board);

/* Lays out the prompt, rows, slots and choices of @slate on @board, whose phase is set. */
void adi_walk_board_lay_out (AdiWalkBoard *board, const AdiSlate *slate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiWalkBoard, adi_walk_board_free)
