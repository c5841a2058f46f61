#pragma once

#include "board.h"
#include "flow.h"
#include "services.h"
#include "widgets/keys.h"

/* What passes between the shared parts of a game's window and the game's own. */

/* Each game defines one beside its window, whose template sets "board" (what is known so far),
 * "controls" (how to guess), "replies" (how to answer the computer) and optionally "extra-action"
 * (a button beside Pista). Any @window is of the game's type. */
typedef struct {
  GType (*get_window_type) (void);
  /* With @afresh, nothing of what it drew before still holds. */
  void (*draw) (gpointer window, const AdiBoard *board, gboolean afresh);

  /* While a person guesses: takes the focus, or a character typed outside any entry. */
  void (*focus_guess) (gpointer window);
  void (*type_guess) (gpointer window, gunichar typed);

  /* The same while a guess of the computer's waits for its reply. The key is a capital. */
  void (*focus_reply) (gpointer window);
  void (*type_reply) (gpointer window, gunichar key);
  /* Optional: clears what was picked, and fits the replies to @view. */
  void (*reset_reply) (gpointer window, const AdiView *view);

  /* The instructions' worked example. */
  GtkWidget *(*draw_example) (AdiServices *services, const AdiBoard *board, const AdiView *view);
  /* The on-screen keys that type a secret. */
  void (*add_keys) (AdiKeyGrid *grid, GtkEditable *entry);
  /* Optional, for a game in which a friend sets the secret: what to ask them for. */
  char *(*ask_for_secret) (AdiLevel level);
} AdiGameScreen;

const AdiGameScreen *adi_game_get_screen (const AdiGame *game);

/* A game's window holds one flow, which the widgets inside it reach through these. */

/* The flow is the current player's, and @listener gets @window as its data. */
void adi_window_create_flow (GtkWindow *window, AdiServices *services, const AdiGame *game,
                             AdiFlowListener listener);
void adi_window_free_flow (GtkWindow *window);

/* NULL once it is freed. */
AdiFlow *adi_widget_get_flow (gpointer widget);

/* What the person at the keyboard sees of the flow's match. The caller frees the board. */
const AdiView *adi_widget_get_view (gpointer widget);
AdiBoard *adi_widget_make_board (gpointer widget);

/* Plays a move of the person at the keyboard. The window says why if it is refused. */
gboolean adi_widget_play (gpointer widget, const char *verb, const char *argument);

/* Plays what @entry holds, and empties it unless the move is refused. */
void adi_entry_play (GtkEntry *entry, const char *verb);
