#include "site.h"

#include "board.h"
#include "game-text.h"

#include <glib/gi18n.h>

/* In the units of the number line's drawing. */
#define LINE_START 10U
#define LINE_WIDTH 300U
#define LEAST_WIDTH 6U
#define LABEL_MARGIN 48U

/* The doll and the word. */

static void
add_tried (GString *html, const char *css_class, const char *heading, const char *tried)
{
  if (tried != NULL)
    adi_html_join (html, "<p class=\"tried ", css_class, "\"><span class=\"unseen\">", heading,
                   " </span><span translate=\"no\">", tried, "</span></p>", NULL);
}

static void
add_scene (const AdiDeskPage *page, const AdiBoard *board)
{
  GString *html = page->html;
  const char *set = page->visit->class->plan.balloons ? "balloons" : "gallows";

  g_string_append (html,
                   board->picture_leads ? "<div class=\"scene easy\">" : "<div class=\"scene\">");
  adi_html_add_large_picture (html, board);
  adi_html_join (html, "<img alt=\"\" src=\"/art/", set, "/", NULL);
  if (board->won)
    g_string_append (html, "won.svg\"");
  else
    g_string_append_printf (html, "%u.svg\"", board->misses);
  if (!board->over)
    adi_html_add (html, " data-next=\"/art/%s/%u.svg\"", set, board->misses + 1);

  g_string_append (html, "><div><p class=\"hearts\">");
  for (guint i = 0; i < board->chances; i++)
    g_string_append (html, i + board->misses < board->chances ? "<b></b>" : "<i></i>");
  g_string_append (html, "</p>");
  if (!board->over)
    adi_html_join (html, "<p class=\"chances\" data-say>", board->chances_left, "</p><p>",
                   board->hidden_left, "</p>", NULL);
  add_tried (html, "right", _ ("In the word:"), board->right);
  add_tried (html, "wrong", _ ("Not in the word:"), board->wrong);
  g_string_append (html, "</div></div>");
}

/* The number line, the turns and the notebook. */

static guint
place (const AdiBoardLine *line, int number)
{
  return LINE_START + LINE_WIDTH * (number - line->min + 1) / (line->max - line->min + 1);
}

/* It is drawn with attributes, as the security policy allows no inline style. */
static void
add_line (GString *html, const AdiBoardLine *line, const char *range)
{
  guint width = MAX (place (line, line->high) - place (line, line->low - 1), LEAST_WIDTH);
  guint start = MIN (place (line, line->low - 1), LINE_START + LINE_WIDTH - width);
  guint middle = CLAMP (start + width / 2, LABEL_MARGIN + LINE_START, LINE_WIDTH - LABEL_MARGIN);

  g_string_append_printf (
      html,
      "<div class=\"card line\"><svg viewBox=\"0 0 320 76\" aria-hidden=\"true\">"
      "<rect x=\"%u\" y=\"39\" width=\"%u\" height=\"12\" rx=\"6\"/>"
      "<rect class=\"open\" x=\"%u\" y=\"34\" width=\"%u\" height=\"22\" rx=\"7\"/>"
      "<text x=\"%u\" y=\"73\">%d</text><text class=\"last\" x=\"%u\" y=\"73\">%u</text>"
      "<text class=\"open\" x=\"%u\" y=\"24\">%u",
      LINE_START, LINE_WIDTH, start, width, LINE_START, line->min, LINE_START + LINE_WIDTH,
      (guint) line->max, middle, (guint) line->low);
  if (line->high > line->low)
    g_string_append_printf (html, " – %u", (guint) line->high);
  g_string_append (html, "</text></svg>");
  adi_html_join (html, "<p data-say>", range, "</p></div>", NULL);
}

static const char *const mark_classes[] = {
  [ADI_STATE_PLAIN] = "plain",
  [ADI_STATE_PICKED] = "circled",
  [ADI_STATE_CROSSED] = "crossed",
};

