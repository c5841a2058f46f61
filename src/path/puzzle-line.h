#pragma once

#include "puzzle.h"

/* Puzzles and answers as text, in the forms that docs/path.md gives. */

/* The question, symbols, given and answer, between tabs. */
char *adi_puzzle_format (const AdiPuzzle *puzzle);

/* The right answer as it is typed. For a search, guesses that win it, between spaces. */
char *adi_puzzle_format_answer (const AdiPuzzle *puzzle);

/* Reads a whole answer, in any letter case. Gaps may also be filled by writing their whole words.
 * FALSE if @text is no answer that the choices can give. */
gboolean adi_puzzle_parse_answer (const AdiPuzzle *puzzle, const char *text, AdiAnswer *answer);
