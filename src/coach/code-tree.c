#include "config.h"

#include "code-tree.h"

#include <gio/gio.h>
#include <string.h>

/* The player's digit for each of the tree's, or 0 while it is free. */
typedef char Renaming[ADI_N_DIGITS];

/* Each line of the tree is a guess, after the replies that lead to it: "/01/12\t4567". */
static const char *
look_up (const char *tree, const GString *path)
{
  g_autofree char *key = g_strconcat ("\n", path->len > 0 ? path->str : "/", "\t", NULL);
  const char *line = strstr (tree, key);

  return line != NULL ? line + strlen (key) : NULL;
}

static gboolean
rename_to (Renaming renaming, const char *planned, const char *played)
{
  for (guint i = 0; i < ADI_CODE_TREE_DIGITS; i++) {
    char *digit = &renaming[planned[i] - '0'];

    if (*digit == 0 && memchr (renaming, played[i], ADI_N_DIGITS) == NULL)
      *digit = played[i];
    if (*digit != played[i])
      return FALSE;
  }
  return TRUE;
}

static AdiCode
apply_renaming (Renaming renaming, const char *planned)
{
  AdiCode guess = { "" };
  char spare = '0';

  for (guint i = 0; i < ADI_N_DIGITS; i++) {
    while (memchr (renaming, spare, ADI_N_DIGITS) != NULL)
      spare++;
    if (renaming[i] == 0)
      renaming[i] = spare;
  }
  for (guint i = 0; i < ADI_CODE_TREE_DIGITS; i++)
    guess.text[i] = renaming[planned[i] - '0'];
  return guess;
}

gboolean
adi_code_tree_find (const AdiTurn *turns, guint n_turns, AdiCode *guess)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (RESOURCE_PREFIX "/coach/bulls-tree.tsv",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *tree = g_bytes_get_data (bytes, NULL);
  g_autoptr (GString) path = g_string_new (NULL);
  const char *planned = look_up (tree, path);
  Renaming renaming = { 0 };

  for (guint i = 0; i < n_turns && planned != NULL; i++) {
    if (!rename_to (renaming, planned, turns[i].guess))
      return FALSE;
    g_string_append_printf (path, "/%u%u", adi_reply_get_bulls (turns[i].reply),
                            adi_reply_get_cows (turns[i].reply));
    planned = look_up (tree, path);
  }
  if (planned != NULL)
    *guess = apply_renaming (renaming, planned);
  return planned != NULL;
}
