#include "senders.h"

#include "letters.h"
#include "replay.h"

#include <string.h>

/* Its words, folded, each between spaces: « ANA SOFIA ». Not every keyboard has an Ñ. */
static char *
fold_words (const char *name)
{
  g_autofree char *clean = adi_letters_clean (name, NULL);
  g_auto (GStrv) words = g_strsplit_set (clean ?: "", " -.", -1);
  GString *folded = g_string_new (" ");

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *letters = adi_letters_fold (*word);

    if (*letters != '\0')
      g_string_append_printf (folded, "%s ", letters);
  }
  g_string_replace (folded, "Ñ", "N", 0);
  return g_string_free (folded, FALSE);
}

gint64
adi_sender_digest (const char *name)
{
  g_autofree char *words = fold_words (name);

  /* A sender may be called by an emoji alone. */
  return *name != '\0' ? adi_reply_digest ("%s", words[1] != '\0' ? words : name) : 0;
}

/* A letter alone stands for any word that begins with it. */
static gboolean
has_words (const char *known, const char *words, gboolean in_order)
{
  for (const char *word = words; word[1] != '\0'; word = strchr (word + 1, ' ')) {
    gsize length = strcspn (word + 1, " ");
    g_autofree char *wanted = g_strndup (word, length + (length > 1 ? 2 : 1));
    const char *found = strstr (known, wanted);

    if (found == NULL)
      return FALSE;
    if (in_order)
      known = found + 1;
  }
  return words[1] != '\0';
}

gboolean
adi_sender_may_be (const char *name, const AdiPlayer *pupil)
{
  g_autofree char *both = g_strjoin (" ", pupil->name, pupil->full_name, NULL);
  g_autofree char *known = fold_words (both);
  g_autofree char *words = fold_words (name);

  return has_words (known, words, FALSE);
}

static gboolean
is_in_order (const char *name, const AdiPlayer *pupil)
{
  g_autofree char *words = fold_words (name);
  g_autofree char *nickname = fold_words (pupil->name);
  g_autofree char *full = fold_words (pupil->full_name);

  return has_words (nickname, words, TRUE) || has_words (full, words, TRUE);
}

gboolean
adi_sender_mentions (const char *name, const AdiPlayer *pupil)
{
  g_autofree char *words = fold_words (name);
  g_autofree char *nickname = fold_words (pupil->name);
  g_autofree char *full = fold_words (pupil->full_name);
  char *end = strchr (nickname + 1, ' ');

  if (end != NULL)
    end[1] = '\0';
  return g_str_equal (words, full) || strstr (words, nickname) != NULL;
}

gboolean
adi_sender_begins_with (const char *name, const char *start)
{
  g_autofree char *words = fold_words (name);
  g_autofree char *first = fold_words (start);

  return g_str_has_prefix (words, first);
}

const AdiPlayer *
adi_sender_find (AdiProgress *progress, const GPtrArray *pupils, const char *typed,
                 const AdiReceipt *receipt)
{
  /* Many add their year and group: «Ana 3.º A». */
  g_autofree char *name = g_strndup (typed, strcspn (typed, "123456789"));
  const AdiPlayer *named = NULL, *in_order = NULL;
  guint n_named = 0, n_in_order = 0;
  gint64 known;

  for (guint i = 0; i < pupils->len; i++)
    if (adi_sender_may_be (name, pupils->pdata[i])) {
      named = pupils->pdata[i];
      n_named++;
      if (is_in_order (name, named)) {
        in_order = named;
        n_in_order++;
      }
    }
  known = adi_receipts_recall (progress, receipt, n_named == 0);
  for (guint i = 0; i < pupils->len; i++)
    if (((AdiPlayer *) pupils->pdata[i])->id == known)
      return pupils->pdata[i];
  /* María José is not José María. */
  if (n_named > 1)
    named = n_in_order == 1 ? in_order : NULL;
  /* A surname alone may be a parent's or a brother's. */
  return named != NULL && adi_sender_mentions (name, named) ? named : NULL;
}
