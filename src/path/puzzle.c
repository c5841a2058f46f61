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
adi_puzzle_crosses_out (const AdiPuzzle *puzzle)
{
  return puzzle->ask == ADI_ASK_OUT || puzzle->ask == ADI_ASK_CLOSED;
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

int
adi_puzzle_find_choice (const AdiPuzzle *puzzle, const char *text)
{
  for (guint i = 0; i < puzzle->n_choices; i++)
    if (g_str_equal (puzzle->choices[i], text))
      return (int) i;
  return -1;
}

gboolean
adi_puzzle_offer (AdiPuzzle *puzzle, const char *format, ...)
{
  char text[ADI_PUZZLE_TEXT_SIZE];
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (text, sizeof text, format, arguments);
  va_end (arguments);
  if (adi_puzzle_find_choice (puzzle, text) >= 0)
    return FALSE;
  adi_puzzle_add_choice (puzzle, "%s", text);
  return TRUE;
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
