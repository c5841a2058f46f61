#include "board.h"

#include <glib/gi18n.h>

void
adi_board_add_button (GString *html, const char *move, const char *css_class, const char *picture,
                      const char *label)
{
  adi_html_join (html, "<button name=\"move\" value=\"", move, "\" class=\"", css_class ?: "",
                 "\">", NULL);
  if (picture != NULL)
    adi_html_join (html, "<img src=\"/art/", picture, ".svg\" alt=\"\">", NULL);
  adi_html_join (html, "", label, "</button>", NULL);
}

void
adi_board_add_coach (const AdiBoard *board)
{
  static const char *const moods[] = {
    [ADI_MOOD_PLAIN] = "",
    [ADI_MOOD_GOOD] = " good",
    [ADI_MOOD_HINT] = " hint",
    [ADI_MOOD_PROBLEM] = " notice",
  };
  GString *html = board->html;

  adi_page_open_form (html, board->desk, "coach");
  adi_html_join (html,
                 "<button id=\"hint\" name=\"move\" value=\"hint\">"
                 "<img src=\"/art/owl.svg\" alt=\"\">",
                 _ ("Hint"), "</button>", NULL);
  if (board->visit->pupil->notice != ADI_NOTICE_NONE)
    adi_page_add_notice (html, board->visit);
  else
    adi_html_join (html, "<p id=\"message\" class=\"message", moods[board->news->mood],
                   "\" data-say>", board->news->bubble, "</p>", NULL);
  if (board->visit->class->plan.activity == ADI_ACTIVITY_CHALLENGE)
    adi_html_add (html, "<p class=\"aside\">%s</p>", _ ("Here, each hint counts as an attempt."));
  g_string_append (html, "</form>");
}

void
adi_board_add_field (const AdiBoard *board, const AdiField *field)
{
  GString *html = board->html;

  adi_page_open_form (html, board->desk, "field");
  adi_html_join (html, "<label for=\"guess\">", field->label,
                 "</label><input type=\"text\" id=\"guess\" name=\"guess\" "
                 "value=\"",
                 board->desk->refused_guess ?: "",
                 "\" maxlength=\"100\" aria-describedby=\"message\" spellcheck=\"false\" "
                 "autocorrect=\"off\" autocapitalize=\"none\" required",
                 NULL);
  if (field->keys != NULL)
    adi_html_join (html, " data-keys=\"", field->keys, "\" data-crossed=\"", field->crossed ?: "",
                   "\" data-circled=\"", field->circled ?: "", "\"", NULL);
  if (field->digits > 0)
    adi_html_add (html, " inputmode=\"numeric\" data-digits=\"%u\" data-erase=\"%s\"",
                  field->digits, _ ("Erase a digit"));
  adi_html_join (html, "><button id=\"try\" class=\"go\">", _ ("Try it"), "</button></form>", NULL);
}

const char *
adi_board_get_turn_class (const AdiBoard *board, guint turn)
{
  const GArray *turns = board->news->turns;

  for (guint i = 0; turns != NULL && i < turns->len; i++)
    if (g_array_index (turns, guint, i) == turn)
      return " pointed";
  return "";
}

void
adi_board_add_offer (const AdiBoard *board)
{
  g_autofree char *rival = NULL;

  if (!board->desk->offers_rival)
    return;
  rival = adi_desk_get_name (board->desk, 1 - board->desk->seat);
  adi_page_open_form (board->html, board->desk, "offer");
  adi_html_take (
      board->html, "<p data-say>",
      g_strdup_printf (
          adi_desk_has_turn (board->desk)
              ? _ ("%s seems to have left. You can go on, or change rival: you lose nothing.")
              : _ ("%s is taking a while. You can wait, or change rival: you lose nothing."),
          rival),
      "</p>");
  adi_board_add_button (board->html, "rival", NULL, "friend", _ ("Another rival"));
  adi_board_add_button (board->html, "computer", NULL, "robot", _ ("Against the computer"));
  g_string_append (board->html, "</form>");
}

void
adi_board_add_footer (const AdiBoard *board)
{
  adi_page_open_form (board->html, board->desk, "more");
  adi_html_join (board->html, "<a href=\"/rules/", board->view->game->id,
                 "\"><img src=\"/art/controls/help.svg\" alt=\"\">", _ ("How to play"), "</a>",
                 NULL);
  adi_board_add_button (board->html, "ask", NULL, "controls/give-up", _ ("I give up"));
  g_string_append (board->html, "</form>");
}
