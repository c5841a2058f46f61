#pragma once

#include "coach-text.h"

/* What the computer says while it guesses a secret that a person holds. */

/* Asks the person to think of a secret. */
char *adi_text_invitation (const AdiGame *game, AdiLevel level);

/* Why it makes the pending guess. This may search a dictionary; any thread may call it. */
char *adi_text_thought (const AdiView *view, const AdiStrategy *strategy);

/* The pending guess as a question. */
char *adi_text_question (const AdiView *view);

/* How to type a reply, and the round's move for a typed @line. What is not understood gives a move
 * that the round refuses. */
const char *adi_text_reply_help (const AdiGame *game);
char *adi_text_parse_reply (const AdiGame *game, const char *line);

/* Asks for the secret, when the replies contradict each other or its chances are spent. */
const char *adi_text_secret_request (const AdiView *view);

/* A finished round: the person wins only when the computer loses to true replies. */
gboolean adi_holder_has_won (const AdiView *view);

/* How the round ended. It cites each turn whose reply was wrong, and explains the first few. */
AdiAdvice *adi_text_verdict (const AdiView *view);
