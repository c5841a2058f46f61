#pragma once

#include "backup.h"
#include "progress-support.h"

/* The backup's calls, waited for. */

static inline void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static inline GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

static inline char *
get_backup_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "copia 100%?.adivina", NULL);
}

static inline GStrv
try_saving (AdiProgress *progress, const char *path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  adi_backup_save_async (progress, path, keep_result, &result);
  return adi_backup_save_finish (await (&result), error);
}

static inline void
back_up (AdiProgress *progress, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) left_out = try_saving (progress, path, &error);

  g_assert_no_error (error);
  g_assert_null (left_out[0]);
}

static inline AdiBackup *
load (const char *path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  adi_backup_load_async (path, keep_result, &result);
  return adi_backup_load_finish (await (&result), error);
}

static inline AdiRestored *
try_restoring (AdiProgress *progress, const char *path, AdiRestoreKind kind, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  AdiBackup *backup = load (path, NULL);

  g_assert_nonnull (backup);
  adi_backup_restore_async (backup, progress, kind, keep_result, &result);
  return adi_backup_restore_finish (await (&result), error);
}

/* Returns how many rounds were new. */
static inline guint
restore (AdiProgress *progress, const char *path, AdiRestoreKind kind)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiRestored) restored = try_restoring (progress, path, kind, &error);

  g_assert_no_error (error);
  return restored->new_rounds;
}
