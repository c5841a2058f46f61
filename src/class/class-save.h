#pragma once

#include "class-state.h"

/* The class and each pupil as a key file in the store. The flows save the matches. */

void adi_class_save (const AdiClass *class);

/* Also touches the pupil, since what is worth saving is worth showing. */
void adi_class_save_pupil (AdiClass *class, AdiPupil *pupil);

/* Fills an empty class from the store by its id, with its pupils at desks that have no flow yet. */
gboolean adi_class_load (AdiClass *class);
