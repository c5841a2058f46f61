#include "../store/data-folder.h"
#include "catalog.h"
#include "settings.h"
#include "word-pool.h"

static gboolean
has (const char *list, const char *word)
{
  g_autoptr (AdiListInfo) counted = adi_catalog_get_info (list, NULL);
  g_autoptr (AdiWordList) words = adi_catalog_load (list, NULL, NULL);

  g_assert_cmpuint (counted->size, ==, adi_word_list_get_size (words));
  return adi_word_list_find (words, word) != NULL;
}

static gboolean
path_shows (const char *word)
{
  const GPtrArray *pictured = adi_word_pool_get ()->pictured;

  for (guint i = 0; i < pictured->len; i++)
    if (g_str_equal (((const AdiEntry *) pictured->pdata[i])->word, word))
      return TRUE;
  return FALSE;
}

static void
test_words (void)
{
  adi_country_set ("mx");
  g_assert_true (has ("ortografia-g-j", "jugo") && !has ("comida", "zumo"));
  g_assert_true (has ("casa", "regadera") && !has ("casa", "ducha"));
  g_assert_true (path_shows ("jitomate") && !path_shows ("tomate"));

  adi_country_set ("es");
  g_assert_true (!has ("ortografia-g-j", "jugo") && has ("comida", "zumo"));
  g_assert_true (path_shows ("zumo") && !path_shows ("jitomate"));

  adi_country_set ("other");
  g_assert_true (has ("casa", "ducha") && !has ("comida", "zumo"));
}

static void
test_default (void)
{
  static const char *const cases[][2] = {
    { "es_MX.UTF-8", "mx" }, { "es_ES@euro", "es" }, { "ca_ES.UTF-8", "es" },
    { "es_AR", "other" },    { "es", "other" },      { "C.UTF-8", "other" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_setenv ("LC_ALL", cases[i][0], TRUE);
    adi_country_init ();
    g_assert_cmpstr (adi_country_get_id (), ==, cases[i][1]);
  }
  g_setenv ("LC_ALL", "es_MX.UTF-8", TRUE);
  adi_settings_set_string (ADI_SETTING_COUNTRY, "other");
  adi_country_init ();
  g_assert_cmpstr (adi_country_get_id (), ==, "other");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/country/default", test_default);
  g_test_add_func ("/country/words", test_words);
  return run_tests ();
}
