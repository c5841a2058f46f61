#pragma once

#include "booklet.h"
#include "family-text.h"

/* An AdiComposeFunc for AdiFamilySheets. Each pupil starts a page. */
void adi_family_sheets_compose (AdiBooklet *booklet, gconstpointer data);
