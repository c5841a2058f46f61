#include "deck.h"

#include "html.h"
#include "number.h"
#include "path-text.h"
#include "puzzle-line.h"
#include "walk-course.h"

/* Of each difficulty. A child who needs more meets them again. */
#define N_PUZZLES 8U
#define MAX_REDRAWS 20
/* Where slots can be filled in more ways, a wrong answer gets no proof. */
#define MAX_FILLINGS 216
#define PUZZLES_ON_SHEET 2

static GString *
draw (const AdiSlate *slate, AdiPhase phase)
{
  g_autoptr (AdiWalkBoard) board = adi_walk_board_new ();
  GString *html = g_string_new (NULL);

  board->phase = phase;
  adi_walk_board_lay_out (board, slate);
  adi_html_add_puzzle (html, board);
  return html;
}

static AdiSlate *
start_slate (const AdiPuzzle *puzzle)
{
  AdiSlate *slate = g_new (AdiSlate, 1);

  adi_slate_start (slate, puzzle);
  return slate;
}

/* What the owl says of @slate, over a board with no answer on it, since the script draws hers. */
static void
add_note (GString *json, const char *key, const AdiSlate *slate, char *text)
{
  g_autofree AdiSlate *blank = start_slate (&slate->puzzle);

  blank->proof = slate->proof;
  adi_json_open (json, key, '{');
  adi_json_take_html (json, "html", draw (blank, ADI_PHASE_ASK));
  adi_json_take_text (json, "text", text);
  adi_json_add_number (json, "wrong", slate->wrong);
  adi_json_add_number (json, "crossed", slate->crossed);
  adi_json_add_number (json, "circled", slate->circled);
  adi_json_close (json, '}');
}

static AdiSlateEvent
give_answer (AdiSlate *slate, const AdiAnswer *answer)
{
  AdiSlateEvent event = ADI_SLATE_CHANGED;

  for (guint i = 0; i < answer->count && event == ADI_SLATE_CHANGED; i++) {
    g_autofree char *choice = g_strdup_printf ("%u", answer->picks[i]);

    event = adi_slate_play (slate, "tap", choice);
  }
  return event == ADI_SLATE_CHANGED ? adi_slate_play (slate, "check", "") : event;
}

static void
add_proof (GString *json, const AdiPuzzle *puzzle, const AdiAnswer *answer, guint number)
{
  g_autofree AdiSlate *slate = start_slate (puzzle);
  g_autofree char *key = g_strdup_printf ("%u", number);

  if (give_answer (slate, answer) == ADI_SLATE_WRONG)
    add_note (json, key, slate, adi_text_proof (puzzle, &slate->proof));
}

/* A set is refuted by its first fault, so each choice has one proof. */
static void
add_proofs_of_set (GString *json, const AdiPuzzle *puzzle)
{
  for (guint fault = 0; fault < puzzle->n_choices; fault++) {
    AdiAnswer answer = { 0 };

    for (guint i = 0; i < puzzle->n_choices; i++)
      if (adi_answer_has (&puzzle->right, i) != (i == fault))
        answer.picks[answer.count++] = i;
    add_proof (json, puzzle, &answer, fault);
  }
}

/* An answer's number has its picks as digits, the lowest first. */
static void
add_proofs_of_picks (GString *json, const AdiPuzzle *puzzle)
{
  AdiAnswer answer = { .count = MAX (puzzle->n_slots, 1) };
  guint count = 1;

  for (guint i = 0; i < answer.count && count <= MAX_FILLINGS; i++)
    count *= puzzle->n_choices;
  for (guint number = 0; count <= MAX_FILLINGS && number < count; number++) {
    for (guint i = 0, rest = number; i < answer.count; i++, rest /= puzzle->n_choices)
      answer.picks[i] = rest % puzzle->n_choices;
    add_proof (json, puzzle, &answer, number);
  }
}

/* After these, a hint only points at the answer, which the script can do. */
static void
add_hints (GString *json, const AdiPuzzle *puzzle)
{
  g_autofree AdiSlate *slate = start_slate (puzzle);

  adi_json_open (json, "hints", '[');
  adi_slate_play (slate, "hint", "");
  add_note (json, NULL, slate, g_strdup (adi_text_stop_idea (puzzle->stop)));
  while (adi_slate_play (slate, "hint", "") == ADI_SLATE_DEDUCED)
    add_note (json, NULL, slate, adi_text_proof (puzzle, &slate->proof));
  adi_json_close (json, ']');
}

/* A search has too many courses to list, so the script gets a sample row for each verdict. */
static void
add_search (GString *json, const AdiPuzzle *puzzle)
{
  static const AdiVerdict verdicts[] = { ADI_VERDICT_TOO_LOW, ADI_VERDICT_TOO_HIGH,
                                         ADI_VERDICT_CORRECT };
  g_autofree char *guess = g_strdup_printf ("%d", puzzle->min + 1);

  adi_json_open (json, "search", '{');
  adi_json_add_number (json, "min", puzzle->min);
  adi_json_add_number (json, "max", puzzle->max);
  adi_json_add_number (json, "guesses", puzzle->guesses);
  adi_json_add_number (json, "dodges", puzzle->dodges);
  adi_json_open (json, "rows", '[');
  for (guint i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    g_autofree AdiSlate *slate = start_slate (puzzle);

    adi_puzzle_add_row (&slate->puzzle, ADI_ROW_NUMBER, guess, verdicts[i]);
    adi_json_take_html (json, NULL, draw (slate, ADI_PHASE_ASK));
  }
  adi_json_close (json, ']');
  adi_json_close (json, '}');
}

