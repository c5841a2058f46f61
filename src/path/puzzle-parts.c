#include "puzzle-parts.h"

#include <string.h>

int
adi_draw (GRand *rand, int low, int high)
{
  return g_rand_int_range (rand, low, high + 1);
}

void
adi_shuffle (GRand *rand, gpointer items, guint count, gsize size)
{
  for (guint last = count; last > 1; last--) {
    char *a = (char *) items + (last - 1) * size;
    char *b = (char *) items + adi_draw (rand, 0, (int) last - 1) * size;

    for (gsize i = 0; i < size; i++) {
      char byte = a[i];

      a[i] = b[i];
      b[i] = byte;
    }
  }
}

static void
set_row (AdiPuzzleRow *row, AdiRowKind kind, const char *text, AdiReply reply)
{
  *row = (AdiPuzzleRow){ .kind = kind, .reply = reply };
  g_strlcpy (row->text, text, sizeof row->text);
}

AdiPuzzleRow *
adi_puzzle_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text, AdiReply reply)
{
  g_assert (puzzle->n_rows < ADI_MAX_PUZZLE_ROWS);
  set_row (&puzzle->rows[puzzle->n_rows], kind, text, reply);
  return &puzzle->rows[puzzle->n_rows++];
}

void
adi_puzzle_remove_row (AdiPuzzle *puzzle, guint index)
{
  puzzle->n_rows--;
  memmove (&puzzle->rows[index], &puzzle->rows[index + 1],
           (puzzle->n_rows - index) * sizeof (AdiPuzzleRow));
}

guint32
adi_puzzle_get_all_rows (const AdiPuzzle *puzzle)
{
  return (1U << puzzle->n_rows) - 1;
}

void
adi_puzzle_add_choice (AdiPuzzle *puzzle, const char *format, ...)
{
  va_list arguments;

  g_assert (puzzle->n_choices < ADI_MAX_CHOICES);
  va_start (arguments, format);
  g_vsnprintf (puzzle->choices[puzzle->n_choices++], ADI_PUZZLE_TEXT_SIZE, format, arguments);
  va_end (arguments);
}

gboolean
adi_puzzle_has_choice (const AdiPuzzle *puzzle, const char *text)
{
  for (guint i = 0; i < puzzle->n_choices; i++)
    if (g_str_equal (puzzle->choices[i], text))
      return TRUE;
  return FALSE;
}

void
adi_puzzle_shuffle_choices (AdiPuzzle *puzzle, GRand *rand)
{
  adi_shuffle (rand, puzzle->choices, puzzle->n_choices, ADI_PUZZLE_TEXT_SIZE);
}

void
adi_puzzle_add_right (AdiPuzzle *puzzle, const char *format, ...)
{
  char text[ADI_PUZZLE_TEXT_SIZE];
  va_list arguments;
  guint choice = 0;

  va_start (arguments, format);
  g_vsnprintf (text, sizeof text, format, arguments);
  va_end (arguments);
  while (choice < puzzle->n_choices &&
         (!g_str_equal (puzzle->choices[choice], text) ||
          (!puzzle->reuse && adi_answer_has (&puzzle->right, choice))))
    choice++;
  g_assert (choice < puzzle->n_choices);
  puzzle->right.picks[puzzle->right.count++] = choice;
}

guint
adi_proof_find_fault (AdiProof *proof, const AdiPuzzle *puzzle, const AdiAnswer *answer)
{
  for (guint i = 0; i < answer->count; i++) {
    if (!adi_answer_has (&puzzle->right, answer->picks[i])) {
      proof->bad_picks = 1U << i;
      return answer->picks[i];
    }
  }
  for (guint i = 0; i < puzzle->right.count; i++)
    if (!adi_answer_has (answer, puzzle->right.picks[i]))
      return puzzle->right.picks[i];
  g_assert_not_reached ();
}

void
adi_proof_set (AdiProof *proof, AdiProofKind kind, const char *subject)
{
  proof->kind = kind;
  g_strlcpy (proof->subject, subject, sizeof proof->subject);
}

void
adi_proof_point (AdiProof *proof, guint row, guint32 pieces)
{
  proof->rows |= 1U << row;
  proof->pieces[row] |= pieces;
}

void
adi_proof_show (AdiProof *proof, AdiRowKind kind, const char *text, AdiReply reply)
{
  set_row (&proof->extra, kind, text, reply);
}
