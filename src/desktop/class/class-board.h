#pragma once

#include "class.h"

#include <gtk/gtk.h>

/* A card for each pupil, how many are stuck or done, who asks to come in, and the podium. A
 * card activates "class.pupil" with the id of a pupil, who may have just left. */
#define ADI_TYPE_CLASS_BOARD (adi_class_board_get_type ())
G_DECLARE_FINAL_TYPE (AdiClassBoard, adi_class_board, ADI, CLASS_BOARD, GtkBox)

/* Set it to NULL before the class is freed. */
void adi_class_board_set_class (AdiClassBoard *self, AdiClass *class);

/* For the projector: it never offers to show who is stuck. */
void adi_class_board_keep_discreet (AdiClassBoard *self);

/* For AdiClassListener.changed. However many moves come, the board changes a few times a second. */
void adi_class_board_update_soon (gpointer board);
