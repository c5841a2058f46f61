#include "prompter.h"

#include "console.h"
#include "terminal.h"

#include <glib/gi18n.h>

/* Brackets stand for the states that a window shows with colours and marks. */
static void
append_piece (GString *line, const AdiPiece *piece)
{
  static const char *const marks[] = {
    [ADI_STATE_PLAIN] = "", [ADI_STATE_PICKED] = "○", [ADI_STATE_CROSSED] = "×",
    [ADI_STATE_SPENT] = "", [ADI_STATE_RIGHT] = "✓",  [ADI_STATE_WRONG] = "?",
  };
  gboolean framed = piece->look == ADI_LOOK_SLOT ||
                    (piece->look == ADI_LOOK_DOOR && piece->state != ADI_STATE_SPENT);
  /* Where signs say something, the name has it in words, with the state. */
  gboolean by_name = piece->signs[0] != NULL;

  g_string_append_printf (line, " %s%s", piece->pointed ? "→" : "", framed ? "[" : "");
  if (piece->picture != NULL)
    g_string_append (line, piece->picture);
  g_string_append (line, *piece->text != '\0' || by_name ? piece->text : "_");
  if (by_name)
    g_string_append_printf (line, "(%s)", piece->name);
  else
    g_string_append (line, marks[piece->state]);
  g_string_append (line, framed ? "]" : "");
}

static void
print_pieces (const char *before, const GPtrArray *pieces, const char *after)
{
  GString *line = g_string_new (before);

  for (guint i = 0; i < pieces->len; i++)
    append_piece (line, pieces->pdata[i]);
  if (after != NULL)
    g_string_append_printf (line, "   %s", after);
  adi_terminal_say_take (g_string_free (line, pieces->len == 0));
}

static void
print_row (const AdiBoardRow *row)
{
  g_autofree char *before =
      g_strconcat (row->pointed ? "→" : " ", row->picture != NULL ? " " : "", row->picture, NULL);

  if (row->clue != NULL)
    adi_terminal_say_take (g_strconcat ("  ", row->clue, NULL));
  print_pieces (before, row->pieces, row->label != NULL ? row->label : row->reply);
}

static void
print_heading (const AdiWalkBoard *board)
{
  GString *line = g_string_new (NULL);

  g_string_printf (line, "\n%s  ", board->title);
  for (guint i = 0; i < board->trail.n_steps; i++)
    g_string_append (line, i < board->trail.step ? "●" : "○");
  if (board->phase == ADI_PHASE_SHOW)
    g_string_append_printf (line, "  (%s)", C_ ("path", "Example"));
  adi_terminal_say_take (g_strchomp (g_string_free (line, FALSE)));
}

static void
print_board (const AdiWalkBoard *board, gboolean is_new)
{
  if (is_new)
    print_heading (board);
  if (board->phase != ADI_PHASE_SOLVED) {
    adi_terminal_say_take (g_strjoin (" ", board->prompt, board->picture, NULL));
    for (guint i = 0; i < board->rows->len; i++)
      print_row (board->rows->pdata[i]);
    print_pieces (" ", board->slots, NULL);
    print_pieces (" ", board->choices, NULL);
  }
  if (*board->bubble != '\0')
    adi_terminal_say (board->bubble);
}

static gboolean
opens_daily (AdiWalk *walk, const char *line)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);

  if (!map->has_daily || !adi_terminal_says (line, C_ ("path command", "today")))
    return FALSE;
  adi_walk_open_daily (walk);
  return TRUE;
}

/* Plays a line, and says whether the board has changed. */
static gboolean
play_line (AdiWalk *walk, const char *line, gboolean in_task)
{
  const AdiStop *stop = adi_walk_get_stop (walk);
  g_autofree char *move = g_strconcat ("answer ", line, NULL);
  g_autofree char *mark = *line == '*' ? g_strconcat ("mark ", line + 1, NULL) : NULL;

  if (mark != NULL && adi_walk_play (walk, mark))
    return TRUE;
  /* An answer comes first, since a command may be the word of a puzzle. */
  if (adi_walk_play (walk, move))
    return TRUE;
  if (adi_terminal_says (line, "?"))
    return adi_walk_play (walk, "hint");
  if (adi_terminal_says (line, C_ ("path command", "example")))
    return adi_walk_play (walk, "show");
  if (!in_task && adi_terminal_says (line, C_ ("path command", "jump"))) {
    adi_walk_open (walk, adi_path_get_stop (stop->game, (adi_stop_get_index (stop) + 1) %
                                                            adi_path_count_stops (stop->game)));
    return TRUE;
  }
  if (!in_task && opens_daily (walk, line))
    return TRUE;
  adi_terminal_say (adi_walk_get_board (walk)->bubble);
  return FALSE;
}

void
adi_prompter_walk (AdiWalk *walk, gboolean in_task)
{
  const AdiWalkBoard *board;
  gboolean changed = TRUE, after_example = FALSE;
  guint serial = 0;

  if (in_task)
    adi_terminal_say (_ ("Type your answer. “?” gives a hint, “example” shows the idea, and “quit” "
                         "ends."));
  else
    adi_terminal_say (_ ("Type your answer. “?” gives a hint, “example” shows the idea, “jump” "
                         "tries the next stop, and “quit” ends."));
  if (!in_task && adi_path_get_daily_stop (adi_walk_get_stop (walk)->game) != NULL)
    adi_terminal_say (_ ("“today” opens the padlock of the day. In a padlock, “*5” marks the 5."));
  while ((board = adi_walk_get_board (walk)) != NULL) {
    g_autofree char *line = NULL;

    if (changed)
      print_board (board, board->serial != serial);
    /* After an example, a child still needs to know how such an answer is typed. */
    if (after_example)
      adi_terminal_say (board->how_to_type);
    after_example = board->phase == ADI_PHASE_SHOW;
    serial = board->serial;
    /* What has been printed stays on the screen, so nothing waits for a key. */
    if (board->phase != ADI_PHASE_ASK) {
      adi_walk_play (walk, "next");
      continue;
    }
    line = adi_terminal_ask (adi_console_is_interactive () ? "> " : NULL);
    if (line == NULL || adi_terminal_says (line, C_ ("path command", "quit")))
      return;
    changed = play_line (walk, line, in_task);
  }
}
