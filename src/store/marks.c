#include "marks.h"

#include "settings.h"

#include <string.h>

/* The path's ladder aims at one miss in this many puzzles, so so many are no fault. */
#define PUZZLES_PER_MISS 4

static gboolean
is_puzzle (const AdiFact *fact)
{
  return fact->kind == ADI_FACT_SOLVED || fact->kind == ADI_FACT_HELPED ||
         fact->kind == ADI_FACT_MISSED;
}

void
adi_item_add (AdiItem *item, const AdiFact *fact)
{
  item->begun = TRUE;
  item->at_home |= fact->at_home;
  item->won |= fact->kind == ADI_FACT_WON;
  item->lost |= fact->kind == ADI_FACT_LOST;
  item->written |= fact->kind == ADI_FACT_WROTE;
  item->hints += fact->kind == ADI_FACT_HINT;
  item->misspellings += fact->verdict == ADI_WRITTEN_MISSPELT;
  item->strays += fact->kind == ADI_FACT_WROTE && fact->verdict == ADI_WRITTEN_UNRELATED;
  item->puzzles += is_puzzle (fact);
  item->solved += fact->kind == ADI_FACT_SOLVED;
  item->missed += fact->kind == ADI_FACT_MISSED;
  if (fact->kind == ADI_FACT_WON || fact->kind == ADI_FACT_LOST) {
    item->ended_at = item->ended ? MIN (item->ended_at, fact->at) : fact->at;
    item->ended = TRUE;
  }
}

/* Practising at home what she had already won must not lower her mark. */
static AdiItem
add_up (const AdiFact *facts, guint count, gint64 task)
{
  AdiItem item = { 0 };
  gint64 won_at = G_MAXINT64;

  for (const AdiFact *fact = facts; fact < facts + count; fact++)
    if (fact->kind == ADI_FACT_WON && (task == ADI_ANY_TASK || fact->task == task))
      won_at = MIN (won_at, fact->at);
  for (const AdiFact *fact = facts; fact < facts + count; fact++)
    if ((task == ADI_ANY_TASK || fact->task == task) && (!fact->at_home || fact->at <= won_at))
      adi_item_add (&item, fact);
  return item;
}

AdiItem
adi_item_gather (const GArray *facts)
{
  return facts->len > 0 ? add_up ((const AdiFact *) facts->data, facts->len, ADI_ANY_TASK)
                        : (AdiItem){ 0 };
}

AdiItem
adi_item_find (const GArray *facts, const char *subject, gint64 task)
{
  const AdiFact *all = (const AdiFact *) facts->data;
  guint first = 0, count = 0;

  for (guint end = facts->len; first < end;) {
    guint middle = first + (end - first) / 2;

    if (strcmp (all[middle].subject, subject) < 0)
      first = middle + 1;
    else
      end = middle;
  }
  while (first + count < facts->len && g_str_equal (all[first + count].subject, subject))
    count++;
  return count > 0 ? add_up (all + first, count, task) : (AdiItem){ 0 };
}

AdiOutcome
adi_item_get_outcome (const AdiItem *item)
{
  if (!item->won)
    return ADI_OUTCOME_UNSOLVED;
  /* Whoever lost on one computer was shown the answer before winning on another. */
  if (item->misspellings > 0 || item->strays > 0 || item->lost ||
      item->missed * PUZZLES_PER_MISS > item->puzzles)
    return ADI_OUTCOME_CORRECTED;
  return item->hints > 0 ? ADI_OUTCOME_HINTED : ADI_OUTCOME_RIGHT;
}

void
adi_mark_add (AdiMark *mark, const AdiItem *item)
{
  mark->n_items++;
  mark->n_done += item->ended;
  mark->begun |= item->begun;
  mark->at_home |= item->at_home;
  mark->ended_at = MAX (mark->ended_at, item->ended_at);
  mark->outcomes[adi_item_get_outcome (item)]++;
}

gboolean
adi_mark_is_finished (const AdiMark *mark)
{
  return mark->n_done == mark->n_items;
}

guint
adi_mark_count_halves (const AdiMark *mark)
{
  return 2 * mark->outcomes[ADI_OUTCOME_RIGHT] + mark->outcomes[ADI_OUTCOME_HINTED];
}

static guint
get_share (const AdiMark *mark, guint whole)
{
  return (whole * adi_mark_count_halves (mark) + mark->n_items) / MAX (2 * mark->n_items, 1);
}

guint
adi_mark_get_percent (const AdiMark *mark)
{
  return get_share (mark, 100);
}

const guint adi_scales[ADI_N_SCALES] = { 10, 5, 7, 20, 100 };

guint
adi_scale_get (void)
{
  g_autofree char *text = adi_settings_get_string ("scale", "");

  for (guint i = 0; i < ADI_N_SCALES; i++)
    if (g_ascii_strtoull (text, NULL, 10) == adi_scales[i])
      return adi_scales[i];
  return adi_scales[0];
}

void
adi_scale_set (guint scale)
{
  g_autofree char *text = g_strdup_printf ("%u", scale);

  adi_settings_set_string ("scale", text);
}

double
adi_mark_get_scaled (const AdiMark *mark, guint scale)
{
  guint steps = scale < 100 ? 10 : 1;

  return (double) get_share (mark, scale * steps) / steps;
}

gboolean
adi_match_is_marked (const AdiMatch *match, gint64 task)
{
  return task != ADI_NO_TASK || adi_match_get_mode (match) == ADI_MODE_WRITE;
}

AdiStars
adi_marks_award_stars (const AdiMatch *match, guint seat, gint64 task, const AdiItem *item)
{
  AdiStars stars = { .reason = ADI_STARS_NOT_JUDGED };

  if (adi_match_is_marked (match, task))
    stars.count = ADI_OUTCOME_UNSOLVED - adi_item_get_outcome (item);
  else if (adi_match_get_seat (match, seat)->rival == ADI_RIVAL_NONE &&
           adi_match_get_mode (match) != ADI_MODE_TEAMS &&
           (adi_match_count_attempts (match, seat) > 0 ||
            adi_match_get_winner (match) == (int) seat))
    stars = adi_stars_judge (match, seat);
  return stars;
}

/* A backup may hold any number, and a count is never below zero. */
static guint
take_count (char **text)
{
  gint64 count = g_ascii_strtoll (*text, text, 10);

  return CLAMP (count, 0, G_MAXINT / 2);
}

void
adi_idea_add (AdiIdea *idea, const AdiFact *fact)
{
  char *counts = fact->text;

  if (fact->kind == ADI_FACT_COUNTED && counts != NULL) {
    idea->tried = take_count (&counts);
    idea->solved = take_count (&counts);
    idea->solved = MIN (idea->solved, idea->tried);
    idea->step = take_count (&counts);
    idea->best = take_count (&counts);
  }
  idea->tried += is_puzzle (fact);
  idea->solved += fact->kind == ADI_FACT_SOLVED;
  idea->mastered |= fact->kind == ADI_FACT_MASTERED;
  idea->seen_at = fact->at;
}
