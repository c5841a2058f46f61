#pragma once

#include "board.h"

#include <gtk/gtk.h>

/* The picture of a hangman round with its notes: the chances, the letters still hidden and the
 * letters tried. The notes go below or beside it, whichever leaves the picture larger. */
#define ADI_TYPE_HANGMAN_SCENE (adi_hangman_scene_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanScene, adi_hangman_scene, ADI, HANGMAN_SCENE, GtkBox)

/* Where the word's own picture leads, it takes most of the room. */
void adi_hangman_scene_update (AdiHangmanScene *self, const AdiBoard *board, gboolean capitals);
