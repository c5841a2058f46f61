#pragma once

#include "game.h"

/* What the child chose last, remembered between launches. Each player has their own levels. */

AdiLevel adi_choice_get_level (const AdiGame *game);
void adi_choice_set_level (const AdiGame *game, AdiLevel level);

AdiRival adi_choice_get_rival (void);
void adi_choice_set_rival (AdiRival rival);

/* The id of a list, which may have been deleted since. */
char *adi_choice_get_list (void);
void adi_choice_set_list (const char *list_id);
