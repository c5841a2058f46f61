#include "puzzle.h"

#include <string.h>

#define DAILY_DIFFICULTY 1
#define EXAMPLE_SEED 3

AdiPuzzle *
adi_puzzle_new (const AdiStop *stop, guint difficulty, GRand *rand)
{
  AdiPuzzle *puzzle = g_new (AdiPuzzle, 1);

  g_assert (difficulty < ADI_N_DIFFICULTIES);
  do
    *puzzle = (AdiPuzzle){ .stop = stop, .difficulty = difficulty };
  while (!stop->propose (puzzle, rand));
  return puzzle;
}

AdiPuzzle *
adi_puzzle_new_example (const AdiStop *stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (EXAMPLE_SEED);

  for (guint i = 0; i < stop->example; i++)
    g_free (adi_puzzle_new (stop, i % ADI_N_DIFFICULTIES, rand));
  return adi_puzzle_new (stop, stop->example % ADI_N_DIFFICULTIES, rand);
}

AdiPuzzle *
adi_puzzle_new_daily (const AdiStop *stop, guint32 day)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (day);

  return adi_puzzle_new (stop, DAILY_DIFFICULTY, rand);
}

gboolean
adi_answer_has (const AdiAnswer *answer, guint choice)
{
  return memchr (answer->picks, (int) choice, answer->count) != NULL;
}

static gboolean
is_right (const AdiPuzzle *puzzle, const AdiAnswer *answer)
{
  gboolean any_order = puzzle->form == ADI_FORM_SOME || puzzle->form == ADI_FORM_RANGE;

  if (answer->count != puzzle->right.count)
    return FALSE;
  /* Two tiles may have the same letter, so slots are compared by their text. */
  for (guint i = 0; i < answer->count; i++)
    if (any_order ? !adi_answer_has (&puzzle->right, answer->picks[i])
                  : !g_str_equal (puzzle->choices[answer->picks[i]],
                                  puzzle->choices[puzzle->right.picks[i]]))
      return FALSE;
  return TRUE;
}

AdiAnswerVerdict
adi_puzzle_answer (AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  *proof = (AdiProof){ 0 };
  if (puzzle->advance != NULL)
    return puzzle->advance (puzzle, answer, proof);
  if (is_right (puzzle, answer))
    return ADI_ANSWER_SOLVED;
  puzzle->refute (puzzle, answer, proof);
  if (puzzle->form == ADI_FORM_ONE)
    proof->bad_picks = 1;
  return ADI_ANSWER_WRONG;
}

GStrv
adi_row_split (const AdiPuzzleRow *row)
{
  g_autoptr (GStrvBuilder) pieces = g_strv_builder_new ();

  if (row->kind == ADI_ROW_NUMBER || row->kind == ADI_ROW_DOORS || row->kind == ADI_ROW_HALVING ||
      row->kind == ADI_ROW_SYLLABLES)
    return g_strsplit (row->text, " ", -1);
  for (const char *p = row->text; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *piece = g_utf8_substring (p, 0, 1);

    g_strv_builder_add (pieces, piece);
  }
  return g_strv_builder_end (pieces);
}

AdiPieceMark
adi_row_get_mark (const AdiPuzzleRow *row, guint place)
{
  return row->reply >> 2 * place & 3;
}

char *
adi_puzzle_join (const AdiPuzzle *puzzle, const AdiAnswer *answer)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < answer->count; i++)
    g_string_append (text, puzzle->choices[answer->picks[i]]);
  return g_string_free (text, FALSE);
}
