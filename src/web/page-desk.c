#include "site.h"

#include "game-text.h"
#include "review-text.h"
#include "review.h"
#include "standing.h"

#include <glib/gi18n.h>

#define BAR_UNITS 1000

/* What a desk's page shows. */
typedef struct {
  const char *name;
  void (*add) (const AdiDeskPage *page);
  AdiRefresh refresh;
} Screen;

static void
add_stars (const AdiDeskPage *page, const AdiEnding *ending)
{
  GString *html = page->html;

  if (ending->stars == 0 || page->desk->cut_short)
    return;
  adi_html_take (html, "<p class=\"stars\" role=\"img\" data-say aria-label=\"",
                 g_strdup_printf (ngettext ("%u star", "%u stars", ending->stars), ending->stars),
                 "\">");
  for (guint i = 0; i < ADI_MAX_STARS; i++)
    g_string_append (html, i < ending->stars ? "<img src=\"/art/star.svg\" alt=\"\">"
                                             : "<img src=\"/art/star-empty.svg\" alt=\"\">");
  adi_html_add (html, "</p><p data-say>%s</p>", ending->stars_reason);
}

static char *
describe_surrender (const AdiDeskPage *page)
{
  const AdiMatch *match = adi_desk_get_match (page->desk);
  guint mover = adi_match_get_move (match, adi_match_count_moves (match) - 1)->player;
  g_autofree char *name = adi_desk_get_name (page->desk, mover);

  if (adi_desk_get_view (page->desk)->status != ADI_STATUS_GAVE_UP || mover == page->desk->seat)
    return NULL;
  return g_strdup_printf (_ ("%s gave up."), name);
}

static char *
describe_place (const AdiDeskPage *page)
{
  guint place = page->desk->pupil->place;

  if (!page->visit->class->revealed)
    return NULL;
  if (place == 0)
    return g_strdup (page->desk->cut_short
                         ? _ ("Time ran out, so this round does not count. Thanks for playing!")
                         : _ ("It did not come out this time. Thanks for playing!"));
  return g_strdup_printf (place <= ADI_PODIUM_PLACES ? _ ("You are on the podium, in place %u!")
                                                     : _ ("You solved it! You came in place %u."),
                          place);
}

/* The rest of a result's card. */
static void
add_next (const AdiDeskPage *page, const AdiEnding *ending, gboolean offers_review)
{
  AdiActivity activity = page->visit->class->plan.activity;
  GString *html = page->html;

  adi_page_open_form (html, page->desk, "again");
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
    adi_page_add_button (html, "back", NULL, NULL, _ ("Back"));
  else if (ending->can_review)
    adi_page_add_button (html, "review", NULL, "controls/review", _ ("Review"));
  g_string_append (html, "</form></section>");
}

static void
add_result (const AdiDeskPage *page)
{
  g_autoptr (AdiEnding) ending = adi_flow_get_ending (page->desk->flow, page->desk->seat);
  GString *html = page->html;

  adi_html_add (html,
                "<section class=\"card result%s\">"
                "<h2 data-say><img src=\"/art/%s.svg\" alt=\"\">%s</h2> ",
                ending->won ? " won" : "", ending->won ? "trophy" : "owl", ending->title);
  adi_html_take (html, "<p class=\"place\" data-say>", describe_place (page), "</p> ");
  adi_html_take (html, "<p data-say>", describe_surrender (page), "</p> ");
  adi_html_add (html, "<p data-say>%s</p> ", ending->details);
  add_stars (page, ending);
  add_next (page, ending, TRUE);
}

/* It is drawn with attributes, as the security policy allows no inline style. */
static void
add_bar (GString *html, const AdiReview *review, int move)
{
  g_autofree char *sentence = adi_text_review_bar (review, move);
  g_autofree char *count = adi_text_review_count (review, move);
  g_autofree char *label = adi_text_review_label (review, move);
  guint left = adi_review_count_left (review, move);

  adi_html_add (html,
                "<li class=\"%s\"><span class=\"unseen\">%s</span>"
                "<b aria-hidden=\"true\" translate=\"no\">%s</b>"
                "<progress aria-hidden=\"true\" value=\"%u\" max=\"%u\"></progress>"
                "<i aria-hidden=\"true\">%s</i></li>",
                move != ADI_NO_MOVE && move == review->best_move ? "best" : "", sentence, label,
                (guint) (BAR_UNITS * adi_review_scale (review, left)), BAR_UNITS, count);
}

