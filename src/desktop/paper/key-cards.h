#pragma once

#include "booklet.h"
#include "progress.h"

/* A card to cut out for each pupil of a group, with her key. One who has none yet gets two empty
 * frames to draw hers in. */
typedef struct {
  char *title;
  GPtrArray *cards;
} AdiKeyCards;

AdiKeyCards *adi_key_cards_new (AdiProgress *progress, gint64 group);
void adi_key_cards_free (AdiKeyCards *cards);

/* An AdiComposeFunc, whose @data is the cards. */
void adi_key_cards_compose (AdiBooklet *booklet, gconstpointer data);
