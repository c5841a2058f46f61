#pragma once

#include <gio/gio.h>

/* A chat that was exported or pasted, as messages. Errors are worded for the teacher. */

#define ADI_MAX_CHAT_MEGABYTES 25
#define ADI_MAX_CHAT_BYTES ((gsize) ADI_MAX_CHAT_MEGABYTES * 1000 * 1000)

typedef struct {
  guint line;         /* From 1. */
  const char *sender; /* These two are empty where the text does not say. */
  const char *stamp;
  const char *text; /* Valid UTF-8, with plain spaces and line ends, and no invisible marks. */
} AdiMessage;

typedef struct {
  GArray *messages;
  gboolean month_first; /* Some date shows that it is so. */
  gboolean day_first;
  char *text; /* Holds the messages' strings. */
} AdiChat;

AdiChat *adi_chat_new (const char *text, gsize size, GError **error);

/* From a text file, or from those in a ZIP file. */
AdiChat *adi_chat_load (const char *path, GError **error);

void adi_chat_free (AdiChat *chat);

/* The Unix time at which @message was sent, if some reading of its date is from @earliest to
 * @latest. Else 0. */
gint64 adi_chat_get_time (const AdiChat *chat, const AdiMessage *message, gint64 earliest,
                          gint64 latest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiChat, adi_chat_free)
