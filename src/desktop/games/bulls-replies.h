#pragma once

#include "reply-pad.h"

/* How many bulls and how many cows, for a code. */
#define ADI_TYPE_BULLS_REPLIES (adi_bulls_replies_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsReplies, adi_bulls_replies, ADI, BULLS_REPLIES, AdiReplyPad)
