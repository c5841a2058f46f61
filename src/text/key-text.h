#pragma once

#include "pupil-key.h"

const char *adi_key_text_picture (guint picture);

/* «Sol y Barco» */
char *adi_key_text_name (AdiPupilKey key);

/* What a pupil is asked: for the key that she has, or else to choose one. */
const char *adi_key_text_question (gboolean has_key);

/* What she is told after a wrong try, or while she has @wait_seconds to wait. */
char *adi_key_text_refusal (guint wait_seconds);
