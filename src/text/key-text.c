#include "key-text.h"

#include <glib/gi18n.h>

const char *
adi_key_text_picture (guint picture)
{
  static const char *const names[ADI_N_KEY_PICTURES] = {
    NC_ ("picture", "Sun"),    NC_ ("picture", "House"),     NC_ ("picture", "Tree"),
    NC_ ("picture", "Boat"),   NC_ ("picture", "Apple"),     NC_ ("picture", "Moon"),
    NC_ ("picture", "Flower"), NC_ ("picture", "Ball"),      NC_ ("picture", "Umbrella"),
    NC_ ("picture", "Train"),  NC_ ("picture", "Ice cream"), NC_ ("picture", "Guitar"),
  };

  return g_dpgettext2 (NULL, "picture", names[picture]);
}

char *
adi_key_text_name (AdiPupilKey key)
{
  return g_strdup_printf (C_ ("two pictures", "%s and %s"), adi_key_text_picture (key.first),
                          adi_key_text_picture (key.second));
}

const char *
adi_key_text_question (gboolean has_key)
{
  return has_key ? _ ("Tap your two secret pictures.")
                 : _ ("Choose two pictures. They will be your key: keep them secret!");
}

char *
adi_key_text_refusal (guint wait_seconds)
{
  if (wait_seconds == 0)
    return g_strdup (_ ("Those are not your pictures. Try again."));
  return g_strdup_printf (
      ngettext ("Wait %u second. If you forgot your pictures, ask your teacher.",
                "Wait %u seconds. If you forgot your pictures, ask your teacher.", wait_seconds),
      wait_seconds);
}
