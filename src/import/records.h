#pragma once

#include "row.h"

/* A cursor that splits text into rows. A copy of it reads ahead without moving the original. */
typedef struct {
  const char *next; /* UTF-8 whose lines end in \n alone. */
  guint number;     /* Of the rows passed. */
  /* One character splits CSV fields, except the colon. That and a dash split a line once. */
  const char *separator;
  gboolean has_bullets;
} AdiRecords;

/* As a separator, this stands for every mark that adi_records_find_dash() finds. */
#define ADI_ANY_DASH " - "

/* The first dash, arrow or equals sign between spaces in @length bytes of @line, or NULL. A word
 * processor turns only some hyphens into dashes, so one list may have several kinds. */
const char *adi_records_find_dash (const char *line, gsize length);

/* The next line without its end, or NULL at the end of the text. */
char *adi_records_peek_line (const AdiRecords *records);
void adi_records_skip_line (AdiRecords *records);

/* Replaces @row with the next one, which spans lines where a quoted field does. Fails where a
 * comma or semicolon file ends inside quotes. */
gboolean adi_records_read (AdiRecords *records, AdiRow *row, GError **error);
