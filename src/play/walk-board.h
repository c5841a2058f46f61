#pragma once

#include "news.h"

/* All that a front end draws of a stop, the same for every game. From top to bottom: the title and
 * the progress, the prompt, the picture, the rows, the line, the slots, the choices, the owl and
 * the actions. Texts are translated and plain. Art is a name under resources/art, without ".svg".
 */

#define ADI_MAX_SIGNS 4

typedef enum {
  ADI_LOOK_TILE,
  ADI_LOOK_DOOR,
  ADI_LOOK_LETTER, /* A letter of a word, with no frame, so that long words fit. */
  ADI_LOOK_SLOT,   /* A gap, empty or filled. */
  ADI_LOOK_ACTION, /* A button with its sign and its text. */
  ADI_LOOK_MAIN_ACTION,
} AdiLook;

typedef enum {
  ADI_STATE_PLAIN,
  ADI_STATE_PICKED,  /* Chosen, or circled. */
  ADI_STATE_CROSSED, /* Crossed out, or a closed door. */
  ADI_STATE_SPENT,   /* In a slot already, or not on offer. */
  ADI_STATE_RIGHT,
  ADI_STATE_WRONG,
} AdiPieceState;

typedef struct {
  AdiLook look;
  AdiPieceState state;
  gboolean pointed;
  char *text;          /* Empty in an empty slot, and where the signs are the piece's whole face. */
  const char *picture; /* An emoji that is drawn in the place of the text, or NULL. */
  const char *signs[ADI_MAX_SIGNS + 1]; /* Art, up to a NULL. Beside a text or picture, a badge. */
  char *name;                           /* For a screen reader, with its state. */
  char *move;                           /* What a tap plays. NULL when it cannot be tapped. */
} AdiPiece;

/* Any string may be NULL. */
typedef struct {
  const char *label; /* «Secreto», before the pieces. */
  const char *picture;
  const char *clue;  /* Above the pieces. */
  GPtrArray *pieces; /* Of AdiPiece. Rows of the same length line up in columns. */
  const char *signs[ADI_MAX_SIGNS + 1]; /* The reply as art, after the pieces. */
  char *reply;                          /* And in words. */
  gboolean secret;                      /* It is the secret, or could be. */
  gboolean pointed;
  char *name; /* The whole row, for a screen reader. */
} AdiWalkRow;

/* The numbers from low to high are left, of those from min to max. There is none if max is 0. */
typedef struct {
  int min;
  int max;
  int low;
  int high;
} AdiWalkLine;

typedef enum {
  ADI_PHASE_SHOW, /* A worked example. Nothing but the actions can be tapped. */
  ADI_PHASE_ASK,
  ADI_PHASE_SOLVED,
  ADI_PHASE_REST, /* The stop is over. There are no rows, and there may be a sticker. */
} AdiPhase;

typedef struct {
  AdiPhase phase;
  guint serial; /* It changes when the board shows another puzzle. */
  char *title;
  guint step; /* Of n_steps, which is 0 when there is no progress to show. It never goes down. */
  guint n_steps;
  char *prompt;
  const char *sign; /* Art that says what the prompt asks, for whoever cannot read it, or NULL. */
  const char *picture; /* A large emoji, or NULL. */
  char *sticker;       /* The art of the one just earned, or NULL. */
  GPtrArray *rows;     /* Of AdiWalkRow. */
  AdiWalkLine line;
  /* Of AdiPiece. Any may be empty: a word's slots, and some choices, stand in the rows instead. */
  GPtrArray *slots;
  GPtrArray *choices;
  GPtrArray *actions; /* The main one, if there is one, comes first. */

  char *bubble; /* What the owl says. It may be empty. */
  AdiMood mood;
  AdiCue cue;         /* The sound of the last move. */
  char *aloud;        /* Spanish words for a voice to say on request, or NULL. */
  char *how_to_type;  /* The form of "answer TEXT", or NULL with no puzzle. */
  char *announcement; /* What the last move changed, for a screen reader. */
} AdiWalkBoard;

AdiWalkBoard *adi_walk_board_new (void);
void adi_walk_board_free (AdiWalkBoard *board);

AdiWalkRow *adi_walk_board_add_row (AdiWalkBoard *board);

/* Adds a piece with a copy of @text, and no name yet. */
AdiPiece *adi_pieces_add (GPtrArray *pieces, AdiLook look, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiWalkBoard, adi_walk_board_free)
