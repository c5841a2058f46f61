#include "walk-slate.h"

#include "number-path.h"
#include "puzzle-line.h"

/* By hints, before one points at the answer. */
#define MAX_RULED_OUT 2
#define MOST_TYPED 9999

static void
clear_answer (AdiSlate *slate)
{
  slate->picked = slate->wrong = slate->hinted = slate->typed = 0;
  for (guint i = 0; i < G_N_ELEMENTS (slate->slots); i++)
    slate->slots[i] = ADI_EMPTY_SLOT;
}

void
adi_slate_start (AdiSlate *slate, const AdiPuzzle *puzzle)
{
  *slate = (AdiSlate){ .puzzle = *puzzle };
  clear_answer (slate);
}

static AdiAnswer
get_answer (const AdiSlate *slate)
{
  AdiAnswer answer = { 0 };

  for (guint i = 0; i < slate->puzzle.n_slots; i++)
    if (slate->slots[i] != ADI_EMPTY_SLOT)
      answer.picks[answer.count++] = slate->slots[i];
  for (guint32 left = slate->picked; left != 0; left &= left - 1)
    answer.picks[answer.count++] = __builtin_ctz (left);
  return answer;
}

static void
set_answer (AdiSlate *slate, const AdiAnswer *answer)
{
  clear_answer (slate);
  for (guint i = 0; i < answer->count; i++) {
    if (slate->puzzle.n_slots > 0)
      slate->slots[i] = answer->picks[i];
    else
      slate->picked |= 1U << answer->picks[i];
  }
}

/* So is a number or a code: a part that stayed would look right. */
static gboolean
is_wrong_as_a_whole (const AdiSlate *slate)
{
  const AdiPuzzle *puzzle = &slate->puzzle;

  return puzzle->form == ADI_FORM_NUMBER ||
         (puzzle->n_slots > 0 && (*puzzle->symbols != '\0' || slate->proof.bad_picks == 0));
}

static AdiSlateEvent
judge (AdiSlate *slate, AdiAnswer answer)
{
  guint32 wrong_before = slate->puzzle.form == ADI_FORM_ONE ? slate->wrong : 0;
  AdiAnswerVerdict outcome = adi_puzzle_answer (&slate->puzzle, &answer, &slate->proof);

  set_answer (slate, &answer);
  if (outcome != ADI_ANSWER_WRONG) {
    slate->proof = (AdiProof){ 0 };
    slate->solved = outcome == ADI_ANSWER_SOLVED;
    if (!slate->solved)
      clear_answer (slate);
    return slate->solved ? ADI_SLATE_SOLVED : ADI_SLATE_GOES_ON;
  }
  slate->missed = TRUE;
  slate->wrong = wrong_before;
  for (guint i = 0; i < answer.count; i++)
    if (slate->proof.bad_picks >> i & 1 || is_wrong_as_a_whole (slate))
      slate->wrong |= 1U << (slate->puzzle.n_slots > 0 ? i : answer.picks[i]);
  slate->picked &= slate->puzzle.form == ADI_FORM_ONE ? 0 : ~slate->wrong;
  /* With nothing to take away, the proof is about a choice that is missing. */
  if (slate->puzzle.n_slots == 0 && slate->puzzle.form != ADI_FORM_ONE &&
      slate->proof.bad_picks == 0)
    for (guint i = 0; i < slate->puzzle.n_choices; i++)
      slate->hinted |= (guint32) g_str_equal (slate->puzzle.choices[i], slate->proof.subject) << i;
  return ADI_SLATE_WRONG;
}

void
adi_slate_demonstrate (AdiSlate *slate)
{
  if (judge (slate, slate->puzzle.right) == ADI_SLATE_GOES_ON)
    set_answer (slate, &slate->puzzle.right);
  slate->solved = TRUE;
  if (slate->puzzle.one_proof)
    slate->puzzle.refute (&slate->puzzle, &slate->puzzle.right, &slate->proof);
  else
    slate->proof.rows = slate->puzzle.key_rows;
}

gboolean
adi_slate_takes_one_tap (const AdiSlate *slate)
{
  return slate->puzzle.form == ADI_FORM_ONE || slate->puzzle.n_slots == 1;
}

gboolean
adi_slate_can_check (const AdiSlate *slate)
{
  guint count = get_answer (slate).count;

  return !adi_slate_takes_one_tap (slate) && (slate->puzzle.n_slots == 0 || slate->wrong == 0) &&
         count >= (slate->puzzle.form == ADI_FORM_FILL ? slate->puzzle.n_slots : 1);
}

gboolean
adi_slate_is_closed (const AdiSlate *slate, guint choice)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  AdiNumberDeduction range;
  int door;

  if (!puzzle->doors || (puzzle->ask != ADI_ASK_FIND && puzzle->ask != ADI_ASK_MIDDLE))
    return FALSE;
  range = adi_puzzle_get_range (puzzle);
  door = adi_number_get_value (puzzle->choices[choice]);
  return door < range.low || door > range.high;
}

