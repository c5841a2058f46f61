#pragma once

#include "progress.h"

/* What the page for a pupil's family says, as things stood when it was made. */

#define ADI_FAMILY_CELLS 3

typedef struct {
  const char *heading;
  GPtrArray *rows; /* Of GStrv, up to ADI_FAMILY_CELLS long. A row of one cell is a paragraph. */
} AdiFamilySection;

typedef struct {
  char *name;
  char *subtitle;
  GPtrArray *sections;
} AdiFamilyPage;

typedef struct {
  char *title;
  GPtrArray *pages;
} AdiFamilySheets;

/* The page of @pupil, or with ADI_NO_PLAYER one for each pupil of @group. NULL if there is none. */
AdiFamilySheets *adi_family_sheets_new (AdiProgress *progress, gint64 group, gint64 pupil,
                                        GDateTime *now);
void adi_family_sheets_free (AdiFamilySheets *sheets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiFamilySheets, adi_family_sheets_free)
