#include "word-forms.h"

static void
test_twins (void)
{
  static const struct {
    const char *secret, *guess;
    gboolean twins;
  } cases[] = {
    { "jugo", "zumo", TRUE },       { "zumo", "jugo", TRUE },
    { "Papa", "PATATA", TRUE },     { "cometa", "volantin", TRUE },
    { "bolígrafo", "pluma", TRUE }, { "pluma", "bolígrafo", FALSE },
    { "papá", "patata", FALSE },    { "jugo", "JUGO", FALSE },
    { "jugo", "patata", FALSE },    { "jugo", "zum", FALSE },
    { "piña", "pina", FALSE },      { "gato", "perro", FALSE },
    { "jugo", "", FALSE },          { "", "", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("“%s” for “%s”", cases[i].guess, cases[i].secret);
    g_assert_cmpint (adi_words_are_twins (cases[i].secret, cases[i].guess), ==, cases[i].twins);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twins/pairs", test_twins);
  return g_test_run ();
}
