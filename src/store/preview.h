#pragma once

#include "change.h"

/* A copy of the store in memory, with the changes that cannot be written yet. Reports and backups
 * are read from it, so that they miss nothing. */
typedef struct {
  AdiDatabase *database; /* It has no file while there is no preview. */
  gboolean whole;        /* FALSE if the store could not be read, and only the changes are here. */
} AdiPreview;

/* Copies @store, which is at @path, and takes all of the @line of AdiChange as still to come. */
void adi_preview_start (AdiPreview *preview, AdiDatabase *store, const char *path, GQueue *line);

/* Starts the preview if need be, and brings it up to the end of the @line. */
AdiDatabase *adi_preview_get (AdiPreview *preview, AdiDatabase *store, const char *path,
                              GQueue *line);

/* Drops the copy, unless it is being read. */
void adi_preview_stop (AdiPreview *preview);
