#pragma once

#include "hangman.h"
#include "match.h"
#include "tone.h"

/* The names and sentences of the games, translated, as plain text. */

const char *adi_text_game_name (const AdiGame *game);
const char *adi_text_game_tagline (const AdiGame *game);
const char *adi_text_authors (void);
const char *adi_text_level_name (AdiLevel level);
/* What the level changes: «4 cifras». */
char *adi_text_level_detail (const AdiGame *game, AdiLevel level);
const char *adi_text_rival_name (AdiRival rival);
/* The seat's own name, or one for the computer or a guest. */
char *adi_text_player_name (const AdiMatch *match, guint player);

/* What to say as a round opens, new or resumed. */
char *adi_text_opening (const AdiView *view);
char *adi_text_match_opening (const AdiMatch *match);
/* «Intento 3», counting from 1. */
char *adi_text_attempt (guint number);
/* «8 intentos». */
char *adi_text_attempts (guint count);
/* «1 toro y 2 vacas», «demasiado alto», or what a hangman guess found. */
char *adi_text_reply (const AdiView *view, const char *guess, AdiReply reply);

/* Whether the newest reply deserves a cheer, a groan or neither. */
AdiTone adi_text_last_tone (const AdiView *view);
/* What a screen reader adds to a turn, since others see it change on the board, or NULL. */
char *adi_text_board (const AdiView *view);

/* «Ana: 50, demasiado alto», for turn number @turn, from 0, of @player's round. Someone alone at
 * hangman or bulls is not named. */
char *adi_text_turn (const AdiMatch *match, guint player, guint turn);
char *adi_text_last_turn (const AdiMatch *match, guint player);
/* «Turno de Ana». */
char *adi_text_whose_turn (const AdiMatch *match);

char *adi_text_chances (const AdiHangmanView *view);
char *adi_text_hidden_letters (const AdiHangmanView *view);
/* The right or the wrong guesses so far, in order, or NULL when there are none. */
char *adi_text_tried (const AdiHangmanView *view, gboolean right);
/* Those guesses under their heading: «No están: B, Z». */
char *adi_text_tried_line (gboolean right, const char *tried);
/* The word for a screen reader: each letter by itself, and a word for each blank. */
char *adi_text_spelled (const AdiHangmanView *view);
/* «El número está entre 26 y 49.» */
char *adi_text_range (const AdiView *view);

/* «¡Felicidades!» when a person won, else «Fin del juego». */
const char *adi_text_end_title (const AdiMatch *match);
/* The secret as @player may now know it, the winner and the winner's guesses, a sentence a line. */
char *adi_text_end_details (const AdiMatch *match, guint player);
