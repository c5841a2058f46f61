#pragma once

#include "game-coach.h"
#include "hangman.h"
#include "picture-text.h"
#include "puzzle.h"

typedef enum {
  ADI_TONE_PLAIN,
  ADI_TONE_GOOD,
  ADI_TONE_BAD,
} AdiTone;

#define ADI_N_RULES 3
#define ADI_N_RUNGS 4

typedef struct _AdiAdvice AdiAdvice;

/* One thing that a hint may say, or NULL when it has nothing to say of this view. */
typedef AdiAdvice *(*AdiHintFunc) (const AdiView *view, const AdiStrategy *strategy);

typedef struct {
  const char *id;
  const char *title;
  const char *idea;
} AdiStopText;

typedef struct {
  const char *usual;
  const char *pictured;
} AdiRewording;

/* All that is said of one game alone. Each ID-text.c fills one in, and front ends reach it
 * through the functions of this layer. Strings are marked with N_(), and functions translate their
 * own. */
typedef struct {
  const char *name;
  const char *tagline;
  const char *rules[ADI_N_RULES];
  const char *example_secret;
  const char *example_moves[3];
  const char *example;
  char *(*level_detail) (AdiLevel level);
  /* Optional, up to an empty one: what is said differently where pictures stand for digits. */
  const AdiRewording *for_pictures;

  /* A person guesses. */
  char *(*opening) (const AdiView *view);
  char *(*reply) (const char *guess, AdiReply reply);
  AdiTone (*tone) (AdiReply reply);     /* Optional: without it, no reply is good or bad. */
  char *(*board) (const AdiView *view); /* Optional, and may return NULL. */
  char *(*secret_was) (const char *secret);
  gboolean reply_names_guess;
  gboolean counts_attempts; /* Fewer guesses are better, so a win tells how many it took. */
  gboolean names_lone_player;
  /* A nudge, a deduction, a spare one for when those were said before, and the most that the coach
   * will tell, which is never NULL. */
  AdiHintFunc hints[ADI_N_RUNGS];
  /* Optional: words a move of the game that came with a hint, or returns NULL for any other. */
  AdiAdvice *(*present) (const AdiView *view, const char *move);
  const char *praise; /* For a round with no fault. */
  const char *review_caption;

  /* The computer guesses. */
  char *(*invitation) (AdiLevel level);
  char *(*thought) (const AdiView *view, const AdiStrategy *strategy);
  char *(*question) (const char *guess);
  const char *reply_help;
  /* The argument of the move "reply", or NULL. @typed is clean, case-folded and not empty. */
  char *(*parse_reply) (const char *typed);
  const char *contradiction;  /* Asks for the secret, since no secret fits. */
  const char *out_of_chances; /* Optional: asks for the secret after losing. */
  const char *found;          /* Optional: in place of the secret and the count of attempts. */
  char *(*correct_reply) (const AdiTurn *turn); /* Optional: in place of quoting both replies. */

  /* The path. */
  const char *world;
  const AdiStopText *stops; /* They end with one that has no id. */
  char *(*prompt) (const AdiPuzzle *puzzle);
  char *(*proof) (const AdiPuzzle *puzzle, const AdiProof *proof);
} AdiGameText;

const AdiGameText *adi_game_get_text (const AdiGame *game);

/* The names and sentences of the games, translated, as plain text. */

const char *adi_text_game_name (const AdiGame *game);
const char *adi_game_get_emblem (const AdiGame *game); /* A picture of resources/art. */
const char *adi_text_game_tagline (const AdiGame *game);
const char *adi_text_authors (void);
const char *adi_text_level_name (AdiLevel level);
/* What the level changes: «4 cifras». */
char *adi_text_level_detail (const AdiGame *game, AdiLevel level);
const char *adi_text_rival_name (AdiRival rival);
/* The seat's own name, or one for the computer or a guest. */
char *adi_text_player_name (const AdiMatch *match, guint player);

/* What to say as a round opens, new or resumed. */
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

/* The secret as @player may now know it, the winner and the winner's guesses, a sentence a line. */
char *adi_text_end_details (const AdiMatch *match, guint player);

/* One of the short paragraphs that explain @game. */
const char *adi_text_rule (const AdiGame *game, guint index);

/* A real round, part played, that serves as the worked example. */
AdiRound *adi_text_example_round (const AdiGame *game, gboolean pictured);

/* What happens in that round, and why. */
const char *adi_text_example (const AdiGame *game);

/* The rules and the example as one text. */
char *adi_text_instructions (const AdiGame *game);

/* The sentence that tells a player why the model refused something. @level gives the digits and the
 * range that some sentences name. An error from elsewhere keeps its own message. */
char *adi_text_refusal (const GError *error, AdiLevel level);

/* Takes a @text about @game, or NULL. If @pictured, it then speaks of pictures, not digits. */
char *adi_text_reword (char *text, const AdiGame *game, gboolean pictured);

/* Whether the game can be played with pictures. */
gboolean adi_game_has_pictures (const AdiGame *game);
