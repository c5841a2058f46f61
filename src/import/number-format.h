#pragma once

#include <glib.h>

/* What a cell of an .xlsx shows for @value under the format @code, which is NULL for the general
 * one. Dates, times, percentages and decimals are followed; months and days are named in Spanish.
 */
char *adi_number_format (double value, const char *code, gboolean counts_from_1904);

/* The code of a format that a workbook names only by @id, or NULL. */
const char *adi_number_format_get_built_in (guint id);
