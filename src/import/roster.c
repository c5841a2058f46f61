/* Tells given names from surnames: among a roster's columns, and within one cell. */

#include "layout.h"

#include "keywords.h"
#include "letters.h"
#include "pattern.h"

#include <string.h>

#define MAX_NAME_COLUMNS 3

typedef struct {
  guint given;   /* Cells that start with a common given name. */
  guint unclear; /* Cells of several words and no comma. */
  guint first_unclear;
  int order;
} Names;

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

/* Those of them that many families have as a surname, above all in Mexico and the Andes. */
static const char also_surnames[] = "ABRIL AGUSTIN ALBA ALEJANDRO ANDRES ANGEL ANGELES ANTONIO "
                                    "BAUTISTA CRISTOBAL DIEGO ELIAS ESTEBAN FABIAN "
                                    "FELIPE FRANCISCO GABRIEL IGNACIO JERONIMO JULIAN LUCAS MANUEL "
                                    "MARCOS MATEO MATIAS MIGUEL NICOLAS PABLO "
                                    "PEDRO RAFAEL RAMON ROSA SANTIAGO SEBASTIAN TOMAS VALENTIN";

/* Those that so often open a pair of given names that it is no guess. */
static const char open_pairs[] =
    "ANA CARLOS JESUS JORGE JOSE JUAN LUIS MARCO MARIA MIGUEL PEDRO VICTOR";

/* The commonest that do not end in -EZ. */
static const char common_surnames[] =
    "AGUILAR CASTILLO CASTRO DELGADO DIAZ FLORES GARCIA GIL HERRERA MEDINA MENDOZA MOLINA MORA "
    "MORALES MORENO "
    "MUÑOZ NAVARRO ORTEGA ORTIZ PEÑA RAMOS RIVERA ROJAS ROMERO RUIZ SILVA SOTO TORRES VARGAS VEGA";

char *
adi_names_clean (const char *text)
{
  static AdiPattern number = { .source = "^\\d+[-.)º° ]* " };
  /* Mexico's school records write `GOMEZ/LOPEZ*ANA`. */
  static AdiPattern official = { .source = "^([^/*]+)/([^/*]+)\\*" };
  /* What ends each line of a list, but not the period of an initial. */
  static AdiPattern closing = {
    .source = "(?:[ ,;:*/_…–—✓✔✅☑☐□✗✘❌\\x{FE0F}-]|(?<=\\pL{3}| |\\.)\\.| y$){1,99}$",
    .signs = ",;:*/_.-y\xE2"
  };
  g_autofree char *clean = adi_letters_clean_label (text, NULL);
  g_autofree char *bare =
      clean != NULL ? adi_pattern_replace (&closing, adi_pattern_skip (&number, clean), "") : NULL;

  return bare != NULL ? adi_pattern_replace (&official, bare, "\\1 \\2, ") : NULL;
}

/* Tests the first word of @part, or with @last its last. */
static gboolean
is_among (const char *names, const char *part, gboolean last)
{
  g_auto (GStrv) words = adi_keywords_split (part, last ? ADI_MAX_PUPIL_NAME_CHARS : 1);
  guint count = g_strv_length (words);

  return count > 0 && adi_keywords_has (names, words[count - 1]);
}

static gboolean
is_given (const char *part, gboolean last)
{
  return is_among (given_names, part, last);
}

static gboolean
ends_as_surname (const char *word)
{
  g_autofree char *folded = adi_letters_fold (word);

  return g_str_has_suffix (folded, "EZ");
}

static gboolean
is_feminine (const char *given)
{
  return g_str_has_suffix (given, "a") || g_str_has_suffix (given, "A") ||
         is_among ("ABIGAIL ABRIL ANGELES BEATRIZ BELEN CARMEN CELESTE DULCE GUADALUPE INES IRENE "
                   "ISABEL ITZEL JAZMIN LUZ MAITE NICOLE PILAR RAQUEL ROCIO ZOE",
                   given, TRUE);
}

static gboolean
is_surname (const char *part)
{
  return ends_as_surname (part) || is_among (common_surnames, part, TRUE);
}

