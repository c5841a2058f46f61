#include "catalog.h"

#include "config.h"
#include "disk.h"
#include "file-lock.h"
#include "files.h"
#include "letters.h"
#include "word-language.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#define BUILT_IN_FOLDER RESOURCE_PREFIX "/words/"
#define SUFFIX ".tsv"
/* The id of a teacher's list is this prefix and its file's name, less the suffix. */
#define TEACHER_PREFIX "my-"
#define TEACHER_PICTURE "📝"
/* More than the fullest list takes, with four bytes for each character. */
#define MAX_STORED_BYTES (80 * 1000 * 1000)

static gboolean
is_built_in (const char *id)
{
  return !g_str_has_prefix (id, TEACHER_PREFIX);
}

char *
adi_catalog_get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "adivina", "lists", NULL);
}

/* The only way from an id to a path. As a plain name with the suffix, it stays in the folder. */
char *
adi_catalog_get_path (const char *id, GError **error)
{
  g_autofree char *folder = adi_catalog_get_folder ();
  g_autofree char *name = NULL;

  if (is_built_in (id))
    return adi_list_refuse (error, ADI_LIST_ERROR_BUILT_IN, "Not a teacher's list");
  name = g_strconcat (id + strlen (TEACHER_PREFIX), SUFFIX, NULL);
  if (!adi_disk_allows_name (name))
    return adi_list_refuse (error, ADI_LIST_ERROR_NOT_FOUND, "No such list");
  return g_build_filename (folder, name, NULL);
}

static GBytes *
read_built_in (const char *id, AdiCountry country, GError **error)
{
  g_autofree char *path = g_strconcat (BUILT_IN_FOLDER, id, SUFFIX, NULL);
  g_autoptr (GBytes) contents = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (contents == NULL)
    return adi_list_refuse (error, ADI_LIST_ERROR_NOT_FOUND, "No such list");
  return adi_country_adapt (country, id, contents);
}

static GBytes *
read_stored (const char *id, GError **error)
{
  g_autofree char *path = adi_catalog_get_path (id, error);
  GStatBuf status;
  char *data;
  gsize size;

  if (path == NULL)
    return NULL;
  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return adi_list_refuse (error, ADI_LIST_ERROR_NOT_FOUND, "No such list");
  if (status.st_size > MAX_STORED_BYTES)
    return adi_list_refuse (error, ADI_LIST_ERROR_DAMAGED, "The file is too large");
  return g_file_get_contents (path, &data, &size, error) ? g_bytes_new_take (data, size) : NULL;
}

static gboolean
write_stored (const char *id, GBytes *contents, GError **error)
{
  g_autofree char *folder = adi_catalog_get_folder ();
  g_autofree char *path = adi_catalog_get_path (id, error);

  if (path == NULL)
    return FALSE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return adi_file_refuse (error, errno);
  return adi_disk_replace (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                           0666, error);
}

static AdiListInfo *
read_list (const char *id, AdiCountry country, AdiWordList *words, GError **error)
{
  g_autoptr (GBytes) contents =
      is_built_in (id) ? read_built_in (id, country, error) : read_stored (id, error);
  AdiListInfo *info = contents != NULL ? adi_list_file_parse (contents, words, error) : NULL;

  if (info == NULL)
    return NULL;
  info->id = g_strdup (id);
  info->built_in = is_built_in (id);
  if (words != NULL)
    info->revision = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
  return info;
}

AdiListInfo *
adi_catalog_get_info (const char *id, GError **error)
{
  return read_list (id, adi_country_get (), NULL, error);
}

static void
add_id (GPtrArray *ids, const char *prefix, const char *file_name)
{
  if (g_str_has_suffix (file_name, SUFFIX) && g_utf8_validate (file_name, -1, NULL))
    g_ptr_array_add (ids,
                     g_strdup_printf ("%s%.*s", prefix,
                                      (int) (strlen (file_name) - strlen (SUFFIX)), file_name));
}

