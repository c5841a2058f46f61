#include "worksheet.h"

#include <glib/gi18n.h>

#define N_PADLOCKS 6
#define CELL 18
#define SLOT 22
#define SHACKLE 12
#define RIM 5

static void
make (const AdiSheetPlan *plan, GRand *rand, GPtrArray *exercises)
{
  for (guint i = 0; i < N_PADLOCKS; i++) {
    /* Each sheet grows a little harder as it goes. */
    guint rise = i >= N_PADLOCKS / 2;

    adi_exercises_add_puzzle (
        exercises, plan->level == ADI_LEVEL_HARD ? "padlock-4" : "padlock-3",
        plan->level == ADI_LEVEL_EASY ? 0 : rise + (plan->level == ADI_LEVEL_NORMAL), rand);
  }
}

static void
draw_row (cairo_t *cr, double x, double y, double width, const AdiPuzzle *puzzle, guint row)
{
  g_autofree char *reply = adi_puzzle_word_reply (puzzle, row);

  for (const char *digit = puzzle->rows[row].text; *digit != '\0'; digit++) {
    cairo_rectangle_t cell = { x, y, CELL, CELL };

    adi_pen_frame (cr, &cell, 4, 0.6);
    adi_pen_centre (cr, &cell, ADI_LETTERING (.size = 13, .bold = TRUE), (char[]){ *digit, '\0' });
    x += CELL + 2;
  }
  adi_pen_write (cr, x + 6, y + 2, width - x - 6, ADI_LETTERING (.size = 11), reply);
}

/* A padlock with a slot for each digit, whose top right corner is at @right and @y. */
static double
draw_padlock (cairo_t *cr, double right, double y, guint digits)
{
  double width = digits * (SLOT + RIM) + RIM;
  cairo_rectangle_t body = { right - width, y + SHACKLE + RIM, width, SLOT + 2 * RIM };
  double middle = right - width / 2;

  cairo_move_to (cr, middle - SHACKLE, body.y);
  cairo_arc (cr, middle, y + SHACKLE, SHACKLE, G_PI, 0);
  cairo_line_to (cr, middle + SHACKLE, body.y);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke (cr);
  adi_pen_frame (cr, &body, 7, 1.8);
  for (guint i = 0; i < digits; i++)
    adi_pen_frame (
        cr, &(cairo_rectangle_t){ body.x + RIM + i * (SLOT + RIM), body.y + RIM, SLOT, SLOT }, 3,
        0.8);
  return body.y + body.height;
}

static double
draw (cairo_t *cr, double width, gconstpointer data)
{
  const AdiExercise *exercise = data;
  const AdiPuzzle *puzzle = exercise->data;
  double x = adi_exercise_draw_number (cr, exercise);
  double y = 0;

  for (guint row = 0; row < puzzle->n_rows; row++) {
    draw_row (cr, x, y, width, puzzle, row);
    y += CELL + 3;
  }
  y = draw_padlock (cr, width, y + 2, strlen (puzzle->secret));
  /* The digits, to cross out and circle. */
  for (guint i = 0; puzzle->symbols[i] != '\0'; i++)
    adi_pen_centre (cr, &(cairo_rectangle_t){ i % 5 * 21, y - (i < 5 ? 40 : 19), 21, 19 },
                    ADI_LETTERING (.size = 13), (char[]){ puzzle->symbols[i], '\0' });
  return y;
}

const AdiSheetKind adi_bulls_sheet = {
  .title = N_ ("Padlocks"),
  .instructions =
      N_ ("Find the code of each padlock. Its digits are all different. A bull is a right digit in "
          "its place, and a cow is a right digit in another place. Cross out the digits that "
          "cannot be in it."),
  .framed = TRUE,
  .key_columns = N_PADLOCKS,
  .make = make,
  .draw = draw,
};
