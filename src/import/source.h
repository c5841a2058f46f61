#pragma once

#include "choices.h"
#include "grid.h"

/* All that a reader finds in a file or a paste, before anything is judged. */
typedef struct {
  GPtrArray *sheets;      /* Of AdiGrid. Only a workbook has more than one. */
  char *text;             /* What was split into the grid, if it was text; else NULL. */
  AdiSeparator separator; /* What split it. */
  char *title;            /* NULL when the source gives none. */
  const char *language;   /* The code of a word language; NULL when the source gives none. */
} AdiSource;

void adi_source_init (AdiSource *source);
void adi_source_clear (AdiSource *source);

/* Starts a grid, in place of the last if that stayed empty. Only a sheet has a @name. */
AdiGrid *adi_source_add_sheet (AdiSource *source, const char *name);

/* The first usable title stays. */
void adi_source_suggest_title (AdiSource *source, const char *title);

/* @locale is such as "es" or "en_GB". */
void adi_source_set_language (AdiSource *source, const char *locale);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiSource, adi_source_clear)
