#pragma once

#include "reply-pad.h"

/* Too high, too low or correct, for a number. */
#define ADI_TYPE_VERDICT_PAD (adi_verdict_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiVerdictPad, adi_verdict_pad, ADI, VERDICT_PAD, AdiReplyPad)