static void
add_review (const AdiDeskPage *page)
{
  g_autoptr (AdiEnding) ending = adi_flow_get_ending (page->desk->flow, page->desk->seat);
  const AdiReview *review = adi_flow_get_review (page->desk->flow, page->desk->seat);
  GString *html = page->html;

  adi_html_add (html, "<section class=\"card result\"><h2 data-say>%s</h2>", _ ("Review"));
  add_stars (page, ending);
  if (review == NULL) {
    g_string_append (html, ADI_PAGE_DOTS);
  } else {
    if (adi_review_has_chart (review)) {
      adi_html_add (html, "<h3>%s</h3><ol class=\"chart\">", adi_text_review_caption (review));
      for (int move = ADI_NO_MOVE; move < (int) review->moves->len; move++)
        add_bar (html, review, move);
      g_string_append (html, "</ol>");
    }
    adi_html_take (html, "<p class=\"message good\" data-say>", adi_text_review_best_move (review),
                   "</p>");
    adi_html_take (html, "<p class=\"message hint\" data-say>", adi_text_review_tip (review),
                   "</p>");
    if (review->stop != NULL && page->visit->class->plan.activity == ADI_ACTIVITY_FREE)
      adi_html_add (
          html,
          "<nav><a href=\"/path/%s?stop=%s\"><img src=\"/art/trail.svg\" alt=\"\">%s</a></nav>",
          review->game->id, review->stop, _ ("Practise this on the path"));
  }
  add_next (page, ending, FALSE);
}

static void
add_unpaired (const AdiDeskPage *page)
{
  gboolean resting = page->desk->pupil->resting;

  if (resting)
    adi_page_open_card (page->html, "friend", _ ("Your rival could not wait"),
                        _ ("That duel does not count. Shall we play another?"));
  else
    adi_page_open_card (page->html, "friend", _ ("Looking for a rival"),
                        _ ("Your duel starts as soon as someone is free."));
  adi_page_open_form (page->html, page->desk, "choice");
  if (resting)
    adi_page_add_button (page->html, "rival", "go", NULL, _ ("Another rival"));
  else
    g_string_append (page->html, ADI_PAGE_DOTS);
  adi_page_add_button (page->html, "computer", NULL, "robot", _ ("Against the computer"));
  g_string_append (page->html, "</form></section>");
}

static void
add_late (const AdiDeskPage *page)
{
  g_autofree char *text = g_strdup_printf (_ ("The answer was “%s”. The next one is for you too!"),
                                           adi_class_get_answer (page->visit->class) ?: "?");

  adi_page_open_card (page->html, "owl", _ ("This challenge is already over"), text);
  g_string_append (page->html, ADI_PAGE_DOTS "</section>");
}

/* A finished board spells the secret out, so none of it is drawn before the reveal. */
static void
add_sealed (const AdiDeskPage *page)
{
  gboolean won = adi_desk_has_won (page->desk);

  adi_page_open_card (page->html, won ? "trophy" : "owl",
                      won ? _ ("Congratulations!") : _ ("Game over"),
                      _ ("Shh! The answer stays secret until your teacher shows it."));
  g_string_append (page->html, ADI_PAGE_DOTS "</section>");
}

static void
add_question (const AdiDeskPage *page)
{
  adi_page_open_card (page->html, "owl/puzzled", _ ("Do you want to give up?"),
                      _ ("If you are stuck, the owl has a hint for you."));
  adi_page_open_form (page->html, page->desk, "choice");
  adi_page_add_button (page->html, "back", "go", "controls/play", _ ("Keep playing"));
  adi_page_add_button (page->html, "give-up", NULL, "controls/give-up", _ ("Yes, I give up"));
  g_string_append (page->html, "</form></section>");
}

static void
add_way (const AdiDeskPage *page, const char *route, const char *picture, const char *title)
{
  adi_html_join (page->html, "<a href=\"/", route, "/", page->desk->game->id, "\"><img src=\"/art/",
                 picture, ".svg\" alt=\"\">", title, "</a>", NULL);
}

/* The other ways to play the game, in free play. */
static void
add_ways (const AdiDeskPage *page)
{
  const AdiDesk *desk = page->desk;
  const AdiModeCard *write = adi_game_find_mode (desk->game, ADI_MODE_WRITE);

  if (page->visit->class->plan.activity != ADI_ACTIVITY_FREE || desk->task != 0)
    return;
  g_string_append (page->html, "<nav>");
  add_way (page, "path", "trail", _ ("The path"));
  if (desk->mode == ADI_MODE_WRITE)
    add_way (page, "play", "controls/keys", adi_text_game_name (desk->game));
  else if (write != NULL)
    add_way (page, "write", write->picture, _ (write->title));
  g_string_append (page->html, "</nav>");
}

static void
add_round (const AdiDeskPage *page)
{
  add_ways (page);
  adi_page_add_task_end (page->html, page->visit, page->desk);
  adi_page_add_open_board (page);
}

