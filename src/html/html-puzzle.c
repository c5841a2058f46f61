#include "html.h"

#include <glib/gi18n.h>

/* Up to this many pieces fit in a row at their full size, on the narrowest phone. */
#define ROOMY_PIECES 6

static void
add_signs (GString *html, const char *const *signs)
{
  if (*signs == NULL)
    return;
  g_string_append (html, "<span class=\"signs\">");
  for (; *signs != NULL; signs++)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", *signs);
  g_string_append (html, "</span>");
}

/* The id lets the script give the focus back to the same piece. */
static void
add_piece (GString *html, const AdiPiece *piece, const char *group, guint index)
{
  static const char *const looks[] = {
    [ADI_LOOK_TILE] = "tile", [ADI_LOOK_DOOR] = "door",  [ADI_LOOK_LETTER] = "letter",
    [ADI_LOOK_SLOT] = "slot", [ADI_LOOK_ACTION] = "act", [ADI_LOOK_MAIN_ACTION] = "act go",
  };
  static const char *const states[] = {
    [ADI_STATE_PLAIN] = "",       [ADI_STATE_PICKED] = " picked", [ADI_STATE_CROSSED] = " struck",
    [ADI_STATE_SPENT] = " spent", [ADI_STATE_RIGHT] = " yes",     [ADI_STATE_WRONG] = " no",
  };
  gboolean is_action = piece->look >= ADI_LOOK_ACTION;
  const char *face = piece->picture != NULL ? piece->picture : piece->text;

  if (piece->move != NULL)
    adi_html_add (html, "<button id=\"%s-%u\" name=\"move\" value=\"%s\"",
                  piece->look == ADI_LOOK_MAIN_ACTION ? "main" : group, index, piece->move);
  else
    g_string_append (html, is_action ? "<button disabled" : "<span role=\"img\"");
  adi_html_add (html, " class=\"%s%s%s%s%s\" aria-label=\"%s\">", looks[piece->look],
                states[piece->state], piece->pointed ? " aim" : "",
                *face != '\0' && !is_action ? " badged" : "",
                piece->picture != NULL ? " pictured" : "", piece->name);
  add_signs (html, piece->signs);
  adi_html_add_emoji (html, piece->picture);
  adi_html_add (html, "%s</%s>", piece->picture != NULL ? "" : face,
                piece->move != NULL || is_action ? "button" : "span");
}

static void
add_pieces (GString *html, const GPtrArray *pieces, const char *css_class, const char *group)
{
  if (pieces->len == 0)
    return;
  adi_html_add (html, "<div class=\"%s%s\" translate=\"no\">", css_class,
                pieces->len > ROOMY_PIECES ? " many" : "");
  for (guint i = 0; i < pieces->len; i++)
    add_piece (html, pieces->pdata[i], group, i);
  g_string_append (html, "</div>");
}

static void
add_row (GString *html, const AdiBoardRow *row, guint index)
{
  g_autofree char *group = g_strdup_printf ("row-%u", index);

  adi_html_add (html, "<li class=\"row%s%s\">", row->secret ? " secret" : "",
                row->pointed ? " aim" : "");
  if (row->clue != NULL) {
    g_string_append (html, "<p class=\"tell\" lang=\"es\"><span>");
    adi_html_add_emoji (html, row->picture);
    adi_html_add (html, "</span>%s</p>", row->clue);
  }
  if (row->label != NULL)
    adi_html_add (html, "<small>%s</small>", row->label);
  add_pieces (html, row->pieces, "pieces", group);
  if (row->reply != NULL) {
    g_string_append (html, "<p class=\"answer\">");
    add_signs (html, row->signs);
    adi_html_add (html, "%s</p>", row->reply);
  }
  g_string_append (html, "</li>");
}

