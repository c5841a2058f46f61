#include "import-text.h"

#include "game-text.h"
#include "list-file.h"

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
  [ADI_IMPORT_ERROR_PASSWORD] =
      N_ ("The file has a password. Open it, and save a copy without the password."),
  [ADI_IMPORT_ERROR_OLD_OFFICE] = N_ ("This is an old Office file (.xls or .doc). Save it as .xlsx "
                                      "or .docx, or copy and paste the words."),
  [ADI_IMPORT_ERROR_PDF] = N_ ("Adivina cannot read this kind of document (PDF). Open it, select "
                               "the words, copy them and paste them."),
  [ADI_IMPORT_ERROR_JSON] =
      N_ ("Adivina does not read JSON. Export the list as CSV from the program that made it, or "
          "type it with one word on each line."),
  [ADI_IMPORT_ERROR_ANKI_PACKAGE] =
      N_ ("Adivina does not read Anki decks (.apkg). In Anki, choose File, Export and “Notes in "
          "Plain Text (.txt)”, and open that file."),
  [ADI_IMPORT_ERROR_APPLE_DOCUMENT] =
      N_ ("Adivina does not read Pages or Numbers files. Export it as Word, Excel or CSV."),
  [ADI_IMPORT_ERROR_PICTURE] =
      N_ ("This is a picture, and Adivina cannot read the text in it. Type the words."),
  [ADI_IMPORT_ERROR_ONLY_PICTURES] = N_ (
      "This file holds only pictures, and Adivina cannot read the text in them. Type the words."),
  [ADI_IMPORT_ERROR_ACTIVITY] =
      N_ ("This is an interactive activity (H5P, SCORM, JClic or eXeLearning), which Adivina does "
          "not read. Open it where it was made, copy its words and paste them here."),
  [ADI_IMPORT_ERROR_OTHER_XML] =
      N_ ("Adivina cannot read this kind of document (XML). Export it as CSV from the program that "
          "made it, or copy the words from that program’s screen and paste them."),
  [ADI_IMPORT_ERROR_OTHER_ARCHIVE] =
      N_ ("This is a ZIP archive. Unpack it, and open the file that has the list."),
  [ADI_IMPORT_ERROR_OTHER_DOCUMENT] =
      N_ ("Adivina cannot read this kind of document. Open it, copy the words and paste them."),
  [ADI_IMPORT_ERROR_NO_WORKBOOKS] = N_ ("This copy of Adivina does not read workbooks or "
                                        "documents. Save it as CSV, or copy and paste the words."),
  [ADI_IMPORT_ERROR_NO_SUCH_SHEET] = N_ ("The file has no sheet with that number."),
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
  case ADI_IMPORT_ERROR_PACKAGE_TOO_LARGE:
    return g_strdup_printf (_ ("It is too large: the limit is %d MB, pictures included. Copy the "
                               "words and paste them."),
                            ADI_MAX_PACKAGE_MEGABYTES);
  case ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE:
    return g_strdup_printf (_ ("Once unpacked, the file is too large: the limit is %d MB."),
                            ADI_MAX_IMPORT_MEGABYTES);
  case ADI_IMPORT_ERROR_TOO_MANY_ENTRIES:
    return g_strdup_printf (_ ("There are too many rows: the limit is %d words in a list."),
                            ADI_MAX_ENTRIES);
  case ADI_IMPORT_ERROR_TOO_MANY_PUPILS:
    return g_strdup_printf (_ ("It is too long: the limit is %d pupils at a time."),
                            ADI_MAX_ROSTER_PUPILS);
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
    { G_IO_ERROR_BUSY, G_FILE_ERROR_TXTBSY,
      N_ ("Another program has that file open. Close it there and try again.") },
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

static char *
describe_skip (const AdiImport *import, const AdiSkippedRow *row)
{
  if (row->verdict == ADI_VERDICT_NOISE)
    return g_strdup (_ ("It looks like a title or a note, not part of the list."));
  if (row->verdict == ADI_VERDICT_OFF)
    return g_strdup (_ ("The file has it switched off."));
  if (!import->is_roster)
    return adi_text_entry_refusal (row->reason);
  if (row->reason == ADI_ERROR_NAME_TOO_LONG)
    return g_strdup_printf (_ ("A full name can have up to %d characters."),
                            ADI_MAX_PUPIL_NAME_CHARS);
  return g_strdup (row->reason == ADI_ERROR_EMPTY ? _ ("The name is missing.")
                                                  : _ ("That name is already on the list."));
}

static char *
place (guint row, const char *text, const char *sentence)
{
  if (*text == '\0')
    return g_strdup_printf (_ ("Row %u: %s"), row, sentence);
  return g_strdup_printf (_ ("Row %u, “%s”: %s"), row, text, sentence);
}

char *
adi_text_skipped_row (const AdiImport *import, const AdiSkippedRow *row)
{
  g_autofree char *reason = describe_skip (import, row);

  return place (row->row, row->text, reason);
}

