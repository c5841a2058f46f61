#include "import-text.h"

#include "list-file.h"
#include "refusal.h"

#include <glib/gi18n.h>

static const char *const import_sentences[] = {
  [ADI_IMPORT_ERROR_EMPTY] = N_ ("It is empty: there is nothing to read."),
  [ADI_IMPORT_ERROR_BINARY] =
      N_ ("The file is binary and not text, or it is text whose encoding is not UTF-8."),
  [ADI_IMPORT_ERROR_ENCODING] = N_ ("The file’s encoding is not UTF-8."),
  [ADI_IMPORT_ERROR_WRONG_ENCODING] = N_ ("The file cannot be read with that encoding."),
  [ADI_IMPORT_ERROR_UNKNOWN_ENCODING] = N_ ("There is no encoding by that name."),
  [ADI_IMPORT_ERROR_OPEN_QUOTE] =
      N_ ("A quotation mark opens and never closes. The file may be cut short."),
  [ADI_IMPORT_ERROR_DAMAGED] = N_ ("The file is damaged or cut short."),
  [ADI_IMPORT_ERROR_ENTITY] = N_ ("The file uses XML entities, which Adivina does not load."),
  [ADI_IMPORT_ERROR_OLD_OFFICE] = N_ ("This is an old Office file (.xls or .doc), or it has a "
                                      "password. Save it as .xlsx, or copy and paste the words."),
  [ADI_IMPORT_ERROR_OTHER_DOCUMENT] =
      N_ ("Adivina cannot read this kind of document. Open it, copy the words and paste them."),
  [ADI_IMPORT_ERROR_NO_WORKBOOKS] =
      N_ ("This copy of Adivina does not read workbooks. Save the sheet as CSV."),
};

static const char *const list_sentences[] = {
  [ADI_LIST_ERROR_NOT_FOUND] = N_ ("That list does not exist."),
  [ADI_LIST_ERROR_DAMAGED] = N_ ("The list’s file is damaged. It was left as it is."),
  [ADI_LIST_ERROR_NEWER] = N_ ("The list is from a newer Adivina. It was left as it is."),
  [ADI_LIST_ERROR_BUILT_IN] = N_ ("The lists that come with Adivina cannot be changed."),
  [ADI_LIST_ERROR_NO_WORDS] = N_ ("A list needs at least one word."),
};

static char *
describe_import_error (AdiImportError code)
{
  switch (code) {
  case ADI_IMPORT_ERROR_TOO_LARGE:
    return g_strdup_printf (_ ("It is too large: the limit is %d MB."), ADI_MAX_IMPORT_MEGABYTES);
  case ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE:
    return g_strdup_printf (_ ("Once unpacked, the file is too large: the limit is %d MB."),
                            ADI_MAX_IMPORT_MEGABYTES);
  case ADI_IMPORT_ERROR_TOO_MANY_ENTRIES:
    return g_strdup_printf (_ ("There are too many rows: the limit is %d words in a list."),
                            ADI_MAX_ENTRIES);
  default:
    return g_strdup (_ (import_sentences[code]));
  }
}

/* GLib's own messages are in Spanish only where its translations are installed. */
static const char *
describe_system_error (const GError *error)
{
  static const struct {
    GIOErrorEnum io_code;
    GFileError file_code;
    const char *sentence;
  } causes[] = {
    { G_IO_ERROR_NOT_FOUND, G_FILE_ERROR_NOENT, N_ ("That file or folder does not exist.") },
    { G_IO_ERROR_IS_DIRECTORY, G_FILE_ERROR_ISDIR, N_ ("That is a folder, not a file.") },
    { G_IO_ERROR_NOT_DIRECTORY, G_FILE_ERROR_NOTDIR,
      N_ ("There is a file in place of the folder.") },
    { G_IO_ERROR_PERMISSION_DENIED, G_FILE_ERROR_ACCES,
      N_ ("You do not have permission to use that file or folder.") },
    { G_IO_ERROR_NO_SPACE, G_FILE_ERROR_NOSPC, N_ ("There is no room left on the disk.") },
    { G_IO_ERROR_READ_ONLY, G_FILE_ERROR_ROFS, N_ ("That disk is read-only.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_error_matches (error, G_IO_ERROR, causes[i].io_code) ||
        g_error_matches (error, G_FILE_ERROR, causes[i].file_code))
      return _ (causes[i].sentence);
  return error->message;
}

char *
adi_text_list_error (const GError *error)
{
  if (error->domain == ADI_IMPORT_ERROR)
    return describe_import_error (error->code);
  if (g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_BAD_TITLE))
    return g_strdup_printf (_ ("Give the list a title of up to %d characters."),
                            ADI_MAX_TITLE_CHARS);
  if (error->domain == ADI_LIST_ERROR)
    return g_strdup (_ (list_sentences[error->code]));
  return g_utf8_make_valid (describe_system_error (error), -1);
}

char *
adi_text_entry_refusal (AdiError reason)
{
  g_autoptr (GError) error = NULL;

  if (reason == ADI_ERROR_EMPTY)
    return g_strdup (_ ("The word is missing."));
  adi_refuse (&error, reason);
  return adi_text_refusal (error, ADI_LEVEL_NORMAL);
}

char *
adi_text_skipped_row (const AdiSkippedRow *row)
{
  g_autofree char *reason = adi_text_entry_refusal (row->reason);

  if (*row->text == '\0')
    return g_strdup_printf (_ ("Row %u: %s"), row->row, reason);
  return g_strdup_printf (_ ("Row %u, “%s”: %s"), row->row, row->text, reason);
}

char *
adi_text_unread_parts (const AdiImport *import)
{
  const char *columns = import->has_unread_columns
                            ? _ ("Only one column of words and one of clues were read. If words "
                                 "are missing, put each on its own line.")
                            : NULL;
  g_autofree char *sheet = NULL;

  if (import->sheet == NULL)
    return g_strdup (columns);
  sheet = g_strdup_printf (_ ("The file has several sheets. Only “%s” was read."), import->sheet);
  return g_strjoin (" ", sheet, columns, NULL);
}

char *
adi_text_word_count (guint count)
{
  return g_strdup_printf (ngettext ("%u word", "%u words", count), count);
}

const char *
adi_text_no_usable_words (void)
{
  return _ ("There is no word here that can be played.");
}
