#include "clue.h"
#include "config.h"
#include "lexicon.h"
#include "word-forms.h"

#include <gio/gio.h>

typedef const char *Case[2];

static void
check_lists (GStrv (*list) (const char *, const char *), const char *language, const Case *cases)
{
  for (; (*cases)[0] != NULL; cases++) {
    g_auto (GStrv) forms = list ((*cases)[0], language);
    g_autofree char *joined = g_strjoinv ("|", forms);

    g_assert_cmpstr (joined, ==, (*cases)[1]);
  }
}

static void
test_variants (void)
{
  check_lists (adi_word_forms_list, "es",
               (const Case[]){
                   { "gato", "gato" },
                   { "video", "video|vídeo" },
                   { "Yerba", "Yerba|Hierba" },
                   { "quioscos", "quioscos|kioscos|kioskos" },
                   { "choferes", "choferes|chóferes" },
                   { "oscuras", "oscuras|obscuras" },
                   { "15 de septiembre", "15 de septiembre|15 de setiembre" },
                   { "arcoíris", "arcoíris|arco iris" },
                   { "el arco iris", "el arco iris|arco iris|arcoíris" },
                   { NULL },
               });
  check_lists (adi_word_forms_list, "en",
               (const Case[]){
                   { "gray", "gray|grey" },
                   { "the colours", "the colours|the colors|colours|colors" },
                   { "to run", "to run|run" },
                   { "CAMION", "CAMION" },
                   { NULL },
               });
}

static void
test_alternatives (void)
{
  check_lists (
      adi_word_forms_list_taught, "es",
      (const Case[]){
          { "cansado/a", "cansado|cansada" },
          { "cansado/da", "cansado|cansada" },
          { "cansado, -a", "cansado|cansada" },
          { "NIÑOS / AS", "NIÑOS|NIÑAS" },
          { "niño(a)", "niño|niña" },
          { "niña (o)", "niña|niño" },
          { "alemán/ana", "alemán|alemana" },
          { "camión(es)", "camión|camiones" },
          { "país/es", "país|países" },
          { "luz/ces", "luz|luces" },
          { "peinar(se)", "peinar|peinarse" },
          { "actor/actriz", "actor|actriz" },
          { "coche/carro/auto", "coche|carro|auto" },
          { "mar/ola", "mar|ola" },
          { "tener frío/calor", "tener frío|tener calor" },
          { "buenos días/buenas tardes", "buenos días|buenas tardes" },
          { "el coche/el carro", "el coche|coche|el carro|carro" },
          { "el/la artista", "el artista|artista|la artista" },
          { "el / la profesor/a", "el profesor|profesor|la profesora|profesora" },
          { "el/la buen/a amigo/a", "el buen amigo|buen amigo|la buena amiga|buena amiga" },
          { "(la) regla", "la regla|regla" },
          { "banco (asiento)", "banco" },
          { "el cepillo de dientes", "el cepillo de dientes|cepillo de dientes" },
          { "El Salvador", "El Salvador" },
          { "El tiempo es oro", "El tiempo es oro" },
          { "Hogar, dulce hogar", "Hogar, dulce hogar" },
          { "y/o", "y/o" },
          { NULL },
      });
  check_lists (adi_word_forms_list, "es",
               (const Case[]){ { "cansado/a", "cansado|cansada|cansado/a" }, { NULL } });
}

static void
test_marks (void)
{
  check_lists (adi_word_forms_list, "es",
               (const Case[]){
                   { "CAMION", "CAMIÓN|CAMION" },
                   { "PINGUINO", "PINGÜINO|PINGUINO" },
                   { "arboles", "árboles|arboles" },
                   { "exámen", "examen|exámen" },
                   { "Peru", "Perú|Peru" },
                   { "NINO", "NIÑO|NINO" },
                   { "ANO", "AÑO|ANO" },
                   { "MONO", "MONO" },
                   { "CANA", "CANA|CAÑA" },
                   { "papa", "papa" },
                   { "ingles", "ingles" },
                   { "INGLES", "INGLÉS|INGLES" },
                   { "INGLÉS", "INGLÉS" },
                   { "CASA", "CASA" },
                   { "cantás", "cantás" },
                   { "mónada", "mónada" },
                   { "frio", "frío|frio" },
                   { "sandia", "sandía|sandia" },
                   { "Zorbax", "Zorbax" },
                   { NULL },
               });
  check_lists (adi_word_forms_list_taught, "es",
               (const Case[]){
                   { "CAMION", "CAMIÓN" },
                   { "el lapiz", "el lápiz|lápiz" },
                   { "SEPTIMO/A", "SÉPTIMO|SÉTIMO|SÉPTIMA|SÉTIMA" },
                   { NULL },
               });
}

