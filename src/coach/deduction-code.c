#include "deduction-code.h"

static guint
get_marked (const AdiBullsView *view, int place, AdiDigitMark mark)
{
  guint digits = 0;

  for (guint digit = 0; digit < G_N_ELEMENTS (view->marks); digit++)
    digits |= (guint) (adi_bulls_get_mark (view, digit, place) == mark) << digit;
  return digits;
}

AdiNotebook
adi_notebook_read (const AdiBullsView *view)
{
  AdiNotebook notebook = {
    .crossed = get_marked (view, ADI_ANY_PLACE, ADI_MARK_CROSSED),
    .circled = get_marked (view, ADI_ANY_PLACE, ADI_MARK_CIRCLED),
  };

  for (int place = 0; place < (int) view->digits; place++) {
    notebook.crossed_at[place] = get_marked (view, place, ADI_MARK_CROSSED);
    notebook.circled_at[place] = get_marked (view, place, ADI_MARK_CIRCLED);
    notebook.used |= (notebook.crossed_at[place] | notebook.circled) != 0;
  }
  return notebook;
}

/* How much a finding is worth telling. */
typedef enum {
  NEWS_NONE,
  NEWS_REMINDER,   /* A way of reading a reply that came up before. */
  NEWS_OLD,        /* It could be seen before the newest attempt, but is not in the notebook. */
  NEWS_FRESH,      /* The newest attempt shows it, or goes against it. */
  NEWS_CORRECTION, /* The notebook says the opposite. */
} News;

typedef struct {
  const AdiEvidence *evidence;
  const GArray *findings;
  AdiNotebook notes;
} Player;

/* Whether the earlier attempts proved @claim, and the newest one goes by it. With no notes, that is
 * the only sign that the player knows it. */
static gboolean
is_heeded (const AdiEvidence *evidence, const AdiClaim *claim)
{
  const AdiClaim *before = &evidence->proved_before;

  for (guint place = 0; place < ADI_BULLS_MAX_DIGITS; place++)
    if ((claim->banned[place] & ~before->banned[place]) != 0)
      return FALSE;
  return (claim->in & ~before->in) == 0 && (claim->out & ~before->out) == 0 &&
         adi_claim_holds (claim, evidence->attempts[evidence->n_attempts - 1].code);
}

/* The digits that the player has marked rightly, goes by, or can read off a single reply. */
static guint
find_settled (const Player *player, guint length)
{
  const AdiEvidence *evidence = player->evidence;
  guint settled = (player->notes.crossed & evidence->proved.out) |
                  (player->notes.circled & evidence->proved.in);
  guint used = evidence->attempts[evidence->n_attempts - 1].digits;

  if (!player->notes.used)
    settled = (evidence->proved_before.out & ~used) | (evidence->proved_before.in & used);
  for (guint i = 0; i < evidence->n_attempts; i++)
    if (evidence->attempts[i].hits == 0 || evidence->attempts[i].hits == length)
      settled |= evidence->attempts[i].digits;
  return settled;
}

/* Findings come oldest first. */
static gboolean
is_first_of_its_kind (const Player *player, const AdiFinding *finding)
{
  const AdiFinding *first = &g_array_index (player->findings, AdiFinding, 0);

  while (first->deduction.reason != finding->deduction.reason)
    first++;
  return first == finding;
}

static gboolean
goes_against_notes (const AdiNotebook *notes, const AdiCodeDeduction *deduction)
{
  const AdiClaim *claim = &deduction->claim;

  for (guint place = 0; place < ADI_BULLS_MAX_DIGITS; place++)
    if ((claim->banned[place] & notes->circled_at[place]) != 0)
      return TRUE;
  if (claim->banned[deduction->place] != 0 &&
      (claim->in & notes->crossed_at[deduction->place]) != 0)
    return TRUE;
  return (claim->in & notes->crossed) != 0 || (claim->out & notes->circled) != 0;
}

