#pragma once

#include "pupil.h"

/* The sentence for an ADI_CLASS_ERROR, or for a refusal of the model. */
char *adi_text_class_error (const GError *error, AdiLevel level);

/* What the desk's notice says, or NULL. */
char *adi_text_notice (const AdiDesk *desk);

/* The class code in two halves, to be read from a wall. */
char *adi_text_class_code (const char *code);