static char *
describe_doubt (AdiDoubtKind kind, const AdiDoubt *doubt)
{
  static const char *const sentences[ADI_N_DOUBTS] = {
    [ADI_DOUBT_HIDDEN] = N_ ("Hidden rows and columns were not read."),
    [ADI_DOUBT_FORMULA_ERROR] = N_ ("A cell with a formula’s error was left empty."),
    [ADI_DOUBT_TRUTH_VALUE] =
        N_ ("A cell with the value TRUE or FALSE was left empty. If it is a word, type it."),
    [ADI_DOUBT_TOO_WIDE] =
        N_ ("The row is very wide, and its last columns may not have been read."),
    [ADI_DOUBT_HTML] = N_ ("HTML tags were taken out."),
    [ADI_DOUBT_TITLE] = N_ ("This was taken for the title, and left out of the list."),
    [ADI_DOUBT_HEADER] = N_ ("This row was taken for the header, and left out of the list."),
    [ADI_DOUBT_SWAPPED] =
        N_ ("The clues seem to come first, so the words were taken from this column."),
    [ADI_DOUBT_MAYBE_SWAPPED] =
        N_ ("The words are longer than their clues. The columns may be the wrong way round."),
    [ADI_DOUBT_MORE_WORDS] = N_ ("This column was read as more words, not as clues."),
    [ADI_DOUBT_TOPICS] = N_ ("This was taken for a topic, and what follows it for its words."),
    [ADI_DOUBT_CLUES_MAY_BE_WORDS] = N_ ("This was read as a clue, but it may be more words."),
    [ADI_DOUBT_UNREAD_COLUMN] = N_ ("This column was not read. It may hold more words or clues."),
    [ADI_DOUBT_NUMBER_CLUES] = N_ ("This column of numbers was read as the clues."),
    [ADI_DOUBT_REPEATED_CLUES] = N_ ("This clue repeats in many rows. It may be a topic or a tag."),
    [ADI_DOUBT_JOINED_CLUE] = N_ ("This line was joined to the clue of the word above."),
    [ADI_DOUBT_SPLIT_AT_AND] = N_ ("This was parted from the word before it, at the “and”."),
    [ADI_DOUBT_SPLIT_AT_COMMA] =
        N_ ("What follows the comma was read as the clue, but it may all be one phrase."),
    [ADI_DOUBT_LONE_WORD] =
        N_ ("This was read as a word with no clue. It may be the end of the clue above."),
    [ADI_DOUBT_ODD_ROW] =
        N_ ("This was kept, but it is unlike the rest. It may be a title or a note."),
    [ADI_DOUBT_ODD_SIGNS] =
        N_ ("This does not look like one word. It may need another separator, or another column."),
    [ADI_DOUBT_PAIRS] = N_ ("Nearly every row has two words, which were read as one phrase. If the "
                            "second is the clue, choose the first space as the separator."),
    [ADI_DOUBT_GARBLED] = N_ ("The accents look garbled. The text may have had another encoding."),
    [ADI_DOUBT_NAME_ORDER] =
        N_ ("It is not clear which is the given name and which the surnames. Check the names."),
    [ADI_DOUBT_PICTURES] =
        N_ ("The file has little text. If the words are in its pictures, type them."),
  };
  g_autofree char *first = NULL;
  guint more = doubt->count - 1;

  if (kind == ADI_DOUBT_OTHER_SHEETS)
    return g_strdup_printf (_ ("The file has several sheets. Only “%s” was read."), doubt->text);
  first = place (doubt->row, doubt->text, _ (sentences[kind]));
  if (more == 0 || kind == ADI_DOUBT_HIDDEN || kind == ADI_DOUBT_UNREAD_COLUMN)
    return g_steal_pointer (&first);
  /* Translators: after a remark about one row of a file. */
  return g_strdup_printf (
      ngettext ("%s There is %u more like it.", "%s There are %u more like it.", more), first,
      more);
}

char *
adi_text_doubts (const AdiImport *import)
{
  GString *text = g_string_new (NULL);

  for (AdiDoubtKind kind = 0; kind < ADI_N_DOUBTS; kind++)
    if (import->grid->doubts[kind].count > 0) {
      g_autofree char *line = describe_doubt (kind, &import->grid->doubts[kind]);

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
    }
  return g_string_free (text, text->len == 0);
}

static char *
join_some (const GPtrArray *texts, guint limit)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < MIN (texts->len, limit); i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? ", " : "", (char *) texts->pdata[i]);
  return g_string_free (g_string_append (joined, texts->len > limit ? "…" : "."), FALSE);
}

char *
adi_text_mended_words (const AdiWordCheck *check, guint limit)
{
  g_autofree char *words = join_some (check->mended, limit);

  if (check->mended->len == 0)
    return NULL;
  /* Translators: a list of words follows, with its full stop. */
  return g_strdup_printf (_ ("Accent marks are missing or out of place. The dictionary has: %s"),
                          words);
}

