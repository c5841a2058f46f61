#pragma once

#include "view.h"

/* How a guess goes against an earlier reply. Within a game, the easiest to see comes first. */
typedef enum {
  ADI_OVERSIGHT_NONE,
  ADI_OVERSIGHT_REPEATED,
  ADI_OVERSIGHT_ABSENT_DIGIT, /* The symbol was in an attempt with no bulls and no cows. */
  ADI_OVERSIGHT_SAME_PLACE,   /* The symbol is where it was in an attempt with no bulls. */
  ADI_OVERSIGHT_DIGIT_COUNT,  /* It keeps too many or too few of that attempt's digits. */
  ADI_OVERSIGHT_BULL_COUNT,   /* It keeps too many or too few in their places. */
  ADI_OVERSIGHT_OUT_OF_RANGE,
  ADI_OVERSIGHT_WORD_LENGTH, /* This one rests on the blanks, and on no turn. */
  ADI_OVERSIGHT_ABSENT_LETTER,
  ADI_OVERSIGHT_LETTER_PLACES,
} AdiOversightKind;

typedef struct {
  AdiOversightKind kind;
  guint turn;   /* The earlier turn. */
  guint symbol; /* A digit's value. */
  guint wanted; /* For the counts and the length: what the replies ask for, and what it has. */
  guint found;
} AdiOversight;
