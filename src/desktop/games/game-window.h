#pragma once

#include "game-screen.h"
#include "path/path-page.h"

/* What every game's window shares: a flow, the header, the coach's bubble, the scoreboard, the
 * result, and pages that cover the round. Each game's window is a subclass, as its AdiGameScreen
 * describes. The widgets inside ask for pages through the actions "game.*". */
#define ADI_TYPE_GAME_WINDOW (adi_game_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (AdiGameWindow, adi_game_window, ADI, GAME_WINDOW, AdwApplicationWindow)

struct _AdiGameWindowClass {
  AdwApplicationWindowClass parent_class;
};

/* A window with no round yet, for the current player. Its flow can deal or resume one. */
AdiGameWindow *adi_game_window_new (AdiServices *services, const AdiGame *game);

/* Shows the ways to play. */
void adi_game_window_offer_modes (AdiGameWindow *self);

/* Shows the map of the game's path, over whatever is on show. */
AdiPathPage *adi_game_window_show_path (AdiGameWindow *self);

/* Deals a round of the game's usual mode. @secret is NULL or one that the game accepts. */
void adi_game_window_play (AdiGameWindow *self, AdiLevel level, const char *secret);
