#include "bulls-solver.h"

#include "bulls.h"
#include "deduction-rules.h"

#include <string.h>

static void
learn (AdiSolution *solution, const AdiClaim *claim, AdiCodeReason reason, guint32 rows)
{
  guint news = (claim->in | claim->out) & ~(solution->known.in | solution->known.out);

  for (; news != 0; news &= news - 1) {
    solution->reasons[__builtin_ctz (news)] = reason;
    solution->rows[__builtin_ctz (news)] = rows;
    solution->order[solution->n_known++] = __builtin_ctz (news);
  }
  solution->known.in |= claim->in;
  solution->known.out |= claim->out;
  for (guint place = 0; place < ADI_BULLS_MAX_DIGITS; place++)
    solution->known.banned[place] |= claim->banned[place];
}

/* What anyone sees in a notebook: each place has one digit, and each digit one place. */
static void
tidy_notebook (AdiSolution *solution, guint length, guint32 rows)
{
  const AdiClaim *known = &solution->known;
  AdiClaim seen = { 0 };
  guint somewhere = 0, in_several = 0, placed = 0;

  for (guint place = 0; place < length; place++) {
    guint allowed = ADI_ALL_DIGITS & ~known->banned[place] & ~known->out;

    in_several |= somewhere & allowed;
    somewhere |= allowed;
  }
  for (guint place = 0; place < length; place++) {
    guint allowed = ADI_ALL_DIGITS & ~known->banned[place] & ~known->out;
    guint only_here = allowed & known->in & ~in_several;
    guint digit = only_here != 0 ? only_here : allowed;

    if (adi_count_bits (digit) != 1)
      continue;
    placed++;
    seen.in |= digit;
    for (guint other = 0; other < length; other++)
      seen.banned[other] |= other == place ? ADI_ALL_DIGITS & ~digit : digit;
  }
  seen.out = ADI_ALL_DIGITS & ~(adi_count_bits (known->in) == length ? known->in : somewhere);
  if (adi_count_bits (somewhere) == length)
    seen.in |= somewhere;
  learn (solution, &(AdiClaim){ .in = seen.in }, ADI_CODE_DIGIT_IN, rows);
  learn (solution, &seen, ADI_CODE_DIGIT_OUT, rows);
  solution->solved = placed == length;
}

/* The rows behind @finding, whose attempts stand for the rows in @row_of. */
static guint32
find_rows (const AdiSolution *solution, const AdiFinding *finding, const guint *row_of)
{
  const AdiCodeDeduction *deduction = &finding->deduction;
  guint32 attempts = deduction->known != 0 ? 1U << deduction->subject : finding->support;
  guint32 rows = 0;

  for (; attempts != 0; attempts &= attempts - 1)
    rows |= 1U << row_of[__builtin_ctz (attempts)];
  for (guint digits = deduction->known; digits != 0; digits &= digits - 1)
    rows |= solution->rows[__builtin_ctz (digits)];
  return rows;
}

/* The simplest reason first. */
static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return (int) ((const AdiFinding *) a)->deduction.reason -
         (int) ((const AdiFinding *) b)->deduction.reason;
}

