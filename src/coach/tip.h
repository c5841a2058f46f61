#pragma once

#include <glib.h>

/* The one thing to try next time. */
typedef enum {
  ADI_TIP_NONE,
  ADI_TIP_CHECK_REPLIES, /* These six are about one move. */
  ADI_TIP_STAY_IN_RANGE,
  ADI_TIP_HALVE,
  ADI_TIP_LEAVE_EVEN,
  ADI_TIP_COMMON_LETTERS,
  ADI_TIP_MIND_SPELLING,
  ADI_TIP_ASK_FOR_HINTS,
  ADI_TIP_VOWELS_FIRST,
  ADI_TIP_THINK_OF_WORDS,
  ADI_TIP_USE_NOTEBOOK,
  ADI_TIP_KEEP_GOING,
  ADI_TIP_BAD_LUCK,
  ADI_TIP_FEWER_HINTS,
  ADI_TIP_HARDER_LEVEL,
  ADI_TIP_TEACH_SOMEONE,
} AdiTip;

typedef struct {
  AdiTip tip;
  const char *stop; /* The id of the stop of the path that teaches it, or NULL. */
} AdiLesson;
