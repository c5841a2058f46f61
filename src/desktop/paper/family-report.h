#pragma once

#include "booklet.h"
#include "progress.h"

/* One page about a pupil for their family, as things stood when it was made. */
typedef struct {
  char *name;
  char *subtitle;
  GArray *sections;
} AdiFamilyReport;

/* NULL if the pupil is gone. */
AdiFamilyReport *adi_family_report_new (AdiProgress *progress, gint64 pupil, GDateTime *now);
void adi_family_report_free (AdiFamilyReport *report);

/* An AdiComposeFunc for an AdiFamilyReport. */
void adi_family_report_compose (AdiBooklet *booklet, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiFamilyReport, adi_family_report_free)
