#pragma once

#include "flow.h"
#include "services.h"

/* The page that asks for what @deal still needs and then makes it, or NULL if it needs nothing. */
GtkWidget *adi_deal_page_new (AdiServices *services, const AdiDeal *deal, const AdiFlow *flow);

/* The rest ask before a move is played. The answer goes to the action "game.answer". */

GtkWidget *adi_give_up_page_new (AdiServices *services);

/* Lists the replies that a person has given the computer, for them to pick the wrong one. */
GtkWidget *adi_mend_page_new (AdiServices *services, const AdiView *view);
