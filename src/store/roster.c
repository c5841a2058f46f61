#include "roster.h"

#include "bullets.h"
#include "progress-private.h"

#include <string.h>

static void
free_skip (gpointer data)
{
  AdiRosterSkip *skip = data;

  g_free (skip->text);
  g_error_free (skip->error);
  g_free (skip);
}

static void
add_skip (GPtrArray *skipped, guint number, const char *text, GError *error)
{
  AdiRosterSkip skip = { number, g_strdup (text), error };

  g_ptr_array_add (skipped, g_memdup2 (&skip, sizeof skip));
}

static GStrv
split_names (const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  /* On several lines, a comma is part of a name: «Pérez, Ana». */
  if (strpbrk (trimmed, "\r\n") == NULL)
    return g_strsplit_set (trimmed, ",;", -1);
  return g_regex_split_simple ("\r\n|\r|\n", text, 0, 0);
}

/* A roster copied from a spreadsheet has its numbers in a column of their own. */
static const char *
skip_marker (const char *line)
{
  const char *after_digits = line + strspn (line, "0123456789");

  return *after_digits == '\t' ? after_digits : adi_bullet_skip (line);
}

/* Whether @line is such as «N.º Apellidos y nombre». */
static gboolean
is_heading (const char *line)
{
  return g_regex_match_simple (
      "^(\\W*(n\\.?[º°]|y|del?|lista|nombres?|apellidos?|alumn[oa]s?|estudiantes?"
      "|first|last|names?|students?)\\b)+\\W*$",
      line, G_REGEX_CASELESS, 0);
}

guint
adi_roster_add (AdiProgress *progress, const char *text, GPtrArray **skipped)
{
  g_auto (GStrv) lines = NULL;
  GError *error = NULL;
  guint added = 0;

  *skipped = g_ptr_array_new_with_free_func (free_skip);
  if (strlen (text) > ADI_MAX_ROSTER_BYTES) {
    adi_progress_refuse (&error, ADI_PROGRESS_ERROR_ROSTER_TOO_LONG);
    add_skip (*skipped, 0, "", error);
    return 0;
  }
  lines = split_names (text);
  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *name = g_strdup (skip_marker (lines[i]));

    if (*g_strstrip (name) == '\0' || (i == 0 && lines[1] != NULL && is_heading (name)))
      continue;
    if (adi_players_add (progress, name, adi_players_suggest_avatar (progress), &error) !=
        ADI_NO_PLAYER)
      added++;
    else
      add_skip (*skipped, i + 1, name, g_steal_pointer (&error));
  }
  return added;
}
