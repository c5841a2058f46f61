#pragma once

#include "import.h"

/* Reading and writing lists on a worker thread, so that a long one never stalls a window. */

/* Each kind of work says which fields it takes and gives. On failure it sets `error`. */
typedef struct {
  GFile *file;
  const char *encoding;
  char *text;
  char *id;
  char *title;
  char *language;
  AdiWordList *words;
  AdiImport *import;
  GError *error;
} AdiListJob;

typedef void (*AdiListWork) (AdiListJob *job);
typedef void (*AdiListDone) (gpointer owner, const AdiListJob *job);

/* Copies @job, runs @work on a thread, and then calls @done on this one. @owner, a GObject, and the
 * application stay alive until then. */
void adi_list_job_start (const AdiListJob *job, AdiListWork work, AdiListDone done, gpointer owner);

/* From `file` and `encoding`, or from `text` and the `words` to add it to, gives `import`. */
void adi_list_job_import (AdiListJob *job);

/* From `id`, gives `title`, `language` and `words`. */
void adi_list_job_load (AdiListJob *job);

/* Stores `title`, `language` and `words` under `id`, or gives a new `id` when there is none. */
void adi_list_job_save (AdiListJob *job);

/* Writes the list `id` to `file` as CSV. */
void adi_list_job_export (AdiListJob *job);
