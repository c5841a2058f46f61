#pragma once

#include "database.h"

#include <gio/gio.h>

/* A long job on the store, such as a restore, in a thread with a connection of its own. */
typedef struct _AdiWorker AdiWorker;

/* It makes its own transactions, and says whether it succeeded. */
typedef gboolean (*AdiWork) (AdiDatabase *database, gpointer data);

/* When @work ends, the main loop calls @done with @owner, gives @task the answer, and frees the
 * worker. */
AdiWorker *adi_worker_start (const char *path, AdiWork work, gpointer data, GTask *task,
                             void (*done) (gpointer owner), gpointer owner);

/* Waits for the end, and does all that now. */
void adi_worker_wait (AdiWorker *worker);
