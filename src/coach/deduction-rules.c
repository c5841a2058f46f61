#include "deduction-rules.h"

/* A code as sets, so that one operation compares all its digits. */
typedef struct {
  guint64 cells; /* A bit for each digit in its place. */
  guint32 digits;
  guint32 contradicts;
} Suspect;

guint
adi_code_get_digits (const char *code)
{
  guint digits = 0;

  for (const char *p = code; *p != '\0'; p++)
    digits |= 1U << (*p - '0');
  return digits;
}

static Suspect
read_code (const char *code)
{
  Suspect suspect = { .digits = adi_code_get_digits (code) };

  for (guint place = 0; code[place] != '\0'; place++)
    suspect.cells |= G_GUINT64_CONSTANT (1) << (place * ADI_N_DIGITS + code[place] - '0');
  return suspect;
}

static guint64
get_banned_cells (const AdiClaim *claim)
{
  guint64 cells = 0;

  for (guint place = 0; place < ADI_BULLS_MAX_DIGITS; place++)
    cells |= (guint64) claim->banned[place] << place * ADI_N_DIGITS;
  return cells;
}

static gboolean
holds (const AdiClaim *claim, guint64 banned_cells, const Suspect *suspect)
{
  return (suspect->cells & banned_cells) == 0 && (suspect->digits & claim->in) == claim->in &&
         (suspect->digits & claim->out) == 0 &&
         adi_count_bits (suspect->digits & claim->among) == claim->n_among;
}

gboolean
adi_claim_holds (const AdiClaim *claim, const char *code)
{
  Suspect suspect = read_code (code);

  return holds (claim, get_banned_cells (claim), &suspect);
}

void
adi_evidence_add (AdiEvidence *evidence, const char *code, AdiReply reply)
{
  evidence->attempts[evidence->n_attempts++] = (AdiAttempt){
    .code = code,
    .digits = adi_code_get_digits (code),
    .bulls = adi_reply_get_bulls (reply),
    .hits = adi_reply_count_hits (reply),
  };
}

static guint32
find_contradictions (const AdiEvidence *evidence, const Suspect *guesses, const Suspect *suspect)
{
  guint32 contradicts = 0;

  for (guint i = 0; i < evidence->n_attempts; i++)
    if (adi_count_bits (suspect->digits & guesses[i].digits) != evidence->attempts[i].hits ||
        adi_count_bits (suspect->cells & guesses[i].cells) != evidence->attempts[i].bulls)
      contradicts |= 1U << i;
  return contradicts;
}

/* Weakens @claim until it holds of @code too. */
static void
admit (AdiClaim *claim, const char *code)
{
  claim->in &= adi_code_get_digits (code);
  claim->out &= ~adi_code_get_digits (code);
  for (guint place = 0; code[place] != '\0'; place++)
    claim->banned[place] &= ~(1U << (code[place] - '0'));
}

AdiEvidence *
adi_evidence_new (const AdiView *view)
{
  AdiEvidence *evidence = g_new0 (AdiEvidence, 1);
  g_autoptr (GArray) codes = adi_bulls_list_codes (view, 0);
  Suspect guesses[ADI_MAX_EVIDENCE] = { 0 };

  evidence->first_turn = MAX (view->turns->len, ADI_MAX_EVIDENCE) - ADI_MAX_EVIDENCE;
  for (guint i = evidence->first_turn; i < view->turns->len; i++)
    adi_evidence_add (evidence, adi_view_get_turn (view, i)->guess,
                      adi_view_get_turn (view, i)->reply);
  for (guint i = 0; i < evidence->n_attempts; i++)
    guesses[i] = read_code (evidence->attempts[i].code);
  evidence->proved.in = evidence->proved.out = ADI_ALL_DIGITS;
  for (guint place = 0; place < adi_bulls_view (view)->digits; place++)
    evidence->proved.banned[place] = ADI_ALL_DIGITS;
  evidence->proved_before = evidence->proved;

  evidence->suspects = g_array_sized_new (FALSE, FALSE, sizeof (Suspect), codes->len);
  for (guint i = 0; i < codes->len; i++) {
    const char *code = adi_codes_get (codes, i);
    Suspect suspect = read_code (code);

    suspect.contradicts = find_contradictions (evidence, guesses, &suspect);
    g_array_append_val (evidence->suspects, suspect);
    if (suspect.contradicts == 0)
      admit (&evidence->proved, code);
    if (suspect.contradicts == 0 ||
        (guint) __builtin_ctz (suspect.contradicts) + 1 == evidence->n_attempts)
      admit (&evidence->proved_before, code);
  }
  return evidence;
}

