#pragma once

#include "row.h"

/* A cursor that splits text into rows. A copy of it reads ahead without moving the original. */
typedef struct {
  const char *next; /* UTF-8 whose lines end in \n alone. */
  guint number;     /* Of the rows passed. */
  /* One character splits CSV fields, except the colon. That and longer ones split a line once. */
  const char *separator;
  gboolean has_bullets;
} AdiRecords;

/* The next line without its end, or NULL at the end of the text. */
char *adi_records_peek_line (const AdiRecords *records);
void adi_records_skip_line (AdiRecords *records);

/* Replaces @row with the next one, which spans lines where a quoted field does. Fails where a
 * comma or semicolon file ends inside quotes. */
gboolean adi_records_read (AdiRecords *records, AdiRow *row, GError **error);