/* A teacher's list is named after the moment it was made. */
static int
compare_newest_first (gconstpointer first, gconstpointer second)
{
  return strcmp (*(char *const *) second, *(char *const *) first);
}

static GPtrArray *
list_stored_ids (void)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *path = adi_catalog_get_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    add_id (ids, TEACHER_PREFIX, name);
  g_ptr_array_sort (ids, compare_newest_first);
  return ids;
}

static int
get_rank (const AdiListInfo *info)
{
  if (g_str_equal (info->id, ADI_DEFAULT_LIST))
    return 1;
  if (g_str_equal (info->group, "topics"))
    return 2;
  return g_str_equal (info->group, "spelling") ? 3 : 4;
}

static int
compare_infos (gconstpointer first, gconstpointer second)
{
  const AdiListInfo *a = *(AdiListInfo *const *) first;
  const AdiListInfo *b = *(AdiListInfo *const *) second;
  g_autofree char *a_title = NULL;
  g_autofree char *b_title = NULL;

  if (get_rank (a) != get_rank (b))
    return get_rank (a) - get_rank (b);
  /* Folding keeps Á beside A where no Spanish locale is generated. */
  a_title = adi_letters_fold (a->title);
  b_title = adi_letters_fold (b->title);
  return strcmp (a_title, b_title);
}

/* Those that cannot be read go to @unreadable, if it is given. */
static GPtrArray *
read_infos (const GPtrArray *ids, GPtrArray *unreadable)
{
  GPtrArray *infos = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_list_info_free);

  for (guint i = 0; i < ids->len; i++) {
    AdiUnreadableList list = { 0 };
    AdiListInfo *info = read_list (ids->pdata[i], adi_country_get (), NULL,
                                   unreadable != NULL ? &list.error : NULL);

    if (info != NULL) {
      g_ptr_array_add (infos, info);
    } else if (unreadable != NULL) {
      list.path = adi_catalog_get_path (ids->pdata[i], NULL);
      g_ptr_array_add (unreadable, g_memdup2 (&list, sizeof list));
    }
  }
  return infos;
}

static GPtrArray *
list_built_in (void)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) names =
      g_resources_enumerate_children (BUILT_IN_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GPtrArray *infos;

  for (guint i = 0; names[i] != NULL; i++)
    add_id (ids, "", names[i]);
  infos = read_infos (ids, NULL);
  g_ptr_array_sort (infos, compare_infos);
  return infos;
}

GPtrArray *
adi_catalog_list (void)
{
  g_autoptr (GPtrArray) ids = list_stored_ids ();
  GPtrArray *infos = read_infos (ids, NULL);

  g_ptr_array_extend_and_steal (infos, list_built_in ());
  return infos;
}

GPtrArray *
adi_catalog_list_ids (gboolean built_in)
{
  g_autoptr (GPtrArray) infos = NULL;
  GPtrArray *ids;

  if (!built_in)
    return list_stored_ids ();
  infos = list_built_in ();
  ids = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < infos->len; i++)
    g_ptr_array_add (ids, g_strdup (((AdiListInfo *) infos->pdata[i])->id));
  return ids;
}

static void
free_unreadable (gpointer data)
{
  AdiUnreadableList *list = data;

  g_free (list->path);
  g_error_free (list->error);
  g_free (list);
}

GPtrArray *
adi_catalog_list_unreadable (void)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func (free_unreadable);
  g_autoptr (GPtrArray) ids = list_stored_ids ();

  g_ptr_array_unref (read_infos (ids, lists));
  return lists;
}

AdiWordList *
adi_catalog_load (const char *id, AdiListInfo **info, GError **error)
{
  return adi_catalog_load_for (id, adi_country_get (), info, error);
}

AdiWordList *
adi_catalog_load_for (const char *id, AdiCountry country, AdiListInfo **info, GError **error)
{
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiListInfo) found = read_list (id, country, words, error);

  if (found == NULL)
    return NULL;
  if (info != NULL)
    *info = g_steal_pointer (&found);
  return g_steal_pointer (&words);
}

