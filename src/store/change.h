#pragma once

#include "database.h"

/* A kind of change, which waits in line until it can be written. */
typedef struct {
  /* It may run more than once, and on a copy of the store, so it changes nothing but the database.
   * The player may be gone by then: see adi_players_resolve(). */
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
  gboolean previewed;
} AdiChange;
