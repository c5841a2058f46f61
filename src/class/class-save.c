#include "class-save.h"

#include "saved-class.h"

#include <string.h>

#define CLASS "class"
#define PUPIL "pupil"

static void
set_text (GKeyFile *file, const char *group, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (file, group, key, text);
}

static void
copy_token (GKeyFile *file, const char *group, const char *key, char *token, gsize size)
{
  g_autofree char *text = g_key_file_get_string (file, group, key, NULL);

  g_strlcpy (token, text != NULL && strlen (text) == size - 1 ? text : "", size);
}

static const AdiGame *
get_game (GKeyFile *file, const char *group)
{
  g_autofree char *id = g_key_file_get_string (file, group, "game", NULL);

  return id != NULL ? adi_game_find (id) : NULL;
}

/* A file may be on a memory stick that is gone after a restart, so its words are saved too. */
static void
save_theme (GKeyFile *file, const AdiTheme *theme)
{
  AdiListInfo info = { .title = "-", .language = theme->language, .picture = "", .group = "" };
  g_autoptr (GBytes) list =
      g_path_is_absolute (theme->id) ? adi_list_file_format (&info, theme->words, NULL) : NULL;
  g_autofree char *words =
      list != NULL ? g_strndup (g_bytes_get_data (list, NULL), g_bytes_get_size (list)) : NULL;

  set_text (file, CLASS, "list", theme->id);
  set_text (file, CLASS, "words", words);
}

static AdiTheme *
load_theme (GKeyFile *file)
{
  g_autofree char *id = g_key_file_get_string (file, CLASS, "list", NULL);
  g_autofree char *text = g_key_file_get_string (file, CLASS, "words", NULL);
  g_autoptr (GBytes) list = g_bytes_new_static (text, text != NULL ? strlen (text) : 0);
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiListInfo) info = text != NULL ? adi_list_file_parse (list, words, NULL) : NULL;

  if (id != NULL && info != NULL)
    return adi_theme_new (words, id, NULL);
  return adi_theme_load (id != NULL ? id : "");
}

void
adi_class_save (const AdiClass *class)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  set_text (file, CLASS, "code", class->code);
  set_text (file, CLASS, "address", class->address);
  g_key_file_set_integer (file, CLASS, "port", class->port);
  g_key_file_set_integer (file, CLASS, "cookie", class->cookie);
  g_key_file_set_int64 (file, CLASS, "group", class->group);
  g_key_file_set_boolean (file, CLASS, "locked", class->locked);
  g_key_file_set_integer (file, CLASS, "number", class->activity);
  g_key_file_set_integer (file, CLASS, "activity", class->plan.activity);
  set_text (file, CLASS, "game", class->plan.game->id);
  g_key_file_set_integer (file, CLASS, "level", class->plan.level);
  g_key_file_set_boolean (file, CLASS, "balloons", class->plan.balloons);
  g_key_file_set_boolean (file, CLASS, "voice", class->plan.voice);
  set_text (file, CLASS, "secret", class->secret);
  g_key_file_set_boolean (file, CLASS, "revealed", class->revealed);
  save_theme (file, class->plan.theme);
  adi_saved_class_write (class->progress, class->id, ADI_WHOLE_CLASS,
                         g_key_file_to_data (file, NULL, NULL));
}

static gboolean
load_class (AdiClass *class, GKeyFile *file)
{
  guint activity = g_key_file_get_integer (file, CLASS, "activity", NULL);
  guint level = g_key_file_get_integer (file, CLASS, "level", NULL);

  copy_token (file, CLASS, "code", class->code, sizeof class->code);
  class->address = g_key_file_get_string (file, CLASS, "address", NULL);
  class->port = g_key_file_get_integer (file, CLASS, "port", NULL);
  class->cookie = g_key_file_get_integer (file, CLASS, "cookie", NULL) ?: class->port;
  class->group = g_key_file_get_int64 (file, CLASS, "group", NULL);
  class->locked = g_key_file_get_boolean (file, CLASS, "locked", NULL);
  class->activity = g_key_file_get_integer (file, CLASS, "number", NULL);
  class->secret = g_key_file_get_string (file, CLASS, "secret", NULL);
  class->revealed = g_key_file_get_boolean (file, CLASS, "revealed", NULL);
  class->plan = (AdiPlan){ activity,
                           get_game (file, CLASS),
                           level,
                           load_theme (file),
                           g_key_file_get_boolean (file, CLASS, "balloons", NULL),
                           g_key_file_get_boolean (file, CLASS, "voice", NULL) };
  return *class->code != '\0' && class->plan.game != NULL && activity <= ADI_ACTIVITY_DUELS &&
         level < ADI_N_LEVELS && (activity != ADI_ACTIVITY_CHALLENGE || class->secret != NULL);
}

