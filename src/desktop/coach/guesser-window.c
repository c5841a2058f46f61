#include "guesser-window.h"

#include "config.h"
#include "deduction-number.h"
#include "games/history.h"
#include "games/narrator.h"
#include "games/number-line.h"
#include "games/scene.h"
#include "games/word-view.h"
#include "herd-pad.h"
#include "invitation-page.h"
#include "places-pad.h"
#include "reveal-form.h"
#include "thought-text.h"
#include "verdict-pad.h"
#include "widgets/announce.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

struct _AdiGuesserWindow {
  AdiGameWindow parent_instance;
  AdiReplyPad *pad;

  GtkWidget *word_board;
  AdiScene *scene;
  AdiWordView *word;
  GtkWidget *line_sheet;
  AdiNumberLine *line;
  AdiHistory *history;
  GtkWidget *asking;
  GtkLabel *question;
  AdiRevealForm *reveal;
};

G_DEFINE_FINAL_TYPE (AdiGuesserWindow, adi_guesser_window, ADI_TYPE_GAME_WINDOW)

static const AdiView *
get_view (AdiGameWindow *window)
{
  return adi_session_get_view (adi_game_window_get_session (window));
}

static gboolean
wants_secret (const AdiView *view)
{
  return view->wait == ADI_WAIT_SECRET;
}

/* A reply that leaves no number leaves the line as it was. */
static void
update_line (AdiGuesserWindow *self, const AdiView *view)
{
  AdiNumberView shown = *adi_number_view (view);

  if (shown.low > shown.high) {
    AdiNumberDeduction before = adi_deduce_number (view, adi_view_count_turns (view) - 1);

    shown.low = before.low;
    shown.high = before.high;
  }
  adi_number_line_update (self->line, &shown);
}

static void
update_board (AdiGuesserWindow *self, const AdiMatch *match, gboolean afresh)
{
  const AdiView *view = adi_match_get_view (match, 0);

  if (view->game == &adi_hangman) {
    adi_scene_update (self->scene, adi_hangman_view (view));
    adi_word_view_update (self->word, adi_hangman_view (view));
    return;
  }
  if (view->game == &adi_number)
    update_line (self, view);
  adi_history_update (self->history, match, 0, afresh);
}

static void
focus_controls (AdiGameWindow *window)
{
  AdiGuesserWindow *self = ADI_GUESSER_WINDOW (window);

  gtk_widget_grab_focus (wants_secret (get_view (window)) ? GTK_WIDGET (self->reveal)
                                                          : GTK_WIDGET (self->pad));
}

static void
refresh (AdiGameWindow *window, const AdiMove *move)
{
  AdiGuesserWindow *self = ADI_GUESSER_WINDOW (window);
  const AdiView *view = get_view (window);

  update_board (self, adi_session_get_match (adi_game_window_get_session (window)), move == NULL);
  adi_label_take_text (self->question, view->pending_guess != NULL ? adi_text_question (view)
                                                                   : g_strdup (_ ("Thinking…")));
  adi_reply_pad_update (self->pad, view);
  if (wants_secret (view) && !gtk_widget_get_visible (GTK_WIDGET (self->reveal)))
    adi_reveal_form_reset (self->reveal, view->game);
  gtk_widget_set_visible (self->asking, !wants_secret (view));
  gtk_widget_set_visible (GTK_WIDGET (self->reveal), wants_secret (view));

  /* The key that had the focus may be gone or used up. */
  if (move != NULL && g_str_has_prefix (move->text, "reply") && !adi_view_is_over (view))
    focus_controls (window);
}

static void
typed (AdiGameWindow *window, gunichar c)
{
  if (wants_secret (get_view (window)))
    adi_reveal_form_type (ADI_GUESSER_WINDOW (window)->reveal, c);
  else
    adi_reply_pad_type (ADI_GUESSER_WINDOW (window)->pad, c);
}

