#include "bulls-padlock.h"

#include "bulls-proofs.h"
#include "bulls-rows.h"
#include "bulls-solver.h"
#include "puzzle-parts.h"

#include <string.h>

#define MAX_DRAWS 30

static AdiSolution
solve (const AdiPuzzle *puzzle, guint32 rules)
{
  return adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle), rules);
}

/* The rules learn about places only from a row with one kind of animal, so others are not drawn. */
static AdiCode
draw_guess (const AdiPuzzle *puzzle, GRand *rand)
{
  guint length = strlen (puzzle->secret);

  for (;;) {
    const char *last = puzzle->rows[puzzle->n_rows - 1].text;
    AdiCode guess = adi_draw (rand, 0, puzzle->difficulty == 2 ? 1 : 4) == 0
                        ? adi_code_change (puzzle, last, rand)
                        : adi_code_draw (puzzle, adi_draw (rand, 1, (int) length - 1), rand);
    AdiReply reply = adi_bulls.score (puzzle->secret, guess.text);

    if (reply != 0 && adi_code_count_hits (reply) < length &&
        (adi_reply_get_bulls (reply) == 0 || adi_reply_get_cows (reply) == 0))
      return guess;
  }
}

/* Adds rows until the rules reach the code, and keeps only those that teach them something. */
static gboolean
add_rows (AdiPuzzle *puzzle, GRand *rand)
{
  AdiSolution solution = solve (puzzle, ADI_RULES_ALL);

  for (guint i = 0; i < MAX_DRAWS && !solution.solved && puzzle->n_rows < ADI_MAX_PUZZLE_ROWS;
       i++) {
    AdiClaim before = solution.known;

    adi_code_add_row (puzzle, ADI_ROW_CODE, draw_guess (puzzle, rand));
    solution = solve (puzzle, ADI_RULES_ALL);
    if (before.in == solution.known.in && before.out == solution.known.out && !solution.solved &&
        (guint) __builtin_popcount (before.in) < strlen (puzzle->secret))
      puzzle->n_rows--;
  }
  return solution.solved;
}

static void
drop_spare_rows (AdiPuzzle *puzzle)
{
  for (guint i = puzzle->n_rows; i-- > 0;)
    if (adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle) & ~(1U << i), ADI_RULES_ALL)
            .solved)
      adi_puzzle_remove_row (puzzle, i);
}

gboolean
adi_padlock_propose (AdiPuzzle *puzzle, guint length, GRand *rand)
{
  /* The easier ones open with a row to cross out, and the easiest has no rows to compare. */
  gboolean free_start = puzzle->difficulty < 2;
  guint32 without_pairs = ADI_RULES_PLACES | 1U << ADI_CODE_REST_IN | 1U << ADI_CODE_REST_OUT;
  AdiProof first_step = { 0 };

  adi_code_start (puzzle, ADI_N_DIGITS, length, rand);
  adi_code_add_row (puzzle, ADI_ROW_CODE,
                    adi_code_draw (puzzle, free_start ? 0 : adi_draw (rand, 1, 2), rand));
  if (!add_rows (puzzle, rand))
    return FALSE;
  drop_spare_rows (puzzle);
  if (puzzle->n_rows > (puzzle->difficulty == 0 ? length : length + 1) ||
      (puzzle->rows[0].reply == 0) != free_start || solve (puzzle, ADI_RULES_PLACES).solved ||
      (puzzle->difficulty == 0 && !solve (puzzle, without_pairs).solved) ||
      (puzzle->difficulty == 1 && puzzle->n_rows <= length &&
       solve (puzzle, without_pairs).solved) ||
      !adi_code_is_tight (puzzle))
    return FALSE;
  if (puzzle->difficulty == 1)
    adi_shuffle (rand, puzzle->rows, puzzle->n_rows, sizeof (AdiPuzzleRow));
  adi_deduce_digits (puzzle, 0, &first_step);
  puzzle->key_rows = first_step.rows;
  puzzle->deduce = adi_deduce_digits;
  adi_code_ask_secret (puzzle);
  return TRUE;
}
