#pragma once

#include "standing.h"

#include <gtk/gtk.h>

/* One pupil on the board. */
#define ADI_TYPE_PUPIL_CARD (adi_pupil_card_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilCard, adi_pupil_card, ADI, PUPIL_CARD, GtkButton)

/* The card keeps no pointer to either. */
void adi_pupil_card_show (AdiPupilCard *self, const AdiPupil *pupil, const AdiStanding *standing);

/* The id of the pupil that it last showed. */
guint adi_pupil_card_get_id (AdiPupilCard *self);