static void
ask (AdiGameWindow *window, const AdiView *view)
{
  AdiStrategy strategy = adi_session_get_strategy (adi_game_window_get_session (window));
  g_autofree char *thought = adi_text_thought (view, &strategy);
  g_autofree char *question = adi_text_question (view);
  g_autofree char *spoken = g_strjoin (" ", thought, question, NULL);

  adi_bubble_say (adi_game_window_get_bubble (window), thought, ADI_MOOD_PLAIN);
  adi_announce (GTK_WIDGET (window), spoken);
}

static void
narrate (AdiGameWindow *window, const AdiMove *move)
{
  const AdiView *view = get_view (window);

  if (adi_view_is_over (view))
    adi_narrate_sound (adi_holder_has_won (view) ? ADI_SOUND_WON : ADI_SOUND_LOST);
  else if (wants_secret (view))
    adi_game_window_say (window, adi_text_secret_request (view),
                         view->contradiction ? ADI_MOOD_HINT : ADI_MOOD_GOOD);
  else if (view->pending_guess != NULL)
    ask (window, view);
  else
    adi_bubble_say (adi_game_window_get_bubble (window), _ ("Let me think…"), ADI_MOOD_PLAIN);
}

static void
describe_result (AdiGameWindow *window, AdiResultPanel *panel)
{
  const AdiView *view = get_view (window);
  g_autoptr (AdiAdvice) verdict = adi_text_verdict (view);
  gboolean won = adi_holder_has_won (view);

  adi_result_panel_set_text (panel, won ? "trophy" : "robot", adi_text_verdict_title (view),
                             verdict->text);
  adi_widget_set_css_class (GTK_WIDGET (panel), "won", won);
  adi_history_highlight (ADI_GUESSER_WINDOW (window)->history, verdict->turns);
}

static void
invite (AdiGameWindow *window, AdiLevel level)
{
  adi_game_window_push_page (window,
                             adi_invitation_page_new (adi_game_window_get_session (window),
                                                      adi_game_window_get_game (window), level));
}

static void
play_again (AdiGameWindow *window)
{
  invite (window, get_view (window)->level);
}

static void
constructed (GObject *object)
{
  static GType (*const pads[ADI_N_GAMES]) (void) = {
    adi_places_pad_get_type,
    adi_herd_pad_get_type,
    adi_verdict_pad_get_type,
  };
  AdiGuesserWindow *self = ADI_GUESSER_WINDOW (object);
  const AdiGame *game = adi_game_window_get_game (ADI_GAME_WINDOW (self));

  G_OBJECT_CLASS (adi_guesser_window_parent_class)->constructed (object);
  self->pad = g_object_new (pads[adi_game_get_index (game)](), NULL);
  gtk_box_append (GTK_BOX (self->asking), GTK_WIDGET (self->pad));
  gtk_widget_set_visible (self->word_board, game == &adi_hangman);
  gtk_widget_set_visible (self->line_sheet, game == &adi_number);
  gtk_widget_set_visible (GTK_WIDGET (self->history), game != &adi_hangman);
}

static void
adi_guesser_window_class_init (AdiGuesserWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = constructed;
  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;
  game_class->narrate = narrate;
  game_class->describe_result = describe_result;
  game_class->play_again = play_again;

  g_type_ensure (ADI_TYPE_HISTORY);
  g_type_ensure (ADI_TYPE_NUMBER_LINE);
  g_type_ensure (ADI_TYPE_REVEAL_FORM);
  g_type_ensure (ADI_TYPE_SCENE);
  g_type_ensure (ADI_TYPE_WORD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/guesser-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, word_board);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, scene);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, word);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, line_sheet);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, line);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, asking);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, question);
  gtk_widget_class_bind_template_child (widget_class, AdiGuesserWindow, reveal);
}

static void
adi_guesser_window_init (AdiGuesserWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_bubble_set_picture (adi_game_window_get_bubble (ADI_GAME_WINDOW (self)), "robot");
}

GtkWindow *
adi_guesser_window_new (AdiApplication *application, const AdiGame *game, AdiLevel level)
{
  AdiGameWindow *window =
      g_object_new (ADI_TYPE_GUESSER_WINDOW, "application", application, "game", game, NULL);

  invite (window, level);
  return GTK_WINDOW (window);
}