static void
save_desk (GKeyFile *file, const AdiDesk *desk)
{
  const char *group = desk->address;
  g_autofree char *walk = desk->walk != NULL ? adi_walk_save (desk->walk) : NULL;

  if (desk->flow == NULL && walk == NULL)
    return;
  set_text (file, group, "walk", walk);
  set_text (file, group, "game", desk->game->id);
  set_text (file, group, "mode", adi_mode_get_id (desk->mode));
  g_key_file_set_int64 (file, group, "task", desk->task);
  set_text (file, group, "flow", desk->flow_key);
  g_key_file_set_integer (file, group, "seat", desk->seat);
  g_key_file_set_integer (file, group, "activity", desk->activity);
  g_key_file_set_boolean (file, group, "cut-short", desk->cut_short);
  set_text (file, group, "nonce", desk->nonce);
}

static void
load_desk (AdiClass *class, AdiPupil *pupil, GKeyFile *file, const char *group)
{
  AdiDesk *desk = adi_pupil_add_desk (pupil, group, get_game (file, group));
  g_autofree char *mode = g_key_file_get_string (file, group, "mode", NULL);
  g_autofree char *walk = g_key_file_get_string (file, group, "walk", NULL);

  adi_mode_parse (mode != NULL ? mode : "", &desk->mode);
  desk->task = g_key_file_get_int64 (file, group, "task", NULL);
  desk->flow_key = g_key_file_get_string (file, group, "flow", NULL);
  desk->seat = g_key_file_get_integer (file, group, "seat", NULL) == 1;
  desk->activity = g_key_file_get_integer (file, group, "activity", NULL);
  desk->cut_short = g_key_file_get_boolean (file, group, "cut-short", NULL);
  copy_token (file, group, "nonce", desk->nonce, sizeof desk->nonce);
  if (walk != NULL) {
    desk->walk = adi_walk_new (class->progress, pupil->player, desk->game, class->rand);
    adi_walk_restore (desk->walk, walk);
  }
}

void
adi_class_save_pupil (AdiClass *class, AdiPupil *pupil)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, PUPIL, "id", pupil->id);
  set_text (file, PUPIL, "name", pupil->name);
  g_key_file_set_integer (file, PUPIL, "avatar", pupil->avatar);
  g_key_file_set_int64 (file, PUPIL, "player", pupil->player);
  g_key_file_set_boolean (file, PUPIL, "new", pupil->is_new_player);
  set_text (file, PUPIL, "key", pupil->pass);
  g_key_file_set_int64 (file, PUPIL, "task", pupil->task);
  g_key_file_set_integer (file, PUPIL, "wins", pupil->wins);
  g_key_file_set_integer (file, PUPIL, "place", pupil->place);
  for (guint i = 0; i < pupil->desks->len; i++)
    save_desk (file, pupil->desks->pdata[i]);
  adi_saved_class_write (class->progress, class->id, pupil->id,
                         g_key_file_to_data (file, NULL, NULL));
  adi_class_touch (class, pupil);
}

static void
load_pupil (AdiClass *class, GKeyFile *file)
{
  g_autofree char *name = g_key_file_get_string (file, PUPIL, "name", NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  guint id = g_key_file_get_integer (file, PUPIL, "id", NULL);
  AdiPupil *pupil;

  if (name == NULL || id <= class->last_pupil)
    return;
  pupil = adi_pupil_new (class->last_pupil = id, name);
  pupil->avatar = (guint) g_key_file_get_integer (file, PUPIL, "avatar", NULL) % ADI_N_AVATARS;
  pupil->player = g_key_file_get_int64 (file, PUPIL, "player", NULL);
  pupil->is_new_player = g_key_file_get_boolean (file, PUPIL, "new", NULL);
  copy_token (file, PUPIL, "key", pupil->pass, sizeof pupil->pass);
  adi_pupil_key_read (class->progress, pupil->player, &pupil->pictures);
  pupil->task = g_key_file_get_int64 (file, PUPIL, "task", NULL);
  pupil->wins = g_key_file_get_integer (file, PUPIL, "wins", NULL);
  pupil->place = g_key_file_get_integer (file, PUPIL, "place", NULL);
  for (char **group = groups; *group != NULL; group++)
    if (get_game (file, *group) != NULL)
      load_desk (class, pupil, file, *group);
  g_ptr_array_add (class->pupils, pupil);
  if (*pupil->pass != '\0')
    g_hash_table_replace (class->by_pass, pupil->pass, pupil);
}

gboolean
adi_class_load (AdiClass *class)
{
  g_autoptr (GPtrArray) texts = adi_saved_class_read (class->progress, class->id);

  for (guint i = 0; i < texts->len; i++) {
    g_autoptr (GKeyFile) file = g_key_file_new ();

    g_key_file_load_from_data (file, texts->pdata[i], -1, G_KEY_FILE_NONE, NULL);
    if (i > 0)
      load_pupil (class, file);
    else if (!load_class (class, file))
      return FALSE;
  }
  return texts->len > 0;
}