/* Positive if @full looks written with the given name first, negative if last, and else 0. */
static int
weigh_order (const char *full)
{
  g_autofree char *first = g_strndup (full, strcspn (full, " "));

  if (strchr (full, ',') != NULL || strchr (full, ' ') == NULL)
    return 0;
  /* In a school's records, which are in capitals, `SANTIAGO` is as likely a surname. */
  if (adi_cell_get_case (full) == ADI_CASE_UPPER && is_among (also_surnames, first, FALSE))
    return is_surname (full) - is_given (full, TRUE);
  return is_given (full, FALSE) - is_given (full, TRUE) + is_surname (full) - is_surname (first);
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

/* Whether it has three parts, of which the middle one may be a given name or a surname. */
static gboolean
has_unclear_middle (const GPtrArray *parts)
{
  return parts->len == 3 && strchr (parts->pdata[1], ' ') == NULL &&
         is_among (also_surnames, parts->pdata[1], TRUE);
}

/* Whether the part at @index, next to the surnames, is one more: `Robles Paz y Soto`, `López Ponce
 * de León`. No given name starts with a particle. */
static gboolean
is_more_surname (const GPtrArray *parts, guint index, gboolean surnames_first)
{
  const char *part = parts->pdata[index];
  const char *led = surnames_first ? part : parts->pdata[index + 1];

  if (is_given (part, TRUE))
    return FALSE;
  return strchr (led, ' ') != NULL || is_surname (part) ||
         is_among ("Y", parts->pdata[surnames_first ? index - 1 : parts->len - 1], FALSE);
}

/* Most people have two surnames, but the middle of three parts may be a given name, and
 * `Ana María` has no surname at all. */
static guint
count_surnames (const GPtrArray *parts, gboolean surnames_first)
{
  guint count = 2;

  if (parts->len < 3)
    return parts->len == 2 &&
           !(is_given (parts->pdata[0], TRUE) && is_given (parts->pdata[1], TRUE));
  if (parts->len == 3 && !surnames_first && is_among ("Y", parts->pdata[2], FALSE))
    return 2;
  /* `Miguel Ángel` is a pair of given names, and `Miguel Citlali` or `Noa Santiago` hardly. */
  if (has_unclear_middle (parts)) {
    const char *given = parts->pdata[surnames_first ? 2 : 0];

    return is_given (given, TRUE) && (!is_feminine (given) || is_feminine (parts->pdata[1])) ? 1
                                                                                             : 2;
  }
  if (parts->len == 3 && is_given (parts->pdata[1], TRUE) &&
      !(surnames_first && g_ascii_strncasecmp (parts->pdata[1], "de", 2) == 0))
    return 1;
  while (count + 1 < parts->len &&
         is_more_surname (parts, surnames_first ? count : parts->len - 1 - count, surnames_first))
    count++;
  return count;
}

gboolean
adi_names_run_backwards (const char *full, gboolean surnames_first)
{
  g_autoptr (GPtrArray) parts = split_parts (full);
  int against = surnames_first ? weigh_order (full) : -weigh_order (full);

  /* `Yaretzi Guadalupe` is two given names, and `Yaretzi Cruz Santiago` ends in a surname. */
  return against > 1 || (against == 1 && parts->len > 2 && is_given (full, !surnames_first) &&
                         !is_among (also_surnames, full, !surnames_first));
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

/* What stands before the comma of `Ana Ruiz, Luis Gil` is hardly a pair of surnames. */
static gboolean
may_be_two_pupils (const char *name)
{
  return is_given (name, FALSE) && adi_cell_count_words (name) >= 4 &&
         adi_cell_count_words (strchr (name, ',')) > 1;
}

static Names
read_names (const AdiGrid *grid, guint first, guint column)
{
  Names names = { 0 };

  for (guint i = first; i < MIN (adi_grid_get_size (grid), ADI_MAX_ROSTER_PUPILS); i++) {
    g_autofree char *name = adi_names_clean (adi_grid_get (grid, i, column));

    if (name == NULL)
      continue;
    names.given += is_given (name, FALSE);
    names.order += weigh_order (name);
    if ((strchr (name, ',') == NULL ? strchr (name, ' ') != NULL : may_be_two_pupils (name)) &&
        names.unclear++ == 0)
      names.first_unclear = i;
  }
  return names;
}

static void
doubt_odd_names (AdiGrid *grid, AdiLayout *layout, guint column, gboolean surnames_first)
{
  for (guint i = layout->header + 1; i < MIN (adi_grid_get_size (grid), ADI_MAX_ROSTER_PUPILS);
       i++) {
    g_autofree char *name = adi_names_clean (adi_grid_get (grid, i, column));
    g_autoptr (GPtrArray) parts =
        name != NULL && strchr (name, ',') == NULL ? split_parts (name) : NULL;
    gboolean runs_backwards = parts != NULL && adi_names_run_backwards (name, surnames_first);

    layout->has_mixed_names |= runs_backwards;
    if (runs_backwards || (parts != NULL && has_unclear_middle (parts) &&
                           (surnames_first || !is_among (open_pairs, name, FALSE))))
      adi_grid_doubt (grid, ADI_DOUBT_NAME_ORDER, adi_grid_get_row (grid, i)->number, name);
  }
}

/* The names themselves overrule a heading, which is often not followed. */
static void
assign_full_name (AdiGrid *grid, AdiLayout *layout, guint column, AdiNameHeading heading)
{
  Names names = read_names (grid, layout->header + 1, column);
  gboolean is_evident = names.order != 0 && 2 * (guint) ABS (names.order) >= names.unclear;
  gboolean is_headed = heading >= ADI_NAME_HEADING_GIVEN_FIRST;
  gboolean surnames_first =
      is_headed && !is_evident ? heading == ADI_NAME_HEADING_SURNAMES_FIRST : names.order < 0;

  layout->roles[column] = surnames_first ? ADI_ROLE_SURNAMES_FIRST : ADI_ROLE_FULL_NAME;
  doubt_odd_names (grid, layout, column, surnames_first);
  if (names.unclear > 0 && !is_evident && !is_headed &&
      grid->doubts[ADI_DOUBT_NAME_ORDER].count == 0)
    adi_grid_doubt (grid, ADI_DOUBT_NAME_ORDER,
                    adi_grid_get_row (grid, names.first_unclear)->number,
                    adi_grid_get (grid, names.first_unclear, column));
}

static gboolean
judge_by_header (AdiGrid *grid, AdiLayout *layout, const AdiGridShape *shape)
{
  AdiNameHeading headings[ADI_MAX_COLUMNS];
  gboolean has_surname = FALSE;
  guint name = ADI_NO_COLUMN;

  for (guint i = 0; i < grid->width; i++) {
    headings[i] = adi_column_is_text (&shape->columns[i])
                      ? adi_headings_classify_name (adi_grid_get (grid, layout->header, i))
                      : ADI_NAME_HEADING_NONE;
    has_surname |= headings[i] == ADI_NAME_HEADING_SURNAME;
    if (headings[i] != ADI_NAME_HEADING_NONE && headings[i] != ADI_NAME_HEADING_SURNAME &&
        (name == ADI_NO_COLUMN ||
         (headings[i] == ADI_NAME_HEADING_NAME && headings[name] != ADI_NAME_HEADING_NAME)))
      name = i;
  }
  /* One heading may be merged over the columns of the surnames and the given name. */
  if (name == ADI_NO_COLUMN || (!has_surname && name + 1 < grid->width &&
                                *adi_grid_get (grid, layout->header, name + 1) == '\0' &&
                                adi_column_is_text (&shape->columns[name + 1]) &&
                                2 * shape->columns[name + 1].filled > shape->n_rows))
    return FALSE;
  if (!has_surname) {
    assign_full_name (grid, layout, name, headings[name]);
    return TRUE;
  }
  for (guint i = 0; i < grid->width; i++)
    if (headings[i] == ADI_NAME_HEADING_SURNAME)
      layout->roles[i] = ADI_ROLE_SURNAME;
    /* A second given name has the next column. */
    else if (i == name || (i == name + 1 && headings[i] == ADI_NAME_HEADING_NAME))
      layout->roles[i] = ADI_ROLE_GIVEN_NAME;
  return TRUE;
}

static gboolean
holds_names (const AdiGridShape *shape, guint column)
{
  const AdiColumnShape *names = &shape->columns[column];

  return adi_column_is_text (names) && 2 * names->filled >= shape->n_rows &&
         !adi_column_is_tags (names);
}

/* The names are the first run of columns of text, and the given one has most given names. */
static void
judge_by_shape (AdiGrid *grid, AdiLayout *layout, const AdiGridShape *shape)
{
  guint first = 0;
  guint end;
  guint given;
  guint most = 0;

  while (first < grid->width && !holds_names (shape, first))
    first++;
  if (first == grid->width)
    for (first = 0; first + 1 < grid->width && !adi_column_is_text (&shape->columns[first]);)
      first++;
  for (end = first + 1;
       end < MIN (grid->width, first + MAX_NAME_COLUMNS) && holds_names (shape, end);)
    end++;
  if (end == first + 1 ||
      adi_column_is_mostly (&shape->columns[first], shape->columns[first].phrases)) {
    assign_full_name (grid, layout, first, ADI_NAME_HEADING_NONE);
    return;
  }
  given = first;
  for (guint i = first; i < end; i++) {
    guint count = read_names (grid, layout->header + 1, i).given;

    layout->roles[i] = ADI_ROLE_SURNAME;
    if (count > most) {
      most = count;
      given = i;
    }
  }
  layout->roles[given] = ADI_ROLE_GIVEN_NAME;
  if (3 * most < shape->n_rows)
    adi_grid_doubt (grid, ADI_DOUBT_NAME_ORDER, adi_grid_get_row (grid, layout->header + 1)->number,
                    adi_grid_get (grid, layout->header + 1, given));
}

void
adi_columns_judge_names (AdiGrid *grid, AdiLayout *layout)
{
  AdiGridShape shape;

  adi_grid_shape_measure (&shape, grid, layout->header + 1);
  if (layout->header == ADI_NO_ROW || !judge_by_header (grid, layout, &shape))
    judge_by_shape (grid, layout, &shape);
}
