#pragma once

#include "reply-pad.h"

/* Too high, too low or correct, for a number. */
#define ADI_TYPE_NUMBER_REPLIES (adi_number_replies_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberReplies, adi_number_replies, ADI, NUMBER_REPLIES, AdiReplyPad)