static void
add_face (GString *html, const AdiPiece *piece)
{
  adi_html_add_emoji (html, piece->picture);
  if (piece->picture != NULL)
    adi_html_join (html, "<span class=\"unseen\">", piece->name, " </span>", NULL);
  else
    adi_html_join (html, "", piece->text, "", NULL);
}

static char *
reword (const AdiDeskPage *page, const char *text)
{
  return adi_text_reword (g_strdup (text), page->desk->game,
                          adi_desk_get_view (page->desk)->pictured);
}

static void
add_turn (const AdiDeskPage *page, const AdiBoard *board, guint turn)
{
  const AdiBoardRow *row = board->turns->pdata[turn];
  guint seat = adi_match_get_turn_player (adi_desk_get_match (page->desk), turn);
  GString *html = page->html;

  g_string_append (html, row->pointed ? "<li class=\"turn pointed\">" : "<li class=\"turn\">");
  if (board->history == ADI_HISTORY_BY_PLAYER)
    adi_html_take (html, "<bdi translate=\"no\">", adi_desk_get_name (page->desk, seat),
                   "</bdi> <b>");
  else
    g_string_append_printf (html, "<small>%u</small> <b>", turn + 1);
  for (guint i = 0; i < row->pieces->len; i++) {
    const AdiPiece *piece = row->pieces->pdata[i];

    if (piece->state != ADI_STATE_PLAIN)
      adi_html_join (html, "<i class=\"", mark_classes[piece->state], "\">", NULL);
    add_face (html, piece);
    g_string_append (html, piece->state != ADI_STATE_PLAIN ? "</i>" : "");
  }
  if (board->history == ADI_HISTORY_BY_PLAYER) {
    adi_html_join (html, "</b> <em>", row->reply, " <img src=\"/art/", row->signs[0],
                   ".svg\" alt=\"\"></em></li>", NULL);
    return;
  }
  g_string_append (html, "</b> <span>");
  for (const char *const *sign = row->signs; *sign != NULL; sign++)
    adi_html_join (html, "<img src=\"/art/", *sign, ".svg\" alt=\"\">", NULL);
  adi_html_join (html, "<em>", row->reply, "</em></span></li>", NULL);
}

/* The newest comes first, next to the field. */
static void
add_history (const AdiDeskPage *page, const AdiBoard *board)
{
  if (board->turns->len == 0) {
    adi_html_join (page->html, "<img class=\"emblem\" src=\"/art/emblems/", page->desk->game->id,
                   ".svg\" alt=\"\">", NULL);
    adi_html_take (page->html, "<p class=\"aside\">", g_strdup (board->credits), "</p>");
    return;
  }
  g_string_append (page->html, "<ol class=\"history\" reversed>");
  for (guint i = board->turns->len; i-- > 0;)
    add_turn (page, board, i);
  g_string_append (page->html, "</ol>");
}

static void
add_cell (GString *html, const AdiBoardRow *row, guint column)
{
  const AdiPiece *cell = row->pieces->pdata[column];

  adi_html_join (html, "<button id=\"note", cell->text, "-", (char[]){ (char) ('0' + column), 0 },
                 "\" class=\"", mark_classes[cell->state], "\" name=\"move\" value=\"", cell->move,
                 "\" aria-label=\"", cell->name, "\">", NULL);
  add_face (html, cell);
  g_string_append (html, "</button>");
}

static void
add_grid (GString *html, const AdiBoard *board)
{
  adi_html_add (html, "<table><tr><th scope=\"col\">%s</th>",
                board->pictured ? _ ("Picture") : _ ("Digit"));
  for (guint place = 0; place < board->digits; place++) {
    /* A row of boxes with one filled says which place without a word. */
    adi_html_take (html, "<th scope=\"col\" aria-label=\"",
                   g_strdup_printf (_ ("Place %u"), place + 1), "\">");
    for (guint box = 0; box < board->digits; box++)
      g_string_append (html, box == place ? "<b></b>" : "<i></i>");
    g_string_append (html, "</th>");
  }
  for (guint i = 0; i < board->notebook->len; i++) {
    g_string_append (html, "</tr><tr>");
    for (guint column = 0; column <= board->digits; column++) {
      g_string_append (html, "<td>");
      add_cell (html, board->notebook->pdata[i], column);
      g_string_append (html, "</td>");
    }
  }
  g_string_append (html, "</tr></table>");
}

