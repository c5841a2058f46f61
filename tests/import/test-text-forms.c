#include "import.h"

#include <string.h>

/* `expected` has `word|clue` for each entry and then `!row` for each skipped row, a line each. */
typedef struct {
  const char *name;
  const char *text;
  const char *expected;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "one-word", "gato", "gato|" },
  { "line-ends", "gato\rperro\r\npez\n", "gato|\nperro|\npez|" },
  { "run/commas", "\ngato, perro,pez.\n", "gato|\nperro|\npez|" },
  { "run/semicolons", "gato; perro; pez", "gato|\nperro|\npez|" },
  { "run/skips", "gato, 7, Gato", "gato|\n!1\n!1" },
  { "run/lines", "gato, perro, pez,\n\nvaca, estrella de mar, 7\nsol, luna.",
    "gato|\nperro|\npez|\nvaca|\nestrella de mar|\nsol|\nluna|\n!3" },
  { "run/wrapped", "gato, perro, pez,\nvaca, toro", "gato|\nperro|\npez|\nvaca|\ntoro|" },
  { "run/lines-of-clues", "sol, Brilla\nñandú, Corre, pero no vuela",
    "sol|Brilla\nñandú|Corre, pero no vuela" },
  { "title/colon", "Palabras de la semana:\ngato, perro, pez", "gato|\nperro|\npez|" },
  { "title/above-bullets", "Semana 3\n\n1. gato\n2. 7", "gato|\n!4" },
  { "title/is-a-word", "gato:\nsol: Brilla", "gato|\nsol|Brilla" },
  { "line-ends/word-processor", "gato\vperro\u2028pez\u2029sol", "gato|\nperro|\npez|\nsol|" },
  { "bullets/more-kinds", "1- uno\n2 - dos\nc. tres\nIV.\tcuatro\no\tcinco\n☐ seis",
    "uno|\ndos|\ntres|\ncuatro|\ncinco|\nseis|" },
  { "dash/kinds", "gato - Maúlla\nsol – Brilla\npez — Nada\ndog = perro\ncat → gato",
    "gato|Maúlla\nsol|Brilla\npez|Nada\ndog|perro\ncat|gato" },
  { "dash/before-colon", "gato - Animal: maúlla\nsol - Astro; brilla",
    "gato|Animal: maúlla\nsol|Astro; brilla" },
  { "dash/in-csv", "ida - vuelta,Viaje\nsube - baja,Juego", "ida - vuelta|Viaje\nsube - baja|Juego" },
  { "header/none-with-blank-column", "gato;;Maúlla\nsol;;Brilla", "gato|Maúlla\nsol|Brilla" },
  { "header/above-typed-clues", "Palabras\ngato: Maúlla\nsol: Brilla", "gato|Maúlla\nsol|Brilla" },
  { "header/question", "Pregunta;Respuesta\nDice miau;gato", "gato|Dice miau" },
  { "header/languages", "Inglés\tEspañol\ncat\tgato", "cat|gato" },
  { "header/numbered-clues", "Palabra;Pista 1;Pista 2\ngato;Maúlla;Araña", "gato|Maúlla" },
  { "header/third-column", "Tema;Vocablo;Definición\ncasa;gato;Maúlla", "gato|Maúlla" },
  { "header/loose-is-an-entry", "respuesta\tanswer\npregunta\tquestion",
    "respuesta|answer\npregunta|question" },
  { "header/repeated", "palabra;pista\ngato;Maúlla\npalabra;pista\nsol;Brilla",
    "gato|Maúlla\nsol|Brilla" },
  { "one-row/semicolon", "gato;Maúlla", "gato|Maúlla" },
  { "one-row/quoted", "gato,\"Maúlla, ronronea\"", "gato|Maúlla, ronronea" },
  { "one-row/colon", "gato: Maúlla, ronronea; araña", "gato|Maúlla, ronronea; araña" },
  { "bullets/kinds", "1. uno\n2) dos\n- tres\n•\tcuatro\n\uF0B7\tcinco\n  6.- seis\na) siete\n8.ocho",
    "uno|\ndos|\ntres|\ncuatro|\ncinco|\nseis|\nsiete|\nocho|" },
  { "bullets/none", "3 cerditos\n1.º de mayo\n1.5 litros\n-5 grados\nA. Machado",
    "3 cerditos|\n1.º de mayo|\n1.5 litros|\n-5 grados|\nA. Machado|" },
  { "bullets/before-tab", "1.\tgato: Maúlla\n2.\tsol: Brilla", "gato|Maúlla\nsol|Brilla" },
  { "bullets/as-column", "N.º\tPalabra\tPista\n1.\tgato\tMaúlla", "gato|Maúlla" },
  { "bullets/under-header", "Palabra\tPista\n1.\tgato\tMaúlla", "gato|Maúlla" },
  { "tab/first", "ojo, por ojo\tUno; dos: tres\nsí, señor\nno, gracias",
    "ojo, por ojo|Uno; dos: tres\nsí, señor|\nno, gracias|" },
  { "tab/after-colon", "gato:\tMaúlla\nsol: Brilla", "gato|Maúlla\nsol|Brilla" },
  { "tab/indent", "\tgato\nperro\t\n", "gato|\nperro|" },
  { "tab/quizlet-quotes", "hola\t\"Saludo\" común\ndisco\tDe 5\"\ncita\t\"Abre\nsol\tBrilla",
    "hola|\"Saludo\" común\ndisco|De 5\"\ncita|\"Abre\nsol|Brilla" },
  { "tab/spreadsheet-quotes", "gato\t\"Dice\n\"\"miau\"\"\"\n7\tx", "gato|Dice \"miau\"\n!2" },
  { "colon/in-clue", "gato,Animal: felino\nperro,Animal: can", "gato|Animal: felino\nperro|Animal: can" },
  { "colon/time", "las 10:30\nmediodía", "las 10:30|\nmediodía|" },
  { "dash", "gato - Maúlla, araña\nfranco-belga - De dos países",
    "gato|Maúlla, araña\nfranco-belga|De dos países" },
  { "comma/saying", "A mal tiempo, buena cara\nOjo por ojo\nMás vale tarde",
    "A mal tiempo, buena cara|\nOjo por ojo|\nMás vale tarde|" },
  { "comma/unquoted-clue", "palabra,pista\nñandú,Corre, pero no vuela\nsol,Brilla,extra",
    "ñandú|Corre, pero no vuela\nsol|Brilla" },
  { "comma/spaced", "palabra, pista, tema\ngato, \"Uno, dos\", casa\nsol, Brilla, cielo",
    "gato|Uno, dos\nsol|Brilla" },
  { "comma/stray-quote", "gato,\"Miau\" dice\nsol,Brilla", "gato|\"Miau\" dice\nsol|Brilla" },
  { "header/english", "\"CLUE\",\"Notes\",\"Word\"\nShines,x,sun", "sun|Shines" },
  { "header/accent", "Definición;Palabra\nBrilla;sol", "sol|Brilla" },
  { "header/one-column", "Palabra\nsol\nluna", "sol|\nluna|" },
  { "header/one-column-with-title", "Semana 3\n\nPalabras\nsol\nluna", "sol|\nluna|" },
  { "header/clue-only", "Animal;Pista\ngato;Maúlla", "gato|Maúlla" },
  { "header/word-only", "N.º;Palabra;Tema\n1;gato;casa", "gato|" },
  { "header/alone", "palabra,pista\n", "" },
  { "header/is-a-word", "letra\npalabra\npista", "letra|\npalabra|\npista|" },
  { "header/is-an-entry", "palabra\tUn grupo de letras\nsol\tBrilla",
    "palabra|Un grupo de letras\nsol|Brilla" },
  { "header/none-with-numbers", ";1;gato;Maúlla\n;2;sol;Brilla\n;3;;", "gato|Maúlla\nsol|Brilla" },
  { "header/none-with-title", "Semana 3;\n;\ngato;Maúlla\nsol;Brilla", "gato|Maúlla\nsol|Brilla" },
  { "sep-line", "\uFEFFsep=|\ngato|Uno; dos\n7|x", "gato|Uno; dos\n!3" },
  { "missing-word", "palabra;pista\n;Brilla\nsol;", "sol|\n!2" },
  { "repeats", "papa\npapá\nPAPA\naño\nano", "papa|\npapá|\naño|\nano|\n!3" },
  { "markup-stays", "gato\t<b>&amp;", "gato|<b>&amp;" },
  { "hash-word", "#etiqueta: En las redes\nsol: Brilla", "#etiqueta|En las redes\nsol|Brilla" },
  { "code-fence", "```csv\npalabra,pista\nsol,Brilla\n```", "sol|Brilla" },
  { "anki/guid-and-sound",
    "#separator:Semicolon\n#html:true\n#guid column:1\nab;gato[sound:g.mp3];\"Uno<br>dos &lt;3;\"",
    "gato|Uno dos <3;" },
  { "anki/no-html", "\n#separator:tab\n#html:false\ngato\t<b>&\n\tx", "gato|<b>&\n!5" },
  { "stored-list", "#adivina-list: 1\n#title: Uno\n#sol\tBrilla\teasy\t☀\n", "#sol|Brilla" },
  { "kvtml/version-1",
    "<kvtml><e><o>gato<conjugation>x</conjugation></o><t>cat</t></e><e><o>7</o></e></kvtml>",
    "gato|cat\n!2" },
  { "kvtml/version-2",
    "\uFEFF<?xml version='1.0'?><kvtml><entries><entry><inactive>true</inactive><translation>"
    "<comment>A &amp; B</comment><text><![CDATA[ir]]></text><conjugation><text>voy</text>"
    "</conjugation></translation><translation><text>go</text></translation></entry></entries>"
    "<lessons><container><entry id='0'/></container></lessons></kvtml>",
    "ir|A & B" },
  { "kvtml/declared-encoding",
    "<?xml version='1.0' encoding='ISO-8859-1'?><kvtml><e><o>ni\xF1o</o></e></kvtml>", "niño|" },
};
/* clang-format on */

