#include "entropy.h"

#include <windows.h>

#include <bcrypt.h>

void
adi_entropy_fill (gpointer bytes, gsize size)
{
  if (!BCRYPT_SUCCESS (BCryptGenRandom (NULL, bytes, size, BCRYPT_USE_SYSTEM_PREFERRED_RNG)))
    g_error ("No secure random numbers");
}
