#pragma once

#include "report.h"

/* A header, and a row for each game of each AdiPlayerReport in @reports. */
char *adi_report_text_csv (GPtrArray *reports);

/* A header, and a row for each AdiMisspellingReport. */
char *adi_report_text_spelling_csv (GPtrArray *misspellings);

/* «Ganaste 3 de 5 rondas», for the child. */
char *adi_report_text_wins (const AdiGameReport *report);

/* Why @suggested, which differs from @level, is worth a try. */
char *adi_report_text_suggestion (AdiLevel level, AdiLevel suggested);
