#pragma once

#include "spelling.h"

/* «B o V». */
const char *adi_text_spelling_rule (AdiSpellingRule rule);

/* The lesson, as a teacher names it: «Tilde en las agudas». */
const char *adi_text_spelling_pattern (AdiSpellingPattern pattern);

/* The name of the pattern or rule with this @id. */
const char *adi_text_spelling_lesson (const char *id);

/* What a child is told of the pattern, or NULL where the remedy says it all. */
const char *adi_text_spelling_pattern_tip (AdiSpellingPattern pattern);

/* A short tip on one mistake of an AdiSpelling whose form is @form. It names the right letter and
 * the pattern's lesson. */
char *adi_text_spelling_tip (const char *form, const char *written, const AdiMistake *mistake);

/* The tips of a misspelling's first few mistakes, one a line, with none said twice. */
char *adi_text_spelling_tips (const char *written, const AdiSpelling *spelling);
