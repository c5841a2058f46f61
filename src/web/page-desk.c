#include "page-desk.h"

#include "game-text.h"
#include "page-menu.h"
#include "page-path.h"
#include "page-result.h"

#include <glib/gi18n.h>

static const AdiGamePage *adi_game_get_page (const AdiGame *game);
ADI_GAME_TABLE (AdiGamePage, page)

/* What a desk's page shows. */
typedef struct {
  const char *name;
  void (*add) (const AdiBoard *board);
  AdiRefresh refresh;
} Screen;

static void
add_unpaired (const AdiBoard *board)
{
  gboolean resting = board->desk->pupil->resting;

  if (resting)
    adi_page_open_card (board->html, "friend", _ ("Your rival could not wait"),
                        _ ("That duel does not count. Shall we play another?"));
  else
    adi_page_open_card (board->html, "friend", _ ("Looking for a rival"),
                        _ ("Your duel starts as soon as someone is free."));
  adi_page_open_form (board->html, board->desk, "choice");
  if (resting)
    adi_board_add_button (board->html, "rival", "go", NULL, _ ("Another rival"));
  else
    g_string_append (board->html, ADI_PAGE_DOTS);
  adi_board_add_button (board->html, "computer", NULL, "robot", _ ("Against the computer"));
  g_string_append (board->html, "</form></section>");
}

static void
add_late (const AdiBoard *board)
{
  g_autofree char *text = g_strdup_printf (_ ("The answer was “%s”. The next one is for you too!"),
                                           adi_class_get_answer (board->visit->class) ?: "?");

  adi_page_open_card (board->html, "owl", _ ("This challenge is already over"), text);
  g_string_append (board->html, ADI_PAGE_DOTS "</section>");
}

/* A finished board spells the secret out, so none of it is drawn before the reveal. */
static void
add_sealed (const AdiBoard *board)
{
  gboolean won = adi_desk_has_won (board->desk);

  adi_page_open_card (board->html, won ? "trophy" : "owl",
                      won ? _ ("Congratulations!") : _ ("Game over"),
                      _ ("Shh! The answer stays secret until your teacher shows it."));
  g_string_append (board->html, ADI_PAGE_DOTS "</section>");
}

static void
add_question (const AdiBoard *board)
{
  adi_page_open_card (board->html, "owl/puzzled", _ ("Do you want to give up?"),
                      _ ("If you are stuck, the owl has a hint for you."));
  adi_page_open_form (board->html, board->desk, "choice");
  adi_board_add_button (board->html, "back", "go", "controls/play", _ ("Keep playing"));
  adi_board_add_button (board->html, "give-up", NULL, "controls/give-up", _ ("Yes, I give up"));
  g_string_append (board->html, "</form></section>");
}

static void
add_way (const AdiBoard *board, const char *route, const char *picture, const char *title)
{
  adi_html_join (board->html, "<a href=\"/", route, "/", board->desk->game->id,
                 "\"><img src=\"/art/", picture, ".svg\" alt=\"\">", title, "</a>", NULL);
}

/* The other ways to play the game, in free play. */
static void
add_ways (const AdiBoard *board)
{
  const AdiDesk *desk = board->desk;
  const AdiModeCard *write = adi_game_find_mode (desk->game, ADI_MODE_WRITE);

  if (board->visit->class->plan.activity != ADI_ACTIVITY_FREE || desk->task != 0)
    return;
  g_string_append (board->html, "<nav>");
  add_way (board, "path", "trail", _ ("The path"));
  if (desk->mode == ADI_MODE_WRITE)
    add_way (board, "play", "controls/keys", adi_text_game_name (desk->game));
  else if (write != NULL)
    add_way (board, "write", write->picture, _ (write->title));
  g_string_append (board->html, "</nav>");
}

static void
add_round (const AdiBoard *board)
{
  add_ways (board);
  adi_page_add_task_end (board->html, board->visit, board->desk);
  adi_game_get_page (board->desk->game)->add_round (board);
}

static void
add_end (const AdiBoard *board)
{
  const AdiGamePage *page = adi_game_get_page (board->desk->game);

  add_ways (board);
  if (page->add_before_result != NULL)
    page->add_before_result (board);
  adi_board_add_result (board);
  if (page->add_after_result != NULL)
    page->add_after_result (board);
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
  return (Screen){ "review", adi_board_add_review, ADI_REFRESH_NEVER };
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
  AdiBoard board = { .visit = visit, .desk = desk };
  gboolean is_coaching = desk->flow != NULL && adi_flow_is_busy (desk->flow) &&
                         !adi_match_awaits_computer (adi_desk_get_match (desk));
  g_autofree char *name = g_strconcat (screen.name, desk->nonce, NULL);

  /* A hint or a review mostly takes a moment, and is then in the page that asked for it. */
  if (is_coaching && adi_request_put_off (visit->request))
    return;
  if (desk->flow != NULL) {
    board.view = adi_desk_get_view (desk);
    board.news = adi_flow_get_news (desk->flow, desk->seat);
  }
  board.html = adi_page_begin (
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
    adi_page_add_notice (board.html, visit);
  screen.add (&board);
  adi_page_send (visit, MHD_HTTP_OK, board.html);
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
  if (adi_page_redirect_post (visit))
    return;
  /* An address that opens a stop must not stay in the browser, or a reload would open it again. */
  if (wish->stop != NULL)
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