static void
add_end (const AdiDeskPage *page)
{
  add_ways (page);
  adi_page_add_finished_board (page, add_result);
}

static Screen
choose_screen (const AdiClass *class, const AdiDesk *desk)
{
  gboolean is_challenge = class->plan.activity == ADI_ACTIVITY_CHALLENGE;
  AdiRefresh at_end = is_challenge ? ADI_REFRESH_SELDOM : ADI_REFRESH_NEVER;

  if (desk->flow == NULL && is_challenge)
    return (Screen){ "late", add_late, at_end };
  if (desk->flow == NULL)
    return (Screen){ "unpaired", add_unpaired, ADI_REFRESH_OFTEN };
  if (!adi_desk_is_over (desk) && desk->screen == ADI_SCREEN_GIVE_UP)
    return (Screen){ "question", add_question, ADI_REFRESH_NEVER };
  if (!adi_desk_is_over (desk))
    return (Screen){ desk->offers_rival ? "offer" : "round", add_round,
                     adi_desk_has_turn (desk) ? ADI_REFRESH_NEVER : ADI_REFRESH_OFTEN };
  if (adi_class_is_sealed (class))
    return (Screen){ "sealed", add_sealed, ADI_REFRESH_OFTEN };
  if (desk->screen != ADI_SCREEN_REVIEW)
    return (Screen){ "end", add_end, at_end };
  /* Asking for it starts the search. */
  adi_flow_get_review (desk->flow, desk->seat);
  return (Screen){ "review", add_review, ADI_REFRESH_NEVER };
}

static const char *
get_title (const AdiDesk *desk)
{
  if (desk->flow != NULL && adi_match_get_mode (adi_desk_get_match (desk)) == ADI_MODE_WRITE)
    return _ (adi_game_find_mode (desk->game, ADI_MODE_WRITE)->title);
  return adi_text_game_name (desk->game);
}

static void
show (const AdiVisit *visit, const AdiDesk *desk)
{
  Screen screen = choose_screen (visit->class, desk);
  AdiDeskPage page = { .visit = visit, .desk = desk };
  gboolean is_coaching = desk->flow != NULL && adi_flow_is_busy (desk->flow) &&
                         !adi_match_awaits_computer (adi_desk_get_match (desk));
  g_autofree char *name = g_strconcat (screen.name, desk->nonce, NULL);

  /* A hint or a review mostly takes a moment, and is then in the page that asked for it. */
  if (is_coaching && adi_request_put_off (visit->request))
    return;
  page.html = adi_page_begin (
      visit, &(AdiFrame){
                 .title = get_title (desk),
                 .game = desk->game,
                 .home = visit->class->plan.activity == ADI_ACTIVITY_FREE ? "/play" : NULL,
                 .address = desk->address,
                 .screen = name,
                 .refresh = is_coaching ? ADI_REFRESH_OFTEN : screen.refresh,
             });
  /* In a round the owl gives the notices. */
  if (screen.add != add_round || visit->pupil->notice == ADI_NOTICE_NONE)
    adi_page_add_notice (page.html, visit);
  screen.add (&page);
  adi_page_send (visit, MHD_HTTP_OK, page.html);
}

void
adi_page_desk (const AdiVisit *visit, const AdiWish *wish)
{
  AdiRequest *request = visit->request;
  AdiDesk *desk = adi_class_open_desk (visit->class, visit->pupil, wish);

  if (desk != NULL && adi_request_is_post (request) && !adi_request_was_put_off (request)) {
    const char *guess = adi_request_get_field (request, "guess");
    g_autofree char *move = guess != NULL
                                ? g_strconcat ("guess ", guess, NULL)
                                : g_strdup (adi_request_get_field (request, "move") ?: "");

    adi_class_play (visit->class, desk, adi_request_get_field (request, "step"), move);
  }
  /* The script's posts are not in the browser's history, so they need no second request. */
  if (adi_request_is_post (request) && adi_request_get_header (request, "Adivina-Live") == NULL)
    adi_request_redirect (request, adi_request_get_path (request));
  /* An address that opens a stop must not stay in the browser, or a reload would open it again. */
  else if (wish->stop != NULL)
    adi_request_redirect (request, wish->address);
  else if (wish->task != ADI_NO_TASK &&
           (desk == NULL || (desk->walk != NULL && adi_walk_get_board (desk->walk) == NULL)))
    adi_page_task_end (visit, wish->task);
  else if (desk == NULL)
    adi_page_menu (visit);
  else if (desk->walk != NULL)
    adi_page_path (visit, desk);
  else
    show (visit, desk);
}
