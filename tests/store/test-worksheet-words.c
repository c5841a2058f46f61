#include "data-folder.h"
/* What a worksheet promises of its words, over the built-in lists and lists made to collide. */

#include "catalog.h"
#include "config.h"
#include "hangman.h"
#include "known-words.h"
#include "spelling-gaps.h"

#include <gio/gio.h>

static AdiWordList *
make_list (const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, ",", -1);
  AdiWordList *list = adi_word_list_new ();

  for (char **word = each; *word != NULL; word++)
    g_assert_true (adi_word_list_add (list, &(AdiEntry){ .word = *word, .clue = "Pista" }, NULL));
  return list;
}

/* The word as it is printed, with a dot for each blank, which makes it a pattern too. */
static char *
show (const AdiGappedWord *word)
{
  GString *shown = g_string_new (NULL);
  guint place = 0;

  for (const char *p = word->entry->word; *p != '\0'; p = g_utf8_next_char (p), place++)
    if (!(word->gaps >> place & 1))
      g_string_append_unichar (shown, g_unichar_isalpha (g_utf8_get_char (p))
                                          ? g_unichar_tolower (g_utf8_get_char (p))
                                          : ' ');
    else if (!adi_gapped_word_shares_blank (word, place))
      g_string_append_c (shown, '.');
  return g_string_free (shown, FALSE);
}

static void
assert_not_rude (const char *shown, const char *word)
{
  g_autoptr (GBytes) rude =
      g_resources_lookup_data (RESOURCE_PREFIX "/dictionaries/es.rude", 0, NULL);
  g_auto (GStrv) parts = g_strsplit (shown, " ", -1);

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *line = g_strdup_printf ("\n%s\n", *part);

    if (strchr (*part, '.') != NULL &&
        g_regex_match_simple (line, g_bytes_get_data (rude, NULL), 0, 0))
      g_error ("%s, for %s, suggests a rude word", shown, word);
  }
}

static guint
check_sheet (AdiWordList *list, const char *language, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) sheet =
      adi_gapped_words_draw (list, language, NULL, seed % ADI_N_LEVELS, rand);
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < sheet->len; i++) {
    const AdiGappedWord *word = &g_array_index (sheet, AdiGappedWord, i);
    guint64 letters = adi_hangman.score (word->entry->word, word->entry->word);
    char *shown = show (word);

    g_assert_true (word->gaps != 0 && word->gaps != letters && (word->gaps & ~letters) == 0);
    assert_not_rude (shown, word->entry->word);
    g_assert_false (g_str_has_suffix (shown, ".culo") || g_str_has_suffix (shown, ".ano"));
    g_assert_true (g_hash_table_add (looks, shown));
  }
  return sheet->len;
}

static void
test_built_in_lists (void)
{
  g_autoptr (GPtrArray) catalog = adi_catalog_list ();

  for (guint i = 0; i < catalog->len; i++) {
    const AdiListInfo *info = catalog->pdata[i];
    g_autoptr (AdiWordList) list = adi_catalog_load (info->id, NULL, NULL);

    g_assert_true (adi_word_list_find_focus (list) != NULL ||
                   !g_str_equal (info->group, "spelling"));
    g_assert_cmpuint (check_sheet (list, info->language, i), >=, 6);
  }
}

static void
test_lists_that_collide (void)
{
  static const char *const lists[] = {
    "casa,cama,capa,cara,caza,cana,caña,calla,pata,pato,palo,pelo,pera,perro,pollo,polo",
    "año,moño,paño,puño,caño,cuña,piña,peña",
    "ruta,puma,mula,cubo,seta,vehículo,mano,verja,cono,papa,bebe,bebé,La Pala",
    "tubo,tuvo,baca,vaca,bello,vello,bota,vota",
  };

  for (guint seed = 0; seed < 12 * G_N_ELEMENTS (lists); seed++) {
    g_autoptr (AdiWordList) list = make_list (lists[seed % G_N_ELEMENTS (lists)]);

    g_assert_cmpuint (check_sheet (list, "es", seed), ==, adi_word_list_get_size (list));
  }
}

static void
test_spots_that_would_offend_or_repeat (void)
{
  g_autoptr (AdiWordList) list = make_list ("caza,cocer,coser,taza");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AdiWordList) twins = make_list ("tubo,tuvo");
  const guint64 spots[] = { 1 << 2, 1 << 2, 1 << 2, 1 << 2 };
  g_autoptr (GArray) sheet = adi_gapped_words_draw (list, "es", spots, ADI_LEVEL_HARD, rand);
  g_autoptr (GArray) one = adi_gapped_words_draw (twins, "es", spots, ADI_LEVEL_HARD, rand);

  g_assert_cmpuint (sheet->len, ==, 1);
  g_assert_cmpstr (g_array_index (sheet, AdiGappedWord, 0).entry->word, ==, "taza");
  g_assert_cmpuint (g_array_index (sheet, AdiGappedWord, 0).gaps, ==, 1 << 2);
  g_assert_cmpuint (one->len, ==, 1);
}

static void
test_her_meaning_wins (void)
{
  static const char *const cases[][3] = {
    { "ratón", "Roedor que come queso", "" },
    { "banco", "Lugar donde la gente se sienta", "" },
    { "llama", "Sale del fuego", "" },
    { "vela", "Tela que empuja el barco", "" },
    { "hoja", "Es de papel, que sale del árbol", "" },
    { "el papa", "", "" },
    { "gato", "Levanta el coche", "" },
    { "gato", "Dice miau", "🐱" },
    { "el gato", "cat", "🐱" },
    { "gato", "", "🐱" },
  };
  g_autoptr (AdiWordList) list = adi_word_list_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (adi_known_words_get_picture ("es", cases[i][0], cases[i][1]), ==, cases[i][2]);
  adi_word_list_add (list, &(AdiEntry){ .word = "llama", .picture = "🔥" }, NULL);
  g_assert_cmpuint (adi_known_words_count_clues (list, "es"), ==, 0);
}

/* Another word's clue stands for another meaning. */
static void
test_no_picture_goes_with_a_foreign_clue (void)
{
  g_autoptr (AdiWordList) animals = adi_catalog_load ("animales", NULL, NULL);
  g_autoptr (AdiWordList) things = adi_catalog_load ("casa", NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AdiWordList) hers = adi_word_list_new ();
  g_autoptr (AdiWordList) lent = NULL;

  for (guint i = 0; i < adi_word_list_get_size (animals); i++) {
    int other = g_rand_int_range (rand, 0, (int) adi_word_list_get_size (things));

    adi_word_list_add (hers,
                       &(AdiEntry){ .word = adi_word_list_get (animals, i)->word,
                                    .clue = adi_word_list_get (things, other)->clue },
                       NULL);
  }
  lent = adi_known_words_lend (hers, "es", 0, FALSE);
  for (guint i = 0; i < adi_word_list_get_size (animals); i++)
    g_assert_cmpstr (adi_word_list_get (lent, i)->picture, ==, "");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/worksheet-words/built-in", test_built_in_lists);
  g_test_add_func ("/worksheet-words/colliding", test_lists_that_collide);
  g_test_add_func ("/worksheet-words/spots", test_spots_that_would_offend_or_repeat);
  g_test_add_func ("/worksheet-words/her-meaning", test_her_meaning_wins);
  g_test_add_func ("/worksheet-words/foreign-clue", test_no_picture_goes_with_a_foreign_clue);
  return run_tests ();
}
