#pragma once

#include "booklet.h"
#include "progress.h"

/* One page about a pupil for their family, as things stood when it was made. */
typedef struct {
  char *name;
  char *subtitle;
  GPtrArray *sections;
} AdiFamilyPage;

/* NULL if the pupil is gone. */
AdiFamilyPage *adi_family_page_new (AdiProgress *progress, gint64 pupil, GDateTime *now);
void adi_family_page_free (AdiFamilyPage *page);

/* An AdiComposeFunc for an AdiFamilyPage. */
void adi_family_page_compose (AdiBooklet *booklet, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiFamilyPage, adi_family_page_free)
