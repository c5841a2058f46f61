#pragma once

#include "reply-pad.h"

/* How many bulls and how many cows, for a code. */
#define ADI_TYPE_HERD_PAD (adi_herd_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiHerdPad, adi_herd_pad, ADI, HERD_PAD, AdiReplyPad)
