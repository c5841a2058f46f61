#include "board.h"

#include <glib/gi18n.h>

void
adi_board_add_button (GString *html, const char *move, const char *css_class, const char *picture,
                      const char *label)
{
  adi_html_add (html, "<button name=\"move\" value=\"%s\" class=\"%s\">", move, css_class ?: "");
  if (picture != NULL)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", picture);
  adi_html_add (html, "%s</button>", label);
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
  adi_html_add (html,
                "<button id=\"hint\" name=\"move\" value=\"hint\">"
                "<img src=\"/art/owl.svg\" alt=\"\">%s</button>",
                _ ("Hint"));
  if (board->visit->pupil->notice != ADI_NOTICE_NONE)
    adi_page_add_notice (html, board->visit);
  else
    adi_html_add (html, "<p id=\"message\" class=\"message%s\" data-say>%s</p>",
                  moods[board->news->mood], board->news->bubble);
  g_string_append (html, "</form>");
}

void
adi_board_add_field (const AdiBoard *board, const AdiField *field)
{
  GString *html = board->html;

  adi_page_open_form (html, board->desk, "field");
  adi_html_add (html,
                "<label for=\"guess\">%s</label><input type=\"text\" id=\"guess\" name=\"guess\" "
                "value=\"%s\" maxlength=\"100\" aria-describedby=\"message\" spellcheck=\"false\" "
                "autocorrect=\"off\" autocapitalize=\"none\" required",
                field->label, board->desk->refused_guess ?: "");
  if (field->keys != NULL)
    adi_html_add (html, " data-keys=\"%s\" data-crossed=\"%s\" data-circled=\"%s\"", field->keys,
                  field->crossed ?: "", field->circled ?: "");
  if (field->digits > 0)
    adi_html_add (html, " inputmode=\"numeric\" data-digits=\"%u\" data-erase=\"%s\"",
                  field->digits, _ ("Erase a digit"));
  adi_html_add (html, "><button id=\"try\" class=\"go\">%s</button></form>", _ ("Try it"));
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
  adi_html_take (board->html, "<p data-say>%s</p>",
                 g_strdup_printf (_ ("%s is taking a while. You can wait, or change rival: you "
                                     "lose nothing."),
                                  rival));
  adi_board_add_button (board->html, "rival", NULL, "friend", _ ("Another rival"));
  adi_board_add_button (board->html, "computer", NULL, "robot", _ ("Against the computer"));
  g_string_append (board->html, "</form>");
}

void
adi_board_add_footer (const AdiBoard *board)
{
  adi_page_open_form (board->html, board->desk, "more");
  adi_html_add (board->html,
                "<a href=\"/rules/%s\"><img src=\"/art/controls/help.svg\" alt=\"\">%s</a>",
                board->view->game->id, _ ("How to play"));
  adi_board_add_button (board->html, "ask", NULL, "controls/give-up", _ ("I give up"));
  g_string_append (board->html, "</form>");
}