/* The grid is as tall as a phone, so it waits until it is asked for. */
static void
add_notebook (const AdiDeskPage *page, const AdiBoard *board)
{
  GString *html = page->html;

  adi_page_open_form (html, page->desk, "notebook");
  adi_html_join (html, "<h2>", _ ("My notebook"), "</h2>", NULL);
  adi_html_take (html, "<p>",
                 reword (page, _ ("Tap a digit to cross it out, and again to circle it.")), "</p>");
  if (page->desk->unfolded || board->notes_places) {
    add_grid (html, board);
  } else {
    g_string_append (html, "<div>");
    for (guint i = 0; i < board->notebook->len; i++)
      add_cell (html, board->notebook->pdata[i], 0);
    g_string_append (html, "</div>");
    adi_page_add_button (html, "unfold", "unfold", "controls/notebook", _ ("Mark each place"));
  }
  g_string_append (html, "</form>");
}

/* The players, the owl and the controls. */

/* The ways out for a pupil whom their rival keeps waiting. */
static void
add_offer (const AdiDeskPage *page)
{
  g_autofree char *rival = adi_desk_get_name (page->desk, 1 - page->desk->seat);

  adi_page_open_form (page->html, page->desk, "offer");
  adi_html_take (
      page->html, "<p data-say>",
      g_strdup_printf (
          adi_desk_has_turn (page->desk)
              ? _ ("%s seems to have left. You can go on, or change rival: you lose nothing.")
              : _ ("%s is taking a while. You can wait, or change rival: you lose nothing."),
          rival),
      "</p>");
  adi_page_add_button (page->html, "rival", NULL, "friend", _ ("Another rival"));
  adi_page_add_button (page->html, "computer", NULL, "robot", _ ("Against the computer"));
  g_string_append (page->html, "</form>");
}

static void
add_players (const AdiDeskPage *page)
{
  const AdiMatch *match = adi_desk_get_match (page->desk);

  g_string_append (page->html, "<p class=\"versus\">");
  for (guint seat = 0; seat < adi_match_count_players (match); seat++) {
    g_autofree char *name = adi_desk_get_name (page->desk, seat);

    if (seat > 0)
      adi_html_add (page->html, " <small>%s</small> ", _ ("against"));
    adi_html_add (page->html, "<bdi class=\"%s\" translate=\"no\">%s</bdi>",
                  seat == adi_match_get_current (match) ? "now" : "next", name);
  }
  g_string_append (page->html, "</p>");
}

/* The owl, who gives a hint when tapped, and what it or the class has to say. */
static void
add_coach (const AdiDeskPage *page, const AdiNews *news)
{
  static const char *const moods[] = {
    [ADI_MOOD_PLAIN] = "",
    [ADI_MOOD_GOOD] = " good",
    [ADI_MOOD_HINT] = " hint",
    [ADI_MOOD_PROBLEM] = " notice",
  };
  GString *html = page->html;

  adi_page_open_form (html, page->desk, "coach");
  adi_html_join (html,
                 "<button id=\"hint\" name=\"move\" value=\"hint\">"
                 "<img src=\"/art/owl.svg\" alt=\"\">",
                 _ ("Hint"), "</button>", NULL);
  if (page->visit->pupil->notice != ADI_NOTICE_NONE)
    adi_page_add_notice (html, page->visit);
  else
    adi_html_join (html, "<p id=\"message\" class=\"message", moods[news->mood], "\" data-say>",
                   news->bubble, "</p>", NULL);
  if (page->visit->class->plan.activity == ADI_ACTIVITY_CHALLENGE)
    adi_html_add (html, "<p class=\"aside\">%s</p>", _ ("Here, each hint counts as an attempt."));
  g_string_append (html, "</form>");
}

