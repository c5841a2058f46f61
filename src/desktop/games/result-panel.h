#pragma once

#include "flow.h"
#include "services.h"

/* The end of a round, with Jugar otra vez. It ignores the keys and clicks of a child who has not
 * yet noticed that the round is over. */
#define ADI_TYPE_RESULT_PANEL (adi_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiResultPanel, adi_result_panel, ADI, RESULT_PANEL, GtkBox)

GtkWidget *adi_result_panel_new (AdiServices *services, const AdiEnding *ending,
                                 const AdiView *view);
void adi_result_panel_type (AdiResultPanel *self, gunichar typed);