/* A proper name counts only with its capital. */
static gboolean
is_word (const char *language, const char *word)
{
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_autofree char *upper = g_utf8_strup (word, -1);
  gboolean like_a_name = !g_str_equal (word, lower) && !g_str_equal (word, upper);

  return adi_lexicon_get_use (language, lower) >= (like_a_name ? ADI_USE_NAME : ADI_USE_RARE);
}

static void
test_real_words (void)
{
  g_auto (GStrv) real = g_strsplit ("camión camiones gatas tuvo cantábamos DÁMELO Perú es", " ", 0);
  g_auto (GStrv) unreal = g_strsplit ("camion camiónes cantava sielo  gato1 dos-tres", " ", 0);

  for (char **word = real; *word != NULL; word++)
    g_assert_cmpstr (is_word ("es", *word) ? *word : NULL, ==, *word);
  for (char **word = unreal; *word != NULL; word++)
    g_assert_cmpstr (is_word ("es", *word) ? *word : NULL, ==, NULL);
  g_assert_true (is_word ("en", "cherries"));
  g_assert_false (is_word ("en", "cherrys"));
}

static void
test_sounds (void)
{
  static const Case alike[] = {
    { "tubo", "TUVO" },  { "hola", "ola" },    { "casa", "caza" },     { "vaya", "valla" },
    { "hecho", "echo" }, { "hay", "ay" },      { "té", "te" },         { "cómo", "como" },
    { "cien", "sien" },  { "veraz", "verás" }, { "hierva", "hierba" }, { "cayó", "calló" },
  };
  static const Case unlike[] = {
    { "papa", "papá" },    { "hacia", "hacía" }, { "pero", "perro" },
    { "hay", "ahí" },      { "tubo", "Tubo" },   { "cielo", "sielo" },
    { "hierba", "yerba" }, { "mono", "moño" },   { "", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (alike); i++) {
    g_test_message ("%s", alike[i][0]);
    g_assert_true (adi_words_sound_alike (alike[i][0], alike[i][1], "es"));
  }
  for (guint i = 0; i < G_N_ELEMENTS (unlike); i++) {
    g_test_message ("%s", unlike[i][0]);
    g_assert_false (adi_words_sound_alike (unlike[i][0], unlike[i][1], "es"));
  }
  g_assert_true (adi_words_sound_alike ("sea", "see", "en"));
  g_assert_false (adi_words_sound_alike ("berry", "very", "en"));
}

static void
test_any_entry_accepts_itself (void)
{
  static const char *const pieces[] = { "/",      "(",   ")",     ",",  " ",  "-", "|",
                                        "a",      "as",  "es",    "el", "LA", "ñ", "alemán",
                                        "CAMION", "luz", "video", "3",  "ª" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 500; i++) {
    g_autoptr (GString) word = g_string_new (NULL);
    g_auto (GStrv) accepted = NULL;
    g_auto (GStrv) taught = NULL;
    g_autofree char *blanked = NULL;

    for (guint n = i % 7; n > 0; n--)
      g_string_append (word, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
    accepted = adi_word_forms_list (word->str, "es");
    taught = adi_word_forms_list_taught (word->str, "es");
    blanked = adi_clue_blank ("Otro texto.", word->str);
    g_assert_true (g_strv_contains ((const char *const *) accepted, word->str));
    g_assert_cmpstr (taught[0], ==, accepted[0]);
    g_assert_cmpstr (blanked, ==, "Otro texto.");
  }
}

static void
check_built_in_row (const char *row, const char *language)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);
  g_auto (GStrv) forms = adi_word_forms_list_taught (fields[0], language);

  g_assert_cmpstr (forms[0], ==, fields[0]);
  for (char **form = forms; *form != NULL; form++) {
    g_autofree char *blanked = adi_clue_blank (fields[1], *form);

    g_assert_cmpstr (blanked, ==, fields[1]);
  }
}

/* Each built-in word is taught as it stands, and its clue holds no form that would win. */
static void
test_built_in_lists (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (RESOURCE_PREFIX "/words", 0, NULL);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/words/", *name, NULL);
    g_autoptr (GBytes) list = g_resources_lookup_data (path, 0, NULL);
    g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (list, NULL), "\n", -1);

    for (char **row = rows; *row != NULL; row++)
      if (**row != '#' && **row != '\0')
        check_built_in_row (*row, g_str_has_prefix (*name, "en-") ? "en" : "es");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/word-forms/variants", test_variants);
  g_test_add_func ("/word-forms/alternatives", test_alternatives);
  g_test_add_func ("/word-forms/marks", test_marks);
  g_test_add_func ("/word-forms/real-words", test_real_words);
  g_test_add_func ("/word-forms/sounds", test_sounds);
  g_test_add_func ("/word-forms/built-in-lists", test_built_in_lists);
  g_test_add_func ("/word-forms/any-entry", test_any_entry_accepts_itself);
  return g_test_run ();
}
