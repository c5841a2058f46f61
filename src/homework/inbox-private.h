#pragma once

#include "inbox.h"
#include "reply-code.h"

/* What inbox.c, which takes codes, shares with inbox-typed.c. */

/* Chats and codes drop the seconds, and a phone's clock may be a little ahead. */
#define ADI_CLOCK_SLACK 600

/* A task as it was in one of its editions. */
typedef struct {
  AdiTask *task;
  gint64 number;
  GPtrArray *items; /* NULL until they are needed. */
  GPtrArray *words; /* Their texts. */
} AdiEdition;

/* A chat, while it is read. */
typedef struct {
  AdiInbox *inbox;
  const AdiChat *chat;
  const AdiMessage *message;
  gint64 sent_at; /* Of a message with a typed reply, or 0 if that is not known. */
  gint64 likely_task;
  gint64 likely_group;
  gboolean has_lost_tasks;
  gint64 now;
  GArray *editions;    /* Of every task, the newest first. */
  GArray *certain;     /* Of AdiReceipt. */
  GHashTable *waiting; /* Each AdiUnnamed, by the digest of its receipt. */
  GHashTable *broken;  /* A GArray of a run's bad codes, by the digest of its task and run. */
  GHashTable *typed;   /* How many typed replies each child has sent at each time, by a digest. */
} AdiReading;

const GPtrArray *adi_inbox_get_pupils (AdiInbox *inbox, gint64 group);

/* Returns @edition. */
AdiEdition *adi_reading_load_items (AdiReading *reading, AdiEdition *edition);

/* When the message was sent, or 0 if that cannot have been since @task was set. */
gint64 adi_reading_get_sent_time (const AdiReading *reading, const AdiTask *task);

/* Its player is ADI_NO_PLAYER unless she is certain. */
AdiReceipt adi_reading_make_receipt (AdiReading *reading, const AdiHomeReply *reply,
                                     const AdiTask *task);

/* Replays it, to be saved if @receipt has a player, and else for the teacher to name. */
void adi_reading_take_reply (AdiReading *reading, const AdiHomeReply *reply,
                             const AdiEdition *edition, AdiReceipt receipt);
void adi_reading_add_problem (AdiReading *reading, const AdiHomeReply *reply, const char *cause);

/* Finds the task and the pupil of each reply that was typed into the message. */
void adi_reading_take_typed (AdiReading *reading);
