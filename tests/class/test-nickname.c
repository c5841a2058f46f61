#include "nickname.h"

static void
test_keys (void)
{
  static const struct {
    const char *a, *b;
    gboolean same;
  } cases[] = {
    { "Lucía", "LUCIA", TRUE }, { "Agüero", "aguero", TRUE }, { "Toño", "Tono", FALSE },
    { "Ana", "Ana 2", FALSE },  { "🐱", "🐶", FALSE },          { "कि", "का", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *a = adi_nickname_get_key (cases[i].a), *b = adi_nickname_get_key (cases[i].b);

    g_assert_cmpint (g_str_equal (a, b), ==, cases[i].same);
  }
}

static void
test_refused (void)
{
  static const char *const rude[] = {
    "puta",       "PUTAAA", "P u t a", "put4",     "Ana tonta", "culo123", "hijodeputa", "Coño",
    "xXcabrónXx", "m13rda", "el pene", "Fuck you", "pu.to",     "Tetas",   "xXputoXx",   "🖕",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rude); i++) {
    g_test_message ("%s", rude[i]);
    g_assert_true (adi_nickname_is_rude (rude[i]));
  }
  g_assert_true (adi_nickname_is_stacked ("Ana\u0301\u0302\u0303"));
  g_assert_true (adi_nickname_is_stacked ("\u0e01\u0e49\u0e49\u0e49\u0e49\u0e49\u0e49"));
}

static void
test_real_names (void)
{
  static const char *const names[] = {
    "Penélope", "Vergara",  "Concha",  "Conchita", "Kike",    "Maricarmen", "Mari Carmen",
    "Maricela", "Pedro",    "Nazira",  "Nazaret",  "Dick",    "Cassandra",  "Yamashita",
    "Cono",     "Pera",     "Pola",    "Ana Lía",  "Sexto B", "Cabrera",    "Nguyễn",
    "Putri",    "Tonatiuh", "Ximena7", "Ramón",    "O'Brien", "प्रियंका",     "น้ำผึ้ง",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_test_message ("%s", names[i]);
    g_assert_false (adi_nickname_is_rude (names[i]) || adi_nickname_is_stacked (names[i]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nickname/keys", test_keys);
  g_test_add_func ("/nickname/refused", test_refused);
  g_test_add_func ("/nickname/real-names", test_real_names);
  return g_test_run ();
}
