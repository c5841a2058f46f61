#include "progress-text.h"

#include "error.h"
#include "import-text.h"
#include "letters.h"
#include "players.h"

#include <glib/gi18n.h>

static char *
word_loss (const AdiRescue *rescue)
{
  const char *const names[] = { _ ("pupils and groups"), _ ("tasks"), _ ("results"),
                                _ ("unfinished rounds") };
  g_autoptr (GString) parts = g_string_new (NULL);
  g_autofree char *time = NULL;

  if (rescue->lost == 0)
    return g_strdup (_ ("It has been repaired, and nothing is missing."));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (rescue->lost & (1 << i))
      g_string_append_printf (parts, "%s%s", parts->len > 0 ? ", " : "", names[i]);
  if (rescue->copied_at == NULL)
    return g_strdup_printf (_ ("There was no automatic copy, so restore a backup if you have one. "
                               "What may be missing: %s."),
                            parts->str);
  time = g_date_time_format (rescue->copied_at, _ ("%m/%d, %H:%M"));
  return g_strdup_printf (_ ("It is back from its automatic copy (%s). "
                             "What may be missing, if it is later than that: %s."),
                          time, parts->str);
}

static char *
word_rescue (const AdiRescue *rescue)
{
  g_autofree char *loss = word_loss (rescue);
  g_autofree char *name = g_path_get_basename (rescue->aside ?: "");

  if (rescue->aside == NULL)
    return g_strdup_printf (_ ("The progress file was empty or gone. %s"), loss);
  return g_strdup_printf (_ ("The saved progress was damaged. %s The old file is kept as “%s”."),
                          loss, name);
}

char *
adi_progress_text_cause (AdiProgress *progress)
{
  static const char *const troubles[] = {
    [ADI_TROUBLE_OWN_FAULT] = N_ ("Progress is not being saved because of a fault in Adivina. "
                                  "What was saved before is safe."),
    [ADI_TROUBLE_BUSY] = N_ ("Progress is not being saved just now: another program is using it."),
    [ADI_TROUBLE_DISK_FULL] = N_ ("Progress is not being saved: the disk is full."),
    [ADI_TROUBLE_READ_ONLY] = N_ ("Progress is not being saved: the disk is read-only."),
    [ADI_TROUBLE_DISK_FAILED] = N_ ("Progress is not being saved: the disk failed."),
    [ADI_TROUBLE_NEWER] =
        N_ ("Progress is not being saved: it belongs to a newer version of Adivina."),
  };
  AdiTrouble trouble = adi_progress_get_trouble (progress);
  guint notices;

  if (trouble != ADI_TROUBLE_NONE)
    return g_strdup (_ (troubles[trouble]));
  notices = adi_progress_get_notices (progress);
  if (notices & ADI_NOTICE_RESCUED)
    return word_rescue (adi_progress_get_rescue (progress));
  if (notices & ADI_NOTICE_REFUSED)
    return g_strdup (_ ("A change was not saved, because what it belonged to was deleted."));
  if (notices & ADI_NOTICE_NO_ROOM)
    return g_strdup_printf (_ ("There is no room for more than %d players. New pupils’ rounds are "
                               "kept as the guest’s. Delete an old group to make room."),
                            ADI_MAX_STORED_PLAYERS);
  if (notices & ADI_NOTICE_PLAYER_GONE)
    return g_strdup (_ ("A player was deleted while playing. Their round is kept as the guest’s."));
  return NULL;
}

char *
adi_progress_text_trouble (AdiProgress *progress)
{
  g_autofree char *cause = adi_progress_text_cause (progress);

  return cause != NULL ? g_strjoin (" ", cause, _ ("You can keep playing."), NULL) : NULL;
}

static const char *const error_sentences[] = {
  [ADI_PROGRESS_ERROR_NAME_TAKEN] = N_ ("Someone already has that nickname."),
  [ADI_PROGRESS_ERROR_PLAYER_GONE] = N_ ("That player has been deleted."),
  [ADI_PROGRESS_ERROR_MATCH_GONE] = N_ ("That round is no longer saved."),
  [ADI_PROGRESS_ERROR_NOT_A_BACKUP] =
      N_ ("That file is not a backup of Adivina. Nothing was changed."),
  [ADI_PROGRESS_ERROR_BACKUP_DAMAGED] =
      N_ ("That backup is damaged or incomplete. Nothing was changed."),
  [ADI_PROGRESS_ERROR_BACKUP_NEWER] =
      N_ ("That backup is from a newer version of Adivina. Nothing was changed."),
  [ADI_PROGRESS_ERROR_BACKUP_TOO_BIG] =
      N_ ("That file is too big to be a backup. Nothing was changed."),
  [ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN] =
      N_ ("The file could not be written there. Try another folder."),
  [ADI_PROGRESS_ERROR_BACKUP_NOT_READ] = N_ ("That file cannot be opened. Nothing was changed."),
  [ADI_PROGRESS_ERROR_NOT_READ] = N_ ("The saved progress cannot be read."),
  [ADI_PROGRESS_ERROR_NOT_SAVED] =
      N_ ("Nothing was changed, because progress cannot be saved just now."),
};