static gboolean
is_slot_free (const AdiSlate *slate, guint slot)
{
  return slate->slots[slot] == ADI_EMPTY_SLOT || slate->wrong >> slot & 1;
}

gboolean
adi_slate_can_tap (const AdiSlate *slate, guint choice)
{
  if (slate->solved || choice >= slate->puzzle.n_choices || adi_slate_is_closed (slate, choice))
    return FALSE;
  if (slate->puzzle.form == ADI_FORM_ONE)
    return (slate->wrong >> choice & 1) == 0;
  for (guint i = 0; i < slate->puzzle.n_slots && !slate->puzzle.reuse; i++)
    if (slate->slots[i] == (int) choice && !is_slot_free (slate, i))
      return FALSE;
  return TRUE;
}

static void
empty_slot (AdiSlate *slate, guint slot)
{
  slate->slots[slot] = ADI_EMPTY_SLOT;
  slate->wrong &= ~(1U << slot);
}

/* A tap goes to the first free slot. With none, it starts the answer again. */
static void
fill_slot (AdiSlate *slate, guint choice)
{
  guint slot = 0;

  for (guint i = 0; i < slate->puzzle.n_slots; i++)
    if (is_slot_free (slate, i))
      empty_slot (slate, i);
  while (slot < slate->puzzle.n_slots && slate->slots[slot] != ADI_EMPTY_SLOT)
    slot++;
  if (slot == slate->puzzle.n_slots) {
    clear_answer (slate);
    slot = 0;
  }
  slate->slots[slot] = (int) choice;
}

static AdiSlateEvent
tap (AdiSlate *slate, guint choice)
{
  if (!adi_slate_can_tap (slate, choice))
    return ADI_SLATE_REFUSED;
  if (adi_slate_takes_one_tap (slate))
    return judge (slate, (AdiAnswer){ 1, { choice } });
  slate->hinted = slate->typed = 0;
  if (slate->puzzle.n_slots > 0) {
    fill_slot (slate, choice);
  } else {
    /* A wrong pick has been let go already, so a tap only takes its cross away. */
    slate->picked ^= 1U << choice & ~slate->wrong;
    slate->wrong &= ~(1U << choice);
  }
  return ADI_SLATE_CHANGED;
}

static AdiSlateEvent
enter_number (AdiSlate *slate)
{
  int number = (int) slate->typed;

  slate->typed = 0;
  for (guint i = 0; i < slate->puzzle.n_choices; i++)
    if (adi_number_get_value (slate->puzzle.choices[i]) == number && adi_slate_can_tap (slate, i))
      return tap (slate, i);
  return ADI_SLATE_NO_SUCH_NUMBER;
}

/* A number waits for Enter, so that 17 is never 1, nor 7. */
static AdiSlateEvent
type_digit (AdiSlate *slate, guint digit)
{
  if (slate->typed > MOST_TYPED / 10)
    return ADI_SLATE_REFUSED;
  slate->typed = 10 * slate->typed + digit;
  return ADI_SLATE_CHANGED;
}

/* A key stands for the choice that says it, or else for the only one that starts with it. */
static AdiSlateEvent
press_key (AdiSlate *slate, const char *key)
{
  g_autofree char *lower = g_utf8_strdown (key, -1);
  guint n_starting = 0, starting = 0;

  if (slate->puzzle.max > 0 && slate->puzzle.n_slots == 0)
    return g_ascii_isdigit (*key) ? type_digit (slate, *key - '0') : ADI_SLATE_REFUSED;
  for (guint i = 0; i < slate->puzzle.n_choices; i++) {
    if (!adi_slate_can_tap (slate, i) || !g_str_has_prefix (slate->puzzle.choices[i], lower))
      continue;
    if (g_str_equal (slate->puzzle.choices[i], lower))
      return tap (slate, i);
    n_starting++;
    starting = i;
  }
  return n_starting == 1 ? tap (slate, starting) : ADI_SLATE_REFUSED;
}

static AdiSlateEvent
clear (AdiSlate *slate, guint slot)
{
  if (slot >= slate->puzzle.n_slots || slate->slots[slot] == ADI_EMPTY_SLOT)
    return ADI_SLATE_REFUSED;
  empty_slot (slate, slot);
  return ADI_SLATE_CHANGED;
}

static AdiSlateEvent
erase (AdiSlate *slate)
{
  if (slate->typed > 0) {
    slate->typed /= 10;
    return ADI_SLATE_CHANGED;
  }
  for (guint slot = slate->puzzle.n_slots; slot-- > 0;)
    if (slate->slots[slot] != ADI_EMPTY_SLOT)
      return clear (slate, slot);
  return ADI_SLATE_REFUSED;
}

