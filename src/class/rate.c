#include "rate.h"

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
