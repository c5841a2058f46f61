#include "worksheet.h"

#include "emoji.h"
#include "game-text.h"
#include "puzzle-line.h"

#include <glib/gi18n.h>

#define COLUMNS 2
#define DATE_WIDTH 150
#define RING_SIZE 20
/* A stop with few puzzles may have to repeat one. */
#define MAX_TRIES 20

ADI_GAME_TABLE (AdiSheetKind, sheet)

/* The answers of one version. */
typedef struct {
  const char *version;
  const GPtrArray *exercises;
  guint columns;
} Key;

void
adi_exercises_add (GPtrArray *exercises, char *answer, gpointer data)
{
  AdiExercise *exercise = g_new (AdiExercise, 1);

  *exercise = (AdiExercise){ exercises->len + 1, answer, data };
  g_ptr_array_add (exercises, exercise);
}

static void
free_exercise (gpointer data)
{
  AdiExercise *exercise = data;

  g_free (exercise->answer);
  g_free (exercise->data);
  g_free (exercise);
}

static gboolean
has_puzzle (const GPtrArray *exercises, const AdiPuzzle *puzzle)
{
  g_autofree char *line = adi_puzzle_format (puzzle);

  for (guint i = 0; i < exercises->len; i++) {
    g_autofree char *other = adi_puzzle_format (((AdiExercise *) exercises->pdata[i])->data);

    if (g_str_equal (line, other))
      return TRUE;
  }
  return FALSE;
}

void
adi_exercises_add_puzzle (GPtrArray *exercises, const char *stop_id, guint difficulty, GRand *rand)
{
  const AdiStop *stop = adi_stop_find (stop_id);
  AdiPuzzle *puzzle = adi_puzzle_new (stop, difficulty, rand);
  g_autofree char *answer = NULL;

  for (guint i = 0; i < MAX_TRIES && has_puzzle (exercises, puzzle); i++) {
    g_free (puzzle);
    puzzle = adi_puzzle_new (stop, difficulty, rand);
  }
  answer = adi_puzzle_format_answer (puzzle);
  adi_exercises_add (exercises, g_markup_printf_escaped ("<b>%s</b>", answer), puzzle);
}

char *
adi_puzzle_word_reply (const AdiPuzzle *puzzle, guint row)
{
  return adi_game_get_text (puzzle->stop->game)
      ->reply (puzzle->rows[row].text, puzzle->rows[row].reply);
}

double
adi_exercise_draw_number (cairo_t *cr, const AdiExercise *exercise)
{
  cairo_rectangle_t ring = { 0, 0, RING_SIZE, RING_SIZE };
  g_autofree char *number = g_strdup_printf ("%u", exercise->number);

  adi_pen_frame (cr, &ring, RING_SIZE / 2.0, 1.2);
  adi_pen_centre (cr, &ring, ADI_LETTERING (.size = 11, .bold = TRUE), number);
  return RING_SIZE + 8;
}

/* A version stays the same however many others are asked for. */
static GPtrArray *
make_version (const AdiSheetPlan *plan, guint version)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ plan->seed, version }, 2);
  GPtrArray *exercises = g_ptr_array_new_with_free_func (free_exercise);

  plan->kind->make (plan, rand, exercises);
  return exercises;
}

static char *
name_version (const AdiSheetPlan *plan, guint version)
{
  /* Translators: %c is a letter, from A. Neighbours get different versions of a worksheet. */
  return plan->n_versions > 1 ? g_strdup_printf (_ ("Version %c"), 'A' + (int) version) : NULL;
}

static double
draw_name_line (cairo_t *cr, double width, gconstpointer data)
{
  const AdiLettering *label = ADI_LETTERING (.size = 11);
  double height = 8 + adi_pen_write (cr, 0, 8, width, label, C_ ("on a worksheet", "Name:"));

  adi_pen_write (cr, width - DATE_WIDTH, 8, DATE_WIDTH, label, C_ ("on a worksheet", "Date:"));
  adi_pen_rule (cr, 0, height, width - DATE_WIDTH - 12, 0.6);
  adi_pen_rule (cr, width - DATE_WIDTH, height, DATE_WIDTH, 0.6);
  return height + 2;
}

static double
draw_key (cairo_t *cr, double width, gconstpointer data)
{
  const Key *key = data;
  double column = width / key->columns;
  double y = 8, bottom;

  if (key->version != NULL)
    y += adi_pen_write (cr, 0, y, width, ADI_LETTERING (.size = 13, .bold = TRUE), key->version);
  adi_pen_rule (cr, 0, y + 2, width, 0.6);
  bottom = y += 6;
  for (guint i = 0; i < key->exercises->len; i++) {
    const AdiExercise *exercise = key->exercises->pdata[i];
    g_autofree char *line = g_strdup_printf ("%u.\u00A0%s", exercise->number, exercise->answer);
    double height;

    if (i % key->columns == 0)
      y = bottom;
    height = adi_pen_write (cr, i % key->columns * column, y, column - 6,
                            ADI_LETTERING (.size = 11, .markup = TRUE), line);
    bottom = MAX (bottom, y + height + 1);
  }
  return bottom;
}

void
adi_worksheet_compose (AdiBooklet *booklet, gconstpointer data)
{
  const AdiSheetPlan *plan = data;
  const AdiSheetKind *kind = plan->kind;
  g_autoptr (GPtrArray) versions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree char *title = kind->takes_list
                               ? g_strdup_printf ("%s: %s", _ (kind->title), plan->list_title)
                               : g_strdup (_ (kind->title));

  booklet->footer = kind->takes_list ? "Adivina · " ADI_EMOJI_CREDIT : booklet->footer;
  for (guint i = 0; i < plan->n_versions; i++) {
    g_autofree char *version = name_version (plan, i);

    g_ptr_array_add (versions, make_version (plan, i));
    adi_booklet_start (booklet, title, version);
    adi_booklet_add (booklet, draw_name_line, NULL);
    if (plan->rule != NULL)
      adi_booklet_add_text (booklet, ADI_LETTERING (.size = 12, .bold = TRUE), plan->rule);
    adi_booklet_add_text (booklet, ADI_LETTERING (.size = 12), _ (kind->instructions));
    adi_booklet_add_grid (booklet, kind->draw, versions->pdata[i], COLUMNS, kind->framed);
  }
  if (!plan->with_key)
    return;
  adi_booklet_start (booklet, title, _ ("Answer key"));
  for (guint i = 0; i < plan->n_versions; i++) {
    g_autofree char *version = name_version (plan, i);

    adi_booklet_add (booklet, draw_key, &(Key){ version, versions->pdata[i], kind->key_columns });
  }
}
