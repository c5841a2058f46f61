#include "class-list.h"

#include "letters.h"

#include <stdlib.h>
#include <string.h>

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* `Gil Paz, Ana` and `ANA GIL PAZ` are one pupil. */
static char *
make_key (const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *word = words[i];

    words[i] = adi_letters_fold (word);
    if (*words[i] == '\0') {
      g_free (words[i]);
      words[i] = g_utf8_casefold (word, -1);
    }
  }
  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  return g_strjoinv (" ", words);
}

/* The words of @full that are not in @given. */
static char *
find_surnames (const char *full, const char *given)
{
  g_autofree char *key = make_key (given);
  g_auto (GStrv) given_words = g_strsplit (key, " ", -1);
  g_auto (GStrv) words = g_strsplit_set (full, " ,", -1);
  GString *surnames = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *word = make_key (words[i]);

    if (*word != '\0' && !g_strv_contains ((const char *const *) given_words, word))
      g_string_append_printf (surnames, "%s%s", surnames->len > 0 ? " " : "", words[i]);
  }
  return g_string_free (surnames, FALSE);
}

/* A member keeps their shown name unless a newcomer has their given one. */
static AdiPupilName *
recall_name (const AdiPlayer *member, GHashTable *new_given_names)
{
  g_autofree char *given = g_strdup (member->name);
  g_autofree char *key = NULL;
  g_autofree char *surnames = NULL;
  AdiPupilName *name;
  char *space;

  while (*member->full_name != '\0' && (space = strrchr (given, ' ')) != NULL &&
         g_str_has_suffix (space, ".") && g_utf8_strlen (space, -1) == 3)
    *space = '\0';
  key = make_key (given);
  surnames = find_surnames (member->full_name, given);
  if (g_hash_table_contains (new_given_names, key))
    return adi_pupil_name_new (member->full_name, given, surnames);
  name = adi_pupil_name_new (member->full_name, member->name, "");
  g_free (name->shown);
  name->shown = g_strdup (member->name);
  return name;
}

static guint
find_member (GHashTable *places, const AdiPupilName *name)
{
  g_autofree char *key = make_key (name->full);

  return GPOINTER_TO_UINT (g_hash_table_lookup (places, key));
}

gboolean
adi_class_list_add (AdiProgress *progress, gint64 group, GPtrArray *names, guint *n_added,
                    GError **error)
{
  g_autoptr (GPtrArray) members = adi_players_list_in_group (progress, group);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) old = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  g_autoptr (GPtrArray) everyone = g_ptr_array_new ();
  gboolean going = TRUE;

  for (guint i = 0; i < members->len; i++) {
    const AdiPlayer *member = members->pdata[i];

    g_hash_table_insert (places,
                         make_key (*member->full_name != '\0' ? member->full_name : member->name),
                         GUINT_TO_POINTER (i + 1));
  }
  for (guint i = 0; i < names->len; i++)
    if (find_member (places, names->pdata[i]) == 0) {
      g_autoptr (AdiPupilName) name = names->pdata[i];

      /* Namesakes on the roster may be members, so the telling apart starts again. */
      names->pdata[i] = adi_pupil_name_new (name->full, name->given, name->surnames);
      g_hash_table_add (given, make_key (name->given));
      g_ptr_array_add (everyone, names->pdata[i]);
    }
  for (guint i = 0; i < members->len; i++) {
    g_ptr_array_add (old, recall_name (members->pdata[i], given));
    g_ptr_array_insert (everyone, i, old->pdata[i]);
  }
  adi_pupil_names_tell_apart (everyone);

  for (guint i = 0; going && i < members->len; i++) {
    const AdiPlayer *member = members->pdata[i];
    const AdiPupilName *name = old->pdata[i];

    going = g_str_equal (member->name, name->shown) ||
            adi_groups_rename_pupil (progress, member->id, name->shown, NULL, error);
  }
  *n_added = 0;
  for (guint i = 0; going && i < names->len; i++) {
    AdiPupilName *name = names->pdata[i];
    guint place = find_member (places, name);

    if (place > 0) {
      g_free (name->shown);
      name->shown = g_strdup (((AdiPupilName *) old->pdata[place - 1])->shown);
    } else {
      going =
          adi_groups_add_pupil (progress, group, name->shown, name->full, error) != ADI_NO_PLAYER;
      *n_added += going;
    }
  }
  return going;
}
