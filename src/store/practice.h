#pragma once

#include "database.h"
#include "dealer.h"
#include "players.h"

/* Like adi_dealer_deal(), but in @player's own no-repeat order for the dealer's list, which is
 * kept between runs, and with their missed words back when due. Only the list of the dealer's deck
 * is used, so one dealer serves any player. Since history decides, a seed alone does not. */
AdiMatch *adi_practice_deal (AdiProgress *progress, gint64 player, AdiDealer *dealer,
                             const char *secret, GRand *rand, GError **error);

/* A row with the clue, picture and language that @player had for @word, or none if she never met
 * it. A task's comes first, as the teacher's meaning wins, and work from home has no other. */
AdiRows *adi_practice_query_word (AdiProgress *progress, gint64 player, const char *word);

/* The level above or below @level if the player's last rounds at it call for one; else @level. */
AdiLevel adi_practice_suggest_level (AdiProgress *progress, gint64 player, const AdiGame *game,
                                     AdiLevel level);
