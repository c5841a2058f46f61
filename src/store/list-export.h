#pragma once

#include "word-list.h"

/* The list as CSV for a spreadsheet, with headings and levels in the word @language.
 * Importing it gives the same words, clues, levels and pictures. */
GBytes *adi_list_export_csv (const AdiWordList *words, const char *language);
