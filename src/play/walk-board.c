#include "walk-board.h"

#include "bulls.h"
#include "game-text.h"
#include "number-path.h"
#include "path-text.h"

#include <glib/gi18n.h>

#define SIGN_BULL "bull"
#define SIGN_COW "cow"
#define SIGN_NONE "controls/none"

typedef struct {
  AdiWalkBoard *board;
  const AdiSlate *slate;
  const AdiPuzzle *puzzle;
  guint next_slot;
} Layout;

static const char *
name_state (AdiPieceState state)
{
  switch (state) {
  case ADI_STATE_PICKED:
    return C_ ("a piece", "chosen");
  case ADI_STATE_CROSSED:
    return C_ ("a piece", "ruled out");
  case ADI_STATE_RIGHT:
    return C_ ("a piece", "right");
  case ADI_STATE_WRONG:
    return C_ ("a piece", "wrong");
  default:
    return NULL;
  }
}

/* Adds @detail, unless it is NULL, to a name. */
static void
qualify (char **name, const char *detail)
{
  char *longer = *name == NULL ? g_strdup (detail) : g_strjoin (", ", *name, detail, NULL);

  g_free (*name);
  *name = longer;
}

static AdiPiece *
add_piece (const Layout *layout, GPtrArray *pieces, AdiLook look, const char *text)
{
  g_autofree char *capitals = g_utf8_strup (text, -1);
  AdiPiece *piece = adi_pieces_add (pieces, look, capitals);

  if (layout->puzzle->pictures && g_ascii_isdigit (*text) && text[1] == '\0') {
    piece->picture = adi_text_digit_picture (*text);
    piece->name = g_strdup (adi_text_digit_picture_name (*text));
  } else if (g_str_equal (text, ADI_NO_LETTER)) {
    piece->name = g_strdup (_ ("no letter"));
  } else {
    piece->name = g_strdup (*text != '\0' ? capitals : C_ ("in a word or code", "gap"));
  }
  return piece;
}

static void
set_state (AdiPiece *piece, AdiPieceState state)
{
  piece->state = state;
  qualify (&piece->name, name_state (state));
}

static char *
describe_reply (const Layout *layout, AdiReply reply)
{
  return adi_text_reply (&(AdiView){ .game = layout->puzzle->stop->game }, "", reply);
}

static void
set_animals (const char **signs, AdiReply reply)
{
  guint bulls = adi_reply_get_bulls (reply);

  signs[0] = SIGN_NONE;
  for (guint i = 0; i < bulls + adi_reply_get_cows (reply); i++)
    signs[i] = i < bulls ? SIGN_BULL : SIGN_COW;
}

static AdiPieceState
get_notebook_state (const AdiSlate *slate, char digit)
{
  if (slate->puzzle.deduce == NULL)
    return ADI_STATE_PLAIN;
  if (slate->crossed >> (digit - '0') & 1)
    return ADI_STATE_CROSSED;
  return slate->circled >> (digit - '0') & 1 ? ADI_STATE_PICKED : ADI_STATE_PLAIN;
}

static AdiPieceState
get_choice_state (const AdiSlate *slate, guint choice)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  gboolean crosses = adi_puzzle_crosses_out (puzzle);

  if (puzzle->n_slots > 0)
    return adi_slate_can_tap (slate, choice) ? get_notebook_state (slate, *puzzle->choices[choice])
                                             : ADI_STATE_SPENT;
  if (slate->wrong >> choice & 1)
    return ADI_STATE_WRONG;
  if (slate->picked >> choice & 1)
    return crosses ? ADI_STATE_CROSSED : slate->solved ? ADI_STATE_RIGHT : ADI_STATE_PICKED;
  return adi_slate_is_closed (slate, choice) ? ADI_STATE_CROSSED : ADI_STATE_PLAIN;
}

/* The same puzzle always hides the same animal. */
static const char *
find_hider (const AdiPuzzle *puzzle)
{
  return adi_avatar_get_art (g_str_hash (puzzle->rows[0].text) % ADI_N_AVATARS);
}

