#pragma once

#include "game.h"
#include "widgets/keys.h"

/* What the windows know of one game. Each is defined beside that game's window. */
typedef struct {
  GType (*get_window_type) (void);
  /* The AdiReplyPad with which a person answers the computer. */
  GType (*get_reply_pad_type) (void);
  /* The board of the instructions' worked example. */
  GtkWidget *(*draw_example) (const AdiView *view);
  /* Optional, for a game with a history: fills in a turn's @row, which has the box @guess and ends
   * in the words of the @reply. */
  void (*draw_turn) (GtkBox *row, GtkBox *guess, GtkLabel *reply, const AdiView *view,
                     const AdiTurn *turn);
  /* The on-screen keys that type a secret. */
  void (*add_keys) (AdiKeyGrid *grid, GtkEditable *entry);
  /* Optional, for a game in which a friend sets the secret: what to ask them for. */
  char *(*ask_for_secret) (AdiLevel level);
} AdiGameScreen;

const AdiGameScreen *adi_game_get_screen (const AdiGame *game);