/* Crossed, circled, and then plain again. */
static AdiSlateEvent
mark (AdiSlate *slate, guint digit)
{
  guint bit, was_crossed;

  if (slate->puzzle.deduce == NULL || digit > 9)
    return ADI_SLATE_REFUSED;
  bit = 1U << digit;
  was_crossed = slate->crossed & bit;
  slate->crossed ^= bit & ~slate->circled;
  slate->circled = (slate->circled & ~bit) | was_crossed;
  return ADI_SLATE_CHANGED;
}

/* Takes out whatever is wrong in the answer, and points at the next choice of the right one. */
static void
point_at_next (AdiSlate *slate)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  AdiAnswer kept = { 0 };
  guint32 next = 0;

  for (guint i = 0; i < puzzle->right.count; i++) {
    guint pick = puzzle->right.picks[i];
    gboolean has = puzzle->n_slots == 0
                       ? slate->picked >> pick & 1
                       : next == 0 && slate->slots[i] != ADI_EMPTY_SLOT &&
                             g_str_equal (puzzle->choices[slate->slots[i]], puzzle->choices[pick]);

    if (has)
      kept.picks[kept.count++] = pick;
    else if (next == 0)
      next = 1U << pick;
  }
  set_answer (slate, &kept);
  slate->hinted = next;
}

/* Shows why one wrong choice is wrong, as long as that leaves something to choose between. */
static gboolean
rule_out_one (AdiSlate *slate)
{
  guint32 wrong = 0;

  if (slate->puzzle.form != ADI_FORM_ONE || slate->puzzle.advance != NULL)
    return FALSE;
  for (guint i = 0; i < slate->puzzle.n_choices; i++)
    if (adi_slate_can_tap (slate, i) && !adi_answer_has (&slate->puzzle.right, i))
      wrong |= 1U << i;
  return __builtin_popcount (wrong) > 1 && tap (slate, __builtin_ctz (wrong)) == ADI_SLATE_WRONG;
}

static AdiSlateEvent
hint (AdiSlate *slate)
{
  const AdiPuzzle *puzzle = &slate->puzzle;
  guint in_secret = 0;

  slate->proof = (AdiProof){ 0 };
  if (slate->hints++ == 0) {
    slate->proof.rows = puzzle->key_rows;
    return ADI_SLATE_REMINDED;
  }
  slate->missed = TRUE;
  for (guint i = 0; i < puzzle->right.count; i++)
    in_secret |= 1U << puzzle->right.picks[i];
  /* A wrong mark in the notebook settles nothing. */
  if (puzzle->deduce != NULL &&
      puzzle->deduce (puzzle, (slate->circled & in_secret) | (slate->crossed & ~in_secret),
                      &slate->proof)) {
    slate->crossed = (slate->crossed & ~slate->proof.in) | slate->proof.out;
    slate->circled = (slate->circled & ~slate->proof.out) | slate->proof.in;
    return ADI_SLATE_DEDUCED;
  }
  if (slate->hints <= 1 + MAX_RULED_OUT && rule_out_one (slate))
    return ADI_SLATE_DEDUCED;
  /* To ask again takes the choice that was pointed at, so that each hint adds something. */
  if (slate->hinted != 0 && !adi_slate_takes_one_tap (slate))
    tap (slate, __builtin_ctz (slate->hinted));
  point_at_next (slate);
  return ADI_SLATE_POINTED;
}

static guint
parse_index (const char *text)
{
  guint64 index = ADI_MAX_CHOICES;

  g_ascii_string_to_unsigned (text, 10, 0, ADI_MAX_CHOICES, &index, NULL);
  return index;
}

AdiSlateEvent
adi_slate_play (AdiSlate *slate, const char *verb, const char *argument)
{
  AdiAnswer answer;

  if (g_str_equal (verb, "answer"))
    return adi_puzzle_parse_answer (&slate->puzzle, argument, &answer) ? judge (slate, answer)
                                                                       : ADI_SLATE_MALFORMED;
  if (g_str_equal (verb, "tap"))
    return tap (slate, parse_index (argument));
  if (g_str_equal (verb, "key") && *argument != '\0' && g_utf8_validate (argument, -1, NULL))
    return press_key (slate, argument);
  if (g_str_equal (verb, "clear"))
    return clear (slate, parse_index (argument));
  if (g_str_equal (verb, "erase"))
    return erase (slate);
  if (g_str_equal (verb, "mark"))
    return mark (slate, parse_index (argument));
  if (g_str_equal (verb, "hint"))
    return hint (slate);
  if (g_str_equal (verb, "check") && slate->typed > 0)
    return enter_number (slate);
  if (g_str_equal (verb, "check") && adi_slate_can_check (slate))
    return judge (slate, get_answer (slate));
  return ADI_SLATE_REFUSED;
}
