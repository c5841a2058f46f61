#pragma once

#include "puzzle.h"
#include "sheet-kind.h"

/* Exercises whose data is an AdiPuzzle of the path. */

/* Adds one from the stop with @stop_id that is not on the sheet yet. */
void adi_exercises_add_puzzle (GPtrArray *exercises, const char *stop_id, guint difficulty,
                               GRand *rand);

/* «1 toro y 2 vacas», «demasiado alto». */
char *adi_puzzle_word_reply (const AdiPuzzle *puzzle, guint row);

/* Draws the exercise's number in a ring at the top left, and returns the room that it takes. */
double adi_exercise_draw_number (cairo_t *cr, const AdiExercise *exercise);
