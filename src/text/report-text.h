#pragma once

#include "marks.h"
#include "progress.h"
#include "report.h"

/* A header, and a row for each game of each AdiPlayerReport in @reports. */
char *adi_report_text_csv (GPtrArray *reports);

/* A header, and a row for each misspelling of each of the @players, or for each of their tasks. */
char *adi_report_text_spelling_csv (AdiProgress *progress, const GPtrArray *players);
char *adi_report_text_tasks_csv (AdiProgress *progress, const GPtrArray *players);

/* «Ganaste 3 de 5 rondas», for the child. @n_stops is 0 until she tries the path. */
char *adi_report_text_wins (const AdiGameReport *report, guint n_stops, guint n_stickers);

/* Why @suggested, which differs from @level, is worth a try. */
char *adi_report_text_suggestion (AdiLevel level, AdiLevel suggested);

/* Writes @group's gradebook as an .xlsx workbook, with a sheet for its tasks, its spelling rules,
 * its misspelt words, the path and the games. It needs HAVE_WORKBOOKS. */
gboolean adi_gradebook_sheets_save (AdiProgress *progress, gint64 group, const char *path,
                                    GError **error);

/* What may help a teacher tell @pupil from a namesake. */
char *adi_report_text_namesake (AdiProgress *progress, const AdiPlayer *pupil);

/* «3 de 28 necesitan ayuda.», from an array of AdiPlayerReport. */
char *adi_report_text_summary (const GPtrArray *reports);

/* Saves the games' report on @group, with the byte-order mark that Excel needs. */
gboolean adi_report_save_csv (AdiProgress *progress, gint64 group, const char *path,
                              GError **error);
