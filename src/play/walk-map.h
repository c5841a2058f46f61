#pragma once

#include "stop.h"

/* Where a player stands on a game's path. */

typedef enum {
  ADI_PLACE_AHEAD, /* Opening it starts a trial, to skip ahead. */
  ADI_PLACE_OPEN,
  ADI_PLACE_NEXT,
  ADI_PLACE_MASTERED, /* Its sticker is earned. */
} AdiPlaceState;

typedef struct {
  const AdiStop *stop;
  AdiPlaceState state;
  const char *title;
  char *name;    /* For a screen reader: its number, title and state. */
  char *sticker; /* Art: "stickers/" and the stop's id. */
  guint step;    /* Of ADI_TOP_STEP. */
} AdiPlace;

typedef struct {
  AdiPlace places[ADI_MAX_STOPS];
  guint n_places;
  guint n_stickers;
  const AdiStop *next; /* NULL when every stop is mastered. */
  gboolean is_new;     /* The player has never answered a puzzle of this game. */
  gboolean has_daily;  /* The game has the padlock of the day. */
  gboolean daily_solved;
} AdiMap;

/* @ideas has one for each stop of @game. */
AdiMap *adi_map_new (const AdiGame *game, const AdiIdea *ideas);
void adi_map_free (AdiMap *map);

char *adi_map_get_sticker (const AdiStop *stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiMap, adi_map_free)