AdiSolution
adi_code_solve (const AdiPuzzle *puzzle, guint32 rows, guint32 rules)
{
  /* The coach's own evidence comes from trying every code. This one has no suspects, and counts as
   * proved only what the rules have reached so far. */
  g_autoptr (GArray) no_suspects = g_array_new (FALSE, FALSE, 1);
  AdiEvidence evidence = { .suspects = no_suspects };
  AdiSolution solution = { .known.out = ADI_ALL_DIGITS & ~adi_code_get_digits (puzzle->symbols) };
  guint length = strlen (puzzle->secret);
  guint row_of[ADI_MAX_PUZZLE_ROWS] = { 0 };
  AdiClaim before;

  for (guint32 left = rows; left != 0; left &= left - 1) {
    const AdiPuzzleRow *row = &puzzle->rows[__builtin_ctz (left)];

    row_of[evidence.n_attempts] = __builtin_ctz (left);
    adi_evidence_add (&evidence, row->text, row->reply);
  }
  do {
    g_autoptr (GArray) findings = NULL;

    before = solution.known;
    evidence.proved = (AdiClaim){ .in = before.in, .out = before.out };
    findings = adi_rules_apply (&evidence, length, ADI_ALL_DIGITS);
    g_array_sort (findings, compare_findings);
    for (guint i = 0; i < findings->len; i++) {
      const AdiFinding *finding = &g_array_index (findings, AdiFinding, i);

      if (rules >> finding->deduction.reason & 1)
        learn (&solution, &finding->deduction.claim, finding->deduction.reason,
               find_rows (&solution, finding, row_of));
    }
    tidy_notebook (&solution, length, rows);
  } while (memcmp (&before, &solution.known, sizeof before) != 0);
  return solution;
}

AdiReply
adi_code_score (AdiRowKind kind, const char *secret, const char *guess)
{
  AdiReply marks = 0;

  if (kind != ADI_ROW_MARKED)
    return adi_bulls.score (secret, guess);
  for (guint place = 0; guess[place] != '\0'; place++)
    if (strchr (secret, guess[place]) != NULL)
      marks |= (AdiReply) (secret[place] == guess[place] ? ADI_PIECE_BULL : ADI_PIECE_COW)
               << 2 * place;
  return marks;
}

GArray *
adi_code_list_fitting (const AdiPuzzle *puzzle, guint32 rows)
{
  AdiTurn turns[ADI_MAX_PUZZLE_ROWS];
  guint n_turns = 0, kept = 0;
  GArray *codes;

  for (guint32 left = rows; left != 0; left &= left - 1) {
    const char *guess = puzzle->rows[__builtin_ctz (left)].text;

    turns[n_turns++] =
        (AdiTurn){ .guess = (char *) guess, .reply = adi_bulls.score (puzzle->secret, guess) };
  }
  codes = adi_codes_find (strlen (puzzle->secret), turns, n_turns);
  for (guint i = 0; i < codes->len; i++) {
    const char *code = adi_codes_get (codes, i);
    gboolean fits = code[strspn (code, puzzle->symbols)] == '\0';

    for (guint32 left = rows; left != 0 && fits; left &= left - 1) {
      const AdiPuzzleRow *row = &puzzle->rows[__builtin_ctz (left)];

      fits = adi_code_score (row->kind, code, row->text) == row->reply;
    }
    if (fits)
      g_array_index (codes, AdiCode, kept++) = g_array_index (codes, AdiCode, i);
  }
  return g_array_set_size (codes, kept);
}

static const AdiProofKind kind_of_mark[] = {
  [ADI_PIECE_ABSENT] = ADI_PROOF_ABSENT,
  [ADI_PIECE_COW] = ADI_PROOF_COW,
  [ADI_PIECE_BULL] = ADI_PROOF_BULL,
};

/* A bit for each place of @code that holds one of @digits. */
static guint32
find_places (const char *code, const char *digits)
{
  guint32 places = 0;

  for (guint place = 0; code[place] != '\0'; place++)
    places |= (guint32) (strchr (digits, code[place]) != NULL) << place;
  return places;
}

static AdiPieceMark
get_mark (const char *secret, const char *guess, guint place)
{
  return adi_row_get_mark (
      &(AdiPuzzleRow){ .reply = adi_code_score (ADI_ROW_MARKED, secret, guess) }, place);
}

void
adi_refute_animals (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  guint choice = adi_proof_find_fault (proof, puzzle, answer);
  guint place = puzzle->places[choice];

  adi_proof_set (proof, kind_of_mark[get_mark (puzzle->secret, puzzle->rows[1].text, place)],
                 puzzle->choices[choice]);
  adi_proof_point (proof, 0, find_places (puzzle->secret, proof->subject));
  adi_proof_point (proof, 1, 1U << place);
}