static AdiAct
make_act (const AdiPuzzle *puzzle)
{
  AdiAct pen = { "pen", "acts/pasture", { SIGN_COW }, "acts/fence" };
  const char *reply = puzzle->choices[puzzle->right.picks[0]];

  switch (puzzle->ask) {
  case ADI_ASK_BULLS:
  case ADI_ASK_COWS:
    for (guint i = 0; i < MIN (puzzle->right.count, ADI_MAX_SIGNS); i++)
      pen.figures[i] = puzzle->ask == ADI_ASK_BULLS ? SIGN_BULL : SIGN_COW;
    return pen;
  case ADI_ASK_REPLY:
    set_animals (pen.figures, adi_bulls_reply (reply[0] - '0', reply[2] - '0'));
    return pen;
  default:
    if (*puzzle->symbols != '\0')
      return (AdiAct){ "padlock", NULL, { "padlock/shackle" }, "padlock/body" };
    if (puzzle->max > 0)
      return (AdiAct){ "door", "acts/doorway", { find_hider (puzzle) }, "acts/door" };
    return (AdiAct){ "house", "acts/house", { find_hider (puzzle) }, "acts/shutter" };
  }
}

static AdiPiece *
add_choice (const Layout *layout, GPtrArray *pieces, guint choice, const char *text)
{
  const AdiPuzzle *puzzle = layout->puzzle;
  AdiPiece *piece = add_piece (layout, pieces, puzzle->doors ? ADI_LOOK_DOOR : ADI_LOOK_TILE, text);

  if (puzzle->ask == ADI_ASK_REPLY) {
    AdiReply reply = adi_bulls_reply (text[0] - '0', text[2] - '0');

    *piece->text = '\0';
    g_free (piece->name);
    piece->name = describe_reply (layout, reply);
    set_animals (piece->signs, reply);
  } else if (puzzle->ask == ADI_ASK_ACCENT) {
    qualify (&piece->name, puzzle->choices[choice]);
  } else if (puzzle->doors && layout->slate->solved && g_str_equal (text, puzzle->secret)) {
    piece->signs[0] = find_hider (puzzle);
  } else if (layout->slate->picked >> choice & 1) {
    piece->signs[0] = layout->board->sign;
  }
  set_state (piece, get_choice_state (layout->slate, choice));
  piece->pointed = layout->slate->hinted >> choice & 1;
  if (adi_slate_can_tap (layout->slate, choice))
    piece->move = g_strdup_printf ("tap %u", choice);
  return piece;
}

static AdiPiece *
add_slot (Layout *layout, GPtrArray *pieces)
{
  const AdiSlate *slate = layout->slate;
  guint slot = layout->next_slot++;
  gboolean filled = slate->slots[slot] != ADI_EMPTY_SLOT;
  AdiPiece *piece = add_piece (layout, pieces, ADI_LOOK_SLOT,
                               filled ? layout->puzzle->choices[slate->slots[slot]] : "");

  if (filled && slate->solved)
    set_state (piece, ADI_STATE_RIGHT);
  else if (slate->wrong >> slot & 1)
    set_state (piece, ADI_STATE_WRONG);
  if (filled && !slate->solved)
    piece->move = g_strdup_printf ("clear %u", slot);
  return piece;
}

static int
find_choice_at (const AdiPuzzle *puzzle, const AdiPuzzleRow *row, guint place)
{
  for (guint i = 0; i < puzzle->n_choices; i++)
    if (puzzle->choices_in_row && row == &puzzle->rows[puzzle->n_rows - 1] &&
        puzzle->places[i] == place)
      return (int) i;
  return -1;
}

static AdiPiece *
add_row_piece (Layout *layout, GPtrArray *pieces, const AdiPuzzleRow *row, guint place,
               const char *text)
{
  static const char *const marks[] = { SIGN_NONE, SIGN_COW, SIGN_BULL };
  const char *const mark_names[] = { C_ ("a piece", "no animal"), C_ ("a piece", "cow"),
                                     C_ ("a piece", "bull") };
  int choice = find_choice_at (layout->puzzle, row, place);
  AdiPiece *piece;

  if (choice >= 0)
    return add_choice (layout, pieces, choice, text);
  switch (row->kind) {
  case ADI_ROW_GAPS:
  case ADI_ROW_WORD:
    return *text == ADI_GAP ? add_slot (layout, pieces)
                            : add_piece (layout, pieces, ADI_LOOK_LETTER, text);
  case ADI_ROW_BLANKS:
    return add_piece (layout, pieces, ADI_LOOK_SLOT, *text == ADI_GAP ? "" : text);
  case ADI_ROW_DOORS:
    piece = add_piece (layout, pieces, ADI_LOOK_DOOR, text);
    piece->state = ADI_STATE_SPENT;
    return piece;
  default:
    piece = add_piece (layout, pieces, ADI_LOOK_TILE, text);
  }
  if (row->kind == ADI_ROW_MISSES) {
    piece->state = ADI_STATE_CROSSED;
  } else if (row->kind == ADI_ROW_MARKED) {
    piece->signs[0] = marks[adi_row_get_mark (row, place)];
    qualify (&piece->name, mark_names[adi_row_get_mark (row, place)]);
  } else if (row->kind == ADI_ROW_CODE && layout->puzzle->deduce != NULL) {
    set_state (piece, get_notebook_state (layout->slate, *text));
    piece->move = layout->slate->solved ? NULL : g_strconcat ("mark ", text, NULL);
  }
  return piece;
}