/* A used choice leaves a gap, so that the others stay where they are. */
static void
add_choices (const AdiDeskPage *page, const AdiBoard *board)
{
  gboolean are_doors = ((const AdiPiece *) board->choices->pdata[0])->look == ADI_LOOK_DOOR;

  g_string_append (page->html, are_doors ? "" : "<div translate=\"no\">");
  adi_page_open_form (page->html, page->desk, are_doors ? "doors" : "letters");
  for (guint i = 0; i < board->choices->len; i++) {
    const AdiPiece *choice = board->choices->pdata[i];

    if (choice->state == ADI_STATE_SPENT)
      g_string_append (page->html, "<i></i>");
    else
      adi_html_join (page->html, "<button name=\"guess\" value=\"", choice->text,
                     board->has_turn ? "\">" : "\" disabled>", choice->text, "</button>", NULL);
  }
  g_string_append (page->html, are_doors ? "</form>" : "</form></div>");
}

/* The script adds a key for each character of the first list, and marks those of the others. */
static void
add_keys (GString *html, const GPtrArray *keys)
{
  static const char *const lists[] = {
    [ADI_STATE_PLAIN] = "keys",
    [ADI_STATE_PICKED] = "circled",
    [ADI_STATE_CROSSED] = "crossed",
  };

  for (guint state = 0; keys->len > 0 && state < G_N_ELEMENTS (lists); state++) {
    adi_html_join (html, " data-", lists[state], "=\"", NULL);
    for (guint i = 0; i < keys->len; i++) {
      const AdiPiece *key = keys->pdata[i];

      if (state == ADI_STATE_PLAIN || key->state == state)
        adi_html_join (html, "", key->text, "", NULL);
    }
    g_string_append_c (html, '"');
  }
}

/* The script copies these to the keys and the field. Without it, they tell which digit to type. */
static void
add_legend (GString *html, const GPtrArray *keys)
{
  g_string_append (html, "<p id=\"legend\">");
  for (guint i = 0; i < keys->len; i++) {
    const AdiPiece *key = keys->pdata[i];

    adi_html_join (html, "<span>", key->text, "<b id=\"face", key->text, "\">", NULL);
    add_face (html, key);
    g_string_append (html, "</b></span> ");
  }
  g_string_append (html, "</p>");
}

/* The form for a typed guess, with what was last refused still in it. */
static void
add_field (const AdiDeskPage *page, const AdiBoard *board)
{
  GString *html = page->html;

  adi_page_open_form (html, page->desk, "field");
  adi_html_join (html, "<label for=\"guess\">", board->prompt,
                 "</label><input type=\"text\" id=\"guess\" name=\"guess\" value=\"",
                 page->desk->refused_guess ?: "",
                 "\" maxlength=\"100\" aria-describedby=\"message\" spellcheck=\"false\" "
                 "autocorrect=\"off\" autocapitalize=\"none\" required",
                 NULL);
  add_keys (html, board->keys);
  if (board->digits > 0)
    adi_html_add (html, " inputmode=\"numeric\" data-digits=\"%u\" data-erase=\"%s\"",
                  board->digits, board->pictured ? _ ("Erase") : _ ("Erase a digit"));
  adi_html_join (html, "><button id=\"try\" class=\"go\">", _ ("Try it"), "</button>", NULL);
  if (board->pictured)
    add_legend (html, board->keys);
  g_string_append (html, "</form>");
}

static void
add_controls (const AdiDeskPage *page, const AdiBoard *board)
{
  GString *html = page->html;

  if (!board->has_turn)
    adi_html_take (html, "<div class=\"card wait\"><p data-say>",
                   adi_text_whose_turn (adi_desk_get_match (page->desk)),
                   "</p>" ADI_PAGE_DOTS "</div>");
  else if (board->taps_only)
    adi_html_add (html, "<p class=\"prompt\" data-say>%s</p>", board->prompt);
  if (board->choices->len > 0)
    add_choices (page, board);
  if (board->offers_clue && board->clue == NULL) {
    adi_page_open_form (html, page->desk, "ask");
    adi_page_add_button (html, "clue", NULL, "controls/clue", _ ("Show the riddle"));
    g_string_append (html, "</form>");
  }
  if (board->has_turn && !board->taps_only)
    add_field (page, board);
}

