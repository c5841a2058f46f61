#pragma once

#include "progress.h"
#include "recovery.h"

/* How the files of the store read and write its tables, which schema.c lists. */

/* An empty store in memory, which touches no file. */
AdiProgress *adi_progress_open_scratch (void);

/* A long job, such as a restore. It makes its own transactions, and says whether it succeeded. */
typedef gboolean (*AdiWork) (AdiDatabase *database, gpointer data);

/* Puts a change in line, to be written with the next one, before the next read, or in a moment. */
void adi_progress_queue (AdiProgress *self, const AdiChangeKind *kind, gpointer data);
/* The same for a change that is one statement, given as to adi_database_run(). */
void adi_progress_queue_sql (AdiProgress *self, const char *sql, const char *types, ...);

/* Writes the changes in line, for no longer than a frame can spare. In a batch it does nothing. */
void adi_progress_write (AdiProgress *self);

/* The data of the changes of @kind that are still in line, oldest first. */
GPtrArray *adi_progress_list_unsaved (AdiProgress *self, const AdiChangeKind *kind);

/* A teacher's edit is written at once, after all that is in line, and whole or not at all. Until it
 * ends, use no database but the one returned. If the store is not saving, that has no file, and the
 * end fails. An edit that works emits both signals of change. */
AdiDatabase *adi_progress_begin_edit (AdiProgress *self);
gboolean adi_progress_end_edit (AdiProgress *self, GError **error);

/* Makes the edit fail with @code unless @condition holds, and says whether it may go on. */
gboolean adi_progress_require (AdiProgress *self, gboolean condition, AdiGroupsError code);

/* For reading, until the next change. It shows every change in line: while those cannot be
 * written, it is a copy of the store in memory that has them. */
AdiDatabase *adi_progress_get_database (AdiProgress *self);
#define adi_progress_query(self, ...)                                                              \
  adi_database_query (adi_progress_get_database (self), __VA_ARGS__)
#define adi_progress_get_number(self, ...)                                                         \
  adi_database_get_number (adi_progress_get_database (self), __VA_ARGS__)

/* Runs @work in a thread, on a connection of its own, while other changes wait in line. If the
 * store is not saving, @work never runs. The GTask that @callback gets says whether it succeeded.
 */
void adi_progress_work_async (AdiProgress *self, AdiWork work, gpointer data,
                              GAsyncReadyCallback callback, gpointer user_data);

/* Treats the file as damaged. */
void adi_progress_rescue (AdiProgress *self);

void adi_progress_give_notice (AdiProgress *self, AdiStoreNotice notice);

void adi_progress_emit_players_changed (AdiProgress *self);
void adi_progress_emit_rounds_changed (AdiProgress *self);
