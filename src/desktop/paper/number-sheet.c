#include "worksheet.h"

#include <glib/gi18n.h>

#define N_RIDDLES 8
#define CHOICES_PER_LINE 10
#define CHOICE_HEIGHT 22
#define MAX_CHOICE_WIDTH 44

static void
make (const AdiSheetPlan *plan, GRand *rand, GPtrArray *exercises)
{
  static const char *const stops[ADI_N_LEVELS][N_RIDDLES / 2] = {
    { "bigger", "doors", "between", "wasted" },
    { "between", "wasted", "middle", "middle-100" },
    { "between", "wasted", "middle-100", "enough" },
  };

  for (guint i = 0; i < N_RIDDLES; i++)
    adi_exercises_add_puzzle (exercises, stops[plan->level][i / 2], plan->level, rand);
}

/* The screen's questions speak of doors to tap. */
static char *
word_question (const AdiPuzzle *puzzle)
{
  switch (puzzle->ask) {
  case ADI_ASK_DOOR:
    return g_strdup (_ ("Circle the number that could be the secret."));
  case ADI_ASK_CLOSED:
    return g_strdup (_ ("Cross out all the numbers that cannot be the secret."));
  case ADI_ASK_RANGE:
    return g_strdup (_ ("Circle all the numbers that could be the secret."));
  case ADI_ASK_WASTED:
    return g_strdup (_ ("Circle the number that is no longer worth trying."));
  case ADI_ASK_MIDDLE:
    return g_strdup (_ ("Circle the number in the middle of those that could be the secret."));
  default:
    return g_strdup_printf (
        _ ("The secret is from 1 to %d. Circle the fewest guesses that always find it."),
        puzzle->max);
  }
}

static double
draw (cairo_t *cr, double width, gconstpointer data)
{
  const AdiExercise *exercise = data;
  const AdiPuzzle *puzzle = exercise->data;
  g_autofree char *question = word_question (puzzle);
  guint per_line = MIN (puzzle->n_choices, CHOICES_PER_LINE);
  double step = MIN (width / per_line, MAX_CHOICE_WIDTH);
  double x = adi_exercise_draw_number (cr, exercise);
  double y = 2;

  for (guint row = 0; row < puzzle->n_rows; row++) {
    g_autofree char *reply = adi_puzzle_word_reply (puzzle, row);
    /* Translators: as in "50 is too high." */
    g_autofree char *line = g_strdup_printf (C_ ("a number and its verdict", "%s is %s."),
                                             puzzle->rows[row].text, reply);

    y += adi_pen_write (cr, x, y, width - x, ADI_LETTERING (.size = 12, .bold = TRUE), line);
  }
  y += 8 + adi_pen_write (cr, x, y + 2, width - x, ADI_LETTERING (.size = 11), question);
  for (guint i = 0; i < puzzle->n_choices; i++) {
    y += i > 0 && i % per_line == 0 ? CHOICE_HEIGHT : 0;
    adi_pen_centre (cr,
                    &(cairo_rectangle_t){ (width - per_line * step) / 2 + i % per_line * step, y,
                                          step, CHOICE_HEIGHT },
                    ADI_LETTERING (.size = per_line > 5 ? 13 : 16), puzzle->choices[i]);
  }
  return y + CHOICE_HEIGHT;
}

const AdiSheetKind adi_number_sheet = {
  .title = N_ ("Number riddles"),
  .instructions = N_ (
      "Each riddle hides a secret number. Read what is known of it, and think before you answer."),
  .framed = TRUE,
  .key_columns = 4,
  .make = make,
  .draw = draw,
};
