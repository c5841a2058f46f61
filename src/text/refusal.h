#pragma once

#include "level.h"

/* The sentence that tells a player why the model refused something. @level gives the digits and the
 * range that some sentences name. An error from elsewhere keeps its own message. */
char *adi_text_refusal (const GError *error, AdiLevel level);
