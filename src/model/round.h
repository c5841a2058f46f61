#pragma once

#include "game.h"

/* One secret and the guesses at it. A move is a verb, then a space and its argument, so what a
 * child types can never be taken for a command:
 *
 *   guess TEXT    a letter, word, code or number
 *   hint          the coach's next step
 *   give-up
 *   reply TEXT    the answer to the pending guess, when a person holds the secret
 *   reveal TEXT   that person's secret, which ends the round and checks the replies
 *   mend N        takes back that person's replies from the Nth on, so that it is asked again
 *
 * Each game's header lists its further moves and the form of its replies. */
typedef struct _AdiRound AdiRound;

AdiRound *adi_round_new (const AdiSetup *setup, GError **error);
void adi_round_free (AdiRound *round);

/* Changes nothing when it refuses. */
gboolean adi_round_play (AdiRound *round, const char *move, GError **error);

/* Ends an open round as lost, because a rival finished first. */
void adi_round_close (AdiRound *round);

void adi_round_set_pictured (AdiRound *round, gboolean pictured);

/* The view lives as long as the round and follows its moves. */
const AdiView *adi_round_get_view (const AdiRound *round);

/* This holds the secret: it is for saving the round, never for showing it. */
const AdiSetup *adi_round_get_setup (const AdiRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRound, adi_round_free)
