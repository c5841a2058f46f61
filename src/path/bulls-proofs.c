#include "bulls-proofs.h"

#include "bulls-solver.h"
#include "codes.h"
#include "puzzle-parts.h"

#include <string.h>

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