static char *
describe (const AdiImport *import)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < adi_word_list_get_size (import->words); i++) {
    const AdiEntry *entry = adi_word_list_get (import->words, i);

    g_string_append_printf (text, "%s|%s\n", entry->word, entry->clue);
  }
  for (guint i = 0; i < import->skipped->len; i++)
    g_string_append_printf (text, "!%u\n", g_array_index (import->skipped, AdiSkippedRow, i).row);
  return g_strchomp (g_string_free (text, FALSE));
}

static AdiImport *
read_text (const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  AdiImport *import = adi_import_read (contents, NULL, NULL, &error);

  g_assert_no_error (error);
  return import;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (AdiImport) import = read_text (test->text);
  g_autofree char *actual = describe (import);

  g_assert_cmpstr (actual, ==, test->expected);
}

static void
test_title_and_levels (void)
{
  g_autoptr (AdiImport) import =
      read_text ("Semana 3;;\nnivel;palabra;pista\nFácil;sol;\nHARD;eclipse;\n?;luna;");

  g_assert_cmpstr (import->source.title, ==, "Semana 3");
  g_assert_cmpint (adi_word_list_get (import->words, 0)->level, ==, ADI_LEVEL_EASY);
  g_assert_cmpint (adi_word_list_get (import->words, 1)->level, ==, ADI_LEVEL_HARD);
  g_assert_cmpint (adi_word_list_get (import->words, 2)->level, ==, ADI_LEVEL_NORMAL);
}

