#pragma once

#include "bulls.h"

/* Only the newest attempts count as evidence, so that a set of them fits in one word. */
#define ADI_MAX_EVIDENCE 32
#define ADI_ALL_DIGITS 0x3FFU

/* Something said of the secret code. A set of digits has bit D for digit D. */
typedef struct {
  guint in;
  guint out;
  guint banned[ADI_BULLS_MAX_DIGITS]; /* The digits that are not in each place. */
  guint among;                        /* Exactly n_among of these are in the code. */
  guint n_among;
} AdiClaim;

typedef struct {
  const char *code;
  guint digits;
  guint bulls;
  guint hits; /* Bulls and cows together. */
} AdiAttempt;

/* The attempts of a round of bulls and cows, and which of them each code contradicts. */
typedef struct {
  guint first_turn; /* The index in the view of attempts[0]. */
  guint n_attempts;
  AdiAttempt attempts[ADI_MAX_EVIDENCE];
  GArray *suspects;
  AdiClaim proved;        /* All that holds of each digit and place in every code that fits. */
  AdiClaim proved_before; /* The same, without the newest attempt. */
} AdiEvidence;

/* The evidence points into @view. */
AdiEvidence *adi_evidence_new (const AdiView *view);
void adi_evidence_free (AdiEvidence *evidence);

/* A set of attempts that proves a true @claim and has none to spare, as a bit for each. It is the
 * smallest such set whenever two attempts suffice. */
guint32 adi_evidence_support (const AdiEvidence *evidence, const AdiClaim *claim);

gboolean adi_claim_holds (const AdiClaim *claim, const char *code);

/* The set of the digits in @code. */
guint adi_code_get_digits (const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiEvidence, adi_evidence_free)
