#include "code-symmetry.h"

#include <string.h>

#define DIGITS ADI_CODE_TREE_DIGITS

typedef struct {
  const char *places;
  char digits[ADI_N_DIGITS]; /* 0 for those that no guess has used. */
} Symmetry;

static gboolean
keep_history (Symmetry *symmetry, const GPtrArray *history)
{
  for (guint turn = 0; turn < history->len; turn++) {
    const char *guess = history->pdata[turn];

    for (int i = 0; i < DIGITS; i++) {
      char *digit = &symmetry->digits[guess[symmetry->places[i] - '0'] - '0'];

      if (*digit != 0 && *digit != guess[i])
        return FALSE;
      *digit = guess[i];
    }
  }
  return TRUE;
}

static gboolean
has_earlier_image (const Symmetry *symmetry, const char *guess)
{
  int unused = 0;

  for (int i = 0; i < DIGITS; i++) {
    char image = symmetry->digits[guess[symmetry->places[i] - '0'] - '0'];

    for (; image == 0; unused++)
      if (symmetry->digits[unused] == 0)
        image = (char) ('0' + unused);
    if (image != guess[i])
      return image < guess[i];
  }
  return FALSE;
}

GArray *
adi_code_symmetry_list_guesses (const GArray *codes, const GPtrArray *history)
{
  g_autoptr (GArray) symmetries = g_array_new (FALSE, FALSE, sizeof (Symmetry));
  GArray *guesses = g_array_new (FALSE, FALSE, sizeof (guint16));

  /* The codes made of 0, 1, 2 and 3 double as the orders of the places. */
  for (guint i = 0; *adi_codes_get (codes, i) < '0' + DIGITS; i++) {
    Symmetry symmetry = { .places = adi_codes_get (codes, i) };

    if (strspn (symmetry.places, "0123") == DIGITS && keep_history (&symmetry, history))
      g_array_append_val (symmetries, symmetry);
  }
  for (guint i = 0; i < codes->len; i++) {
    guint s = 0;

    while (s < symmetries->len &&
           !has_earlier_image (&g_array_index (symmetries, Symmetry, s), adi_codes_get (codes, i)))
      s++;
    if (s == symmetries->len)
      g_array_append_vals (guesses, &(guint16){ i }, 1);
  }
  return guesses;
}
