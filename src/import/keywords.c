#include "keywords.h"

#include "cell.h"
#include "letters.h"

#include <string.h>

#define MAX_HEADING_WORDS 6

gboolean
adi_keywords_has (const char *keywords, const char *folded)
{
  gsize length = strlen (folded);

  for (const char *p = keywords; length > 0 && (p = strstr (p, folded)) != NULL; p++)
    if ((p == keywords || p[-1] == ' ') && (p[length] == ' ' || p[length] == '\0'))
      return TRUE;
  return FALSE;
}

GStrv
adi_keywords_split (const char *text, guint limit)
{
  GPtrArray *words = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *p = text; words->len < limit; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    int index = adi_letter_index (c);

    if (index >= 0) {
      g_string_append (word, adi_letter_get_text (index));
    } else if (word->len > 0 && !g_unichar_ismark (c)) {
      g_ptr_array_add (words, g_strdup (word->str));
      g_string_truncate (word, 0);
    }
    if (c == '\0')
      break;
  }
  return (GStrv) g_ptr_array_free (words, FALSE);
}

static const char *const headings[ADI_N_HEADINGS] = {
  [ADI_HEADING_UNKNOWN] = "",
  [ADI_HEADING_WORD] =
      "PALABRA PALABRAS TERMINO TERMINOS WORD WORDS TERM TERMS PALAVRA PARAULA MOT WORT",
  [ADI_HEADING_CLUE] =
      "PISTA PISTAS DEFINICION DEFINICIONES ADIVINANZA SIGNIFICADO SIGNIFICADOS DESCRIPCION "
      "TRADUCCION CLUE CLUES DEFINITION DEFINITIONS HINT HINTS MEANING DESCRIPTION TRANSLATION "
      "TRADUCAO TRADUCTION BEDEUTUNG",
  [ADI_HEADING_LEVEL] = "NIVEL DIFICULTAD LEVEL DIFFICULTY",
  [ADI_HEADING_PICTURE] = "DIBUJO IMAGEN EMOJI ICONO PICTURE IMAGE ICON",
  [ADI_HEADING_LIKE_WORD] =
      "VOCABULARIO VOCABLO CONCEPTO RESPUESTA SOLUCION ANVERSO FRENTE VERBO INFINITIVO SUSTANTIVO "
      "ADJETIVO EXPRESION LEMA VOCABULARY VOCAB ANSWER SOLUTION FRONT VERB INFINITIVE NOUN "
      "ADJECTIVE EXPRESSION LEMMA HEADWORD CONCEPT SOURCE PAIS COUNTRY SINGULAR MASCULINO",
  [ADI_HEADING_LIKE_CLUE] =
      "PREGUNTA EXPLICACION EJEMPLO FRASE ORACION REVERSO DORSO AYUDA ENUNCIADO ACERTIJO SINONIMO "
      "QUESTION EXPLANATION EXAMPLE PHRASE SENTENCE BACK GLOSS RIDDLE PROMPT TARGET DEF CAPITAL "
      "ANTONIMO CONTRARIO FEMENINO",
  [ADI_HEADING_LANGUAGE] =
      "ESPAÑOL ESPANOL CASTELLANO INGLES FRANCES ALEMAN PORTUGUES ITALIANO CATALAN EUSKERA GALLEGO "
      "QUECHUA GUARANI NAHUATL SPANISH ENGLISH FRENCH GERMAN PORTUGUESE ITALIAN FRANCAIS ESPAGNOL "
      "DEUTSCH SPANISCH ESPANHOL ES EN ESP ENG SPA",
  [ADI_HEADING_OTHER] =
      "ID N NO NRO NUM NUMERO ORDEN CODIGO TEMA CATEGORIA TIPO CLASE UNIDAD CAPITULO LECCION "
      "SEMANA PUNTOS PUNTAJE ACIERTOS ERRORES FALLOS VECES SCORE POINTS "
      "CURSO GRADO GRUPO FECHA LETRA SILABAS GENERO PLURAL NOTA NOTAS OBSERVACIONES ETIQUETAS "
      "AUDIO SONIDO PRONUNCIACION FRECUENCIA PAGINA NUMBER INDEX RANK CODE TOPIC THEME CATEGORY "
      "TYPE POS PART UNIT CHAPTER LESSON WEEK GRADE GROUP DATE LETTER GENDER NOTE NOTES TAG TAGS "
      "SOUND PRONUNCIATION IPA FREQUENCY COUNT PAGE URL",
};

static AdiHeading
find_heading (const char *folded)
{
  for (AdiHeading i = ADI_HEADING_WORD; i < ADI_N_HEADINGS; i++)
    if (adi_keywords_has (headings[i], folded))
      return i;
  return ADI_HEADING_UNKNOWN;
}

