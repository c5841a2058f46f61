#pragma once

#include "flow.h"
#include "widgets/bubble.h"

/* Tells the flow's @news in @bubble, to a screen reader, and with a sound or the voice. */
void adi_narrate (AdiBubble *bubble, AdiFlow *flow, const AdiNews *news);