static char *
word_model_error (AdiError code)
{
  if (code == ADI_ERROR_BAD_SAVE)
    return g_strdup (
        _ ("That saved round was damaged and cannot go on, so it has been set aside."));
  if (code == ADI_ERROR_EMPTY)
    return g_strdup (_ ("Type a nickname."));
  if (code == ADI_ERROR_NOT_TEXT)
    return g_strdup (_ ("That nickname is not text."));
  return g_strdup_printf (_ ("A nickname has at most %d characters."), ADI_MAX_NAME_CHARS);
}

char *
adi_progress_text_error (const GError *error)
{
  if (error->domain == ADI_ERROR)
    return word_model_error (error->code);
  if (error->domain != ADI_PROGRESS_ERROR)
    return g_strdup (error->message);

  if (error->code == ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS)
    return g_strdup_printf (_ ("There is no room for more than %d players."),
                            ADI_MAX_STORED_PLAYERS);
  if (error->code == ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP)
    return g_strdup_printf (_ ("No backup was made: one holds at most %d MB and %d players. "
                               "Export and delete the largest lists, and try again."),
                            (int) (ADI_MAX_BACKUP_BYTES / 1000 / 1000), ADI_MAX_STORED_PLAYERS);
  return g_strdup (_ (error_sentences[error->code]));
}

char *
adi_backup_text_not_saved (const GError *error)
{
  if (error->domain != G_FILE_ERROR)
    return adi_progress_text_error (error);
  if (error->code == G_FILE_ERROR_NOSPC)
    return g_strdup (_ ("No backup was made: that disk is full. Make room, or choose another."));
  if (error->code == G_FILE_ERROR_NOENT)
    return g_strdup (_ ("No backup was made: that folder is not there."));
  return adi_text_saved_file ("", error);
}

/* Frees @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

char *
adi_backup_text_warning (const AdiSaved *saved)
{
  guint count = g_strv_length (saved->left_out);
  g_autofree char *joined = g_strjoinv (", ", saved->left_out);
  g_autofree char *lists = g_utf8_make_valid (joined, -1);
  GString *text = g_string_new (NULL);

  if (saved->spared != NULL) {
    g_autofree char *spared = g_filename_display_basename (saved->spared);
    g_autofree char *written = g_filename_display_basename (saved->path);

    add_line (text,
              g_strdup_printf (_ ("“%s” was not replaced, because it may have things that the new "
                                  "backup lacks. The new one is “%s”. If anything is missing "
                                  "here, merge the old one."),
                               spared, written));
  }
  if (count > 0)
    add_line (
        text,
        g_strdup_printf (
            ngettext (
                "This list is damaged or from a newer version, and is not in the backup: %s.",
                "These lists are damaged or from a newer version, and are not in the backup: %s.",
                count),
            lists));
  return g_string_free (text, text->len == 0);
}

char *
adi_backup_text_changes (const AdiRestored *restored)
{
  const struct {
    const char *label;
    guint count;
    const char *names;
  } lines[] = {
    { _ ("New groups"), restored->new_groups, NULL },
    { _ ("New players"), restored->new_players, NULL },
    { _ ("New tasks"), restored->new_tasks, NULL },
    { _ ("New rounds"), restored->new_rounds, NULL },
    { _ ("New answers"), restored->new_answers, NULL },
    { _ ("New lists"), restored->new_lists, NULL },
    { _ ("With changes"), 0, restored->edited },
    { _ ("To the wastebasket"), 0, restored->deleted },
    { _ ("Back from the wastebasket"), 0, restored->put_back },
    { _ ("With the same name, and kept apart"), 0, restored->namesakes },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].names != NULL)
      add_line (text, g_strdup_printf ("%s: %s", lines[i].label, lines[i].names));
    else if (lines[i].count > 0)
      add_line (text, g_strdup_printf ("%s: %u", lines[i].label, lines[i].count));
  if (text->len == 0)
    g_string_assign (text, _ ("The backup has no new pupils, results or lists."));
  return g_string_free (text, FALSE);
}

char *
adi_backup_text_deleted (const AdiDeleted *deleted)
{
  const char *const kinds[ADI_N_DELETED_KINDS] = { _ ("Group, with its pupils and tasks"),
                                                   _ ("Pupil"), _ ("Task"), _ ("List") };
  g_autofree char *left = g_strdup_printf (
      ngettext ("%u day left", "%u days left", deleted->days_left), deleted->days_left);

  return *deleted->group_name != '\0'
             ? g_strjoin (" · ", kinds[deleted->kind], deleted->group_name, left, NULL)
             : g_strjoin (" · ", kinds[deleted->kind], left, NULL);
}

char *
adi_backup_text_contents (AdiBackup *backup)
{
  guint n_players = adi_backup_count_players (backup);
  guint n_lists = adi_backup_count_lists (backup);
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u player", "%u players", n_players), n_players);
  g_autofree char *lists = g_strdup_printf (ngettext ("%u list", "%u lists", n_lists), n_lists);

  return g_strdup_printf (_ ("This backup has %s and %s."), players, lists);
}

char *
adi_text_saved_file (const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *cause = NULL;

  if (error == NULL)
    return g_strdup_printf (_ ("Saved as “%s”."), name);
  if (error->domain != G_FILE_ERROR)
    return adi_progress_text_error (error);
  cause = adi_text_list_error (error);
  /* Translators: %s is a sentence that says why. */
  return g_strdup_printf (_ ("It was not saved. %s"), cause);
}
