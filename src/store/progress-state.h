#pragma once

#include "copies.h"
#include "recovery.h"

#include <gio/gio.h>

/* What progress.c, progress-line.c and progress-work.c share, and no other file sees. */

/* In milliseconds. */
#define ADI_READ_PATIENCE 500
#define ADI_EDIT_PATIENCE 1000

typedef struct _AdiProgress AdiProgress;

typedef struct {
  gboolean (*work) (AdiDatabase *database, gpointer data);
  gpointer data;
  GTask *task;
  GThread *thread;
} AdiWorker;

struct _AdiProgress {
  GObject parent_instance;
  char *path;            /* NULL for a scratch store. */
  char *erase_path;      /* This file is there until all traces are erased. */
  AdiDatabase *database; /* It has no file unless that can be written. */
  AdiDatabase *nowhere;  /* It never has one, and takes the edits that cannot begin. */
  gboolean editing;
  GError *refusal; /* Of the edit that is under way. */
  GQueue unsaved;
  AdiStandIn stand_in;
  AdiTrouble trouble;
  AdiTrouble told_trouble;
  guint notices;
  guint told_notices;
  AdiRescue rescue;
  gboolean flush_failed; /* Quitting has waited once, and need not wait again. */
  gboolean unseen;       /* The next read must wait for a change in line. */
  gboolean outdated;     /* What was read before the store was rebuilt. */
  gboolean roster_changed;
  gboolean must_erase;
  gint64 data_version;
  guint move_patience;
  guint batches;
  guint timer;
  guint erase_timer;
  guint retry_delay;
  AdiWorker worker;
  AdiUpkeep *upkeep;
};

/* In progress-line.c. */
void adi_progress_free_change (gpointer data);
void adi_progress_stop_stand_in (AdiProgress *self);
AdiDatabase *adi_progress_update_stand_in (AdiProgress *self);
void adi_progress_queue_merge (gpointer later, gpointer data);
void adi_progress_reopen (AdiProgress *self);
gboolean adi_progress_get_ready_to_write (AdiProgress *self);
gboolean adi_progress_begin_transaction (AdiDatabase *database);
int adi_progress_end_transaction (AdiProgress *self);
void adi_progress_write_unsaved (AdiProgress *self, guint patience);
void adi_progress_settle (AdiProgress *self);
void adi_progress_write_briefly (AdiProgress *self);
void adi_progress_mend (AdiProgress *self);
void adi_progress_sound_alarm (gpointer self);
void adi_progress_emit_both_changes (AdiProgress *self);

/* In progress-work.c. */
gboolean adi_progress_wait_for_worker (gpointer data);
void adi_progress_erase_if_due (gpointer data);
