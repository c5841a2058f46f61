#pragma once

#include "booklet.h"
#include "game.h"
#include "puzzle.h"
#include "word-list.h"

#define ADI_MAX_SHEET_VERSIONS 6

typedef struct _AdiSheetKind AdiSheetKind;

typedef struct {
  const AdiSheetKind *kind;
  AdiLevel level;
  guint n_versions;
  gboolean with_key;
  guint32 seed;
  /* For a kind that takes a list. */
  AdiWordList *words;
  char *list_title;
  char *rule;     /* Optional: what a lesson teaches. */
  guint64 *spots; /* Optional: the characters to hide in each word. */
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

const AdiSheetKind *adi_game_get_sheet (const AdiGame *game);

/* An AdiComposeFunc for an AdiSheetPlan: each version, and then one key for them all. */
void adi_worksheet_compose (AdiBooklet *booklet, gconstpointer data);

/* For the sheets. It takes @answer and @data. */
void adi_exercises_add (GPtrArray *exercises, char *answer, gpointer data);

/* Adds an AdiPuzzle from the stop with @stop_id that is not on the sheet yet. */
void adi_exercises_add_puzzle (GPtrArray *exercises, const char *stop_id, guint difficulty,
                               GRand *rand);

/* «1 toro y 2 vacas», «demasiado alto». */
char *adi_puzzle_word_reply (const AdiPuzzle *puzzle, guint row);

/* Draws the exercise's number in a ring at the top left, and returns the room that it takes. */
double adi_exercise_draw_number (cairo_t *cr, const AdiExercise *exercise);
