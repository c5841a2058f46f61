#pragma once

#include "receipts.h"
#include "tasks.h"

/* Whose a reply is. */

/* What stands in a receipt for a typed @name or a chat's sender. Case, accents and signs do not
 * count, and it is 0 for none. */
gint64 adi_sender_digest (const char *name);

/* Whether each word of @name is in one of @pupil's names. */
gboolean adi_sender_may_be (const char *name, const AdiPlayer *pupil);

/* Whether @name has @pupil's given name in it, as «Mamá de Ana» does. */
gboolean adi_sender_mentions (const char *name, const AdiPlayer *pupil);

/* Whether @name begins with all the words of @start, as «Rosa, mamá de Ana» does with «Rosa». */
gboolean adi_sender_begins_with (const char *name, const char *start);

/* The one among a group's @pupils who surely sent the reply that @receipt is for, or NULL. */
const AdiPlayer *adi_sender_find (AdiProgress *progress, const GPtrArray *pupils, const char *typed,
                                  const AdiReceipt *receipt);