AdiWordList *
adi_catalog_load_or_default (const char *id, AdiListInfo **info)
{
  return adi_catalog_load (id, info, NULL) ?: adi_catalog_load (ADI_DEFAULT_LIST, info, NULL);
}

static gboolean
write_list (const char *id, const char *title, const char *language, const AdiWordList *words,
            GError **error)
{
  const AdiListInfo info = {
    .title = (char *) title,
    .language = (char *) adi_word_language_get (language)->id,
    .picture = TEACHER_PICTURE,
    .group = "teacher",
  };
  g_autoptr (GBytes) contents = adi_list_file_format (&info, words, error);

  return contents != NULL && write_stored (id, contents, error);
}

static char *
make_id (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *moment = g_date_time_format (now, "%Y%m%d-%H%M%S%f");

  return g_strdup_printf (TEACHER_PREFIX "%s-%04x", moment, g_random_int_range (0, 0x10000));
}

char *
adi_catalog_create (const char *title, const char *language, const AdiWordList *words,
                    GError **error)
{
  g_autofree char *id = make_id ();

  return write_list (id, title, language, words, error) ? g_steal_pointer (&id) : NULL;
}

/* Whether writing @id would lose something: it is there, and is not at @revision. */
static gboolean
has_other_revision (const char *id, const char *revision)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = read_stored (id, &error);
  g_autofree char *present = NULL;

  if (contents == NULL)
    return !g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_NOT_FOUND) && !is_built_in (id);
  present = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
  return g_strcmp0 (present, revision) != 0;
}

static char *
create_beside (const char *id, const char *title, const char *language, const AdiWordList *words,
               GError **error)
{
  static const char ending[] = " (2)";
  g_autoptr (AdiListInfo) other = read_list (id, adi_country_get (), NULL, NULL);
  g_autofree char *start = g_utf8_substring (
      title, 0, MIN (g_utf8_strlen (title, -1), ADI_MAX_TITLE_CHARS - (glong) strlen (ending)));
  g_autofree char *numbered = g_strconcat (start, ending, NULL);

  return adi_catalog_create (other != NULL && g_str_equal (other->title, title) ? numbered : title,
                             language, words, error);
}

char *
adi_catalog_save_edit (const char *id, const char *revision, const char *title,
                       const char *language, const AdiWordList *words, GError **error)
{
  g_autofree char *folder = adi_catalog_get_folder ();
  int lock = adi_file_lock_folder (folder);
  char *saved = NULL;

  if (has_other_revision (id, revision))
    saved = create_beside (id, title, language, words, error);
  else if (write_list (id, title, language, words, error))
    saved = g_strdup (id);
  adi_file_unlock (lock);
  return saved;
}

char *
adi_catalog_format (const char *id, GError **error)
{
  g_autofree char *path = adi_catalog_get_path (id, error);
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) words = path != NULL ? adi_catalog_load (id, &info, error) : NULL;
  g_autoptr (GBytes) contents = words != NULL ? adi_list_file_format (info, words, error) : NULL;

  if (contents == NULL)
    return NULL;
  return g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

gboolean
adi_catalog_delete (const char *id, GError **error)
{
  g_autofree char *path = adi_catalog_get_path (id, error);

  return path != NULL && (g_unlink (path) == 0 || adi_file_refuse (error, errno));
}

gboolean
adi_catalog_restore (const char *id, const char *contents, GError **error)
{
  g_autoptr (GBytes) deleted = g_bytes_new_static (contents, strlen (contents));
  g_autofree char *revision = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, deleted);
  g_autofree char *new_id = make_id ();
  g_autofree char *folder = adi_catalog_get_folder ();
  int lock = adi_file_lock_folder (folder);
  gboolean written = write_stored (has_other_revision (id, revision) ? new_id : id, deleted, error);

  adi_file_unlock (lock);
  return written;
}
