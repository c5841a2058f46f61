#include "word-pool.h"

#include "catalog.h"
#include "config.h"
#include "country.h"
#include "dictionary.h"

#include <gio/gio.h>
#include <string.h>

#define LANGUAGE "es"
#define MAX_LETTERS 9

/* Many pictures of the lists only hint at their word. These show it, by a name that is understood
 * wherever Spanish is spoken, or that only one country's lists have. */
static const char pictured_words[] =
    " abeja ancla anillo araña árbol ardilla avión ballena bandera barco bebé bicicleta boca bota"
    " brazo bufanda búho caballo cabra cactus caja cama cámara camello camión campana cangrejo"
    " canguro canoa caracol casa castillo cebolla cebra cerdo cereza chocolate cisne coco cocodrilo"
    " cohete conejo corazón corona cuchara cuchillo dado dedo delfín diente dragón elefante erizo"
    " escalera escoba espada espejo estrella fantasma flor foca fuego galleta gallina gato girasol"
    " globo gorila gorra guante guitarra hacha hada helado hoja hormiga hueso huevo imán isla jabón"
    " jirafa koala lápiz leche lechuga lengua león libro limón linterna llave lobo loro luna lupa"
    " maleta mango mano manzana mapa mariposa martillo medalla melón miel mochila moneda mono mosca"
    " moto naranja nariz nube ojo ola olla oreja oruga oso oveja palmera paloma pan panda pantalón"
    " paraguas pato pavo payaso pelota pepino pera perro pez piano pie pino piña pizza planeta "
    "pluma"
    " puente puerta pulpo queso radio rana regalo regla reloj rosa sal sandía semáforo serpiente"
    " silla sirena sofá sol sombrero sopa taco tambor taxi taza teléfono tiburón tigre"
    " tijeras tomate tornillo toro tortuga tractor tren trompeta unicornio uva vaca vela ventana"
    " vestido violín volcán zanahoria zapato zorro"
    " cacahuate carro catarina jitomate papa papalote playera regadera venado"
    " cacahuete coche gafas gamba patata tarta zumo ";

static gboolean
is_usable (const char *word)
{
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_islower (g_utf8_get_char (p)))
      return FALSE;
  return g_utf8_strlen (word, -1) >= 3 && g_utf8_strlen (word, -1) <= MAX_LETTERS;
}

static void
add_list (AdiWordPool *pool, const char *file, AdiCountry country)
{
  g_autofree char *id = g_strndup (file, strcspn (file, "."));
  g_autoptr (AdiListInfo) info = NULL;
  AdiWordList *list = adi_catalog_load_for (id, country, &info, NULL);

  g_ptr_array_add (pool->lists, list);
  for (guint i = 0; g_str_equal (info->language, LANGUAGE) && i < info->size; i++) {
    const AdiEntry *entry = adi_word_list_get (list, i);
    g_autofree char *spaced = g_strconcat (" ", entry->word, " ", NULL);

    if (!is_usable (entry->word))
      continue;
    g_ptr_array_add (pool->all, (gpointer) entry);
    if (*entry->picture != '\0' && strstr (pictured_words, spaced) != NULL)
      g_ptr_array_add (pool->pictured, (gpointer) entry);
  }
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static gpointer
load_pool (gpointer country)
{
  g_auto (GStrv) files =
      g_resources_enumerate_children (RESOURCE_PREFIX "/words", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  AdiWordPool *pool = g_new (AdiWordPool, 1);

  *pool = (AdiWordPool){ g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };
  qsort (files, g_strv_length (files), sizeof *files, compare_names);
  for (guint i = 0; files[i] != NULL; i++)
    add_list (pool, files[i], (AdiCountry) GPOINTER_TO_INT (country));
  return pool;
}

const AdiWordPool *
adi_word_pool_get (void)
{
  static GOnce once[ADI_N_COUNTRIES];
  AdiCountry country = adi_country_get ();

  return g_once (&once[country], load_pool, GINT_TO_POINTER (country));
}

gboolean
adi_word_is_listed (const char *text)
{
  AdiWordPattern pattern = { 0 };

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    pattern.letters[pattern.length++] = adi_letter_index (g_utf8_get_char (p));
  return adi_dictionary_tally (adi_dictionary_get (LANGUAGE), &pattern).count > 0;
}

gboolean
adi_word_is_conjugated (const char *text)
{
  static const char *const persons[] = { "o", "a", "e",  "as",  "es",  "an",  "en",
                                         "ó", "é", "ía", "ado", "ada", "ido", "ida" };
  static const char *const infinitives[] = { "ar", "er", "ir" };

  for (guint i = 0; i < G_N_ELEMENTS (persons); i++) {
    for (guint j = 0; g_str_has_suffix (text, persons[i]) && j < G_N_ELEMENTS (infinitives); j++) {
      g_autofree char *verb = g_strdup_printf (
          "%.*s%s", (int) (strlen (text) - strlen (persons[i])), text, infinitives[j]);

      if (adi_word_is_listed (verb))
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
adi_tiles_spell_another (const char *word, const char *tiles)
{
  AdiWordPattern pattern = { .length = g_utf8_strlen (word, -1),
                             .tried = (1U << ADI_N_LETTERS) - 1 };
  g_autofree AdiFewWords *few = g_new (AdiFewWords, 1);
  guint stock[ADI_N_LETTERS] = { 0 }, spelt = 0;

  for (const char *p = tiles; *p != '\0'; p = g_utf8_next_char (p)) {
    stock[adi_letter_index (g_utf8_get_char (p))]++;
    pattern.tried &= ~(1U << adi_letter_index (g_utf8_get_char (p)));
  }
  pattern.n_hidden = pattern.length;
  for (guint place = 0; place < pattern.length; place++)
    pattern.letters[place] = ADI_HIDDEN_LETTER;
  adi_dictionary_collect (adi_dictionary_get (LANGUAGE), &pattern, few);

  /* The commonest words come first, and @word is one of them. */
  for (guint i = 0; i < few->count; i++) {
    guint used[ADI_N_LETTERS] = { 0 };
    gboolean enough = TRUE, same_stem = TRUE;

    for (guint place = 0; place < few->length; place++) {
      guint letter = few->letters[i][place];

      enough &= ++used[letter] <= stock[letter];
      same_stem &= place + 1 == few->length || (int) letter == adi_letter_index (word[place]);
    }
    spelt += enough && (same_stem || few->weights[i] == few->weights[0]);
  }
  return spelt > 1;
}
