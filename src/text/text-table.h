#pragma once

#include "hint-steps.h"
#include "tone.h"

#define ADI_N_RULES 3

/* All that is said of one game alone. Each ID-text.c fills one in, and front ends reach it
 * through the other headers. Strings are marked with N_(), and functions translate their own. */
typedef struct {
  const char *name;
  const char *tagline;
  const char *rules[ADI_N_RULES];
  const char *example_secret;
  const char *example_moves[3];
  const char *example;
  char *(*level_detail) (AdiLevel level);

  /* A person guesses. */
  char *(*opening) (const AdiView *view);
  char *(*reply) (const char *guess, AdiReply reply);
  AdiTone (*tone) (AdiReply reply);     /* Optional: without it, no reply is good or bad. */
  char *(*board) (const AdiView *view); /* Optional, and may return NULL. */
  char *(*secret_was) (const char *secret);
  gboolean reply_names_guess;
  gboolean counts_attempts; /* Fewer guesses are better, so a win tells how many it took. */
  gboolean names_lone_player;
  const AdiHintSteps *hints;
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
} AdiGameText;

const AdiGameText *adi_game_get_text (const AdiGame *game);
