#pragma once

#include "booklet.h"
#include "game.h"
#include "sheet-kind.h"

#define ADI_MAX_SHEET_VERSIONS 6

const AdiSheetKind *adi_game_get_sheet (const AdiGame *game);

/* An AdiComposeFunc for an AdiSheetPlan: each version, and then one key for them all. */
void adi_worksheet_compose (AdiBooklet *booklet, gconstpointer data);
