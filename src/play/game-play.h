#pragma once

#include "match.h"
#include "spelling.h"

#include <glib/gi18n.h>

/* board.h has these. */
typedef struct _AdiBoard AdiBoard;
typedef struct _AdiBoardRow AdiBoardRow;

/* One way to play a game. The title and the detail are still to be translated. */
typedef struct {
  AdiMode mode;
  const char *picture;
  const char *title;
  const char *detail;
} AdiModeCard;

#define ADI_CARD_COMPUTER_GUESSES(detail)                                                          \
  {                                                                                                \
    ADI_MODE_COMPUTER_GUESSES, "robot", N_ ("The computer guesses"), detail                        \
  }
#define ADI_CARD_TEAMS                                                                             \
  {                                                                                                \
    ADI_MODE_TEAMS, "teams", N_ ("In teams"), N_ ("From 2 to 6 teams take turns")                  \
  }

/* What somebody who plays by typing lines is told, still to be translated. Each is optional. */
typedef struct {
  const char *commands;        /* How to ask for a hint. */
  const char *prompt;          /* In place of the attempt's number. */
  const char *reply_reminder;  /* After a reply that was not understood. */
  const char *secret_question; /* After a secret that was refused. */
} AdiTyping;

/* What the flow and the board know of one game. */
typedef struct {
  const AdiModeCard *modes; /* The usual one first, up to one with no title. */
  AdiTyping typing;
  void (*fill_board) (AdiBoard *board, const AdiView *view);
  /* With a history: adds the reply to a @row that has the guess. */
  void (*fill_turn) (AdiBoardRow *row, const AdiView *view, const AdiTurn *turn);
  /* Optional: the move that goes with a hint, or NULL. It sets @instead to stand in for it. */
  const char *(*get_hint_move) (const AdiView *view, gboolean *instead);
  /* Optional: what tells a child which word to write when there is no clue, or NULL. */
  char *(*outline_word) (const AdiSetup *setup);
  /* Optional: how a clean @guess stands against the word, if it is a try at all of it. */
  gboolean (*check_word) (const AdiSetup *setup, const char *guess, const char *language,
                          AdiSpelling *spelling);
  /* With that: why a wrong @guess is not played and costs nothing, or NULL. */
  char *(*excuse_word) (const AdiSetup *setup, const char *guess, const AdiSpelling *spelling);
} AdiGamePlay;

const AdiGamePlay *adi_game_get_play (const AdiGame *game);

/* NULL when @game has no such mode. */
const AdiModeCard *adi_game_find_mode (const AdiGame *game, AdiMode mode);

/* Whether any mode of @game is played against the computer. */
gboolean adi_game_has_rival (const AdiGame *game);

/* Weighs a try at the whole word before it is played. Any right spelling in @move becomes the
 * secret's own, and a word that costs nothing gets the reason why it is not played. */
char *adi_game_weigh_word (const AdiView *view, const AdiSetup *round, const char *language,
                           char **move);

/* Whether its secrets come from a theme. */
static inline gboolean
adi_game_has_words (const AdiGame *game)
{
  return game->draw_secret == NULL;
}
