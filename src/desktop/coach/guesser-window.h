#pragma once

#include "games/game-window.h"

/* The computer guesses a secret that the child holds, in any of the games. Its match has one seat,
 * the computer's, and a round with no secret. */
#define ADI_TYPE_GUESSER_WINDOW (adi_guesser_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiGuesserWindow, adi_guesser_window, ADI, GUESSER_WINDOW, AdiGameWindow)

/* It opens on the invitation to think of a secret. The caller presents it. */
GtkWindow *adi_guesser_window_new (AdiApplication *application, const AdiGame *game,
                                   AdiLevel level);
