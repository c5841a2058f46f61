#pragma once

#include "game-text.h"

/* What the coach says during a round, from the view alone. Any thread may call these, and a
 * window should use a worker, since a hint may search for a while. */
struct _AdiAdvice {
  char *text;    /* Plain text, not markup. */
  GArray *turns; /* Of guint, rising: the indexes of the turns that it rests on. */
  gboolean praise;
};

/* The words of the hint that @player has just taken in an open match: a nudge, a deduction, then a
 * good move, passing over whatever an earlier hint said. Of @strategy, only the language and the
 * known words count. */
AdiAdvice *adi_text_next_hint (const AdiMatch *match, guint player, const AdiStrategy *strategy);

/* A word on the guess that @player has just made, or NULL: the reply that it overlooked, a better
 * way after two weak guesses in a row, or praise for exploring. This one never searches. */
AdiAdvice *adi_text_remark (const AdiMatch *match, guint player);

void adi_advice_free (AdiAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiAdvice, adi_advice_free)

/* The pieces that the coach's sentences are made of. */

/* A larger count means nothing to a child, and is never said. */
#define ADI_MAX_SPOKEN_COUNT 1000

/* Takes @text, and cites no turn yet. */
AdiAdvice *adi_advice_new (char *text);
void adi_advice_cite (AdiAdvice *advice, guint turn);

/* «el 4, el 5 y el 7», for a set with a bit for each digit. */
char *adi_phrase_digits (const AdiView *view, guint digits);

/* «la B, la F y la M», for a set with a bit for each letter of the alphabet. */
char *adi_phrase_letters (guint32 letters);

/* «1, 3 y 4», for turns counted from 0. */
char *adi_phrase_attempts (const guint *turns, guint n_turns);

/* «2 y 5», for a hangman reply. */
char *adi_phrase_places (AdiReply places);

/* «dos», for a count of a code's digits, from 1. A numeral would pass for a digit. */
const char *adi_phrase_digit_count (guint count);

/* Joins two sentences, and frees both. */
char *adi_phrase_join (char *first, char *second);
