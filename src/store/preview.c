#include "preview.h"

#include "migration.h"

#include <sqlite3.h>

void
adi_preview_start (AdiPreview *preview, AdiDatabase *store, const char *path, GQueue *line)
{
  AdiDatabase *copy = preview->database;

  adi_database_connect_to_memory (copy);
  preview->whole = adi_database_copy (copy, store);
  if (preview->whole && adi_schema_get_version (copy) < ADI_PROGRESS_VERSION) {
    adi_migration_run (copy);
    preview->whole = adi_database_take_failure (copy) == SQLITE_OK;
  }
  if (!preview->whole) {
    adi_database_connect_to_memory (copy);
    adi_schema_create (copy);
    preview->whole = !g_file_test (path, G_FILE_TEST_EXISTS);
  }
  adi_database_run_script (copy, "PRAGMA foreign_keys = ON");
  for (GList *link = line->head; link != NULL; link = link->next)
    ((AdiChange *) link->data)->previewed = FALSE;
}

AdiDatabase *
adi_preview_get (AdiPreview *preview, AdiDatabase *store, const char *path, GQueue *line)
{
  AdiDatabase *copy = preview->database;
  GList *link = line->tail;

  if (adi_database_is_reading (copy))
    return copy;
  if (adi_database_get_handle (copy) == NULL)
    adi_preview_start (preview, store, path, line);
  while (link != NULL && link->prev != NULL && !((AdiChange *) link->prev->data)->previewed)
    link = link->prev;
  for (; link != NULL; link = link->next) {
    AdiChange *change = link->data;

    if (!change->previewed && adi_database_begin (copy)) {
      change->kind->write (copy, change->data);
      adi_database_end (copy);
    }
    change->previewed = TRUE;
  }
  return copy;
}

void
adi_preview_stop (AdiPreview *preview)
{
  if (!adi_database_is_reading (preview->database))
    adi_database_disconnect (preview->database);
}
