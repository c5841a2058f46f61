#include "country.h"

#include "config.h"
#include "settings.h"

#include <gio/gio.h>
#include <string.h>

static const char *const ids[ADI_N_COUNTRIES] = { "other", "mx", "es" };
static int current = ADI_COUNTRY_OTHER;

/* The environment is read directly, since the locale that it names may not be generated. Windows
 * has none of it, and there GLib gives the user's region. */
static const char *
get_locale (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_MESSAGES", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++) {
    const char *value = g_getenv (variables[i]);

    if (value != NULL && *value != '\0')
      return value;
  }
  return g_get_language_names ()[0];
}

void
adi_country_init (void)
{
  const char *mark = strchr (get_locale (), '_');
  g_autofree char *territory = g_strndup (mark != NULL ? mark + 1 : "", 2);
  g_autofree char *id = adi_settings_get_string (ADI_SETTING_COUNTRY, territory);

  adi_country_set (id);
}

void
adi_country_set (const char *id)
{
  int found = ADI_COUNTRY_OTHER;

  for (int i = 0; i < ADI_N_COUNTRIES; i++)
    if (g_ascii_strcasecmp (id, ids[i]) == 0)
      found = i;
  g_atomic_int_set (&current, found);
}

AdiCountry
adi_country_get (void)
{
  return (AdiCountry) g_atomic_int_get (&current);
}

const char *
adi_country_get_id (void)
{
  return ids[adi_country_get ()];
}

/* @change is the word that goes, which may be empty, a tab, and the entry that comes. */
static void
apply (GString *file, const char *change)
{
  const char *entry = strchr (change, '\t') + 1;
  g_autofree char *start = g_strdup_printf ("\n%.*s", (int) (entry - change), change);
  const char *old = strstr (file->str, start);
  gssize place = old != NULL ? old + 1 - file->str : (gssize) file->len;

  if (old != NULL)
    g_string_erase (file, place, (gssize) strcspn (old + 1, "\n") + 1);
  g_string_insert_len (file, place, entry, (gssize) strcspn (entry, "\n") + 1);
}

GBytes *
adi_country_adapt (AdiCountry country, const char *list, GBytes *contents)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/countries/", ids[country], ".tsv", NULL);
  g_autofree char *start = g_strconcat ("\n", list, "\t", NULL);
  g_autoptr (GBytes) changes = NULL;
  const char *row;
  GString *file;

  if (country == ADI_COUNTRY_OTHER)
    return g_bytes_ref (contents);
  changes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  file = g_string_new_len (g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents));
  for (row = strstr (g_bytes_get_data (changes, NULL), start); row != NULL;
       row = strstr (row + 1, start))
    apply (file, row + strlen (start));
  return g_string_free_to_bytes (file);
}
