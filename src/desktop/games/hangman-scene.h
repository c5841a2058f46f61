#pragma once

#include "hangman.h"

#include <gtk/gtk.h>

/* The picture of a hangman round with its notes: the chances, the letters still hidden and the
 * letters tried. The notes go below or beside it, whichever leaves the picture larger. */
#define ADI_TYPE_HANGMAN_SCENE (adi_hangman_scene_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanScene, adi_hangman_scene, ADI, HANGMAN_SCENE, GtkBox)

/* On the easy level the word's own picture takes most of the room, and then this returns TRUE. */
gboolean adi_hangman_scene_update (AdiHangmanScene *self, const AdiHangmanView *view);
