#pragma once

#include "progress.h"
#include "recovery.h"

/* How the files of the store read and write its tables, which schema.c lists. */

/* A long job, such as a restore. It makes its own transactions, and says whether it succeeded. */
typedef gboolean (*AdiWork) (AdiDatabase *database, gpointer data);

/* Puts a change in line, to be written with the next one, before the next read, or in a moment. */
void adi_progress_queue (AdiProgress *self, const AdiChangeKind *kind, gpointer data);

/* Writes the changes in line, for no longer than a frame can spare. In a batch it does nothing. */
void adi_progress_write (AdiProgress *self);

/* The data of the changes of @kind that are still in line, oldest first. */
GPtrArray *adi_progress_list_unsaved (AdiProgress *self, const AdiChangeKind *kind);

/* Writes everything in line and then @write, or fails and never writes it. */
gboolean adi_progress_write_now (AdiProgress *self, void (*write) (AdiDatabase *, gpointer),
                                 gpointer data, GError **error);

/* For reading, until the next change. It shows every change in line: while those cannot be
 * written, it is a copy of the store in memory that has them. */
AdiDatabase *adi_progress_get_database (AdiProgress *self);

/* Runs @work in a thread, on a connection of its own, while other changes wait in line. If the
 * store is not saving, this fails and @work never runs. */
void adi_progress_work_async (AdiProgress *self, AdiWork work, gpointer data,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean adi_progress_work_finish (GAsyncResult *result, GError **error);

/* Treats the file as damaged. */
void adi_progress_rescue (AdiProgress *self);

void adi_progress_give_notice (AdiProgress *self, AdiStoreNotice notice);

/* The set of this program's journals. */
GHashTable *adi_progress_get_journals (AdiProgress *self);

void adi_progress_emit_players_changed (AdiProgress *self);
void adi_progress_emit_rounds_changed (AdiProgress *self);
