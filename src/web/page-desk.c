#include "page.h"

#include "bulls.h"
#include "class-text.h"
#include "game-text.h"
#include "page-parts.h"

#include <glib/gi18n.h>

void
adi_board_open_form (const AdiBoard *board, const char *name, gboolean come_back)
{
  adi_html_add (board->html,
                "<form id=\"%s\" method=\"post\" action=\"/play/%s%s%s\" autocomplete=\"off\">"
                "<input type=\"hidden\" name=\"step\" value=\"%s\">",
                name, board->view->game->id, come_back ? "#" : "", come_back ? name : "",
                board->desk->step);
}

static gboolean
add_notice (GString *html, const AdiDesk *desk)
{
  adi_html_take (html, "<p id=\"message\" class=\"message notice\" data-say>%s</p>",
                 adi_text_notice (desk));
  return desk->notice != ADI_NOTICE_NONE;
}

void
adi_board_add_message (const AdiBoard *board, char *news)
{
  if (add_notice (board->html, board->desk))
    g_free (news);
  else
    adi_html_take (board->html, "<p id=\"message\" class=\"message\" data-say>%s</p>", news);
}

static const char *
get_refused_guess (const AdiDesk *desk)
{
  if (desk->notice != ADI_NOTICE_REFUSED || !g_str_has_prefix (desk->refused_move, "guess "))
    return "";
  return desk->refused_move + strlen ("guess ");
}

void
adi_board_add_field (const AdiBoard *board, char *label, guint digits)
{
  GString *html = board->html;

  adi_board_open_form (board, "field", FALSE);
  adi_html_take (html, "<label for=\"guess\">%s</label>", label);
  adi_html_add (html,
                "<input type=\"text\" id=\"guess\" name=\"guess\" value=\"%s\" maxlength=\"100\" "
                "aria-describedby=\"message\" spellcheck=\"false\" required",
                get_refused_guess (board->desk));
  if (digits > 0)
    adi_html_add (html, " inputmode=\"numeric\" data-digits=\"%u\" data-erase=\"%s\"", digits,
                  _ ("Erase a digit"));
  adi_html_add (html, "><button id=\"try\" class=\"go\">%s</button></form>", _ ("Try it"));
}

/* The model congratulates whenever a person wins, but each phone has one person's side. */
static const char *
get_end_title (const AdiDesk *desk)
{
  return adi_desk_has_won (desk) ? _ ("Congratulations!") : _ ("Game over");
}

static char *
describe_surrender (const AdiDesk *desk)
{
  if (!adi_game_table_rival_gave_up (desk->table, desk->seat))
    return NULL;
  return g_strdup_printf (_ ("%s gave up."), adi_desk_get_rival_name (desk));
}

void
adi_board_add_result (const AdiBoard *board)
{
  const AdiDesk *desk = board->desk;
  GString *html = board->html;
  gboolean won = adi_desk_has_won (desk);

  adi_html_add (html,
                "<section class=\"card result%s\"><div data-say>"
                "<h2><img src=\"/art/%s.svg\" alt=\"\">%s</h2> ",
                won ? " won" : "", won ? "trophy" : "owl", get_end_title (desk));
  adi_html_take (html, "<p>%s</p> ", describe_surrender (desk));
  adi_html_take (html, "<p>%s</p></div>", adi_text_end_details (desk->table->match, desk->seat));
  if (board->plan->activity == ADI_ACTIVITY_CHALLENGE) {
    adi_html_add (html, "<p class=\"aside\">%s</p></section>", _ ("Wait for the next activity."));
    return;
  }
  adi_board_open_form (board, "again", FALSE);
  adi_html_add (html,
                "<button class=\"go\" name=\"move\" value=\"again\" data-key=\"%s\">%s</button>"
                "</form></section>",
                C_ ("key for yes", "Y"), _ ("Play again"));
}

void
adi_board_add_footer (const AdiBoard *board)
{
  adi_board_open_form (board, "more", FALSE);
  adi_html_add (board->html,
                "<a href=\"/rules/%s\">%s</a>"
                "<button name=\"move\" value=\"give-up\">%s</button></form>",
                board->view->game->id, _ ("How to play"), _ ("I give up"));
}

static void
add_pause (GString *html, const char *picture, const char *title, const char *text)
{
  adi_html_add (html,
                "<section class=\"card pause\" data-say><img src=\"/art/%s.svg\" alt=\"\">"
                "<h2>%s</h2> <p>%s</p><p class=\"dots\"><i></i><i></i><i></i></p></section>",
                picture, title, text);
}

static GString *
get_unpaired_page (const AdiPupil *pupil, const AdiDesk *desk)
{
  GString *html = adi_page_begin (
      &(AdiFrame){ .title = _ ("Duels"), .pupil = pupil, .refresh = ADI_REFRESH_OFTEN });

  add_notice (html, desk);
  add_pause (html, "friend", _ ("Looking for a rival"),
             _ ("Your duel starts as soon as someone is free."));
  return adi_page_end (html);
}

static AdiRefresh
get_refresh (const AdiPlan *plan, const AdiDesk *desk)
{
  if (adi_desk_awaits_reveal (desk))
    return ADI_REFRESH_OFTEN;
  if (adi_match_is_over (desk->table->match))
    return plan->activity == ADI_ACTIVITY_CHALLENGE ? ADI_REFRESH_SELDOM : ADI_REFRESH_NEVER;
  return adi_desk_has_turn (desk) ? ADI_REFRESH_NEVER : ADI_REFRESH_OFTEN;
}

GString *
adi_page_desk (const AdiClass *class, const AdiPupil *pupil, const AdiDesk *desk)
{
  AdiBoard board = { .plan = adi_class_get_plan (class), .desk = desk };

  if (desk->table == NULL)
    return get_unpaired_page (pupil, desk);

  board.view = adi_desk_get_view (desk);
  board.html = adi_page_begin (&(AdiFrame){
      .title = adi_text_game_name (board.view->game),
      .game = board.view->game,
      .pupil = pupil,
      .links_home = board.plan->activity == ADI_ACTIVITY_FREE,
      .refresh = get_refresh (board.plan, desk),
  });
  /* A finished board spells the secret out, so none of it is drawn before the reveal. */
  if (adi_desk_awaits_reveal (desk))
    add_pause (board.html, adi_desk_has_won (desk) ? "trophy" : "owl", get_end_title (desk),
               _ ("Shh! The answer stays secret until your teacher shows it."));
  else if (board.view->game == &adi_hangman)
    adi_board_add_hangman (&board);
  else if (board.view->game == &adi_bulls)
    adi_board_add_bulls (&board);
  else
    adi_board_add_number (&board);
  return adi_page_end (board.html);
}