char *
adi_text_clue_notes (const AdiWordCheck *check, guint limit)
{
  g_autofree char *alike = join_some (check->alike, limit);
  g_autofree char *in_clue = join_some (check->in_clue, limit);
  GString *text = g_string_new (NULL);

  if (check->alike->len > 0)
    g_string_printf (text, _ ("These words sound alike and need a clue: %s"), alike);
  if (check->in_clue->len > 0) {
    g_string_append (text, text->len > 0 ? "\n" : "");
    g_string_append_printf (
        text, _ ("The clue holds the word, so children will see a blank in its place: %s"),
        in_clue);
  }
  return g_string_free (text, text->len == 0);
}

const char *
adi_text_role (AdiRole role)
{
  static const char *const names[ADI_N_ROLES] = {
    /* Translators: these say what a column of a table holds. */
    [ADI_ROLE_IGNORE] = NC_ ("column", "Ignore"),
    [ADI_ROLE_WORD] = NC_ ("column", "Word"),
    [ADI_ROLE_CLUE] = NC_ ("column", "Clue"),
    [ADI_ROLE_LEVEL] = NC_ ("column", "Level"),
    [ADI_ROLE_PICTURE] = NC_ ("column", "Picture"),
    [ADI_ROLE_MORE_WORDS] = NC_ ("column", "More words"),
    [ADI_ROLE_GIVEN_NAME] = NC_ ("column", "Given name"),
    [ADI_ROLE_SURNAME] = NC_ ("column", "Surnames"),
    [ADI_ROLE_FULL_NAME] = NC_ ("column", "Name and surnames"),
    [ADI_ROLE_SURNAMES_FIRST] = NC_ ("column", "Surnames and name"),
  };

  return g_dpgettext2 (NULL, "column", names[role]);
}

const char *
adi_text_separator (AdiSeparator separator)
{
  static const char *const names[ADI_N_SEPARATORS] = {
    /* Translators: these say what stands between a word and its clue. */
    [ADI_SEPARATOR_AUTO] = NC_ ("separator", "Automatic"),
    [ADI_SEPARATOR_TAB] = NC_ ("separator", "Tab"),
    [ADI_SEPARATOR_SEMICOLON] = NC_ ("separator", "Semicolon"),
    [ADI_SEPARATOR_COLON] = NC_ ("separator", "Colon"),
    [ADI_SEPARATOR_COMMA] = NC_ ("separator", "Comma"),
    [ADI_SEPARATOR_BAR] = NC_ ("separator", "Bar |"),
    [ADI_SEPARATOR_DASH] = NC_ ("separator", "Dash or arrow"),
    [ADI_SEPARATOR_BRACKETS] = NC_ ("separator", "Brackets"),
    [ADI_SEPARATOR_PERIOD] = NC_ ("separator", "Period"),
    [ADI_SEPARATOR_SPACES] = NC_ ("separator", "Spaces"),
    [ADI_SEPARATOR_FIRST_SPACE] = NC_ ("separator", "First space"),
    [ADI_SEPARATOR_RUNS] = NC_ ("separator", "Words between commas"),
    [ADI_SEPARATOR_NONE] = NC_ ("separator", "Whole lines"),
  };

  return g_dpgettext2 (NULL, "separator", names[separator]);
}

char *
adi_text_word_count (guint count)
{
  return g_strdup_printf (ngettext ("%u word", "%u words", count), count);
}

const char *
adi_text_nothing_usable (const AdiImport *import)
{
  return import->is_roster ? _ ("There is no name here.")
                           : _ ("There is no word here that can be played.");
}

char *
adi_text_pupils_added (guint n_added, guint n_present)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u pupil was added.", "%u pupils were added.", n_added),
                   n_added);
  if (n_present > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (
        text, ngettext ("%u was there already.", "%u were there already.", n_present), n_present);
  }
  return g_string_free (text, FALSE);
}

static char *
describe_pupil (const AdiImport *import, guint index)
{
  const AdiPupilName *pupil;
  guint before = 0;

  for (guint i = 0; i < index; i++)
    before += import->layout.verdicts[i] == ADI_VERDICT_ENTRY;
  pupil = import->pupils->pdata[before];
  /* Translators: the short name that the class will see for a pupil. */
  return g_strdup_printf (_ ("Shown as “%s”"), pupil->shown);
}

char *
adi_text_row_note (const AdiImport *import, guint index)
{
  const AdiSkippedRow *skipped = adi_import_find_skipped (import, index);

  if (skipped != NULL)
    return adi_text_skipped_row (import, skipped);
  switch (import->layout.verdicts[index]) {
  case ADI_VERDICT_ENTRY:
    return import->is_roster ? describe_pupil (import, index) : NULL;
  case ADI_VERDICT_HEADER:
    return g_strdup (_ ("Header of the table"));
  case ADI_VERDICT_TITLE:
    return g_strdup (_ ("Title of the list"));
  case ADI_VERDICT_REST_OF_CLUE:
    return g_strdup (_ ("Joined to the clue above"));
  default:
    return NULL;
  }
}
