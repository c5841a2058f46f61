#pragma once

#include "oversight.h"
#include "tip.h"

/* How good a guess was, by what could be known when it was made. Reminders, the review and the
 * stars all go by this, so they agree. */
typedef enum {
  ADI_GRADE_BLIND, /* Nothing was known, so any guess was as good. */
  ADI_GRADE_SOUND,
  ADI_GRADE_EXPLORES, /* It could not be the secret, but it tried what was still unknown. */
  ADI_GRADE_WEAK,     /* It could tell little, or goes against a reply in a way hard to see. */
  ADI_GRADE_SLIP,     /* It goes plainly against a reply. */
} AdiGrade;

typedef struct {
  AdiGrade grade;
  /* These two are for a weak guess or a slip. */
  AdiLesson lesson;
  AdiOversight oversight;
} AdiJudgement;

static inline gboolean
adi_grade_is_fault (AdiGrade grade)
{
  return grade >= ADI_GRADE_WEAK;
}