static void
dress_row (const Layout *layout, AdiBoardRow *shown, const AdiPuzzleRow *row)
{
  static const struct {
    const char *sign;
    const char *words;
  } verdicts[] = {
    [ADI_VERDICT_TOO_LOW] = { "controls/up", N_ ("the secret is bigger") },
    [ADI_VERDICT_TOO_HIGH] = { "controls/down", N_ ("the secret is smaller") },
    [ADI_VERDICT_CORRECT] = { "controls/yes", N_ ("that is the secret") },
  };

  if (row->kind == ADI_ROW_CODE) {
    set_animals (shown->signs, row->reply);
    shown->reply = describe_reply (layout, row->reply);
  } else if (row->kind == ADI_ROW_NUMBER) {
    shown->signs[0] = verdicts[row->reply].sign;
    shown->reply = g_strdup (_ (verdicts[row->reply].words));
  }

  shown->secret = row->kind == ADI_ROW_SECRET;
  if (shown->secret)
    shown->label =
        row == &layout->slate->proof.extra ? C_ ("a row", "It could be") : C_ ("a row", "Secret");
  else if (row->kind == ADI_ROW_MISSES)
    shown->label =
        g_utf8_strlen (row->text, -1) == 1 ? C_ ("a row", "Miss") : C_ ("a row", "Misses");
  shown->wraps = row->kind == ADI_ROW_HALVING;
  if (row->picture != NULL && (layout->puzzle->pictures || layout->puzzle->n_rows == 1))
    layout->board->picture = row->picture;
  else
    shown->picture = row->picture;
  if (!layout->puzzle->pictures || row->picture == NULL)
    shown->clue = row->clue;
}

static AdiBoardRow *
add_row (Layout *layout, const AdiPuzzleRow *row, gboolean pointed, guint32 pointed_pieces)
{
  AdiBoardRow *shown = adi_board_rows_add (layout->board->rows);
  g_auto (GStrv) texts = adi_row_split (row);

  dress_row (layout, shown, row);
  shown->pointed = pointed;
  qualify (&shown->name, shown->label != NULL ? shown->label : row->clue);
  for (guint i = 0; texts[i] != NULL; i++) {
    AdiPiece *piece = add_row_piece (layout, shown->pieces, row, i, texts[i]);

    piece->pointed |= pointed_pieces >> i & 1;
    qualify (&shown->name, piece->name);
  }
  qualify (&shown->name, shown->reply);
  return shown;
}

static void
add_secret (Layout *layout)
{
  const AdiPuzzle *puzzle = layout->puzzle;
  /* A number is one piece, and a code or a word has one for each character. */
  AdiPuzzleRow row = { .kind = ADI_ROW_SECRET };
  AdiBoardRow *shown;

  if (puzzle->max == 0)
    g_strlcpy (row.text, puzzle->secret, sizeof row.text);
  shown = add_row (layout, &row, FALSE, 0);
  if (puzzle->max > 0)
    qualify (&shown->name, add_piece (layout, shown->pieces, ADI_LOOK_TILE, puzzle->secret)->name);
}

