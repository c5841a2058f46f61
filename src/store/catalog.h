#pragma once

#include "country.h"
#include "list-file.h"

/* The built-in lists and the teacher's. Every function may be called from any thread. Errors are
 * in ADI_LIST_ERROR or G_FILE_ERROR. */

#define ADI_DEFAULT_LIST "cotidianas"

/* A file in the teacher's folder that is damaged, unreadable or from a newer version. */
typedef struct {
  char *path;
  GError *error;
} AdiUnreadableList;

/* The folder of the teacher's lists, one `.tsv` file each. It may not exist yet. */
char *adi_catalog_get_folder (void);

/* An array of AdiListInfo: the teacher's lists, newest first; the default list; then the other
 * built-in ones by group and title. */
GPtrArray *adi_catalog_list (void);

/* An array of AdiUnreadableList: the files that adi_catalog_list() leaves out. */
GPtrArray *adi_catalog_list_unreadable (void);

/* The ids of the teacher's lists, newest first, or of the built-in ones in the order above. The
 * teacher's files are not opened, so any of them may turn out unreadable. */
GPtrArray *adi_catalog_list_ids (gboolean built_in);

/* Reads one list without its words. */
AdiListInfo *adi_catalog_get_info (const char *id, GError **error);

/* The file of a list of the teacher's. */
char *adi_catalog_get_path (const char *id, GError **error);

/* @info may be NULL. A built-in list has the words of the country in use, or of @country. */
AdiWordList *adi_catalog_load (const char *id, AdiListInfo **info, GError **error);
AdiWordList *adi_catalog_load_for (const char *id, AdiCountry country, AdiListInfo **info,
                                   GError **error);

/* For a remembered list, which may have been deleted or damaged since. Never NULL. */
AdiWordList *adi_catalog_load_or_default (const char *id, AdiListInfo **info);

/* Saves a new list of the teacher's and returns its id. @language is a word language's id. */
char *adi_catalog_create (const char *title, const char *language, const AdiWordList *words,
                          GError **error);

/* Saves an edit of the list that was loaded at @revision, and returns the id that it went under. If
 * somebody has saved that list since, theirs stays, and this becomes a new list with a number
 * after its title. */
char *adi_catalog_save_edit (const char *id, const char *revision, const char *title,
                             const char *language, const AdiWordList *words, GError **error);

/* A list of the teacher's in its stored format, as adi_catalog_restore() takes it. */
char *adi_catalog_format (const char *id, GError **error);

/* For good. The teacher deletes through wastebasket.h. */
gboolean adi_catalog_delete (const char *id, GError **error);

/* Where another list has taken @id since, this one comes back beside it. */
gboolean adi_catalog_restore (const char *id, const char *contents, GError **error);
