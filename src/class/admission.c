#include "admission.h"

#include "activity.h"
#include "class-save.h"
#include "game-text.h"
#include "groups-text.h"
#include "groups.h"
#include "guards.h"
#include "letters.h"
#include "nickname.h"
#include "saved-class.h"
#include "seating.h"

#include <glib/gi18n.h>

gboolean
adi_class_check_code (const AdiClass *class, const char *typed, GError **error)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (const char *p = typed; *p != '\0'; p++)
    if (*p != ' ' && *p != '-')
      g_string_append_c (code, g_ascii_toupper (*p));
  return adi_token_equal (class->code, code->str) ||
         adi_class_refuse (error, ADI_CLASS_ERROR_WRONG_CODE);
}

static void
learn_nickname (AdiClass *class, const char *name)
{
  if (class->nicknames != NULL)
    g_hash_table_insert (class->nicknames, adi_nickname_get_key (name), g_strdup (name));
}

/* The player called @name, or failing that one whose name differs only in its accents. */
static gint64
find_player (AdiClass *class, const char *name)
{
  gint64 player = adi_players_find_in_group (class->progress, class->group, name);
  g_autofree char *key = adi_nickname_get_key (name);
  const char *stored;

  if (class->nicknames == NULL) {
    g_autoptr (GPtrArray) players = adi_players_list_in_group (class->progress, class->group);

    class->nicknames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < players->len; i++)
      learn_nickname (class, ((AdiPlayer *) players->pdata[i])->name);
  }
  stored = g_hash_table_lookup (class->nicknames, key);
  if (player == ADI_NO_PLAYER && stored != NULL)
    player = adi_players_find_in_group (class->progress, class->group, stored);
  return player;
}

/* A teacher's list may have both Lucía and Lucia, so only typed names are compared loosely. */
static AdiPupil *
find_pupil (const AdiClass *class, gint64 player, const char *name)
{
  g_autofree char *key = adi_nickname_get_key (name);

  for (guint i = 0; i < class->pupils->len; i++) {
    AdiPupil *pupil = class->pupils->pdata[i];

    if ((player != ADI_NO_PLAYER && pupil->player == player) ||
        (class->group == ADI_NO_GROUP && g_str_equal (pupil->name_key, key)))
      return pupil;
  }
  return NULL;
}

static gboolean
may_enter (const AdiClass *class, gint64 player, const char *name, GError **error)
{
  if (class->locked)
    return adi_class_refuse (error, ADI_CLASS_ERROR_LOCKED);
  if (class->pupils->len >= ADI_CLASS_MAX_PUPILS)
    return adi_class_refuse (error, ADI_CLASS_ERROR_FULL);
  if (class->group != ADI_NO_GROUP)
    return player != ADI_NO_PLAYER || adi_class_refuse (error, ADI_CLASS_ERROR_NOT_IN_GROUP);
  /* A duel would not tell such a pupil from the computer. */
  if (g_ascii_strcasecmp (name, _ ("Computer")) == 0)
    return adi_class_refuse (error, ADI_CLASS_ERROR_NAME_TAKEN);
  if (adi_nickname_is_stacked (name))
    return adi_class_refuse (error, ADI_CLASS_ERROR_STACKED_NAME);
  return !adi_nickname_is_rude (name) || adi_class_refuse (error, ADI_CLASS_ERROR_RUDE_NAME);
}

static AdiPupil *
add_pupil (AdiClass *class, gint64 player, const char *name)
{
  AdiPupil *pupil = adi_pupil_new (++class->last_pupil, name);
  g_autoptr (AdiPlayer) stored = NULL;

  /* A full store gives the guest, and tells the teacher. */
  pupil->is_new_player = player == ADI_NO_PLAYER;
  pupil->player =
      pupil->is_new_player ? adi_players_admit (class->progress, class->group, name) : player;
  stored = adi_players_get (class->progress, pupil->player);
  pupil->avatar = stored != NULL ? stored->avatar : pupil->id % ADI_N_AVATARS;
  if (stored != NULL)
    adi_pupil_set_name (pupil, stored->name);
  learn_nickname (class, pupil->name);
  g_ptr_array_add (class->pupils, pupil);
  return pupil;
}