static void
add_rows (Layout *layout)
{
  const AdiPuzzle *puzzle = layout->puzzle;
  const AdiProof *proof = &layout->slate->proof;
  g_autoptr (GString) words = g_string_new (NULL);
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  gboolean lacks_extra = *proof->extra.text != '\0';
  AdiPuzzleRow accented;

  if (layout->board->phase == ADI_PHASE_SHOW && *puzzle->secret != '\0' &&
      puzzle->rows[0].kind != ADI_ROW_SECRET && puzzle->n_slots == 0)
    add_secret (layout);
  for (int i = 0; i < (int) puzzle->n_rows; i++) {
    const AdiPuzzleRow *row = &puzzle->rows[i];

    /* A long search shows only the rows that still tell something. */
    if (puzzle->advance != NULL && i != range.low_turn && i != range.high_turn &&
        row->reply != ADI_VERDICT_CORRECT)
      continue;
    /* The marked copy of a guess stands in for it. */
    if (row->kind == ADI_ROW_TRY && *proof->extra.text != '\0')
      continue;
    /* A door's question says as much by itself. */
    if (row->kind == ADI_ROW_NUMBER && row->reply != ADI_VERDICT_CORRECT &&
        !layout->slate->solved && puzzle->ask != ADI_ASK_DOOR)
      g_string_append_printf (words,
                              row->reply == ADI_VERDICT_TOO_LOW
                                  ? _ ("The secret is bigger than %s.\n")
                                  : _ ("The secret is smaller than %s.\n"),
                              row->text);
    if (row->word != NULL)
      g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "", row->word);
    if (puzzle->ask == ADI_ASK_ACCENT && layout->slate->solved) {
      accented = *row;
      g_strlcpy (accented.text, row->word, sizeof accented.text);
      row = &accented;
    }
    add_row (layout, row, proof->rows >> i & 1,
             row == &accented ? 1U << puzzle->places[puzzle->right.picks[0]] : proof->pieces[i]);
    /* Syllables go under their own word. */
    if (lacks_extra && proof->extra.kind == ADI_ROW_SYLLABLES && (proof->rows >> i & 1)) {
      add_row (layout, &proof->extra, TRUE, proof->extra_pieces);
      lacks_extra = FALSE;
    }
  }
  if (lacks_extra)
    add_row (layout, &proof->extra, TRUE, proof->extra_pieces);
  if (words->len > 0)
    layout->board->aloud = g_strdup (words->str);
  if (!puzzle->doors && (puzzle->ask == ADI_ASK_FIND || puzzle->ask == ADI_ASK_MIDDLE))
    layout->board->line = (AdiBoardLine){ puzzle->min, puzzle->max, range.low, range.high };
  else if (layout->board->rows->len == 0)
    layout->board->picture =
        puzzle->doors ? "🚪" : "🔍"; /* No clue yet, and a bare sheet would look broken. */
}

/* A number may have any length, so its slots appear one by one. */
static guint
count_slots (const AdiSlate *slate)
{
  guint used = slate->puzzle.n_slots;

  if (slate->puzzle.form != ADI_FORM_NUMBER)
    return used;
  while (used > 0 && slate->slots[used - 1] == ADI_EMPTY_SLOT)
    used--;
  return MAX (used, 1);
}

void
adi_walk_board_lay_out (AdiWalkBoard *board, const AdiSlate *slate)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  Layout layout = { board, slate, puzzle, 0 };

  board->prompt = adi_text_puzzle_prompt (puzzle);
  board->how_to_type = adi_text_answer_form (puzzle);
  board->sign = puzzle->ask == ADI_ASK_BULLS  ? SIGN_BULL
                : puzzle->ask == ADI_ASK_COWS ? SIGN_COW
                                              : NULL;
  add_rows (&layout);
  while (layout.next_slot < count_slots (slate))
    add_slot (&layout, board->slots);
  if (slate->typed > 0) {
    g_autofree char *typed = g_strdup_printf ("%u", slate->typed);

    add_piece (&layout, board->slots, ADI_LOOK_SLOT, typed)->move = g_strdup ("check");
  }
  if (board->phase == ADI_PHASE_SOLVED)
    board->act = make_act (puzzle);
  /* Once the slots are right, the tiles have nothing more to tell. */
  if (puzzle->choices_in_row || (slate->solved && puzzle->n_slots > 0))
    return;
  for (guint i = 0; i < puzzle->n_choices; i++)
    add_choice (&layout, board->choices, i, puzzle->choices[i]);
}

AdiWalkBoard *
adi_walk_board_new (void)
{
  AdiWalkBoard *board = g_new0 (AdiWalkBoard, 1);

  board->rows = adi_board_rows_new ();
  board->slots = adi_pieces_new ();
  board->choices = adi_pieces_new ();
  board->actions = adi_pieces_new ();
  return board;
}

void
adi_walk_board_free (AdiWalkBoard *board)
{
  g_ptr_array_unref (board->rows);
  g_ptr_array_unref (board->slots);
  g_ptr_array_unref (board->choices);
  g_ptr_array_unref (board->actions);
  g_free (board->title);
  g_free (board->trail.goal);
  g_free (board->prompt);
  g_free (board->sticker);
  g_free (board->landmark);
  g_free (board->bubble);
  g_free (board->aloud);
  g_free (board->how_to_type);
  g_free (board->announcement);
  g_free (board);
}
