#include "page-result.h"

#include "review-text.h"
#include "standing.h"

#include <glib/gi18n.h>

#define MAX_STARS 3
#define BAR_UNITS 1000

static void
add_stars (GString *html, const AdiEnding *ending)
{
  if (ending->stars == 0)
    return;
  adi_html_take (html, "<p class=\"stars\" role=\"img\" data-say aria-label=\"",
                 g_strdup_printf (ngettext ("%u star", "%u stars", ending->stars), ending->stars),
                 "\">");
  for (guint i = 0; i < MAX_STARS; i++)
    g_string_append (html, i < ending->stars ? "<img src=\"/art/star.svg\" alt=\"\">"
                                             : "<img src=\"/art/star-empty.svg\" alt=\"\">");
  adi_html_add (html, "</p><p data-say>%s</p>", ending->stars_reason);
}

static char *
describe_surrender (const AdiBoard *board)
{
  const AdiMatch *match = adi_desk_get_match (board->desk);
  guint mover = adi_match_get_move (match, adi_match_count_moves (match) - 1)->player;
  g_autofree char *name = adi_desk_get_name (board->desk, mover);

  if (board->view->status != ADI_STATUS_GAVE_UP || mover == board->desk->seat)
    return NULL;
  return g_strdup_printf (_ ("%s gave up."), name);
}

static char *
describe_place (const AdiBoard *board)
{
  guint place = board->desk->pupil->place;

  if (!board->visit->class->revealed)
    return NULL;
  if (place == 0)
    return g_strdup (board->desk->cut_short
                         ? _ ("Time ran out, so this round does not count. Thanks for playing!")
                         : _ ("It did not come out this time. Thanks for playing!"));
  return g_strdup_printf (place <= ADI_PODIUM_PLACES ? _ ("You are on the podium, in place %u!")
                                                     : _ ("You solved it! You came in place %u."),
                          place);
}

/* The rest of a result's card. */
static void
add_next (const AdiBoard *board, const AdiEnding *ending, gboolean offers_review)
{
  AdiActivity activity = board->visit->class->plan.activity;
  GString *html = board->html;

  adi_page_open_form (html, board->desk, "again");
  if (activity == ADI_ACTIVITY_CHALLENGE)
    adi_html_add (html, "<p class=\"aside\">%s</p>", _ ("Wait for the next activity."));
  else if (ending->ends_task)
    adi_html_add (html, "<a class=\"go\" href=\"/play\">%s</a>", _ ("All the games"));
  else
    adi_html_add (html,
                  "<button class=\"go\" name=\"move\" value=\"again\" data-key=\"%s\">"
                  "<img src=\"/art/controls/again.svg\" alt=\"\">%s</button>",
                  C_ ("key for yes", "Y"), ending->next_label);
  if (!offers_review)
    adi_board_add_button (html, "back", NULL, NULL, _ ("Back"));
  else if (ending->can_review)
    adi_board_add_button (html, "review", NULL, "controls/review", _ ("Review"));
  g_string_append (html, "</form></section>");
}

void
adi_board_add_result (const AdiBoard *board)
{
  g_autoptr (AdiEnding) ending = adi_flow_get_ending (board->desk->flow, board->desk->seat);
  GString *html = board->html;

  adi_html_add (html,
                "<section class=\"card result%s\">"
                "<h2 data-say><img src=\"/art/%s.svg\" alt=\"\">%s</h2> ",
                ending->won ? " won" : "", ending->won ? "trophy" : "owl", ending->title);
  adi_html_take (html, "<p class=\"place\" data-say>", describe_place (board), "</p> ");
  adi_html_take (html, "<p data-say>", describe_surrender (board), "</p> ");
  adi_html_add (html, "<p data-say>%s</p> ", ending->details);
  if (!board->desk->cut_short)
    add_stars (html, ending);
  add_next (board, ending, TRUE);
}

/* It is drawn with attributes, as the security policy allows no inline style. */
static void
add_bar (GString *html, const AdiReview *review, int move)
{
  g_autofree char *sentence = adi_text_review_bar (review, move);
  g_autofree char *count = adi_text_review_count (review, move);
  guint left = adi_review_count_left (review, move);

  adi_html_add (html,
                "<li class=\"%s\"><span class=\"unseen\">%s</span>"
                "<b aria-hidden=\"true\" translate=\"no\">%s</b>"
                "<progress aria-hidden=\"true\" value=\"%u\" max=\"%u\"></progress>"
                "<i aria-hidden=\"true\">%s</i></li>",
                move != ADI_NO_MOVE && move == review->best_move ? "best" : "", sentence,
                adi_text_review_label (review, move),
                (guint) (BAR_UNITS * adi_review_scale (review, left)), BAR_UNITS, count);
}

static void
add_chart (GString *html, const AdiReview *review)
{
  adi_html_add (html, "<h3>%s</h3><ol class=\"chart\">", adi_text_review_caption (review));
  for (int move = ADI_NO_MOVE; move < (int) review->moves->len; move++)
    add_bar (html, review, move);
  g_string_append (html, "</ol>");
}

void
adi_board_add_review (const AdiBoard *board)
{
  g_autoptr (AdiEnding) ending = adi_flow_get_ending (board->desk->flow, board->desk->seat);
  const AdiReview *review = adi_flow_get_review (board->desk->flow, board->desk->seat);
  GString *html = board->html;

  adi_html_add (html, "<section class=\"card result\"><h2 data-say>%s</h2>", _ ("Review"));
  add_stars (html, ending);
  if (review == NULL) {
    g_string_append (html, ADI_PAGE_DOTS);
  } else {
    if (adi_review_has_chart (review))
      add_chart (html, review);
    adi_html_take (html, "<p class=\"message good\" data-say>", adi_text_review_best_move (review),
                   "</p>");
    adi_html_take (html, "<p class=\"message hint\" data-say>", adi_text_review_tip (review),
                   "</p>");
    if (review->stop != NULL && board->visit->class->plan.activity == ADI_ACTIVITY_FREE)
      adi_html_add (
          html,
          "<nav><a href=\"/path/%s?stop=%s\"><img src=\"/art/trail.svg\" alt=\"\">%s</a></nav>",
          review->game->id, review->stop, _ ("Practise this on the path"));
  }
  add_next (board, ending, FALSE);
}
