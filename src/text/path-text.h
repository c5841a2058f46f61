#pragma once

#include "picture-text.h"
#include "puzzle.h"

/* The words of the path, translated, as plain text. */

/* The place that @game's path leads through: «La granja». */
const char *adi_text_world_name (const AdiGame *game);

const char *adi_text_stop_title (const AdiStop *stop);

/* The stop's idea, in a sentence or two. */
const char *adi_text_stop_idea (const AdiStop *stop);

/* What @puzzle asks for, as it stands now. It suits tapping and typing alike. */
char *adi_text_puzzle_prompt (const AdiPuzzle *puzzle);

/* What @proof says. The board points at its rows. */
char *adi_text_proof (const AdiPuzzle *puzzle, const AdiProof *proof);

/* How an answer to @puzzle is typed, for whoever typed something else. */
char *adi_text_answer_form (const AdiPuzzle *puzzle);
