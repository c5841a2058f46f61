#pragma once

#include "pen.h"
#include "word-list.h"

typedef struct _AdiSheetKind AdiSheetKind;

typedef struct {
  const AdiSheetKind *kind;
  AdiLevel level;
  guint n_versions;
  gboolean with_key;
  guint32 seed;
  /* For a kind that takes a list. */
  AdiWordList *words;
  const char *list_title;
} AdiSheetPlan;

/* One numbered exercise of a sheet. */
typedef struct {
  guint number;
  char *answer;  /* Pango markup, for the key. */
  gpointer data; /* The kind's own, for g_free(). */
} AdiExercise;

/* The sheet of one game. Each ID-sheet.c fills one in. Its strings are still to be translated. */
struct _AdiSheetKind {
  const char *title;
  const char *instructions;
  gboolean takes_list;
  gboolean framed;
  guint key_columns;
  /* Calls adi_exercises_add() for each exercise of one version. */
  void (*make) (const AdiSheetPlan *plan, GRand *rand, GPtrArray *exercises);
  /* Draws an AdiExercise, as an AdiBlockFunc does. */
  double (*draw) (cairo_t *cr, double width, gconstpointer exercise);
};

/* Takes @answer and @data. */
static inline void
adi_exercises_add (GPtrArray *exercises, char *answer, gpointer data)
{
  AdiExercise *exercise = g_new (AdiExercise, 1);

  *exercise = (AdiExercise){ exercises->len + 1, answer, data };
  g_ptr_array_add (exercises, exercise);
}
