#pragma once

#include "backup.h"
#include "catalog.h"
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
  return g_build_filename (g_get_user_data_dir (), "copia 100%#.adivina", NULL);
}

static inline AdiSaved *
try_saving (AdiProgress *progress, const char *path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  adi_backup_save_async (progress, ADI_NO_GROUP, path, keep_result, &result);
  return adi_backup_save_finish (await (&result), error);
}

static inline void
back_up (AdiProgress *progress, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiSaved) saved = try_saving (progress, path, &error);

  g_assert_no_error (error);
  g_assert_null (saved->spared);
  g_assert_null (saved->left_out[0]);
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
  g_autoptr (AdiBackup) backup = load (path, NULL);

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

/* Backs the store up, and goes on with an empty one. */
static inline void
move_to_another_computer (AdiProgress **progress, const char *backup)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  back_up (*progress, backup);
  g_clear_object (progress);
  remove_tree (folder);
  *progress = adi_progress_open ();
}

static inline void
save_list (const char *id, const char *word)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) old = adi_catalog_load (id, &info, NULL);
  g_autofree char *saved = NULL;
  g_autoptr (AdiWordList) words = adi_word_list_new ();

  adi_word_list_add (words, &(AdiEntry){ .word = word, .clue = "<b>&" }, NULL);
  saved = adi_catalog_save_edit (id, old != NULL ? info->revision : NULL, "Semana 1", "es", words,
                                 NULL);
  g_assert_cmpstr (saved, ==, id);
}
