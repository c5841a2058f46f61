#include "bulls-player.h"

#include "config.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

/* An AdiReply is a sum over the guess's places: so much for a bull, so much for a cow. The search
 * keeps each place's share as one byte for each candidate, and adds eight candidates at a time. */

#define PER_WORD sizeof (guint64)

typedef struct {
  guint digits;
  gboolean must_fit;
  guint n_candidates;
  guint n_words;   /* In one row. */
  guint64 *shares; /* A row for each place and digit. */
  guint64 *sums;   /* A row for each length of the guess so far. */
  double *doubts;  /* By count of codes. */
  /* Each digit's nearest lower one that makes no difference to any guess, as a bit; else 0. */
  guint alike[ADI_N_DIGITS];
  AdiCode guess;
  AdiCode best;
  double best_doubt;
} Search;

/* The last bit of log() differs between C libraries, and would break ties between guesses. */
double
adi_code_search_rate_doubt (guint count)
{
  return count > 1 ? count * (double) logl (count) : 0;
}

static guint64 *
get_shares (const Search *search, guint place, guint digit)
{
  return search->shares + (place * ADI_N_DIGITS + digit) * search->n_words;
}

static void
fill_shares (Search *search, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++) {
    const char *code = adi_codes_get (candidates, i);

    for (guint own = 0; own < search->digits; own++)
      for (guint place = 0; place < search->digits; place++)
        ((guint8 *) get_shares (search, place, code[own] - '0'))[i] =
            adi_bulls_reply (place == own, place != own);
  }
}

/* Digits that no guess has used are interchangeable, and so are those that no candidate has. */
static void
find_alike_digits (Search *search, const GArray *candidates, const AdiTurn *turns, guint n_turns)
{
  guint guessed = 0, possible = 0, last_new = 0, last_absent = 0;

  for (guint place = 0; place < search->digits; place++) {
    for (guint i = 0; i < n_turns; i++)
      guessed |= 1U << (turns[i].guess[place] - '0');
    for (guint i = 0; i < candidates->len; i++)
      possible |= 1U << (adi_codes_get (candidates, i)[place] - '0');
  }
  for (guint digit = 0; digit < ADI_N_DIGITS; digit++) {
    guint bit = 1U << digit;
    guint *last = possible & bit ? &last_new : &last_absent;

    if (!(possible & guessed & bit)) {
      search->alike[digit] = *last;
      *last = bit;
    }
  }
}

static void
rate_guess (Search *search, const guint8 *replies)
{
  /* Neighbours often get the same reply, and counting them apart spares the processor a wait. */
  guint counts[4][ADI_N_CODE_REPLIES] = { 0 };
  guint win = adi_bulls_reply (search->digits, 0);
  double doubt = 0;
  guint i = 0;

  if (search->must_fit && memchr (replies, (int) win, search->n_candidates) == NULL)
    return;
  for (; i + 4 <= search->n_candidates; i += 4) {
    counts[0][replies[i]]++;
    counts[1][replies[i + 1]]++;
    counts[2][replies[i + 2]]++;
    counts[3][replies[i + 3]]++;
  }
  for (; i < search->n_candidates; i++)
    counts[0][replies[i]]++;
  for (guint reply = 0; reply <= win; reply++) {
    guint count = counts[0][reply] + counts[1][reply] + counts[2][reply] + counts[3][reply];

    doubt += reply == win ? -ADI_CANDIDATE_BONUS * count : search->doubts[count];
  }
  if (doubt < search->best_doubt) {
    search->best_doubt = doubt;
    search->best = search->guess;
  }
}

static void
extend (Search *search, guint length, guint used)
{
  guint n_words = search->n_words;
  guint64 *sums = search->sums + length * n_words;

  if (length == search->digits) {
    rate_guess (search, (const guint8 *) sums);
    return;
  }
  for (guint digit = 0; digit < ADI_N_DIGITS && search->best_doubt > -ADI_CANDIDATE_BONUS;
       digit++) {
    const guint64 *shares = get_shares (search, length, digit);

    if ((used >> digit & 1) || (search->alike[digit] & ~used))
      continue;
    for (guint i = 0; i < n_words; i++)
      sums[n_words + i] = sums[i] + shares[i];
    search->guess.text[length] = (char) ('0' + digit);
    extend (search, length + 1, used | 1U << digit);
  }
}

AdiCode
adi_code_search_best (const GArray *candidates, const AdiTurn *turns, guint n_turns,
                      gboolean must_fit)
{
  guint digits = strlen (adi_codes_get (candidates, 0));
  guint n_words = (candidates->len + PER_WORD - 1) / PER_WORD;
  g_autofree guint64 *shares = g_new0 (guint64, digits * ADI_N_DIGITS * n_words);
  g_autofree guint64 *sums = g_new0 (guint64, (digits + 1) * n_words);
  g_autofree double *doubts = g_new (double, candidates->len + 1);
  Search search = {
    .digits = digits,
    .must_fit = must_fit,
    .n_candidates = candidates->len,
    .n_words = n_words,
    .shares = shares,
    .sums = sums,
    .doubts = doubts,
    .best_doubt = INFINITY,
  };

  for (guint count = 0; count <= candidates->len; count++)
    doubts[count] = adi_code_search_rate_doubt (count);
  fill_shares (&search, candidates);
  find_alike_digits (&search, candidates, turns, n_turns);
  extend (&search, 0, 0);
  return search.best;
}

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
