#include "names.h"

#include "cell.h"
#include "letters.h"
#include "pattern.h"
#include "vocabulary.h"

#include <string.h>

/* Enough to tell, over a whole class, which end of the names is the given one, and where a
 * second given name stands in place of a surname. Names that are common surnames too are left out.
 */
static const char given_names[] =
    "AARON ABIGAIL ABRIL ADRIAN ADRIANA AGUSTIN AGUSTINA AINHOA AITANA ALAN ALBA ALBERTO ALEJANDRA "
    "ALEJANDRO ALEX ALEXANDER ALEXIS ALFREDO ALICIA ALMA ALVARO AMANDA AMELIA ANA ANDREA ANDRES "
    "ANGEL ANGELA ANGELES ANTONELLA ANTONIA ANTONIO ARIANA ARTURO AXEL BAUTISTA BEATRIZ BELEN "
    "BENJAMIN BIANCA BRUNO CAMILA CAMILO CARLA CARLOS CARLOTA CARMEN CAROLINA CATALINA CECILIA "
    "CELESTE CESAR CLARA CLAUDIA CONSTANZA CRISTIAN CRISTINA CRISTOBAL DANIEL DANIELA DANNA DARIO "
    "DAVID DIANA DIEGO DOLORES DULCE DYLAN EDUARDO ELENA ELIAS ELISA ELIZABETH EMANUEL EMILIA "
    "EMILIANO EMILIO EMILY EMMA EMMANUEL ENRIQUE ENZO ERICK ERNESTO ESTEBAN ESTEFANIA EVA FABIAN "
    "FACUNDO FATIMA FEDERICO FELIPE FERNANDA FERNANDO FLORENCIA FRANCISCA FRANCISCO GABRIEL "
    "GABRIELA GAEL GERARDO GONZALO GUADALUPE GUILLERMO GUSTAVO HECTOR HUGO IAN IGNACIA IGNACIO "
    "IKER "
    "INES IRENE ISAAC ISABEL ISABELLA ISIDORA ITZEL IVAN JACK JAIME JAMES JAVIER JAVIERA JAZMIN "
    "JERONIMO JESUS JIMENA JOAQUIN JOEL JOHN JORGE JOSE JOSEFA JOSEFINA JOSUE JUAN JUANA JULIA "
    "JULIAN JULIANA JULIETA JULIO KEVIN LAURA LAUTARO LEO LEONARDO LIAM LOLA LORENA LUCAS LUCIA "
    "LUCIANA LUIS LUISA LUZ MA MAITE MANUEL MANUELA MARCO MARCOS MARGARITA MARIA MARIANA MARINA "
    "MARIO MARTA MARTINA MARY MATEO MATIAS MAURICIO MAXIMILIANO MIA MICAELA MICHAEL MIGUEL "
    "MILAGROS MONICA MONSERRAT NATALIA NICOLAS NICOLE NOA NOAH NORA NURIA OLIVER OLIVIA OMAR OSCAR "
    "PABLO PAOLA PATRICIA PAULA PAULINA PEDRO PILAR RAFAEL RAMON RAQUEL RAUL REGINA RENATA RICARDO "
    "ROBERTO ROCIO RODRIGO ROMINA ROSA RUBEN SALOME SAMANTHA SAMUEL SANTIAGO SARA SARAH SEBASTIAN "
    "SERGIO SILVIA SOFIA SOL SOPHIA TERESA THIAGO TOMAS VALENTIN VALENTINA VALERIA VANESSA "
    "VERONICA "
    "VICTOR VICTORIA XIMENA ZOE";

char *
adi_names_clean (const char *text)
{
  static AdiPattern number = { .source = "^\\d+[-.)º° ]* " };
  /* Mexico's school records write `GOMEZ/LOPEZ*ANA`. */
  static AdiPattern official = { .source = "^([^/*]+)/([^/*]+)\\*" };
  g_autofree char *clean = adi_letters_clean_label (text, NULL);

  return clean != NULL
             ? adi_pattern_replace (&official, adi_pattern_skip (&number, clean), "\\1 \\2, ")
             : NULL;
}

/* Tests the first word of @part that is no particle, or with @last its last. */
static gboolean
is_given (const char *part, gboolean last)
{
  g_auto (GStrv) words = adi_vocabulary_split (part, last ? ADI_MAX_PUPIL_NAME_CHARS : 1);
  guint count = g_strv_length (words);

  return count > 0 && adi_vocabulary_has (given_names, words[count - 1]);
}

gboolean
adi_names_starts_with_given (const char *text)
{
  return is_given (text, FALSE);
}

static gboolean
ends_as_surname (const char *word)
{
  g_autofree char *folded = adi_letters_fold (word);

  return g_str_has_suffix (folded, "EZ");
}

int
adi_names_weigh_order (const char *full)
{
  g_autofree char *first = g_strndup (full, strcspn (full, " "));

  if (strchr (full, ',') != NULL || strchr (full, ' ') == NULL)
    return 0;
  return is_given (full, FALSE) - is_given (full, TRUE) + ends_as_surname (full) -
         ends_as_surname (first);
}

/* The words of @full, each with the particles and signs before it. */
static GPtrArray *
split_parts (const char *full)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) words = g_strsplit (full, " ", -1);
  g_autoptr (GString) part = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++) {
    g_string_append_printf (part, "%s%s", part->len > 0 ? " " : "", words[i]);
    if ((!adi_pupil_name_is_particle (words[i]) && adi_cell_count_words (words[i]) > 0) ||
        words[i + 1] == NULL) {
      g_ptr_array_add (parts, g_strdup (part->str));
      g_string_truncate (part, 0);
    }
  }
  return parts;
}

static char *
join_parts (const GPtrArray *parts, guint from, guint to)
{
  GString *text = g_string_new (NULL);

  for (guint i = from; i < to; i++)
    g_string_append_printf (text, "%s%s", i > from ? " " : "", (char *) parts->pdata[i]);
  return g_string_free (text, FALSE);
}

/* Most people have two surnames, but the middle of three parts may be a given name, and
 * `Ana María` has no surname at all. */
static guint
count_surnames (const GPtrArray *parts, gboolean surnames_first)
{
  if (parts->len > 3)
    return 2;
  if (parts->len == 3)
    return is_given (parts->pdata[1], TRUE) &&
                   !(surnames_first && g_ascii_strncasecmp (parts->pdata[1], "de", 2) == 0)
               ? 1
               : 2;
  return parts->len == 2 && !(is_given (parts->pdata[0], TRUE) && is_given (parts->pdata[1], TRUE));
}

AdiPupilName *
adi_names_split (const char *full, gboolean surnames_first)
{
  const char *comma = strchr (full, ',');
  g_autoptr (GPtrArray) parts = split_parts (full);
  guint n_surnames = count_surnames (parts, surnames_first);
  guint cut = surnames_first ? n_surnames : parts->len - n_surnames;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (comma != NULL && comma[1] != '\0') {
    before = g_strndup (full, comma - full);
    after = g_strdup (comma + 1);
    return adi_pupil_name_new (full, g_strstrip (after), g_strstrip (before));
  }
  before = join_parts (parts, 0, cut);
  after = join_parts (parts, cut, parts->len);
  return surnames_first ? adi_pupil_name_new (full, after, before)
                        : adi_pupil_name_new (full, before, after);
}
