#pragma once

#include "flow.h"
#include "widgets/bubble.h"

/* Tells the flow's @news in @bubble, to a screen reader, and with a sound or the voice. */
void adi_narrate (AdiBubble *bubble, AdiFlow *flow, const AdiNews *news);

/* The same for a @problem with what was entered, which never became a move. */
void adi_narrate_problem (AdiBubble *bubble, const char *problem);

/* Plays the sound of @cue, unless the sound is off. */
void adi_narrate_cue (AdiServices *services, AdiCue cue);
