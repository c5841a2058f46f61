#include "deduction-rules.h"

typedef struct {
  const AdiEvidence *evidence;
  guint length;
  guint known_in;
  guint known_out;
  GArray *findings;
} Search;

static guint
count (guint set)
{
  return __builtin_popcount (set);
}

static guint
digit_at (const AdiAttempt *attempt, guint place)
{
  return 1U << (attempt->code[place] - '0');
}

static void
add (Search *search, guint32 support, AdiCodeDeduction deduction)
{
  AdiFinding finding = { .deduction = deduction, .support = support };

  g_array_append_val (search->findings, finding);
}

static void
add_claim (Search *search, AdiCodeReason reason, guint subject, guint32 others, AdiClaim claim)
{
  add (search, 1U << subject | others,
       (AdiCodeDeduction){ .reason = reason, .claim = claim, .subject = subject });
}

static AdiCodeDeduction
place_digit (AdiCodeReason reason, guint digit, guint place)
{
  AdiCodeDeduction deduction = { .reason = reason, .claim.in = digit, .place = place };

  deduction.claim.banned[place] = ADI_ALL_DIGITS & ~digit;
  return deduction;
}

static void
read_alone (Search *search, guint index)
{
  const AdiAttempt *attempt = &search->evidence->attempts[index];
  guint others = ADI_ALL_DIGITS & ~attempt->digits;
  AdiClaim not_there = { 0 }, only_there = { 0 };

  if (attempt->hits == 0) {
    add_claim (search, ADI_CODE_NONE_IN, index, 0, (AdiClaim){ .out = attempt->digits });
    return;
  }
  if (attempt->hits == search->length)
    add_claim (search, ADI_CODE_ALL_IN, index, 0,
               (AdiClaim){ .in = attempt->digits, .out = others });
  else
    add_claim (search, ADI_CODE_HOW_MANY, index, 0,
               (AdiClaim){ .among = attempt->digits, .n_among = attempt->hits });

  for (guint place = 0; place < search->length; place++) {
    not_there.banned[place] = digit_at (attempt, place);
    only_there.banned[place] = attempt->digits & ~digit_at (attempt, place);
  }
  if (attempt->bulls == 0)
    add_claim (search, ADI_CODE_NO_BULLS, index, 0, not_there);
  if (attempt->bulls == attempt->hits)
    add_claim (search, ADI_CODE_NO_COWS, index, 0, only_there);
}

/* Adds a deduction that rests on its subject and on whatever proves @premise. */
static void
add_from_premise (Search *search, guint subject, AdiClaim premise, AdiCodeDeduction deduction)
{
  deduction.subject = subject;
  deduction.known = premise.in | premise.out;
  add (search, 1U << subject | adi_evidence_support (search->evidence, &premise), deduction);
}

static void
read_with_known_digits (Search *search, guint index)
{
  const AdiAttempt *attempt = &search->evidence->attempts[index];
  guint in = attempt->digits & search->known_in;
  guint out = attempt->digits & search->known_out;

  if (attempt->hits == 0)
    return;
  if (out != 0 && search->length - count (out) == attempt->hits)
    add_from_premise (
        search, index, (AdiClaim){ .out = out },
        (AdiCodeDeduction){ .reason = ADI_CODE_REST_IN, .claim.in = attempt->digits & ~out });
  if (in != attempt->digits && count (in) == attempt->hits)
    add_from_premise (
        search, index, (AdiClaim){ .in = in },
        (AdiCodeDeduction){ .reason = ADI_CODE_REST_OUT, .claim.out = attempt->digits & ~in });

  for (guint place = 0; place < search->length && attempt->bulls == attempt->hits; place++) {
    guint digit = digit_at (attempt, place);

    if (in & digit)
      add_from_premise (search, index, (AdiClaim){ .in = digit },
                        place_digit (ADI_CODE_KNOWN_BULL, digit, place));
  }
}

static void
compare_places (Search *search, guint better, guint worse)
{
  const AdiAttempt *a = &search->evidence->attempts[better];
  const AdiAttempt *b = &search->evidence->attempts[worse];
  guint changed = 0;

  for (guint place = 0; place < search->length; place++)
    changed |= (guint) (a->code[place] != b->code[place]) << place;
  if (count (changed) == 1 && a->bulls > b->bulls) {
    guint place = __builtin_ctz (changed);
    AdiCodeDeduction deduction = place_digit (ADI_CODE_SWAPPED_PLACE, digit_at (a, place), place);

    deduction.subject = better;
    add (search, 1U << better | 1U << worse, deduction);
  }
}

static void
compare_digits (Search *search, guint first, guint second)
{
  const AdiAttempt *a = &search->evidence->attempts[first];
  const AdiAttempt *b = &search->evidence->attempts[second];
  guint untried = ADI_ALL_DIGITS & ~(a->digits | b->digits);
  AdiClaim swap = { .in = a->digits & ~b->digits, .out = b->digits & ~a->digits };

  if (count (swap.in) == 1 && a->hits > b->hits)
    add_claim (search, ADI_CODE_SWAPPED_DIGIT, first, 1U << second, swap);

  if (first > second || (a->digits & b->digits) != 0 || untried == 0)
    return;
  if (a->hits + b->hits == search->length && a->hits > 0 && b->hits > 0)
    add_claim (search, ADI_CODE_PAIR_HAS_ALL, first, 1U << second, (AdiClaim){ .out = untried });
  if (a->hits + b->hits + count (untried) == search->length)
    add_claim (search, ADI_CODE_LEFTOVERS_IN, first, 1U << second, (AdiClaim){ .in = untried });
}

static void
add_proved (Search *search, AdiCodeDeduction deduction)
{
  add (search, adi_evidence_support (search->evidence, &deduction.claim), deduction);
}

static void
read_all_together (Search *search)
{
  const AdiClaim *proved = &search->evidence->proved;

  for (guint digit = 1; digit < ADI_ALL_DIGITS; digit <<= 1) {
    if (proved->out & digit)
      add_proved (search, (AdiCodeDeduction){ .reason = ADI_CODE_DIGIT_OUT, .claim.out = digit });
    if (proved->in & digit)
      add_proved (search, (AdiCodeDeduction){ .reason = ADI_CODE_DIGIT_IN, .claim.in = digit });
  }
  for (guint place = 0; place < search->length; place++) {
    guint allowed = ADI_ALL_DIGITS & ~proved->banned[place];

    if (count (allowed) == 1)
      add_proved (search, place_digit (ADI_CODE_DIGIT_PLACED, allowed, place));
  }
}

GArray *
adi_rules_apply (const AdiEvidence *evidence, guint length, guint settled)
{
  Search search = {
    .evidence = evidence,
    .length = length,
    .known_in = evidence->proved.in & settled,
    .known_out = evidence->proved.out & settled,
    .findings = g_array_new (FALSE, FALSE, sizeof (AdiFinding)),
  };

  for (guint i = 0; i < evidence->n_attempts; i++) {
    read_alone (&search, i);
    read_with_known_digits (&search, i);
    for (guint j = 0; j < evidence->n_attempts; j++) {
      compare_digits (&search, i, j);
      compare_places (&search, i, j);
    }
  }
  read_all_together (&search);
  return search.findings;
}
