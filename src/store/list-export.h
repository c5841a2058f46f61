#pragma once

#include "word-list.h"

/* The list as CSV for a spreadsheet, with headings and levels in @language ("es" or "en").
 * Importing it gives the same words, clues and levels. */
GBytes *adi_list_export_csv (const AdiWordList *words, const char *language);
