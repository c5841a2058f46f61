#pragma once

#include "oversight.h"
#include "tip.h"

/* How good a guess was, by what could be known when it was made. Reminders, the review and the
 * stars all go by this, so they agree. */
typedef enum {
  ADI_MERIT_BLIND, /* Nothing was known, so any guess was as good. */
  ADI_MERIT_SOUND,
  ADI_MERIT_EXPLORES, /* It could not be the secret, but it tried what was still unknown. */
  ADI_MERIT_WEAK,     /* It could tell little, or goes against a reply in a way hard to see. */
  ADI_MERIT_SLIP,     /* It goes plainly against a reply. */
} AdiMerit;

typedef struct {
  AdiMerit merit;
  gboolean cost_chance; /* It was no fault, but no child would call it their best move. */
  /* Where the game can tell it, how well the guess split the secrets whatever its reply, above 0
   * and up to 1. */
  double evenness;
  /* These two are for a weak guess or a slip. */
  AdiLesson lesson;
  AdiOversight oversight;
} AdiJudgement;

static inline gboolean
adi_merit_is_fault (AdiMerit merit)
{
  return merit >= ADI_MERIT_WEAK;
}
