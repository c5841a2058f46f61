#pragma once

#include "result-panel.h"
#include "session.h"
#include "widgets/bubble.h"

/* What every game's window shares: the header, the coach's bubble, the scoreboard, the result, and
 * pages that cover the round. A subclass's template sets "board" (what is known so far),
 * "controls" (how to play) and optionally "extra-action" (a button beside Pista), and its handlers
 * call adi_game_window_play(). The "game" is set at construction. */
#define ADI_TYPE_GAME_WINDOW (adi_game_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (AdiGameWindow, adi_game_window, ADI, GAME_WINDOW, AdwApplicationWindow)

struct _AdiGameWindowClass {
  AdwApplicationWindowClass parent_class;

  /* Draws the match after @move, which is NULL for a new match or a change of preferences. */
  void (*refresh) (AdiGameWindow *self, const AdiMove *move);
  /* Puts the focus where play goes on. */
  void (*focus_controls) (AdiGameWindow *self);
  /* A character typed in an open round, outside any entry. */
  void (*typed) (AdiGameWindow *self, gunichar typed);
  /* Optional: points at these turns (of guint), or at none for NULL. */
  void (*highlight) (AdiGameWindow *self, const GArray *turns);

  /* The rest have defaults for a person who guesses. */
  void (*narrate) (AdiGameWindow *self, const AdiMove *move);
  void (*describe_result) (AdiGameWindow *self, AdiResultPanel *panel);
  void (*play_again) (AdiGameWindow *self);
};

const AdiGame *adi_game_window_get_game (AdiGameWindow *self);
AdiSession *adi_game_window_get_session (AdiGameWindow *self);
AdiBubble *adi_game_window_get_bubble (AdiGameWindow *self);

/* Plays a move of the person at the keyboard, or says why it is refused. */
gboolean adi_game_window_play (AdiGameWindow *self, const char *verb, const char *argument);

/* Shows @text in the bubble and has a screen reader say it. */
void adi_game_window_say (AdiGameWindow *self, const char *text, AdiMood mood);

/* Covers the round, or the page on top, with @page. Going back destroys it, and a new match
 * destroys all pages. The first child of @page that can take the focus gets it. */
void adi_game_window_push_page (AdiGameWindow *self, GtkWidget *page);
void adi_game_window_pop_page (AdiGameWindow *self);

/* Deals a match, first asking a friend for the secret if @friend_sets_secret, and plays again the
 * same way. The names in @plan need only last until then. */
void adi_game_window_start (AdiGameWindow *self, const AdiDealer *plan,
                            gboolean friend_sets_secret);