static void
test_unread_columns (void)
{
  g_autoptr (AdiImport) grid = read_text ("gato\tperro\tpez\nvaca\ttoro\toveja");
  g_autoptr (AdiImport) twice = read_text ("Palabra;Pista;Palabra;Pista\ngato;Maúlla;sol;Brilla");
  g_autoptr (AdiImport) named = read_text ("Palabra;Pista;Tema\ngato;Maúlla;casa");
  g_autoptr (AdiImport) typed = read_text ("ñandú,Corre, pero no vuela\nsol,Brilla,3");

  g_assert_cmpuint (grid->grid->doubts[ADI_DOUBT_UNREAD_COLUMN].count, ==, 2);
  g_assert_cmpstr (adi_word_list_find (twice->words, "sol")->clue, ==, "Brilla");
  g_assert_false (adi_import_needs_a_look (named));
  g_assert_false (adi_import_needs_a_look (typed));
}

static void
test_read_more (void)
{
  g_autoptr (AdiImport) first = read_text ("sol: Brilla");
  g_autoptr (GBytes) more = g_bytes_new_static ("luna\nSOL", strlen ("luna\nSOL"));
  g_autoptr (AdiImport) both = adi_import_read (more, NULL, first->words, NULL);
  g_autofree char *actual = describe (both);

  g_assert_cmpstr (actual, ==, "sol|Brilla\nluna|\n!2");
  g_assert_cmpuint (adi_word_list_get_size (first->words), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/import/forms/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/import/title-and-levels", test_title_and_levels);
  g_test_add_func ("/import/unread-columns", test_unread_columns);
  g_test_add_func ("/import/read-more", test_read_more);
  return g_test_run ();
}
