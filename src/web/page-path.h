#pragma once

#include "page.h"

/* Plays what was posted to the walk at @desk, and shows its board, its map or the album. */
void adi_page_path (const AdiVisit *visit, const AdiDesk *desk);