/* `Word in a sentence` and `Word meaning` head no words, though `Palabra o frase` does. */
static AdiHeading
find_later_heading (const char *cell, GStrv words, guint count)
{
  AdiHeading first = find_heading (words[0]);
  const char *last = words[count - 1];
  AdiHeading heading = adi_keywords_has ("CONTEXT CONTEXTO USE USO USAGE", last)
                           ? ADI_HEADING_LIKE_CLUE
                           : find_heading (last);
  gboolean is_in = FALSE;

  for (guint i = 1; i + 1 < count; i++)
    is_in |= adi_keywords_has ("IN EN", words[i]);
  if (is_in && heading == ADI_HEADING_LIKE_CLUE &&
      (first == ADI_HEADING_WORD || first == ADI_HEADING_LIKE_WORD ||
       adi_keywords_has ("USE USED USO USA USALA THE LA", words[0])))
    return heading;
  if (count != 2 || !adi_keywords_has ("WORD TERM", words[0]) || strpbrk (cell, "/,-") != NULL)
    return ADI_HEADING_UNKNOWN;
  if (adi_keywords_has ("CLASS FAMILY FORM ORIGIN", last))
    return ADI_HEADING_OTHER;
  return heading == ADI_HEADING_CLUE || heading == ADI_HEADING_LIKE_CLUE ? heading
                                                                         : ADI_HEADING_UNKNOWN;
}

AdiHeading
adi_headings_classify (const char *cell, gboolean *is_exact)
{
  g_auto (GStrv) words = adi_keywords_split (cell, MAX_HEADING_WORDS + 1);
  guint count = g_strv_length (words);
  AdiHeading heading;

  if (is_exact != NULL)
    *is_exact = count == 1 && strpbrk (cell, "0123456789") == NULL;
  if (count == 0 || count > MAX_HEADING_WORDS)
    return g_str_equal (cell, "#") ? ADI_HEADING_OTHER : ADI_HEADING_UNKNOWN;
  heading = find_later_heading (cell, words, count);
  if (heading != ADI_HEADING_UNKNOWN)
    return heading;
  heading = find_heading (words[0]);
  /* `Spanish word` and `word_id` say what they are last, and `en casa` is no language. */
  if (count == 2 && (heading == ADI_HEADING_UNKNOWN || heading == ADI_HEADING_LANGUAGE)) {
    AdiHeading last = find_heading (words[1]);

    if (last != ADI_HEADING_UNKNOWN &&
        (heading == ADI_HEADING_LANGUAGE || last <= ADI_HEADING_CLUE))
      return last;
  }
  /* A form asks for what its column holds: `Escribe una palabra`. */
  if (count > 2 && adi_keywords_has ("ESCRIBE ESCRIBA WRITE ENTER", words[0]))
    return find_heading (words[count - 1]);
  if (count == 2 && adi_keywords_has ("ID TYPE COUNT LENGTH", words[1]))
    return ADI_HEADING_OTHER;
  return count > 1 && strlen (words[0]) == 2 ? ADI_HEADING_UNKNOWN : heading;
}

AdiNameHeading
adi_headings_classify_name (const char *cell)
{
  static const char names[] = "NOMBRE NOMBRES NAME NAMES FIRSTNAME FORENAME NOM NOME";
  static const char surnames[] =
      "APELLIDO APELLIDOS SURNAME SURNAMES LAST LASTNAME FAMILY PATERNO MATERNO COGNOMS SOBRENOME";
  static const char pupils[] = "ALUMNO ALUMNA ALUMNOS ALUMNAS ALUMNADO ESTUDIANTE ESTUDIANTES NIÑO "
                               "NIÑA NIÑOS NOMINA STUDENT STUDENTS PUPIL PUPILS COMPLETO FULL";
  static const char fillers[] =
      "Y E I AND DE DEL LA LOS EL O A S AS ER N NO NRO PILA PRIMER SEGUNDO "
      "AP FIRST GIVEN MIDDLE LISTA COMPLETOS";
  g_auto (GStrv) words = adi_keywords_split (cell, 2 * MAX_HEADING_WORDS);
  int name = -1;
  int surname = -1;
  gboolean has_pupil = FALSE;

  for (int i = 0; words[i] != NULL; i++)
    if (adi_keywords_has (surnames, words[i]))
      surname = i;
    /* The `name` of `last name` belongs to it. */
    else if (adi_keywords_has (names, words[i]) || g_str_equal (words[i], "FIRST"))
      name = i > 0 && adi_keywords_has ("LAST FAMILY", words[i - 1]) && *words[i] == 'N' ? name : i;
    else if (adi_keywords_has (pupils, words[i]))
      has_pupil = TRUE;
    else if (!adi_keywords_has (fillers, words[i]))
      return ADI_NAME_HEADING_NONE;
  if (name >= 0 && surname >= 0)
    return name < surname ? ADI_NAME_HEADING_GIVEN_FIRST : ADI_NAME_HEADING_SURNAMES_FIRST;
  if (surname >= 0)
    return ADI_NAME_HEADING_SURNAME;
  if (name >= 0)
    return ADI_NAME_HEADING_NAME;
  return has_pupil ? ADI_NAME_HEADING_PUPIL : ADI_NAME_HEADING_NONE;
}

