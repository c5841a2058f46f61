#include "bulls-rows.h"

#include "bulls-proofs.h"
#include "bulls-solver.h"
#include "puzzle-parts.h"

#include <string.h>

void
adi_code_start (AdiPuzzle *puzzle, guint n_symbols, guint length, GRand *rand)
{
  g_strlcpy (puzzle->symbols, "0123456789", n_symbols + 1);
  g_strlcpy (puzzle->secret, puzzle->symbols, sizeof puzzle->secret);
  adi_shuffle (rand, puzzle->secret, n_symbols, 1);
  puzzle->secret[length] = '\0';
}

/* The symbols that @code lacks, shuffled. */
static void
draw_others (const AdiPuzzle *puzzle, const char *code, char others[ADI_N_DIGITS], GRand *rand)
{
  guint count = 0;

  for (const char *p = puzzle->symbols; *p != '\0'; p++)
    if (strchr (code, *p) == NULL)
      others[count++] = *p;
  adi_shuffle (rand, others, count, 1);
}

AdiCode
adi_code_draw (const AdiPuzzle *puzzle, guint hits, GRand *rand)
{
  guint length = strlen (puzzle->secret);
  char others[ADI_N_DIGITS] = { 0 };
  AdiCode guess = { 0 };

  draw_others (puzzle, puzzle->secret, others, rand);
  g_strlcpy (guess.text, puzzle->secret, sizeof guess.text);
  adi_shuffle (rand, guess.text, length, 1);
  memcpy (guess.text + hits, others, length - hits);
  adi_shuffle (rand, guess.text, length, 1);
  return guess;
}

AdiCode
adi_code_change (const AdiPuzzle *puzzle, const char *guess, GRand *rand)
{
  char others[ADI_N_DIGITS] = { 0 };
  AdiCode changed = { 0 };

  draw_others (puzzle, guess, others, rand);
  g_strlcpy (changed.text, guess, sizeof changed.text);
  changed.text[adi_draw (rand, 0, (int) strlen (guess) - 1)] = others[0];
  return changed;
}

AdiReply
adi_code_add_row (AdiPuzzle *puzzle, AdiRowKind kind, AdiCode guess)
{
  return adi_puzzle_add_row (puzzle, kind, guess.text,
                             adi_code_score (kind, puzzle->secret, guess.text))
      ->reply;
}

static guint
count_fitting (const AdiPuzzle *puzzle, guint32 rows)
{
  g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, rows);

  return codes->len;
}

gboolean
adi_code_is_tight (const AdiPuzzle *puzzle)
{
  guint32 all = adi_puzzle_get_all_rows (puzzle);

  if (count_fitting (puzzle, all) != 1)
    return FALSE;
  for (guint i = 0; i < puzzle->n_rows; i++)
    if (g_str_equal (puzzle->rows[i].text, puzzle->secret) ||
        count_fitting (puzzle, all & ~(1U << i)) == 1)
      return FALSE;
  return TRUE;
}

void
adi_code_ask_secret (AdiPuzzle *puzzle)
{
  puzzle->ask = ADI_ASK_CODE;
  puzzle->form = ADI_FORM_FILL;
  puzzle->refute = adi_refute_code;
  puzzle->n_slots = strlen (puzzle->secret);
  for (const char *p = puzzle->symbols; *p != '\0'; p++)
    adi_puzzle_add_choice (puzzle, "%c", *p);
  for (const char *p = puzzle->secret; *p != '\0'; p++)
    adi_puzzle_add_right (puzzle, "%c", *p);
}

guint
adi_code_count_hits (AdiReply reply)
{
  return adi_reply_get_bulls (reply) + adi_reply_get_cows (reply);
}