static gboolean
is_in_notes (const AdiNotebook *notes, const AdiCodeDeduction *deduction)
{
  const AdiClaim *claim = &deduction->claim;

  /* To circle a digit in its place says as much as to cross out the others there. */
  if (claim->in != 0 && claim->banned[deduction->place] != 0)
    return (claim->in & notes->circled_at[deduction->place]) != 0;
  for (guint place = 0; place < ADI_BULLS_MAX_DIGITS; place++)
    if ((claim->banned[place] & ~notes->crossed_at[place]) != 0)
      return FALSE;
  return claim->among == 0 && (claim->in & ~notes->circled) == 0 &&
         (claim->out & ~notes->crossed) == 0;
}

static News
rate_news (const Player *player, const AdiFinding *finding)
{
  const AdiClaim *claim = &finding->deduction.claim;
  guint newest = player->evidence->n_attempts - 1;
  gboolean fresh = (finding->support >> newest) != 0;
  gboolean ignored = !fresh && !adi_claim_holds (claim, player->evidence->attempts[newest].code);

  if (goes_against_notes (&player->notes, &finding->deduction))
    return NEWS_CORRECTION;
  if (is_in_notes (&player->notes, &finding->deduction))
    return NEWS_NONE;

  /* A claim that settles no digit only teaches how to read a reply. */
  if ((claim->in | claim->out) == 0) {
    if (ignored || (fresh && is_first_of_its_kind (player, finding)))
      return NEWS_FRESH;
    return fresh ? NEWS_REMINDER : NEWS_NONE;
  }
  if (!player->notes.used && is_heeded (player->evidence, claim))
    return NEWS_NONE;
  return fresh || ignored ? NEWS_FRESH : NEWS_OLD;
}

/* Among claims that only elimination proves, the one with the fewest attempts is the simplest. */
static guint
rate_difficulty (const AdiFinding *finding)
{
  AdiCodeReason reason = finding->deduction.reason;
  gboolean by_elimination = reason >= ADI_CODE_DIGIT_OUT && reason <= ADI_CODE_DIGIT_PLACED;

  return (by_elimination ? ADI_CODE_DIGIT_OUT : reason) * (ADI_MAX_EVIDENCE + 1) +
         __builtin_popcount (finding->support);
}

static const AdiFinding *
choose_finding (const Player *player)
{
  const AdiFinding *best = &g_array_index (player->findings, AdiFinding, 0);
  News best_news = rate_news (player, best);

  for (guint i = 1; i < player->findings->len; i++) {
    const AdiFinding *finding = &g_array_index (player->findings, AdiFinding, i);
    News news = rate_news (player, finding);

    if (news > best_news ||
        (news == best_news && rate_difficulty (finding) <= rate_difficulty (best))) {
      best = finding;
      best_news = news;
    }
  }
  return best;
}

static AdiCodeDeduction
deduce_from_attempts (const AdiBullsView *view)
{
  g_autoptr (AdiEvidence) evidence = adi_evidence_new (&view->base);
  Player player = {
    .evidence = evidence,
    .notes = adi_notebook_read (view),
  };
  g_autoptr (GArray) findings =
      adi_rules_apply (evidence, view->digits, find_settled (&player, view->digits));
  const AdiFinding *finding;
  AdiCodeDeduction deduction;

  player.findings = findings;
  finding = choose_finding (&player);
  deduction = finding->deduction;
  deduction.subject += evidence->first_turn;
  deduction.corrects = rate_news (&player, finding) == NEWS_CORRECTION;
  for (guint i = 0; i < evidence->n_attempts; i++)
    if (finding->support & (1U << i))
      deduction.turns[deduction.n_turns++] = evidence->first_turn + i;
  return deduction;
}

AdiCodeDeduction
adi_deduce_code (const AdiView *view)
{
  if (adi_view_count_turns (view) == 0)
    return (AdiCodeDeduction){ .reason = ADI_CODE_NO_ATTEMPTS };
  return deduce_from_attempts (adi_bulls_view (view));
}
