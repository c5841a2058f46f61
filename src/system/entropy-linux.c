#include "entropy.h"

#include <errno.h>
#include <unistd.h>

void
adi_entropy_fill (gpointer bytes, gsize size)
{
  if (getentropy (bytes, size) != 0)
    g_error ("No secure random numbers: %s", g_strerror (errno));
}
