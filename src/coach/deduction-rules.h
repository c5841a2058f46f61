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
void adi_evidence_add (AdiEvidence *evidence, const char *code, AdiReply reply);
void adi_evidence_free (AdiEvidence *evidence);

gboolean adi_claim_holds (const AdiClaim *claim, const char *code);

/* The set of the digits in @code. */
guint adi_code_get_digits (const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiEvidence, adi_evidence_free)

/* Why a claim about the code is true, from the simplest reason to the hardest. */
typedef enum {
  ADI_CODE_NONE_IN,       /* The subject has no bulls and no cows. */
  ADI_CODE_ALL_IN,        /* The subject has every digit. */
  ADI_CODE_SWAPPED_DIGIT, /* Two attempts differ in one digit and one hit. */
  ADI_CODE_SWAPPED_PLACE, /* Two attempts differ in one place and one bull. */
  ADI_CODE_PAIR_HAS_ALL,  /* Two attempts share no digit, and have every hit between them. */
  ADI_CODE_LEFTOVERS_IN,  /* Two such attempts lack as many hits as there are other digits. */
  ADI_CODE_REST_IN,       /* The known digits are out, so the subject's hits are its others. */
  ADI_CODE_REST_OUT,      /* The known digits are all the subject's hits. */
  ADI_CODE_KNOWN_BULL,    /* The known digit is in, and the subject has no cows. */
  ADI_CODE_NO_BULLS,
  ADI_CODE_NO_COWS,
  ADI_CODE_DIGIT_OUT, /* These three hold because no other code fits the cited attempts. */
  ADI_CODE_DIGIT_IN,
  ADI_CODE_DIGIT_PLACED,
  ADI_CODE_HOW_MANY,    /* What the subject's reply means. */
  ADI_CODE_NO_ATTEMPTS, /* Nothing is known yet. */
} AdiCodeReason;

typedef struct {
  AdiCodeReason reason;
  AdiClaim claim;
  guint turns[ADI_MAX_EVIDENCE]; /* Rising indexes in the view. They suffice to prove the claim. */
  guint n_turns;
  guint subject;     /* The turn that the reason speaks of. */
  guint known;       /* The digits that the reason takes as settled. */
  guint place;       /* From 0, when the claim puts its one digit in a place. */
  gboolean corrects; /* A mark in the notebook says the opposite. */
} AdiCodeDeduction;

/* A deduction with its attempts as a bit for each one in the evidence. */
typedef struct {
  AdiCodeDeduction deduction;
  guint32 support;
} AdiFinding;

/* Every AdiFinding that the rules reach, with each subject as an index in @evidence. Of the digits
 * proved in or out, they take as known those in @settled. */
GArray *adi_rules_apply (const AdiEvidence *evidence, guint length, guint settled);
