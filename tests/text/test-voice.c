#include "language.h"
#include "voice-text.h"

#include <glib/gi18n.h>

static void
test_spanish (void)
{
  static const char *const cases[][2] = {
    { "La Y no está. Y la V sí.", "La ye no está. Y la uve sí." },
    { "Están: A, Ñ, Y", "Están: a, eñe, ye" },
    { "La Á va con «b» y con «y».", "La a con tilde va con be y con ye." },
    { "QU, CH y LL", "cu u, ce hache y ele ele" },
    { "GATO lleva ZA", "gato lleva za" },
    { "8529: 1 toro y 2 vacas", "8, 5, 2, 9: 1 toro y 2 vacas" },
    { "Pandas: 012, 0 toros", "Pandas: 0, 1, 2: 0 toros" },
    { "Prueba 123. Es uno de los 120 códigos", "Prueba 1, 2, 3. Es uno de los 120 códigos" },
    { "Fue «5921»: de 360 posibilidades", "Fue 5, 9, 2, 1: de 360 posibilidades" },
    { "El número era 123, entre 1 y 1000. Llegó en 1492.",
      "El número era 123, entre 1 y 1000. Llegó en 1492." },
    { "🍎🌙🐟: 1 toro", "manzana, luna, pez: 1 toro" },
    { "▸ Ana 👍🏽 · 3-7", "Ana, 3 a 7" },
    { "La ___ come", "La ... come" },
    { "Mira «_\u00A0O\u00A0_».", "Mira raya, o raya." },
    { "Acaban en «-ción».", "Acaban en ción." },
    { "Fin del juego\n¡Bien!\nOtra", "Fin del juego. ¡Bien! Otra" },
  };

  bindtextdomain (textdomain (NULL), g_test_get_filename (G_TEST_BUILT, "..", "po", "es", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *said = adi_text_for_voice (cases[i][0], "es");

    g_assert_cmpstr (said, ==, cases[i][1]);
  }
}

static void
test_another_language (void)
{
  g_autofree char *said = adi_text_for_voice ("I see a CAT, B\xff", "en");

  g_assert_cmpstr (said, ==, "I see a cat, B");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_strfreev (adi_language_init (NULL));
  adi_language_set ("es");
  g_test_add_func ("/voice/spanish", test_spanish);
  g_test_add_func ("/voice/another-language", test_another_language);
  return g_test_run ();
}
