#include "guards.h"

#include "entropy.h"

#include <string.h>

static const char alphabet[] = "BCDFGHJKMNPQRSTVWXZ23456789";

void
adi_token_draw (char *token, gsize size)
{
  guint32 noise[32];

  g_assert (size <= G_N_ELEMENTS (noise));
  adi_entropy_fill (noise, size * sizeof *noise);
  for (gsize i = 0; i < size - 1; i++)
    token[i] = alphabet[noise[i] % strlen (alphabet)];
  token[size - 1] = '\0';
}

gboolean
adi_token_equal (const char *token, const char *given)
{
  int difference = 0;

  if (given == NULL || strlen (given) != strlen (token))
    return FALSE;
  for (gsize i = 0; token[i] != '\0'; i++)
    difference |= token[i] ^ given[i];
  return difference == 0;
}

gboolean
adi_rate_allow (AdiRate *rate, guint burst, guint per_second, gint64 now)
{
  gint64 cost = G_USEC_PER_SEC / per_second;
  gint64 paid_until = MAX (rate->paid_until, now) + cost;

  if (paid_until - now > cost * burst)
    return FALSE;
  rate->paid_until = paid_until;
  return TRUE;
}
