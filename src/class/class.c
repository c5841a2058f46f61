#include "class-private.h"

#include "letters.h"
#include "token.h"

G_DEFINE_QUARK (adi - class - error, adi_class_error)

static gboolean
refuse (GError **error, AdiClassError code)
{
  static const char *const messages[] = {
    [ADI_CLASS_ERROR_WRONG_CODE] = "Wrong class code",
    [ADI_CLASS_ERROR_LOCKED] = "The class is locked",
    [ADI_CLASS_ERROR_FULL] = "The class is full",
    [ADI_CLASS_ERROR_NAME_TAKEN] = "The nickname is taken",
  };

  g_set_error_literal (error, ADI_CLASS_ERROR, code, messages[code]);
  return FALSE;
}

AdiClass *
adi_class_new (const AdiPlan *plan, guint32 seed, const AdiClassListener *listener, GError **error)
{
  g_autoptr (AdiClass) class = g_new0 (AdiClass, 1);

  class->pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_free);
  class->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  class->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  class->rand = g_rand_new_with_seed (seed);
  adi_token_draw (class->code, sizeof class->code);
  if (!adi_class_start (class, plan, error))
    return NULL;
  if (listener != NULL)
    class->listener = *listener;
  return g_steal_pointer (&class);
}

void
adi_class_free (AdiClass *class)
{
  class->listener.changed = NULL;
  adi_activity_end (class);
  g_hash_table_unref (class->by_name);
  g_hash_table_unref (class->by_key);
  g_ptr_array_unref (class->pupils);
  g_rand_free (class->rand);
  g_free (class);
}

void
adi_class_touch (AdiClass *class, AdiPupil *pupil)
{
  const AdiDesk *desk = &pupil->assigned_desk;

  pupil->version++;
  if (desk->table != NULL && desk->table->pupils[1 - desk->seat] != NULL)
    desk->table->pupils[1 - desk->seat]->version++;
  if (class->listener.changed != NULL)
    class->listener.changed (class->listener.changed_data);
}

const char *
adi_class_get_code (const AdiClass *class)
{
  return class->code;
}

gboolean
adi_class_check_code (const AdiClass *class, const char *typed, GError **error)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (const char *p = typed; *p != '\0'; p++)
    if (*p != ' ' && *p != '-')
      g_string_append_c (code, g_ascii_toupper (*p));
  return adi_token_equal (class->code, code->str) || refuse (error, ADI_CLASS_ERROR_WRONG_CODE);
}

static AdiPupil *
find_by_name (const AdiClass *class, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_hash_table_lookup (class->by_name, folded);
}

static void
forget_name (AdiClass *class, const AdiPupil *pupil)
{
  g_autofree char *folded = g_utf8_casefold (pupil->name, -1);

  g_hash_table_remove (class->by_name, folded);
}

static gboolean
has_room (const AdiClass *class, const AdiPupil *namesake, GError **error)
{
  if (class->locked)
    return refuse (error, ADI_CLASS_ERROR_LOCKED);
  if (class->pupils->len == ADI_CLASS_MAX_PUPILS)
    return refuse (error, ADI_CLASS_ERROR_FULL);
  return namesake == NULL || refuse (error, ADI_CLASS_ERROR_NAME_TAKEN);
}

AdiPupil *
adi_class_join (AdiClass *class, const char *name, const char *ticket, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  AdiPupil *pupil;

  if (clean == NULL)
    return NULL;
  pupil = find_by_name (class, clean);
  if (pupil != NULL && pupil->ticket != NULL && adi_token_equal (pupil->ticket, ticket))
    return pupil;
  if (!has_room (class, pupil, error))
    return NULL;

  pupil = adi_pupil_new (++class->last_id, clean);
  pupil->ticket = g_strdup (ticket);
  g_ptr_array_add (class->pupils, pupil);
  g_hash_table_insert (class->by_key, pupil->key, pupil);
  g_hash_table_insert (class->by_name, g_utf8_casefold (clean, -1), pupil);
  adi_activity_admit (class, pupil);
  return pupil;
}

gboolean
adi_class_rename (AdiClass *class, AdiPupil *pupil, const char *name, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  const AdiPupil *namesake;

  if (clean == NULL)
    return FALSE;
  namesake = find_by_name (class, clean);
  if (namesake != NULL && namesake != pupil)
    return refuse (error, ADI_CLASS_ERROR_NAME_TAKEN);

  forget_name (class, pupil);
  g_hash_table_insert (class->by_name, g_utf8_casefold (clean, -1), pupil);
  adi_pupil_set_name (pupil, clean);
  adi_class_touch (class, pupil);
  return TRUE;
}

void
adi_class_remove (AdiClass *class, AdiPupil *pupil)
{
  adi_activity_dismiss (class, pupil);
  adi_class_touch (class, pupil);
  forget_name (class, pupil);
  g_hash_table_remove (class->by_key, pupil->key);
  g_ptr_array_remove (class->pupils, pupil);
}

void
adi_class_set_locked (AdiClass *class, gboolean locked)
{
  class->locked = locked;
}

const GPtrArray *
adi_class_get_pupils (const AdiClass *class)
{
  return class->pupils;
}

AdiPupil *
adi_class_find_by_key (const AdiClass *class, const char *key)
{
  return g_hash_table_lookup (class->by_key, key);
}

AdiPupil *
adi_class_find_by_id (const AdiClass *class, guint id)
{
  for (guint i = 0; i < class->pupils->len; i++) {
    AdiPupil *pupil = g_ptr_array_index (class->pupils, i);

    if (pupil->id == id)
      return pupil;
  }
  return NULL;
}