/* Whole boards. Where there is room, each part of class "play" is a column. */

#define NEXT_COLUMN "</div><div class=\"play\">"

/* The script shows the button where the phone has a voice. Base64 only keeps the word from a
 * glance. */
static void
add_voice (GString *html, const AdiFlow *flow)
{
  const char *word = adi_flow_get_dictation (flow);
  g_autofree char *hidden = g_base64_encode ((const guchar *) word, strlen (word));

  adi_html_add (
      html,
      "<button type=\"button\" id=\"listen\" data-word=\"%s\" data-language=\"%s\" hidden>"
      "<img src=\"/art/controls/listen.svg\" alt=\"\">%s</button>",
      hidden, adi_flow_get_language (flow), _ ("Hear the word"));
}

/* A phone is sent the word only where the teacher allows it. Else the clue and the picture stand
 * for it. */
static void
add_dictation (const AdiDeskPage *page, const AdiBoard *board, const AdiNews *news)
{
  GString *html = page->html;

  adi_html_add_large_picture (html, board);
  adi_html_add_clue (html, board);
  if (!board->word_is_blank || board->clue == NULL)
    adi_html_add_word (html, board);
  if (page->visit->class->plan.voice)
    add_voice (html, page->desk->flow);
  g_string_append (html, NEXT_COLUMN);
  if (news->written != NULL)
    adi_html_add_misspelling (html, news->written, news->spelling);
}

void
adi_page_add_open_board (const AdiDeskPage *page)
{
  const AdiMatch *match = adi_desk_get_match (page->desk);
  const AdiNews *news = adi_flow_get_news (page->desk->flow, page->desk->seat);
  g_autoptr (AdiBoard) board = adi_board_new (match, page->desk->seat, news);
  GString *html = page->html;

  if (board->chances > 0)
    add_scene (page, board);
  g_string_append (html, "<div class=\"play\">");
  if (page->desk->offers_rival)
    add_offer (page);
  if (adi_match_count_players (match) > 1)
    add_players (page);
  if (board->written) {
    add_dictation (page, board, news);
  } else {
    adi_html_add_word (html, board);
    adi_html_add_clue (html, board);
  }
  if (board->range != NULL)
    add_line (html, &board->line, board->range);
  add_coach (page, news);
  add_controls (page, board);
  if (board->history != ADI_HISTORY_NONE) {
    g_string_append (html, NEXT_COLUMN);
    add_history (page, board);
  }
  if (board->notebook->len > 0)
    add_notebook (page, board);
  adi_page_open_form (html, page->desk, "more");
  adi_html_join (html, "<a href=\"/rules/", page->desk->game->id,
                 "\"><img src=\"/art/controls/help.svg\" alt=\"\">", _ ("How to play"), "</a>",
                 NULL);
  adi_page_add_button (html, "ask", NULL, "controls/give-up", _ ("I give up"));
  g_string_append (html, "</form></div>");
}

void
adi_page_add_finished_board (const AdiDeskPage *page, void (*add_result) (const AdiDeskPage *))
{
  const AdiNews *news = adi_flow_get_news (page->desk->flow, page->desk->seat);
  g_autoptr (AdiBoard) board =
      adi_board_new (adi_desk_get_match (page->desk), page->desk->seat, news);

  if (board->chances > 0)
    add_scene (page, board);
  else
    adi_html_add_large_picture (page->html, board);
  g_string_append (page->html, board->word->len > 0 ? "<div class=\"play\">" : "");
  adi_html_add_word (page->html, board);
  adi_html_add_clue (page->html, board);
  add_result (page);
  g_string_append (page->html, board->word->len > 0 ? "</div>" : "");
  if (board->history != ADI_HISTORY_NONE)
    add_history (page, board);
}
