#include "deduction-evidence.h"

#include "candidates.h"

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
         (guint) __builtin_popcount (suspect->digits & claim->among) == claim->n_among;
}

gboolean
adi_claim_holds (const AdiClaim *claim, const char *code)
{
  Suspect suspect = read_code (code);

  return holds (claim, get_banned_cells (claim), &suspect);
}

static void
read_attempts (AdiEvidence *evidence, const AdiView *view)
{
  evidence->n_attempts = MIN (adi_view_count_turns (view), ADI_MAX_EVIDENCE);
  evidence->first_turn = adi_view_count_turns (view) - evidence->n_attempts;
  for (guint i = 0; i < evidence->n_attempts; i++) {
    const AdiTurn *turn = adi_view_get_turn (view, evidence->first_turn + i);

    evidence->attempts[i] = (AdiAttempt){
      .code = turn->guess,
      .digits = adi_code_get_digits (turn->guess),
      .bulls = adi_reply_get_bulls (turn->reply),
      .hits = adi_reply_get_bulls (turn->reply) + adi_reply_get_cows (turn->reply),
    };
  }
}

static guint32
find_contradictions (const AdiEvidence *evidence, const Suspect *guesses, const Suspect *suspect)
{
  guint32 contradicts = 0;

  for (guint i = 0; i < evidence->n_attempts; i++)
    if ((guint) __builtin_popcount (suspect->digits & guesses[i].digits) !=
            evidence->attempts[i].hits ||
        (guint) __builtin_popcountll (suspect->cells & guesses[i].cells) !=
            evidence->attempts[i].bulls)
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
  g_autoptr (GArray) codes = adi_candidates_list_codes (view, 0);
  Suspect guesses[ADI_MAX_EVIDENCE] = { 0 };

  read_attempts (evidence, view);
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

guint32
adi_evidence_support (const AdiEvidence *evidence, const AdiClaim *claim)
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
