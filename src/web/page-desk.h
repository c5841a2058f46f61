#pragma once

#include "page.h"

/* Plays what was posted at the desk that @wish gets, and shows that desk or the menu. */
void adi_page_desk (const AdiVisit *visit, const AdiWish *wish);
