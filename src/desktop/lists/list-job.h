#pragma once

#include "list-work.h"

/* Runs a job on a worker thread, so that a long list never stalls a window. */

typedef void (*AdiListWork) (AdiListJob *job);
typedef void (*AdiListDone) (gpointer owner, const AdiListJob *job);

/* Copies @job, runs @work on a thread, and then calls @done on this one. @owner, a widget in a
 * window, and the application stay alive until then. */
void adi_list_job_start (const AdiListJob *job, AdiListWork work, AdiListDone done, gpointer owner);
