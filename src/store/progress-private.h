#pragma once

#include "database.h"

/* A kind of change, which waits in line until it can be written in a transaction of its own. */
typedef struct {
  /* It may run again after a failure, so it changes nothing but the database. */
  void (*write) (AdiDatabase *database, gpointer data);
  /* Optional: runs once the transaction is committed. */
  void (*written) (gpointer data);
  GDestroyNotify free;
} AdiChangeKind;

/* Puts a change in line, to be written with the next one or in a moment. */
void adi_progress_queue (AdiProgress *self, const AdiChangeKind *kind, gpointer data);

/* The same, ahead of the others, which may depend on it. */
void adi_progress_queue_first (AdiProgress *self, const AdiChangeKind *kind, gpointer data);

/* Writes the changes in line, for no longer than a frame can spare. */
void adi_progress_write (AdiProgress *self);

/* The data of the changes of @kind that are still in line, oldest first. */
GPtrArray *adi_progress_list_unsaved (AdiProgress *self, const AdiChangeKind *kind);

/* Writes everything in line and then @write, or fails and never writes it. With @erase, it then
 * rewrites the file so that no trace of deleted rows is left. */
gboolean adi_progress_write_now (AdiProgress *self, void (*write) (AdiDatabase *, gpointer),
                                 gpointer data, gboolean erase, GError **error);

/* For reading. It lives as long as the store. */
AdiDatabase *adi_progress_get_database (AdiProgress *self);

/* Gets the file ready for moves, in the background. */
void adi_progress_warm_up (AdiProgress *self);

/* The set of this program's journals. */
GHashTable *adi_progress_get_journals (AdiProgress *self);

void adi_progress_emit_players_changed (AdiProgress *self);
void adi_progress_emit_rounds_changed (AdiProgress *self);

/* Sets @error and returns FALSE. */
gboolean adi_progress_refuse (GError **error, AdiProgressError code);

/* Puts in line the players that can still be read from a damaged file. */
void adi_players_rescue (AdiProgress *progress, AdiDatabase *database);
