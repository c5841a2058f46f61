#include "codes.h"

typedef struct {
  guint digits;
  const AdiTurn *turns;
  guint n_turns;
  AdiCode code;
  GArray *found;
} Search;

/* Whether the first @length digits can grow into a code that gets the reply of @turn. */
static gboolean
may_fit (const Search *search, guint length, const AdiTurn *turn)
{
  guint left = search->digits - length;
  guint bulls = adi_reply_get_bulls (turn->reply);
  guint hits = bulls + adi_reply_get_cows (turn->reply);
  guint bulls_so_far = 0, hits_so_far = 0;

  for (guint i = 0; i < length; i++) {
    bulls_so_far += search->code.text[i] == turn->guess[i];
    for (guint j = 0; j < search->digits; j++)
      hits_so_far += search->code.text[i] == turn->guess[j];
  }
  return bulls_so_far <= bulls && bulls <= bulls_so_far + left && hits_so_far <= hits &&
         hits <= hits_so_far + left;
}

static void
extend (Search *search, guint length, guint used)
{
  for (guint i = 0; i < search->n_turns; i++)
    if (!may_fit (search, length, &search->turns[i]))
      return;
  if (length == search->digits) {
    g_array_append_val (search->found, search->code);
    return;
  }
  for (guint digit = 0; digit < ADI_N_DIGITS; digit++) {
    if (used >> digit & 1)
      continue;
    search->code.text[length] = (char) ('0' + digit);
    extend (search, length + 1, used | 1U << digit);
  }
}

GArray *
adi_codes_find (guint digits, const AdiTurn *turns, guint n_turns)
{
  Search search = {
    .digits = digits,
    .turns = turns,
    .n_turns = n_turns,
    .found = g_array_new (FALSE, FALSE, sizeof (AdiCode)),
  };

  extend (&search, 0, 0);
  return search.found;
}

gboolean
adi_codes_contain (const GArray *codes, const char *code)
{
  for (guint i = 0; i < codes->len; i++)
    if (g_str_equal (adi_codes_get (codes, i), code))
      return TRUE;
  return FALSE;
}
