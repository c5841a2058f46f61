#include "typed-reply.h"

#include "letters.h"
#include "pattern.h"

#include <string.h>

#define MAX_NAME_LINES 3
#define STEPS_PER_WORD 2
#define FEWEST_CLOSE 2
#define FEWEST_IN_LIST 3

static char *
strip_formatting (const char *message)
{
  GString *text = g_string_new (NULL);

  for (const char *p = message; *p != '\0'; p++)
    if (strchr ("*_~`", *p) == NULL)
      g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}

static char *
read_names (const char *start, const char *end)
{
  static AdiPattern label = { .source = "(?i)^.{0,40}?\\b(?:nombre(?: es)?|name(?: is)?|soy|"
                                        "me llamo|I am|alumn[oa]|tarea de)\\b[ :]*" };
  g_autofree char *above = g_strndup (start, end - start);
  g_auto (GStrv) lines = g_strsplit (above, "\n", -1);
  GString *names = g_string_new (NULL);
  guint count = 0;

  for (guint i = g_strv_length (lines); i-- > 0 && count < MAX_NAME_LINES;) {
    g_autofree char *name = g_strdup (adi_pattern_skip (&label, lines[i]));

    if (*g_strstrip (g_strdelimit (name, ":,", ' ')) != '\0')
      g_string_append_printf (names, "%s%s", count++ > 0 ? "\n" : "", name);
  }
  return g_string_free (names, FALSE);
}

/* Whether words come before @number on its line, and that line began after @from. */
static gboolean
is_in_a_sentence (const char *from, const char *number)
{
  gboolean has_words = FALSE;

  while (number > from && number[-1] != '\n')
    has_words |= g_ascii_isalpha (*--number);
  return has_words && number > from;
}

/* In «Ana 3 B», a number seems to open a list, whose name passes to the true one. */
static AdiHomeReply *
add_list (GPtrArray *replies, const char *names)
{
  const AdiHomeReply *before = replies->len > 0 ? replies->pdata[replies->len - 1] : NULL;
  gboolean inherits = *names == '\0' && before != NULL && before->steps->len == STEPS_PER_WORD;
  AdiHomeReply *reply = adi_home_reply_new ();

  g_free (reply->name);
  reply->name = g_strdup (inherits ? before->name : names);
  g_ptr_array_add (replies, reply);
  return reply;
}

/* Some sign at the foot. A longer @rest is other messages, which were pasted after this one. */
static void
add_signature (AdiHomeReply *reply, const char *rest)
{
  const char *below = rest + strcspn (rest, "\n");
  g_autofree char *names = read_names (below, below + strlen (below));
  g_autofree char *above = reply->name;
  gboolean signs = *names != '\0' && strchr (names, '\n') == strrchr (names, '\n');

  reply->name = g_strconcat (above, signs && *above != '\0' ? "\n" : "", signs ? names : "", NULL);
}

GPtrArray *
adi_reply_find_typed (const char *message)
{
  /* «1. vaca», «2) burro», «3° huevo», «4-llave» or a keycap, each on its line or all on one. */
  static AdiPattern entry = { .source = "(?<![\\pL\\pN])(?<!\\pN[:/])([1-9][0-9]{0,2})"
                                        "[\\x{FE0F}\\x{20E3} .):=,°º–—-]{1,8}"
                                        "(\\pL[\\pL\\pM '’-]{0,80})" };
  GPtrArray *replies = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_home_reply_free);
  g_autofree char *text = strip_formatting (message);
  g_autoptr (GMatchInfo) match = NULL;
  AdiHomeReply *reply = NULL;
  const char *heading = text, *counted = text;
  guint last = 0, line = 0;

  for (g_regex_match (adi_pattern_get (&entry), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    guint number;
    int start, end;

    g_match_info_fetch_pos (match, 0, &start, &end);
    number = g_ascii_strtoull (text + start, NULL, 10);
    for (; counted < text + start; counted++)
      line += *counted == '\n';
    if (reply == NULL || number <= last || is_in_a_sentence (heading, text + start)) {
      g_autofree char *names = read_names (heading, text + start);

      reply = add_list (replies, names);
      reply->line = line;
    }
    heading = text + end;
    last = number;
    adi_home_reply_add_step (reply, number - 1, ADI_STEP_TEXT,
                             g_strchomp (g_match_info_fetch (match, 2)));
    adi_home_reply_add_step (reply, number - 1, ADI_STEP_END, NULL);
  }
  if (replies->len == 1)
    add_signature (reply, heading);
  return replies;
}

/* Whether about a third of its letters, or fewer, have to change to make @typed into @word. */
static gboolean
is_close (const char *typed, const char *word)
{
  g_autofree char *a = adi_letters_fold (typed);
  g_autofree char *b = adi_letters_fold (word);
  gsize length = strlen (b);
  g_autofree gsize *costs = g_new (gsize, length + 1);

  for (gsize j = 0; j <= length; j++)
    costs[j] = j;
  for (const char *p = a; *p != '\0'; p++) {
    gsize diagonal = costs[0]++;

    for (gsize j = 1; j <= length; j++) {
      gsize replaced = diagonal + (*p != b[j - 1]);

      diagonal = costs[j];
      costs[j] = MIN (replaced, MIN (costs[j], costs[j - 1]) + 1);
    }
  }
  return costs[length] <= (length + 1) / 3;
}

/* A name and one word, which she sends to put it right. Only its accents may be wrong. */
static gboolean
is_correction (const AdiHomeReply *reply, const GPtrArray *words)
{
  const AdiStep *step = &g_array_index (reply->steps, AdiStep, 0);
  g_autofree char *typed = NULL;
  g_autofree char *word = NULL;

  if (reply->steps->len != STEPS_PER_WORD || *reply->name == '\0' || step->place >= words->len)
    return FALSE;
  typed = adi_letters_fold (step->text);
  word = adi_letters_fold (words->pdata[step->place]);
  return g_str_equal (typed, word);
}

guint
adi_reply_count_close (const AdiHomeReply *reply, const GPtrArray *words)
{
  guint n_typed = 0, n_close = 0;

  if (is_correction (reply, words))
    return 1;
  for (guint i = 0; i < reply->steps->len; i++) {
    const AdiStep *step = &g_array_index (reply->steps, AdiStep, i);

    n_typed += step->text != NULL;
    n_close += step->text != NULL && step->place < words->len &&
               is_close (step->text, words->pdata[step->place]);
  }
  return n_close >= MIN (FEWEST_CLOSE, words->len) && 3 * n_close >= n_typed ? n_close : 0;
}

gboolean
adi_reply_is_word_list (const AdiHomeReply *reply)
{
  guint count = 0;

  for (guint i = 0; i < reply->steps->len; i++) {
    const AdiStep *step = &g_array_index (reply->steps, AdiStep, i);

    count += step->text != NULL && step->place == count && strchr (step->text, ' ') == NULL;
  }
  return count >= FEWEST_IN_LIST;
}
