#pragma once

#include "session.h"

/* The end of a round, with Jugar otra vez. It ignores the keys and clicks of a child who has not
 * yet noticed that the round is over. */
#define ADI_TYPE_RESULT_PANEL (adi_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiResultPanel, adi_result_panel, ADI, RESULT_PANEL, GtkBox)

/* @picture is one of resources/art. */
void adi_result_panel_set_text (AdiResultPanel *self, const char *picture, const char *title,
                                const char *details);

/* The text for a person who guessed, with the review and the suggested level. */
void adi_result_panel_describe_match (AdiResultPanel *self, AdiSession *session);

void adi_result_panel_type (AdiResultPanel *self, gunichar typed);
