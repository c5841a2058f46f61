#include "puzzle-exercise.h"

#include "puzzle-line.h"
#include "text-table.h"

#define RING_SIZE 20
/* A stop with few puzzles may have to repeat one. */
#define MAX_TRIES 20

static gboolean
has_puzzle (const GPtrArray *exercises, const AdiPuzzle *puzzle)
{
  g_autofree char *line = adi_puzzle_format (puzzle);

  for (guint i = 0; i < exercises->len; i++) {
    g_autofree char *other = adi_puzzle_format (((AdiExercise *) exercises->pdata[i])->data);

    if (g_str_equal (line, other))
      return TRUE;
  }
  return FALSE;
}

void
adi_exercises_add_puzzle (GPtrArray *exercises, const char *stop_id, guint difficulty, GRand *rand)
{
  const AdiStop *stop = adi_stop_find (stop_id);
  AdiPuzzle *puzzle = adi_puzzle_new (stop, difficulty, rand);
  g_autofree char *answer = NULL;

  for (guint i = 0; i < MAX_TRIES && has_puzzle (exercises, puzzle); i++) {
    g_free (puzzle);
    puzzle = adi_puzzle_new (stop, difficulty, rand);
  }
  answer = adi_puzzle_format_answer (puzzle);
  adi_exercises_add (exercises, g_markup_printf_escaped ("<b>%s</b>", answer), puzzle);
}

char *
adi_puzzle_word_reply (const AdiPuzzle *puzzle, guint row)
{
  return adi_game_get_text (puzzle->stop->game)
      ->reply (puzzle->rows[row].text, puzzle->rows[row].reply);
}

double
adi_exercise_draw_number (cairo_t *cr, const AdiExercise *exercise)
{
  cairo_rectangle_t ring = { 0, 0, RING_SIZE, RING_SIZE };
  g_autofree char *number = g_strdup_printf ("%u", exercise->number);

  adi_pen_frame (cr, &ring, RING_SIZE / 2.0, 1.2);
  adi_pen_centre (cr, &ring, ADI_LETTERING (.size = 11, .bold = TRUE), number);
  return RING_SIZE + 8;
}
