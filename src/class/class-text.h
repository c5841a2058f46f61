#pragma once

#include "admission.h"

const char *adi_text_activity_name (AdiActivity activity);
const char *adi_text_activity_description (AdiActivity activity);

/* What pupils are told when the activity begins. */
char *adi_text_announcement (const AdiClass *class);

/* NULL for ADI_NOTICE_NONE. */
const char *adi_text_notice (AdiNotice notice);

/* Why a phone is outside the class, and what its pupil can do. */
char *adi_text_farewell (const AdiClass *class, AdiFarewell farewell);

/* The class code in two halves, to be read from a wall. */
char *adi_text_class_code (const char *code);
