#pragma once

#include "deduction-code.h"

/* A deduction with its attempts as a bit for each one in the evidence. */
typedef struct {
  AdiCodeDeduction deduction;
  guint32 support;
} AdiFinding;

/* Every AdiFinding that the rules reach, with each subject as an index in @evidence. Of the digits
 * proved in or out, they take as known those in @settled. */
GArray *adi_rules_apply (const AdiEvidence *evidence, guint length, guint settled);
