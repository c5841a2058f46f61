#pragma once

#include "players.h"

#define ADI_MAX_ROSTER_BYTES 100000

/* A line of a roster that added nobody. */
typedef struct {
  guint number; /* From 1; 0 when the whole text is refused. */
  char *text;
  GError *error;
} AdiRosterSkip;

/* Adds a player for each line of the UTF-8 @text, or for each name between commas if it is one
 * line. List numbers and bullets are dropped, and a spreadsheet's cells are joined. Returns how
 * many it added, and sets @skipped to an array of AdiRosterSkip. */
guint adi_roster_add (AdiProgress *progress, const char *text, GPtrArray **skipped);
