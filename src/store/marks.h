#pragma once

#include "facts.h"
#include "review.h"

/* What facts mean. Every mark, star and page comes from adi_item_get_outcome(), and from
 * gradebook.h for who needs help. docs/marks.md has the rules in words. */

/* The rounds that count for a suggestion of level, and for who needs help. */
#define ADI_RECENT_ROUNDS 5
/* With this many hard rounds among them, a player is struggling. */
#define ADI_HARD_ROUNDS_TO_STRUGGLE 3

typedef enum {
  ADI_OUTCOME_RIGHT,
  ADI_OUTCOME_HINTED,
  ADI_OUTCOME_CORRECTED,
  ADI_OUTCOME_UNSOLVED,
  ADI_N_OUTCOMES,
} AdiOutcome;

/* The facts of one word or stop, added up. Their order makes no difference. */
typedef struct {
  gboolean begun;
  gboolean ended;
  gboolean won;
  gboolean lost;
  gboolean written;
  gboolean at_home; /* Some of it was done there. */
  guint hints;
  guint misspellings;
  guint strays; /* Written tries that are no word at all. */
  guint puzzles;
  guint solved;
  guint missed;
  gint64 ended_at; /* The earliest end, in microseconds. */
} AdiItem;

void adi_item_add (AdiItem *item, const AdiFact *fact);
AdiItem adi_item_gather (const GArray *facts);

/* The item of @task that is about @subject, from facts in the order of adi_facts_list(). */
AdiItem adi_item_find (const GArray *facts, const char *subject, gint64 task);

AdiOutcome adi_item_get_outcome (const AdiItem *item);

/* The outcomes of some items. One that is not done yet is unsolved. */
typedef struct {
  guint n_items;
  guint n_done;
  gboolean begun;
  gboolean at_home;
  gint64 ended_at; /* Of the item that ended last, in microseconds. */
  guint outcomes[ADI_N_OUTCOMES];
} AdiMark;

void adi_mark_add (AdiMark *mark, const AdiItem *item);
gboolean adi_mark_is_finished (const AdiMark *mark);

/* In halves: 2 for each item that is right, and 1 for each with a hint. */
guint adi_mark_count_halves (const AdiMark *mark);
/* Of all its items, rounded. */
guint adi_mark_get_percent (const AdiMark *mark);

/* The marks that a teacher's scale may be out of. The first is the usual one. */
#define ADI_N_SCALES 5
extern const guint adi_scales[ADI_N_SCALES];

/* One of adi_scales, kept in the preferences. */
guint adi_scale_get (void);
void adi_scale_set (guint scale);

/* Out of @scale, rounded to a tenth, or to a whole number out of 100. */
double adi_mark_get_scaled (const AdiMark *mark, guint scale);

/* Whether a round has an outcome: a task's word, or a written one. */
gboolean adi_match_is_marked (const AdiMatch *match, gint64 task);

/* The stars of a finished match: by its @item's outcome if it is marked, else by the coach. */
AdiStars adi_marks_award_stars (const AdiMatch *match, guint seat, gint64 task,
                                const AdiItem *item);

/* How a player stands at one stop of the path. path/stop.h gives the steps their meaning. */
typedef struct {
  guint tried;
  guint solved; /* Right the first time. */
  guint step;
  guint best; /* The highest step so far. */
  gboolean mastered;
  gint64 seen_at;
} AdiIdea;

/* Counts a fact of the stop, in the order of adi_facts_list(). It climbs no step. */
void adi_idea_add (AdiIdea *idea, const AdiFact *fact);