/* @pass is a pupil's pass or claim. */
static void
draw_pass (AdiClass *class, AdiPupil *pupil, char pass[ADI_PASS_SIZE])
{
  adi_token_draw (pass, ADI_PASS_SIZE);
  g_hash_table_insert (class->by_pass, pass, pupil);
}

static void
end_pass (AdiClass *class, char pass[ADI_PASS_SIZE], AdiFarewell farewell)
{
  if (g_hash_table_remove (class->by_pass, pass) && farewell != ADI_FAREWELL_UNKNOWN)
    g_hash_table_insert (class->farewells, g_strdup (pass), GUINT_TO_POINTER (farewell));
  *pass = '\0';
}

static const char *
claim (AdiClass *class, AdiPupil *pupil)
{
  if (*pupil->claim == '\0' && class->listener.claimed != NULL)
    class->listener.claimed (pupil, class->listener.data);
  end_pass (class, pupil->claim, ADI_FAREWELL_UNKNOWN);
  draw_pass (class, pupil, pupil->claim);
  adi_class_touch (class, pupil);
  return pupil->claim;
}

static gboolean
is_second_tap (const AdiPupil *pupil, const char *ticket)
{
  return *pupil->pass != '\0' && pupil->ticket != NULL && adi_token_equal (pupil->ticket, ticket);
}

static const char *
let_in (AdiClass *class, AdiPupil *pupil, const char *ticket)
{
  g_free (pupil->ticket);
  pupil->ticket = g_strdup (ticket);
  pupil->seen_at = g_get_monotonic_time ();
  end_pass (class, pupil->pass, ADI_FAREWELL_MOVED);
  draw_pass (class, pupil, pupil->pass);
  adi_class_admit (class, pupil);
  adi_class_save_pupil (class, pupil);
  return pupil->pass;
}

const char *
adi_class_join (AdiClass *class, const char *name, const char *ticket, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  AdiPupil *pupil;
  gint64 player;

  g_return_val_if_fail (class->group == ADI_NO_GROUP, NULL);
  if (clean == NULL)
    return NULL;
  player = find_player (class, clean);
  pupil = find_pupil (class, player, clean);
  if (pupil != NULL && *pupil->pass != '\0')
    return is_second_tap (pupil, ticket) ? pupil->pass : claim (class, pupil);
  if (pupil == NULL && !may_enter (class, player, clean, error))
    return NULL;
  return let_in (class, pupil ?: add_pupil (class, player, clean), ticket);
}

gint64
adi_class_find_in_group (AdiClass *class, const char *name, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  gint64 player = clean != NULL ? find_player (class, clean) : ADI_NO_PLAYER;

  return clean != NULL && (find_pupil (class, player, clean) != NULL ||
                           may_enter (class, player, clean, error))
             ? player
             : ADI_NO_PLAYER;
}

gboolean
adi_class_keys_match (AdiPupilKey a, AdiPupilKey b)
{
  return MIN (a.first, a.second) == MIN (b.first, b.second) &&
         MAX (a.first, a.second) == MAX (b.first, b.second);
}

const char *
adi_class_join_group (AdiClass *class, gint64 player, AdiPupilKey pictures, AdiPupilKey again,
                      const char *ticket)
{
  AdiPupil *pupil = find_pupil (class, player, "");

  if (!adi_pupil_key_is_well_formed (pictures))
    return NULL;
  if (adi_pupil_key_read (class->progress, player, NULL)
          ? adi_pupil_key_check (class->progress, player, pictures, g_get_monotonic_time ()) !=
                ADI_KEY_RIGHT
          : !adi_class_keys_match (pictures, again) ||
                !adi_pupil_key_choose (class->progress, player, pictures))
    return NULL;
  if (pupil == NULL)
    pupil = add_pupil (class, player, "");
  pupil->pictures = pictures;
  return is_second_tap (pupil, ticket) ? pupil->pass : let_in (class, pupil, ticket);
}

AdiPupil *
adi_class_find_by_pass (const AdiClass *class, const char *pass)
{
  return g_hash_table_lookup (class->by_pass, pass);
}

