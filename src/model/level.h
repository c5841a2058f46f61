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

/* A way to play a game. Each game offers some of them. */
typedef enum {
  ADI_MODE_ALONE,
  ADI_MODE_FRIEND_SETS_SECRET,
  ADI_MODE_RACE_COMPUTER,
  ADI_MODE_DUEL_COMPUTER,
  ADI_MODE_TWO_PEOPLE,
  ADI_MODE_COMPUTER_GUESSES,
  ADI_MODE_TEAMS,
  ADI_MODE_WRITE, /* The child hears the word and spells it whole. */
} AdiMode;

/* The ids stand in commands and files, so they never change. */
const char *adi_level_get_id (AdiLevel level);
gboolean adi_level_parse (const char *id, AdiLevel *level);
const char *adi_rival_get_id (AdiRival rival);
gboolean adi_rival_parse (const char *id, AdiRival *rival);
const char *adi_mode_get_id (AdiMode mode);
gboolean adi_mode_parse (const char *id, AdiMode *mode);
