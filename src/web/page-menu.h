#pragma once

#include "page.h"

/* The pupil's tasks, and the games. */
void adi_page_menu (const AdiVisit *visit);

void adi_page_rules (const AdiVisit *visit);