gboolean
adi_headings_are_certain (char *const *cells, guint width, gboolean is_roster)
{
  gboolean found[ADI_N_HEADINGS] = { FALSE };

  for (guint i = 0; i < width; i++) {
    const char *cell = cells[i] != NULL ? cells[i] : "";
    gboolean is_exact;
    AdiHeading heading = adi_headings_classify (cell, &is_exact);

    /* `Apellidos, nombre` is one heading, above names that have a comma too. */
    if (is_roster && adi_headings_classify_name (cell) != ADI_NAME_HEADING_NONE)
      return width > 2 || cells[1] == NULL || *cells[1] != ' ';
    found[heading] |= is_exact;
  }
  return !is_roster && found[ADI_HEADING_WORD] &&
         (found[ADI_HEADING_CLUE] || found[ADI_HEADING_LEVEL]);
}

const char *
adi_headings_skip_label (const char *line, AdiHeading heading)
{
  const char *colon = strchr (line, ':');
  g_autofree char *label = colon != NULL ? g_strndup (line, colon - line) : NULL;

  if (label == NULL || adi_cell_count_words (label) > 2 ||
      adi_headings_classify (label, NULL) != heading)
    return line;
  return colon + 1 + strspn (colon + 1, " \t");
}

gboolean
adi_keywords_is_paperwork (const char *text)
{
  static const char openings[] =
      "PALABRAS VOCABULARIO LISTA LISTADO GLOSARIO DICTADO ORTOGRAFIA REPASO TAREA DEBERES FICHA "
      "ACTIVIDAD EJERCICIO INSTRUCCIONES SEMANA TEMA UNIDAD LECCION BLOQUE CAPITULO TRIMESTRE "
      "PAGINA PAG NOMBRE FECHA CURSO GRADO GRUPO SECCION TURNO CICLO AREA ASIGNATURA MATERIA "
      "LENGUA ESCUELA COLEGIO CEIP INSTITUCION DOCENTE MAESTRA MAESTRO PROFESOR PROFESORA PROFE "
      "PROF TUTOR TUTORA DIRECTOR DIRECTORA MISS SEÑO ALUMNO ALUMNOS FIRMA TOTAL NOTA "
      "OBSERVACIONES FUENTE HOLA BUENAS BUENOS ESTIMADOS ESTIMADAS QUERIDAS QUERIDOS GRACIAS "
      "SALUDOS ATENTAMENTE ENVIADO PRIMERO SEGUNDO TERCERO CUARTO QUINTO SEXTO WORDS VOCABULARY "
      "LIST SPELLING WEEK UNIT LESSON CHAPTER PAGE NAME DATE CLASS GRADE TEACHER HOMEWORK "
      "VARONES MUJERES HOMBRES NIÑOS NIÑAS SIGNATURE SOURCE DEAR HELLO THANKS SENT";
  g_auto (GStrv) words = adi_keywords_split (text, 1);

  return words[0] != NULL && adi_keywords_has (openings, words[0]);
}

gboolean
adi_keywords_speaks_of_words (const char *text)
{
  g_auto (GStrv) words = adi_keywords_split (text, MAX_HEADING_WORDS);

  for (guint i = 0; words[i] != NULL; i++)
    if (adi_keywords_has ("PALABRAS VOCABULARIO DICTADO WORDS VOCABULARY SPELLING", words[i]))
      return TRUE;
  return FALSE;
}

gboolean
adi_keywords_parse_level (const char *cell, AdiLevel *level)
{
  static const char *const names[ADI_N_LEVELS] = {
    "FACIL EASY BAJO BAJA BASICO",
    "NORMAL MEDIO MEDIA MEDIUM INTERMEDIO",
    "DIFICIL HARD ALTO ALTA AVANZADO DIFFICULT",
  };
  g_autofree char *folded = adi_letters_fold (cell);

  for (AdiLevel i = 0; i < ADI_N_LEVELS; i++)
    if (adi_keywords_has (names[i], folded)) {
      if (level != NULL)
        *level = i;
      return TRUE;
    }
  return FALSE;
}
