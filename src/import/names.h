#pragma once

#include "pupil-name.h"

/* Telling the given name from the surnames, in a name that is written as one. */

/* @text without the number before it and with its spaces evened, or NULL if it is too long. */
char *adi_names_clean (const char *text);

/* Whether the first word of @text is a common given name. */
gboolean adi_names_starts_with_given (const char *text);

/* Positive if @full looks written with the given name first, negative if last, and else 0. */
int adi_names_weigh_order (const char *full);

/* Whether the surnames come first is settled by a comma, and else by @surnames_first. */
AdiPupilName *adi_names_split (const char *full, gboolean surnames_first);
