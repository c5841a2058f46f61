#include "backup-text.h"

#include "progress-text.h"

#include <glib/gi18n.h>

char *
adi_backup_text_not_saved (const GError *error)
{
  if (error->domain != G_FILE_ERROR)
    return adi_progress_text_error (error);
  if (error->code == G_FILE_ERROR_NOSPC)
    return g_strdup (_ ("No backup was made: that disk is full. Make room, or choose another."));
  if (error->code == G_FILE_ERROR_NOENT)
    return g_strdup (_ ("No backup was made: that folder is not there."));
  return g_strdup (_ ("The file could not be written there. Try another folder."));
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
