#pragma once

#include "reply-pad.h"

/* Whether a letter is in the word, and in which places. */
#define ADI_TYPE_HANGMAN_REPLIES (adi_hangman_replies_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanReplies, adi_hangman_replies, ADI, HANGMAN_REPLIES, AdiReplyPad)
