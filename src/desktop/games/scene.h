#pragma once

#include "hangman.h"

#include <gtk/gtk.h>

/* The picture of a hangman round with its notes: the chances, the letters still hidden and the
 * letters tried. The notes go below or beside it, whichever leaves the picture larger. */
#define ADI_TYPE_SCENE (adi_scene_get_type ())
G_DECLARE_FINAL_TYPE (AdiScene, adi_scene, ADI, SCENE, GtkBox)

void adi_scene_update (AdiScene *self, const AdiHangmanView *view);
