#include "commands.h"

#include "arguments.h"
#include "groups-text.h"
#include "groups.h"
#include "import-text.h"
#include "list-option.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* `words` and `roster` share a FILE, and the options that overrule how it is read. */

static const char *const separators[ADI_N_SEPARATORS + 1] = {
  "auto",     "tab",    "semicolon", "colon",       "comma", "bar",  "dash",
  "brackets", "period", "spaces",    "first-space", "words", "none",
};
static const char *const word_roles[] = {
  "ignore", "word", "clue", "level", "picture", "more", NULL
};
static const char *const name_roles[] = { "ignore", "given",          "surname",
                                          "name",   "surnames-first", NULL };

/* The place of @id among @ids, or -1 after a complaint. */
static int
parse_id (const char *id, const char *const *ids)
{
  g_autofree char *known = g_strjoinv (", ", (char **) ids);

  for (int i = 0; ids[i] != NULL; i++)
    if (g_str_equal (ids[i], id))
      return i;
  adi_cli_complain (_ ("“%s” is not one of these: %s."), id, known);
  return -1;
}

static gboolean
parse_choices (AdiChoices *choices, const char *separator, const char *columns)
{
  g_auto (GStrv) ids = g_strsplit (columns != NULL ? columns : "", ",", ADI_MAX_COLUMNS);
  int place = separator != NULL ? parse_id (separator, separators) : 0;

  choices->separator = MAX (place, 0);
  choices->has_roles = ids[0] != NULL;
  for (guint i = 0; ids[i] != NULL && place >= 0; i++) {
    place = parse_id (ids[i], choices->is_roster ? name_roles : word_roles);
    if (place > 0)
      choices->roles[i] = place + (choices->is_roster ? ADI_ROLE_GIVEN_NAME - 1 : 0);
  }
  return place >= 0;
}

/* Parses the command line, with @extra unless it is NULL, reads the file, and reports its doubts
 * and skipped rows. Returns the exit status. */
static int
run_import (int argc, char **argv, gboolean is_roster, const GOptionEntry *extra,
            AdiImport **import)
{
  g_autofree char *encoding = NULL;
  g_autofree char *separator = NULL;
  g_autofree char *columns = NULL;
  int sheet = 0;
  AdiChoices choices = { .is_roster = is_roster };
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  gboolean wrong_call;
  const GOptionEntry entries[] = {
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
      N_ ("The file’s encoding, if it is not UTF-8"), N_ ("NAME") },
    { "sheet", 0, 0, G_OPTION_ARG_INT, &sheet, N_ ("The sheet to read, counting from 1"), "N" },
    { "separator", 0, 0, G_OPTION_ARG_STRING, &separator,
      N_ ("What splits each line, such as tab, comma, colon or none"), N_ ("NAME") },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &columns, N_ ("What each column holds"),
      is_roster ? "ignore,surname,given" : "ignore,clue,word" },
    extra != NULL ? *extra : (GOptionEntry) G_OPTION_ENTRY_NULL,
    G_OPTION_ENTRY_NULL,
  };

  if (!adi_cli_parse (&argc, &argv, entries, _ ("FILE"), 1, 1) ||
      !parse_choices (&choices, separator, columns))
    return ADI_EXIT_USAGE;
  choices.encoding = encoding;
  choices.sheet = sheet;
  file = g_file_new_for_path (argv[1]);
  *import = adi_import_read_file (file, &choices, &error);
  if (*import != NULL)
    return adi_cli_check_import (argv[1], *import) ? EXIT_SUCCESS : EXIT_FAILURE;

  wrong_call = g_error_matches (error, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_UNKNOWN_ENCODING);
  adi_cli_complain_of_list (wrong_call ? encoding : argv[1], error);
  if (wrong_call || adi_import_error_is_encoding (error))
    adi_cli_complain ("%s", _ ("Name the encoding with --encoding: windows-1252, utf-16 or "
                               "macintosh."));
  return wrong_call ? ADI_EXIT_USAGE : EXIT_FAILURE;
}

int
adi_command_words (int argc, char **argv)
{
  gboolean mend = FALSE;
  const GOptionEntry option = {
    "mend", 0, 0, G_OPTION_ARG_NONE, &mend, N_ ("Give the words the dictionary’s accents"), NULL,
  };
  g_autoptr (AdiImport) import = NULL;
  int status = run_import (argc, argv, FALSE, &option, &import);

  if (status != EXIT_SUCCESS)
    return status;
  adi_cli_check_words (import, mend);
  for (guint i = 0; i < adi_word_list_get_size (import->words); i++) {
    const AdiEntry *entry = adi_word_list_get (import->words, i);

    adi_terminal_print_data ("%s\t%s\n", entry->word, entry->clue);
  }
  return EXIT_SUCCESS;
}

static gboolean
add_to_group (const char *name, GPtrArray *pupils)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  gint64 group = adi_groups_find_or_add (progress, name, &error);
  g_autofree char *message = NULL;
  guint n_added;

  if (group == ADI_NO_GROUP || !adi_groups_add_roster (progress, group, pupils, &n_added, &error)) {
    adi_cli_complain_take (adi_groups_error_describe (error));
    return FALSE;
  }
  message = adi_text_pupils_added (n_added, pupils->len - n_added);
  g_printerr ("%s\n", message);
  return TRUE;
}

int
adi_command_roster (int argc, char **argv)
{
  g_autofree char *group = NULL;
  const GOptionEntry option = {
    "group",     0, 0, G_OPTION_ARG_STRING, &group, N_ ("Also add the pupils to this group"),
    N_ ("NAME"),
  };
  g_autoptr (AdiImport) import = NULL;
  int status = run_import (argc, argv, TRUE, &option, &import);

  if (status != EXIT_SUCCESS)
    return status;
  if (group != NULL && !add_to_group (group, import->pupils))
    return EXIT_FAILURE;
  for (guint i = 0; i < import->pupils->len; i++) {
    const AdiPupilName *pupil = import->pupils->pdata[i];

    adi_terminal_print_data ("%s\t%s\n", pupil->shown, pupil->full);
  }
  return EXIT_SUCCESS;
}
