#pragma once

#include "puzzle.h"

/* One puzzle and what a child has done to it so far. */

#define ADI_EMPTY_SLOT (-1)

typedef struct {
  AdiPuzzle puzzle;
  guint32 picked; /* A bit for each choice, where the answer has no slots. */
  guint32 wrong;  /* The choices that were shown to be wrong, or else the slots. */
  int slots[ADI_MAX_CHOICES];
  guint typed;   /* The start of a number that may have more digits, or 0. */
  guint crossed; /* The notebook, with a bit for each digit. */
  guint circled;
  AdiProof proof; /* Of the last wrong answer or hint. It points at nothing before one. */
  guint hints;
  guint32 hinted; /* The choices that a hint points at. */
  gboolean missed;
  gboolean solved;
} AdiSlate;

typedef enum {
  ADI_SLATE_REFUSED, /* It is no move here, and nothing has changed. */
  ADI_SLATE_MALFORMED,
  ADI_SLATE_CHANGED,
  ADI_SLATE_NO_SUCH_NUMBER, /* The one that was typed is not on offer. It costs nothing. */
  ADI_SLATE_REMINDED,       /* The first hint, which only points at the rows that matter. */
  ADI_SLATE_DEDUCED,        /* A hint with a proof, which is now in the notebook. */
  ADI_SLATE_POINTED,        /* A hint that points at a choice. */
  ADI_SLATE_WRONG,
  ADI_SLATE_GOES_ON,
  ADI_SLATE_SOLVED,
} AdiSlateEvent;

void adi_slate_start (AdiSlate *slate, const AdiPuzzle *puzzle);

/* Works the puzzle out, as an example. A search stops after its first guess. */
void adi_slate_demonstrate (AdiSlate *slate);

/* Plays one of the moves on a puzzle that walk.h lists. */
AdiSlateEvent adi_slate_play (AdiSlate *slate, const char *verb, const char *argument);

/* Whether one tap is a whole answer, so that there is nothing to check. */
gboolean adi_slate_takes_one_tap (const AdiSlate *slate);
gboolean adi_slate_can_check (const AdiSlate *slate);
gboolean adi_slate_can_tap (const AdiSlate *slate, guint choice);

/* Whether the rows have closed the door at @choice, in a puzzle that does not ask for that. */
gboolean adi_slate_is_closed (const AdiSlate *slate, guint choice);