void
adi_class_answer_claim (AdiClass *class, AdiPupil *pupil, gboolean allow)
{
  if (allow && *pupil->claim != '\0') {
    end_pass (class, pupil->pass, ADI_FAREWELL_MOVED);
    g_strlcpy (pupil->pass, pupil->claim, sizeof pupil->pass);
    end_pass (class, pupil->claim, ADI_FAREWELL_UNKNOWN);
    g_hash_table_insert (class->by_pass, pupil->pass, pupil);
  }
  end_pass (class, pupil->claim, ADI_FAREWELL_DENIED);
  adi_class_save_pupil (class, pupil);
}

void
adi_class_sign_out (AdiClass *class, AdiPupil *pupil, AdiFarewell farewell)
{
  end_pass (class, pupil->pass, farewell);
  adi_class_dismiss (class, pupil);
  adi_class_save_pupil (class, pupil);
}

void
adi_class_leave (AdiClass *class, const char *pass)
{
  AdiPupil *pupil = adi_class_find_by_pass (class, pass);

  if (pupil != NULL && g_str_equal (pass, pupil->claim)) {
    end_pass (class, pupil->claim, ADI_FAREWELL_UNKNOWN);
    adi_class_touch (class, pupil);
  } else if (pupil != NULL) {
    adi_class_sign_out (class, pupil, ADI_FAREWELL_UNKNOWN);
  }
}

/* A nickname that was a slip for a known player's name hands its results to that player. */
static gboolean
rename_player (AdiClass *class, AdiPupil *pupil, gint64 known, const char *name, GError **error)
{
  if (pupil->player <= ADI_GUEST)
    return TRUE;
  if (known == ADI_NO_PLAYER || known == pupil->player)
    return adi_groups_rename_pupil (class->progress, pupil->player, name, NULL, error);
  if (!pupil->is_new_player)
    return adi_class_refuse (error, ADI_CLASS_ERROR_PLAYER_EXISTS);
  return adi_groups_merge_pupils (class->progress, pupil->player, known, error);
}

static gboolean
rename_pupil (AdiClass *class, AdiPupil *pupil, const char *name, GError **error)
{
  gint64 known = find_player (class, name);
  const AdiPupil *namesake = find_pupil (class, known, name);

  if (namesake != NULL && namesake != pupil)
    return adi_class_refuse (error, ADI_CLASS_ERROR_NAME_TAKEN);
  if (!rename_player (class, pupil, known, name, error))
    return FALSE;
  adi_pupil_become (class, pupil,
                    known != ADI_NO_PLAYER && pupil->player > ADI_GUEST ? known : pupil->player,
                    name);
  learn_nickname (class, name);
  return TRUE;
}

gboolean
adi_class_rename (AdiClass *class, AdiPupil *pupil, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *clean = adi_letters_parse_name (name, &cause);
  g_autofree char *sentence = NULL;

  if (clean != NULL && rename_pupil (class, pupil, clean, &cause))
    return TRUE;
  sentence = clean == NULL || cause->domain == ADI_CLASS_ERROR
                 ? adi_text_refusal (cause, class->plan.level)
                 : adi_groups_error_describe (cause);
  g_set_error_literal (error, cause->domain, cause->code, sentence);
  return FALSE;
}

void
adi_class_remove (AdiClass *class, AdiPupil *pupil, AdiFarewell farewell)
{
  adi_class_dismiss (class, pupil);
  end_pass (class, pupil->pass, farewell);
  end_pass (class, pupil->claim, ADI_FAREWELL_DENIED);
  while (pupil->desks->len > 0)
    adi_desk_remove (class, pupil->desks->pdata[0]);
  adi_saved_class_write (class->progress, class->id, pupil->id, NULL);
  if (pupil->is_new_player)
    adi_saved_class_forget_idle_player (class->progress, pupil->player);
  adi_class_touch (class, pupil);
  g_ptr_array_remove (class->pupils, pupil);
}

void
adi_class_set_locked (AdiClass *class, gboolean locked)
{
  class->locked = locked;
  adi_class_save (class);
}

AdiFarewell
adi_class_get_farewell (const AdiClass *class, const char *pass)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (class->farewells, pass));
}
