#pragma once

#include "view.h"

/* What a round starts from. Any string may be NULL. */
typedef struct {
  const AdiGame *game;
  AdiLevel level;
  const char *secret; /* NULL when a person holds it and gives the replies. */
  /* The rest is for hangman. */
  const char *clue;
  const char *picture;
  const char *list_id; /* NULL when a friend typed the word. */
  guint length;        /* The letters in the word that a person holds. */
} AdiSetup;

/* The rules of one game. An AdiRound calls them, so front ends need only the id and secrets.
 * Text reaches the functions clean, and those that refuse it change nothing. */
struct _AdiGame {
  const char *id;
  gsize view_size;
  const char *give_up_guess; /* Optional: guessing this gives up. */
  /* NULL where secrets come from a deck. */
  char *(*draw_secret) (AdiLevel level, GRand *rand);
  /* Both return the text in its one standard form. */
  char *(*parse_secret) (const AdiSetup *setup, const char *text, GError **error);
  char *(*parse_guess) (const AdiView *view, const char *text, GError **error);
  gboolean (*parse_reply) (const AdiView *view, const char *text, AdiReply *reply, GError **error);
  AdiReply (*score) (const char *secret, const char *guess);
  gboolean (*start) (AdiView *view, const AdiSetup *setup, GError **error);
  /* Takes the view's newest turn into account, and returns how the round stands. */
  AdiStatus (*advance) (AdiView *view, const AdiSetup *setup, const AdiTurn *turn);
  /* Optional: plays a move of this game alone that costs no attempt. */
  gboolean (*note) (AdiView *view, const AdiSetup *setup, const char *verb, const char *argument,
                    GError **error);
  /* Optional: shows what was hidden, once the round is over. */
  void (*finish) (AdiView *view, const AdiSetup *setup);
};

#define ADI_N_GAMES 3

/* In the order of the start page. */
extern const AdiGame *const adi_games[ADI_N_GAMES];

const AdiGame *adi_game_find (const char *id);
guint adi_game_get_index (const AdiGame *game);
