#include "headings.h"

#include "letters.h"

static gboolean
is_among (const char *cell, const char *const *names)
{
  g_autofree char *folded = adi_letters_fold (cell);

  return g_strv_contains (names, folded);
}

static guint
find_column (const AdiRow *row, const char *const *names, guint taken)
{
  for (guint i = 0; i < row->width; i++)
    if (i != taken && is_among (adi_row_get (row, i), names))
      return i;
  return ADI_NO_COLUMN;
}

AdiColumns
adi_headings_find (const AdiRow *row)
{
  static const char *const word[] = {
    "PALABRA", "PALABRAS", "TERMINO", "WORD", "WORDS", "TERM", NULL,
  };
  static const char *const clue[] = {
    "PISTA",       "PISTAS",      "DEFINICION", "DEFINICIONES", "ADIVINANZA",  "SIGNIFICADO",
    "DESCRIPCION", "CLUE",        "CLUES",      "DEFINITION",   "DEFINITIONS", "HINT",
    "MEANING",     "DESCRIPTION", "TRADUCCION", "TRANSLATION",  NULL,
  };
  static const char *const level[] = { "NIVEL", "DIFICULTAD", "LEVEL", "DIFFICULTY", NULL };

  return (AdiColumns){ find_column (row, word, ADI_NO_COLUMN),
                       find_column (row, clue, ADI_NO_COLUMN),
                       find_column (row, level, ADI_NO_COLUMN) };
}

AdiColumns
adi_headings_find_loosely (const AdiRow *row)
{
  static const char *const word[] = {
    "VOCABULARIO", "VOCABLO", "CONCEPTO", "RESPUESTA", "ANSWER", "ESPAÑOL", "INGLES", NULL,
  };
  static const char *const clue[] = {
    "PREGUNTA", "EXPLICACION", "EJEMPLO", "FRASE", "QUESTION", "ESPAÑOL", "INGLES", NULL,
  };
  g_auto (AdiRow) first_words = { 0 };
  AdiColumns strict = adi_headings_find (row);
  AdiColumns found;

  for (guint i = 0; i < row->width; i++) {
    const char *cell = adi_row_get (row, i) + strspn (adi_row_get (row, i), " ");

    adi_row_set (&first_words, i, cell, strcspn (cell, " "));
  }
  found = adi_headings_find (&first_words);
  if (strict.word != ADI_NO_COLUMN)
    found.word = strict.word;
  if (found.word == ADI_NO_COLUMN)
    found.word = find_column (row, word, found.clue);
  if (found.clue == ADI_NO_COLUMN)
    found.clue = find_column (row, clue, found.word);
  return found.word != ADI_NO_COLUMN && found.clue != ADI_NO_COLUMN ? found : strict;
}

gboolean
adi_headings_are_certain (AdiColumns columns)
{
  return columns.word != ADI_NO_COLUMN &&
         (columns.clue != ADI_NO_COLUMN || columns.level != ADI_NO_COLUMN);
}

AdiLevel
adi_headings_parse_level (const char *cell)
{
  if (is_among (cell, (const char *[]){ "FACIL", "EASY", NULL }))
    return ADI_LEVEL_EASY;
  if (is_among (cell, (const char *[]){ "DIFICIL", "HARD", NULL }))
    return ADI_LEVEL_HARD;
  return ADI_LEVEL_NORMAL;
}
