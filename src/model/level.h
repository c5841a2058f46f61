#pragma once

#include <glib.h>

typedef enum {
  ADI_LEVEL_EASY,
  ADI_LEVEL_NORMAL,
  ADI_LEVEL_HARD,
} AdiLevel;

#define ADI_N_LEVELS 3

/* How well the computer plays. A player with ADI_RIVAL_NONE is a person. */
typedef enum {
  ADI_RIVAL_NONE,
  ADI_RIVAL_BEGINNER,
  ADI_RIVAL_GOOD,
  ADI_RIVAL_PERFECT,
} AdiRival;

/* The ids stand in commands and files, so they never change. */
const char *adi_level_get_id (AdiLevel level);
gboolean adi_level_parse (const char *id, AdiLevel *level);
const char *adi_rival_get_id (AdiRival rival);
gboolean adi_rival_parse (const char *id, AdiRival *rival);
