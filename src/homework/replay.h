#pragma once

#include "reply-code.h"
#include "tasks.h"

/* Plays @reply by the rules of class, on the @items of the edition of @task that it answers, and
 * returns its facts, the last of them dated @at. A fact's id follows from the run and the steps up
 * to it, so a fuller reply gives the same facts first, on any computer. */
GArray *adi_reply_replay (const AdiHomeReply *reply, const AdiTask *task, const GPtrArray *items,
                          gint64 at);

/* A positive number that stands for the text, and never changes between releases. */
gint64 adi_reply_digest (const char *format, ...) G_GNUC_PRINTF (1, 2);
