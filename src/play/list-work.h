#pragma once

#include "import.h"

/* Reading and writing lists, in jobs that own their data and so can run on any thread. */

/* Each kind of work says which fields it takes and gives. On failure it sets `error`. */
typedef struct {
  GFile *file;
  GBytes *contents;
  AdiChoices choices;
  AdiWordList *known;
  char *id;
  char *revision;
  char *title;
  char *language;
  gboolean keeps_language;
  gboolean is_built_in;
  gboolean is_second_version;
  AdiWordList *words;
  AdiImport *import;
  GError *error;
} AdiListJob;

/* Frees what @to held. */
void adi_list_job_copy (const AdiListJob *from, AdiListJob *to);
void adi_list_job_clear (AdiListJob *job);

/* From `contents`, or else `file`, and from `choices` and any `known` words to add to, gives
 * `contents`, `import`, and `words` with their built-in pictures. Unless it `keeps_language`,
 * `language` becomes the one that the source or its words tell. */
void adi_list_job_import (AdiListJob *job);

/* From `id`, gives `title`, `language`, `words`, `revision` and `is_built_in`. */
void adi_list_job_load (AdiListJob *job);

/* Stores `title`, `language` and `words` under `id`. It gives a new `id` when there is none, and
 * when that list has changed since `revision`, which `is_second_version` tells. */
void adi_list_job_save (AdiListJob *job);

/* Writes the list `id` to `file` as CSV. */
void adi_list_job_export (AdiListJob *job);

/* Contents for a job, from pasted or typed @text. */
GBytes *adi_list_job_wrap_text (const char *text);
