#pragma once

#include "schema.h"
#include "trouble.h"

/* A kind of change, which waits in line until it can be written. */
typedef struct {
  /* It may run more than once, and on a copy of the store, so it changes nothing but the database.
   * The player may be gone by then: see adi_schema_find_player(). */
  void (*write) (AdiDatabase *database, gpointer data);
  /* Optional: runs once the transaction is committed. */
  void (*written) (gpointer data);
  GDestroyNotify free;
  /* Reads do not wait for it: its file looks for it with adi_progress_list_unsaved(). */
  gboolean lazy;
} AdiChangeKind;

typedef struct {
  const AdiChangeKind *kind;
  gpointer data;
} AdiChange;

/* Whatever happens to the store at @path, what is left of it, its automatic copies and the
 * stand-ins that took its changes meanwhile are all stores, and are merged into one. */

/* All that can be read of a store of any version, as a current store in memory. Only rows cross
 * over, so the file's own triggers and indexes are left behind. Rows whose player is lost get a
 * player with a made-up name. */
AdiDatabase *adi_salvage (AdiDatabase *source);

/* The same, but NULL unless every row is read, and all that they refer to is there. */
AdiDatabase *adi_salvage_whole (AdiDatabase *source);

/* Puts a new store in the place of the one that is @damaged, empty or missing, unless another
 * program just has. Returns whether there is a @rescue to tell of; a failure is left in @damaged.
 */
gboolean adi_recovery_rebuild (AdiDatabase *damaged, const char *path, AdiRescue *rescue);

/* While changes wait, they are made on two copies of the store: one in memory, which is read, and
 * one on the disk if it allows, which the next start merges if this program dies. */
typedef struct {
  AdiDatabase *memory; /* It has no file while the stand-in is stopped. */
  AdiDatabase *disk;
  GPtrArray *files; /* Those taken over from dead programs, and then ours. */
  guint n_changes;
  gboolean whole; /* FALSE if the store could not be read, and its copy or nothing was used. */
} AdiStandIn;

/* Starts it if need be, from @store or else from the file, and brings it up to the end of the @line
 * of AdiChange. */
void adi_stand_in_update (AdiStandIn *self, AdiDatabase *store, const char *path, GQueue *line);

/* Stops it, unless it is being read. Its files stay until their changes are @saved. */
void adi_stand_in_stop (AdiStandIn *self, gboolean saved);

/* Takes over the files that no program has locked, and returns their contents. */
GPtrArray *adi_stand_in_collect (AdiStandIn *self, const char *path);

/* Merges a store that went on from @store, so that a class's pupil may have a later match in
 * either. */
void adi_recovery_merge (AdiDatabase *store, gpointer later);
