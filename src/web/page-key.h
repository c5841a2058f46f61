#pragma once

#include "page.h"

/* Asks for @player's two secret pictures, or has her choose them. @missed is for after a wrong try.
 */
void adi_page_key (const AdiVisit *visit, const AdiPlayer *player, gboolean missed);

/* Sends the browser to that page. No post that holds a key stays in its history. */
void adi_page_go_to_key (const AdiVisit *visit, gint64 player, gboolean missed);

/* What that page's form sent. A key that is missing is not well formed. */
AdiPupilKey adi_page_read_key (const AdiRequest *request, gboolean repeated);