void
adi_evidence_free (AdiEvidence *evidence)
{
  g_array_unref (evidence->suspects);
  g_free (evidence);
}

/* Whether every counterexample contradicts one of @attempts. */
static gboolean
refutes_all (const GArray *counterexamples, guint32 attempts)
{
  for (guint i = 0; i < counterexamples->len; i++)
    if ((g_array_index (counterexamples, guint32, i) & attempts) == 0)
      return FALSE;
  return TRUE;
}

/* A set of attempts that proves a true @claim and has none to spare, as a bit for each. It is the
 * smallest such set whenever two attempts suffice. */
static guint32
find_support (const AdiEvidence *evidence, const AdiClaim *claim)
{
  g_autoptr (GArray) counterexamples = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint64 banned_cells = get_banned_cells (claim);
  gint64 previous = -1;
  guint n = evidence->n_attempts;
  guint32 support = (guint32) ((G_GUINT64_CONSTANT (1) << n) - 1);

  for (guint i = 0; i < evidence->suspects->len; i++) {
    const Suspect *suspect = &g_array_index (evidence->suspects, Suspect, i);

    /* Neighbouring codes often fail on the same attempts, and one of them is enough. */
    if (suspect->contradicts != previous && !holds (claim, banned_cells, suspect)) {
      previous = suspect->contradicts;
      g_array_append_val (counterexamples, suspect->contradicts);
    }
  }

  /* A gap of 0 tries each attempt alone, before any pair. */
  for (guint gap = 0; gap < n; gap++)
    for (guint i = 0; i + gap < n; i++)
      if (refutes_all (counterexamples, 1U << i | 1U << (i + gap)))
        return 1U << i | 1U << (i + gap);

  for (guint i = n; i-- > 0;)
    if (refutes_all (counterexamples, support & ~(1U << i)))
      support &= ~(1U << i);
  return support;
}

typedef struct {
  const AdiEvidence *evidence;
  guint length;
  guint known_in;
  guint known_out;
  GArray *findings;
} Search;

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
  add (search, 1U << subject | find_support (search->evidence, &premise), deduction);
}

static void
read_with_known_digits (Search *search, guint index)
{
  const AdiAttempt *attempt = &search->evidence->attempts[index];
  guint in = attempt->digits & search->known_in;
  guint out = attempt->digits & search->known_out;

  if (attempt->hits == 0)
    return;
  if (out != 0 && search->length - adi_count_bits (out) == attempt->hits)
    add_from_premise (
        search, index, (AdiClaim){ .out = out },
        (AdiCodeDeduction){ .reason = ADI_CODE_REST_IN, .claim.in = attempt->digits & ~out });
  if (in != attempt->digits && adi_count_bits (in) == attempt->hits)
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
  if (adi_count_bits (changed) == 1 && a->bulls > b->bulls) {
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

  if (adi_count_bits (swap.in) == 1 && a->hits > b->hits)
    add_claim (search, ADI_CODE_SWAPPED_DIGIT, first, 1U << second, swap);

  if (first > second || (a->digits & b->digits) != 0 || untried == 0)
    return;
  if (a->hits + b->hits == search->length && a->hits > 0 && b->hits > 0)
    add_claim (search, ADI_CODE_PAIR_HAS_ALL, first, 1U << second, (AdiClaim){ .out = untried });
  if (a->hits + b->hits + adi_count_bits (untried) == search->length)
    add_claim (search, ADI_CODE_LEFTOVERS_IN, first, 1U << second, (AdiClaim){ .in = untried });
}

static void
add_proved (Search *search, AdiCodeDeduction deduction)
{
  add (search, find_support (search->evidence, &deduction.claim), deduction);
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

    if (adi_count_bits (allowed) == 1)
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