static void
add_line (GString *html, const AdiBoardLine *line)
{
  int count = line->max - line->min + 1;

  /* Thousandths of the width, since a locale's decimal comma is no use in SVG. */
  g_string_append_printf (
      html,
      "<p class=\"stretch\" aria-hidden=\"true\">%d<svg viewBox=\"0 0 1000 60\">"
      "<rect width=\"1000\" height=\"60\" rx=\"20\"/>"
      "<rect class=\"open\" x=\"%d\" width=\"%d\" height=\"60\" rx=\"8\"/></svg>%d</p>",
      line->min, MIN (1000 * (line->low - line->min) / count, 984),
      MAX (1000 * (line->high - line->low + 1) / count, 16), line->max);
}

void
adi_html_add_trail (GString *html, const AdiTrail *trail)
{
  g_autofree char *name = g_strdup_printf (_ ("Step %u of %u"), trail->step, trail->n_steps);

  adi_html_add (html, "<span class=\"steps\" role=\"img\" aria-label=\"%s\">", name);
  for (guint i = 0; i <= trail->n_steps; i++)
    if (i == trail->step)
      adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", trail->face);
    else
      g_string_append (html, i < trail->step ? "<b></b>" : "<i></i>");
  adi_html_add (html, "<img class=\"goal\" src=\"/art/%s.svg\" alt=\"\"></span>", trail->goal);
}

void
adi_html_add_dock (GString *html, const AdiWalkBoard *board)
{
  static const char *const owls[] = {
    [ADI_MOOD_PLAIN] = "owl",
    [ADI_MOOD_GOOD] = "owl/glad",
    [ADI_MOOD_HINT] = "owl/thinking",
    [ADI_MOOD_PROBLEM] = "owl/puzzled",
  };

  g_string_append (html, "<div class=\"dock\">");
  if (*board->bubble != '\0')
    adi_html_add (html, "<p class=\"says\"><img src=\"/art/%s.svg\" alt=\"\"><span>%s</span></p>",
                  owls[board->mood], board->bubble);
  add_pieces (html, board->actions, "acts", "act");
  adi_html_add (html, "</div><p class=\"unseen\" data-say>%s</p>", board->announcement);
}

static void
add_act (GString *html, const AdiAct *act)
{
  adi_html_add (html, "<div class=\"deed\" data-act=\"%s\">", act->id);
  if (act->back != NULL)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", act->back);
  add_signs (html, act->figures);
  adi_html_add (html, "<img class=\"front\" src=\"/art/%s.svg\" alt=\"\"></div>", act->front);
}

/* Whether the choices are digits that go into slots, to be checked afterwards. */
static gboolean
has_keypad (const AdiWalkBoard *board)
{
  return board->slots->len > 0 && board->choices->len > ROOMY_PIECES && board->actions->len > 0 &&
         ((const AdiPiece *) board->actions->pdata[0])->look == ADI_LOOK_MAIN_ACTION;
}

void
adi_html_add_puzzle (GString *html, const AdiWalkBoard *board)
{
  g_string_append (html, "<div class=\"puzzle\"><h2>");
  if (board->phase == ADI_PHASE_SHOW)
    adi_html_add (html, "<small>%s</small> ", C_ ("path", "Example"));
  if (board->sign != NULL)
    add_signs (html, (const char *[]){ board->sign, NULL });
  adi_html_add (html, "%s</h2>", board->prompt);
  if (board->sticker != NULL)
    adi_html_add (html,
                  "<p class=\"prize\"><img src=\"/art/%s.svg\" alt=\"\"><img src=\"/art/%s.svg\" "
                  "alt=\"\"></p>",
                  board->sticker, board->landmark);
  if (board->picture != NULL) {
    g_string_append (html, "<p class=\"picture\">");
    adi_html_add_emoji (html, board->picture);
    g_string_append (html, "</p>");
  }
  if (board->rows->len > 0) {
    g_string_append (html, "<ul class=\"rows\">");
    for (guint i = 0; i < board->rows->len; i++)
      add_row (html, board->rows->pdata[i], i);
    g_string_append (html, "</ul>");
  }
  if (board->line.max > 0)
    add_line (html, &board->line);
  add_pieces (html, board->slots, "pieces", "slot");
  add_pieces (html, board->choices, has_keypad (board) ? "choices typed" : "choices", "choice");
  if (board->act.id != NULL)
    add_act (html, &board->act);
  g_string_append (html, "</div>");
}
