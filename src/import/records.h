#pragma once

#include "row.h"

/* A cursor over text. A copy of it reads ahead without moving the original. */
typedef struct {
  const char *next; /* UTF-8 whose lines end in \n alone. */
  guint number;     /* Of the rows passed. */
} AdiRecords;

/* Moves past blank lines, and returns whether any text is left. */
gboolean adi_records_find_line (AdiRecords *records);

/* The next line without its end. */
char *adi_records_peek_line (const AdiRecords *records);
void adi_records_skip_line (AdiRecords *records);

/* Replaces @row with the next row of CSV fields, which spans lines where a quoted field does. Fails
 * where a comma or semicolon file ends inside quotes. */
gboolean adi_records_read (AdiRecords *records, char separator, AdiRow *row, GError **error);
