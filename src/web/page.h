#pragma once

#include "class.h"

/* The pages that phones get, as whole HTML documents. */

typedef struct {
  const char *code; /* As it was typed or scanned. */
  gboolean code_is_right;
  const char *name;
  const char *problem; /* NULL when there is none. */
} AdiJoinForm;

GString *adi_page_join (const AdiJoinForm *form);
GString *adi_page_games (const AdiPupil *pupil);
GString *adi_page_desk (const AdiClass *class, const AdiPupil *pupil, const AdiDesk *desk);
GString *adi_page_rules (const AdiPupil *pupil, const AdiGame *game);

/* Explains an HTTP status of 400 or more. */
GString *adi_page_problem (guint status);
