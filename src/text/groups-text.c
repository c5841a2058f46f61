#include "groups-text.h"

#include "progress-text.h"

#include <glib/gi18n.h>

char *
adi_groups_error_describe (const GError *error)
{
  if (error->domain != ADI_GROUPS_ERROR)
    return adi_progress_text_error (error);

  switch ((AdiGroupsError) error->code) {
  case ADI_GROUPS_ERROR_BAD_NAME:
    return g_strdup_printf (_ ("Give the group a name of up to %d characters."),
                            ADI_MAX_GROUP_NAME_CHARS);
  case ADI_GROUPS_ERROR_NAME_TAKEN:
    return g_strdup (_ ("Another group has that name. Rename or archive that one first."));
  case ADI_GROUPS_ERROR_BAD_FULL_NAME:
    return g_strdup_printf (_ ("A full name has at most %d characters."), ADI_MAX_FULL_NAME_CHARS);
  case ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN:
    return g_strdup (_ ("Someone already has that nickname."));
  case ADI_GROUPS_ERROR_DAMAGED:
    return g_strdup (_ ("That is damaged, and cannot be put back. Merge a backup that has it."));
  case ADI_GROUPS_ERROR_NO_ROOM:
    return g_strdup_printf (_ ("There is no room for more than %d players."),
                            ADI_MAX_STORED_PLAYERS);
  case ADI_GROUPS_ERROR_EMPTY_TASK:
    return g_strdup (_ ("Choose at least one word or stop for the task."));
  case ADI_GROUPS_ERROR_LONG_TASK:
    return g_strdup_printf (_ ("A task has at most %d words."), ADI_MAX_TASK_ITEMS);
  case ADI_GROUPS_ERROR_DROPS_WORK:
    return g_strdup (_ ("The work on what you take out, and that of any pupil whom you take off, "
                        "will no longer count."));
  case ADI_GROUPS_ERROR_GONE:
    break;
  }
  return g_strdup (_ ("That was deleted or put back in another window. Nothing was changed."));
}

const char *
adi_groups_text_task_kind (AdiTaskKind kind)
{
  static const char *const names[ADI_N_TASK_KINDS] = { N_ ("Hangman"), N_ ("Write it"),
                                                       N_ ("The path") };

  return _ (names[kind]);
}

char *
adi_groups_text_task_size (const AdiTask *task)
{
  /* Translators: a kind of task, and its length. */
  return g_strdup_printf (task->kind == ADI_TASK_PATH
                              ? ngettext ("%s · %u stop", "%s · %u stops", task->n_items)
                              : ngettext ("%s · %u word", "%s · %u words", task->n_items),
                          adi_groups_text_task_kind (task->kind), task->n_items);
}

const char *
adi_key_text_picture (guint picture)
{
  static const char *const names[ADI_N_KEY_PICTURES] = {
    NC_ ("picture", "Sun"),    NC_ ("picture", "House"),     NC_ ("picture", "Tree"),
    NC_ ("picture", "Boat"),   NC_ ("picture", "Apple"),     NC_ ("picture", "Moon"),
    NC_ ("picture", "Flower"), NC_ ("picture", "Ball"),      NC_ ("picture", "Umbrella"),
    NC_ ("picture", "Train"),  NC_ ("picture", "Ice cream"), NC_ ("picture", "Guitar"),
  };

  return g_dpgettext2 (NULL, "picture", names[picture]);
}

char *
adi_key_text_name (AdiPupilKey key)
{
  return g_strdup_printf (C_ ("two pictures", "%s and %s"), adi_key_text_picture (key.first),
                          adi_key_text_picture (key.second));
}

const char *
adi_key_text_question (gboolean has_key)
{
  return has_key ? _ ("Tap your two secret pictures.")
                 : _ ("Choose two pictures. They will be your key: keep them secret!");
}

char *
adi_key_text_refusal (guint wait_seconds)
{
  if (wait_seconds == 0)
    return g_strdup (_ ("Those are not your pictures. Try again."));
  return g_strdup_printf (
      ngettext ("Wait %u second. If you forgot your pictures, ask your teacher.",
                "Wait %u seconds. If you forgot your pictures, ask your teacher.", wait_seconds),
      wait_seconds);
}

const char *
adi_player_text_nickname (const AdiPlayer *player)
{
  return player != NULL ? player->name : C_ ("no nickname", "Guest");
}

const char *
adi_player_text_full_name (const AdiPlayer *player)
{
  return *player->full_name != '\0' && !g_str_equal (player->full_name, player->name)
             ? player->full_name
             : NULL;
}

const char *
adi_player_text_animal (guint avatar)
{
  static const char *const animals[ADI_N_AVATARS] = {
    N_ ("Cat"),  N_ ("Dog"),     N_ ("Fox"),   N_ ("Panda"), N_ ("Frog"),    N_ ("Rabbit"),
    N_ ("Lion"), N_ ("Penguin"), N_ ("Koala"), N_ ("Llama"), N_ ("Axolotl"), N_ ("Toucan"),
  };

  return _ (animals[avatar]);
}
