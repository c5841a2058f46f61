#include "groups.h"
#include "letters.h"
#include "progress-private.h"
#include "settings.h"

#include <stdlib.h>
#include <string.h>

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* `Gil Paz, Ana` and `ANA GIL PAZ` are one pupil. */
static char *
fold_name (const char *name)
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
  g_autofree char *key = fold_name (given);
  g_auto (GStrv) given_words = g_strsplit (key, " ", -1);
  g_auto (GStrv) words = g_strsplit_set (full, " ,", -1);
  GString *surnames = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *word = fold_name (words[i]);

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
  key = fold_name (given);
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
  g_autofree char *key = fold_name (name->full);

  return GPOINTER_TO_UINT (g_hash_table_lookup (places, key));
}

/* Gives @names, who are all in @group by now, their surnames and their places. */
static gboolean
number_pupils (AdiProgress *progress, gint64 group, const GPtrArray *names, gboolean is_whole,
               GError **error)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);
  gint64 roll;

  if (is_whole)
    adi_database_run (store,
                      "UPDATE players SET roll = 0, roll_changes = roll_changes + 1"
                      " WHERE group_id = ? AND roll != 0",
                      "x", group);
  roll = adi_database_get_number (store, "SELECT max (roll) FROM players WHERE group_id = ?", "x",
                                  group);
  for (guint i = 0; i < names->len; i++) {
    const AdiPupilName *name = names->pdata[i];
    g_autofree char *key = adi_schema_make_key (name->shown);

    adi_database_run (store,
                      "UPDATE players SET surnames = ?1, surnames_changes = surnames_changes + 1"
                      " WHERE group_id = ?2 AND name_key = ?3 AND ?1 NOT IN ('', surnames)",
                      "sxs", name->surnames, group, key);
    /* Newcomers to a group that has no order would otherwise come first. */
    if (is_whole || roll > 0)
      roll += adi_database_run (store,
                                "UPDATE players SET roll = ?, roll_changes = roll_changes + 1"
                                " WHERE group_id = ? AND name_key = ? AND roll = 0",
                                "xxs", roll + 1, group, key);
  }
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_groups_add_roster (AdiProgress *progress, gint64 group, GPtrArray *names, guint *n_added,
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
                         fold_name (*member->full_name != '\0' ? member->full_name : member->name),
                         GUINT_TO_POINTER (i + 1));
  }
  for (guint i = 0; i < names->len; i++)
    if (find_member (places, names->pdata[i]) == 0) {
      g_autoptr (AdiPupilName) name = names->pdata[i];

      /* Namesakes on the roster may be members, so the telling apart starts again. */
      names->pdata[i] = adi_pupil_name_new (name->full, name->given, name->surnames);
      g_hash_table_add (given, fold_name (name->given));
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
  return going &&
         number_pupils (progress, group, names,
                        members->len == 0 || 2 * (names->len - *n_added) > members->len, error);
}

gboolean
adi_groups_are_by_surname (void)
{
  g_autofree char *order = adi_settings_get_string ("order", "roster");

  return g_str_equal (order, "surname");
}

void
adi_groups_set_by_surname (gboolean by_surname)
{
  adi_settings_set_string ("order", by_surname ? "surname" : "roster");
}

/* Where no roster told them, they are what the full name has beside the shown one. */
static char *
get_surnames (const AdiPlayer *pupil)
{
  g_autofree char *found = find_surnames (pupil->full_name, pupil->name);

  return g_strdup (*pupil->surnames != '\0' ? pupil->surnames
                   : *found != '\0'         ? found
                                            : pupil->name);
}

static int
compare_pupils (gconstpointer first, gconstpointer second, gpointer surnames)
{
  return adi_names_compare (g_hash_table_lookup (surnames, *(AdiPlayer *const *) first),
                            g_hash_table_lookup (surnames, *(AdiPlayer *const *) second));
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  guint a = (*(AdiPlayer *const *) first)->place ?: G_MAXUINT;
  guint b = (*(AdiPlayer *const *) second)->place ?: G_MAXUINT;

  return (a > b) - (a < b);
}

/* GLib's sorts are stable, so each settles the ties of the next. */
GPtrArray *
adi_groups_list_pupils (AdiProgress *progress, gint64 group)
{
  GPtrArray *pupils = adi_players_list_in_group (progress, group);
  g_autoptr (GHashTable) surnames = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < pupils->len; i++)
    g_hash_table_insert (surnames, pupils->pdata[i], get_surnames (pupils->pdata[i]));
  g_ptr_array_sort_with_data (pupils, compare_pupils, surnames);
  if (!adi_groups_are_by_surname ())
    g_ptr_array_sort (pupils, compare_places);
  return pupils;
}
