#include "../store/data-folder.h"
#include "catalog.h"
#include "emoji.h"

#include <string.h>

/* Twenty of them must leave room for the rest of a homework file. */
#define MOST_MEAN_BYTES 6000

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "🐄", "emoji/1f404" },
    { "☀️", "emoji/2600" },
    { "1️⃣", "emoji/31-20e3" },
    { "🇲🇽", "emoji/1f1f2-1f1fd" },
    { "👩🏽‍🏫", "emoji/1f469-200d-1f3eb" },
    { "🐶🐱", "emoji/1f436" },
    { "gato", NULL },
    { "1", NULL },
    { "", NULL },
    { NULL, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (adi_emoji_get_art (cases[i][0]), ==, cases[i][1]);
  g_assert_null (adi_emoji_art_get_svg ("owl"));
  g_assert_null (adi_emoji_art_get_svg ("emoji/1f40"));
  g_assert_null (adi_emoji_art_get_svg ("emoji/1f600 0"));
}

static gsize
measure (const char *emoji)
{
  g_autofree char *svg = adi_emoji_art_get_svg (adi_emoji_get_art (emoji));

  g_assert_nonnull (svg);
  g_assert_nonnull (strstr (svg, " d=\"m"));
  return strlen (svg);
}

static void
test_built_in (void)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (TRUE);
  gsize bytes = 0, count = 0;

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (AdiListInfo) info = NULL;
    g_autoptr (AdiWordList) words = adi_catalog_load (ids->pdata[i], &info, NULL);

    measure (info->picture);
    for (guint j = 0; j < info->size; j++) {
      const char *picture = adi_word_list_get (words, j)->picture;

      bytes += *picture != '\0' ? measure (picture) : 0;
      count += *picture != '\0';
    }
  }
  g_assert_cmpuint (bytes, <, count * MOST_MEAN_BYTES);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/emoji/names", test_names);
  g_test_add_func ("/emoji/built-in", test_built_in);
  return run_tests ();
}
