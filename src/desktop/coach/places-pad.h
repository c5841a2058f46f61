#pragma once

#include "reply-pad.h"

/* Whether a letter is in the word, and in which places. */
#define ADI_TYPE_PLACES_PAD (adi_places_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlacesPad, adi_places_pad, ADI, PLACES_PAD, AdiReplyPad)
