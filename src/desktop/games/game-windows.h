#pragma once

#include "application.h"
#include "journal.h"

/* The ways to open a game's window. The caller presents it. */

/* On the choice of ways to play. */
GtkWindow *adi_game_window_new_choosing (AdiApplication *application, const AdiGame *game);

/* In a round of the game's first mode. @secret is NULL or one that the game accepts. */
GtkWindow *adi_game_window_new_playing (AdiApplication *application, const AdiGame *game,
                                        AdiLevel level, const char *secret);

GtkWindow *adi_game_window_new_resuming (AdiApplication *application, const AdiOpenMatch *saved,
                                         GError **error);

/* With no round yet, for the caller to start one. */
GtkWindow *adi_game_window_new_empty (AdiApplication *application, const AdiGame *game);
