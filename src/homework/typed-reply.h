#pragma once

#include "reply-code.h"

/* A reply that was typed into the chat, as a name and then numbered words. */

/* Of AdiHomeReply: one for each numbered list in @message. None has a task yet. Its name is the
 * last few lines above it and any signature, between line ends and without «Nombre:» or «soy». */
GPtrArray *adi_reply_find_typed (const char *message);

/* How many of its words are close to the word at their place in @words. It is 0 if they are too few
 * for the reply to be about those. */
guint adi_reply_count_close (const AdiHomeReply *reply, const GPtrArray *words);

/* Whether it has the look of a reply, as opposed to a sentence with numbers or a list of chores. */
gboolean adi_reply_is_word_list (const AdiHomeReply *reply);
