#pragma once

#include "marks.h"
#include "report.h"

/* A header, and a row for each game of each AdiPlayerReport in @reports. */
char *adi_report_text_csv (GPtrArray *reports);

/* A header, and a row for each misspelling of each of the @players, or for each of their tasks. */
char *adi_report_text_spelling_csv (AdiProgress *progress, const GPtrArray *players);
char *adi_report_text_tasks_csv (AdiProgress *progress, const GPtrArray *players);

/* A mark in a table: its number of items, the four outcomes and the percentage. */
#define ADI_N_MARK_COLUMNS (ADI_N_OUTCOMES + 2)
const char *adi_report_text_column (guint column);
guint adi_report_get_column (const AdiMark *mark, guint column);

/* «Ganaste 3 de 5 rondas», for the child. */
char *adi_report_text_wins (const AdiGameReport *report);

/* Why @suggested, which differs from @level, is worth a try. */
char *adi_report_text_suggestion (AdiLevel level, AdiLevel suggested);