static void
add_question (GString *json, const AdiSlate *slate)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  g_autoptr (AdiWalkBoard) board = adi_walk_board_new ();

  adi_walk_board_lay_out (board, slate);
  adi_json_add_text (json, "aloud", board->aloud);
  adi_json_take_html (json, "html", draw (slate, ADI_PHASE_ASK));
  adi_json_add_number (json, "oneTap", adi_slate_takes_one_tap (slate));
  adi_json_add_number (json, "slots", adi_slate_takes_one_tap (slate) ? 0 : puzzle->n_slots);
  adi_json_add_number (json, "reuse", puzzle->reuse);
  adi_json_add_number (json, "crosses", adi_puzzle_crosses_out (puzzle));
  adi_json_add_number (json, "notebook", puzzle->deduce != NULL);
  adi_json_open (json, "choices", '[');
  for (guint i = 0; i < puzzle->n_choices; i++)
    adi_json_add_text (json, NULL, puzzle->choices[i]);
  adi_json_close (json, ']');
  adi_json_open (json, "right", '[');
  for (guint i = 0; i < puzzle->right.count; i++)
    adi_json_add_number (json, NULL, puzzle->right.picks[i]);
  adi_json_close (json, ']');
}

static void
add_puzzle (GString *json, const AdiPuzzle *puzzle)
{
  g_autofree AdiSlate *slate = start_slate (puzzle);

  adi_json_open (json, NULL, '{');
  add_question (json, slate);
  add_hints (json, puzzle);
  if (puzzle->advance != NULL) {
    add_search (json, puzzle);
  } else {
    give_answer (slate, &puzzle->right);
    adi_json_take_html (json, "solved", draw (slate, ADI_PHASE_SOLVED));
    adi_json_open (json, "proofs", '{');
    if (puzzle->form == ADI_FORM_ONE || puzzle->n_slots > 0)
      add_proofs_of_picks (json, puzzle);
    else
      add_proofs_of_set (json, puzzle);
    adi_json_close (json, '}');
  }
  adi_json_close (json, '}');
}

/* One that is not among @seen, if the stop has so many. */
static AdiPuzzle *
deal_fresh (const AdiStop *stop, guint difficulty, GRand *rand, GHashTable *seen)
{
  for (guint draws = 1;; draws++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (stop, difficulty, rand);
    const char *word = puzzle->rows[0].word;

    if (g_hash_table_add (seen, word != NULL ? g_strdup (word) : adi_puzzle_format (puzzle)) ||
        draws == MAX_REDRAWS)
      return g_steal_pointer (&puzzle);
  }
}

static void
add_ladder (GString *json, const AdiStop *stop)
{
  adi_json_open (json, "ladder", '[');
  for (guint step = 0; step < ADI_TOP_STEP; step++) {
    AdiIdea up = { .step = step }, down = up;

    adi_json_open (json, NULL, '{');
    adi_json_add_number (json, "difficulty", adi_mastery_get_difficulty (&up));
    adi_mastery_add (&up, stop, &(AdiFact){ .kind = ADI_FACT_SOLVED });
    adi_mastery_add (&down, stop, &(AdiFact){ .kind = ADI_FACT_MISSED });
    adi_json_add_number (json, "up", up.step);
    adi_json_add_number (json, "down", down.step);
    adi_json_close (json, '}');
  }
  adi_json_close (json, ']');
}

/* A search needs somebody to answer each guess, so on paper only its idea is left. */
static void
add_to_sheet (GString *sheet, const AdiPuzzle *puzzle, const char *idea)
{
  g_autofree AdiSlate *slate = start_slate (puzzle);
  g_autoptr (GString) html = draw (slate, ADI_PHASE_ASK);

  if (idea == NULL && puzzle->advance != NULL)
    return;
  g_string_append (sheet, "<li class=\"card\">");
  adi_html_take (sheet, "<p class=\"message hint\">", g_strdup (idea), "</p>");
  g_string_append_printf (sheet, "%s</li>", puzzle->advance == NULL ? html->str : "");
}

/* The same task always has the same puzzles, so a file that is saved again goes on from the first.
 */
void
adi_home_deck_add_stop (AdiHomeDeck *deck, const AdiStop *stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) deck->task->id ^ g_str_hash (stop->id));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (AdiPuzzle) example = adi_puzzle_new_example (stop);
  g_autofree AdiSlate *slate = start_slate (example);
  g_autofree char *sticker = adi_map_get_sticker (stop);
  g_autofree char *landmark = adi_map_get_landmark (stop);
  GString *json = deck->json;

  adi_slate_demonstrate (slate);
  adi_json_open (json, NULL, '{');
  adi_json_add_text (json, "game", stop->game->id);
  adi_json_add_text (json, "title", adi_text_stop_title (stop));
  adi_json_add_text (json, "idea", adi_text_stop_idea (stop));
  adi_json_take_text (json, "sticker", g_strdup_printf ("/art/%s.svg", sticker));
  adi_json_take_text (json, "landmark", g_strdup_printf ("/art/%s.svg", landmark));
  adi_json_take_html (json, "example", draw (slate, ADI_PHASE_SHOW));
  add_ladder (json, stop);
  adi_json_open (json, "puzzles", '[');
  for (guint difficulty = 0; difficulty < ADI_N_DIFFICULTIES; difficulty++) {
    adi_json_open (json, NULL, '[');
    for (guint i = 0; i < N_PUZZLES; i++) {
      g_autoptr (AdiPuzzle) puzzle = deal_fresh (stop, difficulty, rand, seen);

      add_puzzle (json, puzzle);
      if (i == N_PUZZLES - 1 && difficulty < PUZZLES_ON_SHEET)
        add_to_sheet (deck->sheet, puzzle, difficulty == 0 ? adi_text_stop_idea (stop) : NULL);
    }
    adi_json_close (json, ']');
  }
  adi_json_close (json, ']');
  adi_json_close (json, '}');
}
