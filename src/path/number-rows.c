#include "number-rows.h"

#include "puzzle-parts.h"

#include <string.h>

AdiNumberDeduction
adi_puzzle_get_range (const AdiPuzzle *puzzle)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (AdiTurn));
  AdiNumberView view = { .base = { .game = &adi_number, .turns = turns }, .max = puzzle->max };
  AdiNumberDeduction range;

  for (guint i = 0; i < puzzle->n_rows && puzzle->rows[i].kind == ADI_ROW_NUMBER; i++) {
    AdiTurn turn = { .guess = (char *) puzzle->rows[i].text, .reply = puzzle->rows[i].reply };

    g_array_append_val (turns, turn);
  }
  range = adi_deduce_number (&view.base, turns->len);
  range.low = MAX (range.low, puzzle->min);
  return range;
}

guint
adi_number_count_guesses (int count)
{
  return g_bit_storage (count);
}

void
adi_number_add_row (AdiPuzzle *puzzle, int guess, AdiVerdict verdict)
{
  g_autofree char *text = g_strdup_printf ("%d", guess);

  adi_puzzle_add_row (puzzle, ADI_ROW_NUMBER, text, verdict);
}

/* Points at the row that rules @number out, or else at those that leave it open. */
static gboolean
prove_ruled_out (const AdiPuzzle *puzzle, const char *number, AdiProof *proof)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  int value = adi_number_get_value (number);
  gboolean out = value < range.low || value > range.high;

  adi_proof_set (proof, out ? ADI_PROOF_RULED_OUT : ADI_PROOF_STILL_OPEN, number);
  if (range.low_turn != ADI_NO_TURN && value <= range.high)
    adi_proof_point (proof, range.low_turn, 0);
  if (range.high_turn != ADI_NO_TURN && value >= range.low)
    adi_proof_point (proof, range.high_turn, 0);
  proof->counts[0] = value - range.low;
  proof->counts[1] = range.high - value;
  return out;
}

void
adi_refute_number (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  prove_ruled_out (puzzle, puzzle->choices[adi_proof_find_fault (proof, puzzle, answer)], proof);
}

void
adi_refute_sides (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  if (!prove_ruled_out (puzzle, puzzle->choices[answer->picks[0]], proof))
    proof->kind = puzzle->ask == ADI_ASK_RACE ? ADI_PROOF_ODD_SIDES : ADI_PROOF_UNEVEN;
}

void
adi_refute_enough (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autoptr (GString) halves = g_string_new (NULL);

  for (int left = puzzle->max; left > 0; left /= 2)
    g_string_append_printf (halves, "%s%d", halves->len > 0 ? " " : "", left);
  adi_proof_set (proof, ADI_PROOF_HALVINGS, puzzle->choices[answer->picks[0]]);
  adi_proof_show (proof, ADI_ROW_HALVING, halves->str, 0);
}

static void
aim_at_middle (AdiPuzzle *puzzle)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  g_autofree char *middle = g_strdup_printf ("%d", (range.low + range.high) / 2);

  puzzle->right.count = 0;
  if (puzzle->doors)
    adi_puzzle_add_right (puzzle, "%s", middle);
  for (const char *p = middle; !puzzle->doors && *p != '\0'; p++)
    adi_puzzle_add_right (puzzle, "%c", *p);
}

/* A guess after which the rest would not be enough is refused, so a search always ends well. */
static AdiAnswerVerdict
advance (AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autofree char *text = adi_puzzle_join (puzzle, answer);
  int guess = adi_number_get_value (text);
  int within_reach = (1 << (puzzle->guesses - puzzle->n_rows - 1)) - 1;
  int below, above;

  proof->bad_picks = (1U << answer->count) - 1;
  if (prove_ruled_out (puzzle, text, proof))
    return ADI_ANSWER_WRONG;
  below = proof->counts[0];
  above = proof->counts[1];
  if (MAX (below, above) > within_reach) {
    proof->kind = ADI_PROOF_TOO_MANY_LEFT;
    proof->counts[0] = MAX (below, above);
    proof->counts[1] = within_reach;
    return ADI_ANSWER_WRONG;
  }
  if (below + above == 0) {
    adi_number_add_row (puzzle, guess, ADI_VERDICT_CORRECT);
    g_snprintf (puzzle->secret, sizeof puzzle->secret, "%d", guess);
    return ADI_ANSWER_SOLVED;
  }
  if (above == below)
    above += puzzle->dodges >> puzzle->n_rows & 1;
  adi_number_add_row (puzzle, guess, above > below ? ADI_VERDICT_TOO_LOW : ADI_VERDICT_TOO_HIGH);
  aim_at_middle (puzzle);
  return ADI_ANSWER_GOES_ON;
}

void
adi_number_ask_search (AdiPuzzle *puzzle, GRand *rand)
{
  g_autofree char *largest = g_strdup_printf ("%d", puzzle->max);
  int count = puzzle->max - puzzle->min + 1;

  puzzle->ask = ADI_ASK_FIND;
  puzzle->advance = advance;
  puzzle->guesses = adi_number_count_guesses (count);
  puzzle->dodges = g_rand_int (rand);
  puzzle->doors = count <= ADI_MAX_CHOICES;
  if (puzzle->doors) {
    for (int door = puzzle->min; door <= puzzle->max; door++)
      adi_puzzle_add_choice (puzzle, "%d", door);
  } else {
    puzzle->form = ADI_FORM_NUMBER;
    puzzle->n_slots = strlen (largest);
    puzzle->reuse = TRUE;
    for (guint digit = 0; digit < 10; digit++)
      adi_puzzle_add_choice (puzzle, "%u", digit);
  }
  aim_at_middle (puzzle);
}
