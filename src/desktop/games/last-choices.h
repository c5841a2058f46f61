#pragma once

#include "deal.h"
#include "services.h"

/* What the child chose last, remembered between launches. Each player has their own levels. */

AdiLevel adi_choice_get_level (AdiServices *services, const AdiGame *game);
void adi_choice_set_level (AdiServices *services, const AdiGame *game, AdiLevel level);

AdiRival adi_choice_get_rival (void);
void adi_choice_set_rival (AdiRival rival);

/* The id of a list, which may have been deleted since. */
char *adi_choice_get_list (void);
void adi_choice_set_list (const char *list_id);

/* A deal of @mode with those choices. */
AdiDeal adi_choice_plan_deal (AdiServices *services, const AdiGame *game, AdiMode mode);
