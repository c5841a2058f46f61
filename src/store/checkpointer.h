#pragma once

#include "database.h"

/* A commit in WAL mode waits for the disk only to copy the log into the file and to start the log
 * anew. This does both in a thread, so that a move does neither. */
typedef struct _AdiCheckpointer AdiCheckpointer;

AdiCheckpointer *adi_checkpointer_new (const char *path);
void adi_checkpointer_free (AdiCheckpointer *checkpointer);

/* Takes over the checkpoints of @database, until it disconnects. */
void adi_checkpointer_watch (AdiCheckpointer *checkpointer, AdiDatabase *database);

/* Starts the log ahead of the first move. Only the first call does anything. */
void adi_checkpointer_warm_up (AdiCheckpointer *checkpointer);

/* Waits for the thread to end. */
void adi_checkpointer_join (AdiCheckpointer *checkpointer);

/* Hold this to write, so that the thread is never taken for another program. */
GMutex *adi_checkpointer_get_write_lock (AdiCheckpointer *checkpointer);