void
adi_refute_reply (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  const char *guess = puzzle->rows[1].text;

  adi_proof_set (proof, ADI_PROOF_COUNT_MARKS, guess);
  adi_proof_point (proof, 0, find_places (puzzle->secret, guess));
  adi_proof_show (proof, ADI_ROW_MARKED, guess,
                  adi_code_score (ADI_ROW_MARKED, puzzle->secret, guess));
}

void
adi_refute_marked (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autofree char *code = adi_puzzle_join (puzzle, answer);

  for (guint i = 0; i < puzzle->n_rows; i++) {
    const AdiPuzzleRow *row = &puzzle->rows[i];

    for (guint place = 0; row->text[place] != '\0'; place++) {
      AdiPieceMark mark = adi_row_get_mark (row, place);

      if (get_mark (code, row->text, place) == mark)
        continue;
      adi_proof_set (proof, kind_of_mark[mark], (char[]){ row->text[place], '\0' });
      adi_proof_point (proof, i, 1U << place);
      proof->bad_picks =
          find_places (code, proof->subject) | (mark == ADI_PIECE_BULL ? 1U << place : 0);
      return;
    }
  }
}

void
adi_refute_code (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autofree char *code = adi_puzzle_join (puzzle, answer);
  int cited = -1;

  /* A row with no animals is the easiest to check, so it goes before the others. */
  for (guint i = 0; i < puzzle->n_rows; i++)
    if (adi_bulls.score (code, puzzle->rows[i].text) != puzzle->rows[i].reply &&
        (cited < 0 || puzzle->rows[i].reply == 0))
      cited = (int) i;
  g_assert (cited >= 0);
  adi_proof_set (proof, ADI_PROOF_OTHER_REPLY, code);
  adi_proof_point (proof, cited, find_places (puzzle->rows[cited].text, code));
  proof->reply = adi_bulls.score (code, puzzle->rows[cited].text);
}

gboolean
adi_deduce_digits (const AdiPuzzle *puzzle, guint settled, AdiProof *proof)
{
  AdiSolution solution = adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle), ADI_RULES_ALL);
  char digits[ADI_N_DIGITS + 1] = { 0 };
  guint32 rows = 0;

  for (guint i = 0; i < solution.n_known; i++) {
    guint digit = solution.order[i];

    if (settled >> digit & 1 ||
        (rows != 0 && (solution.rows[digit] != rows || solution.reasons[digit] != proof->reason)))
      continue;
    rows = solution.rows[digit];
    proof->reason = solution.reasons[digit];
    digits[strlen (digits)] = (char) ('0' + digit);
  }
  adi_proof_set (proof, ADI_PROOF_DIGITS, digits);
  proof->in = adi_code_get_digits (digits) & solution.known.in;
  proof->out = adi_code_get_digits (digits) & solution.known.out;
  for (; rows != 0; rows &= rows - 1)
    adi_proof_point (proof, __builtin_ctz (rows),
                     find_places (puzzle->rows[__builtin_ctz (rows)].text, digits));
  return *digits != '\0';
}

void
adi_refute_digits (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  const char *digit = puzzle->choices[adi_proof_find_fault (proof, puzzle, answer)];
  gboolean crossing = puzzle->ask == ADI_ASK_OUT;

  if (proof->bad_picks != 0) {
    g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, adi_puzzle_get_all_rows (puzzle));
    guint i = 0;

    while ((strstr (adi_codes_get (codes, i), digit) != NULL) != crossing)
      i++;
    adi_proof_set (proof, crossing ? ADI_PROOF_MAY_BE_IN : ADI_PROOF_MAY_BE_OUT, digit);
    adi_proof_show (proof, ADI_ROW_SECRET, adi_codes_get (codes, i), 0);
    proof->extra_pieces = find_places (proof->extra.text, digit);
  } else {
    adi_deduce_digits (puzzle, ADI_ALL_DIGITS & ~adi_code_get_digits (digit), proof);
  }
}
