#include "game-window.h"

#include "bulls-replies.h"
#include "bulls.h"
#include "config.h"
#include "digit-pad.h"
#include "game-screen.h"
#include "history.h"
#include "keys.h"
#include "widgets/art.h"
#include "widgets/children.h"
#include "widgets/key-grid.h"
#include "window-flow.h"

#include <glib/gi18n.h>

#define ADI_TYPE_BULLS_WINDOW (adi_bulls_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI, BULLS_WINDOW, AdiGameWindow)

#define ANIMAL_SIZE 26

struct _AdiBullsWindow {
  AdiGameWindow parent_instance;
  GtkWidget *digits[10];

  AdiHistory *history;
  GtkWidget *rival;
  AdwBin *rival_turn;
  GtkWidget *notebook;
  AdiKeyGrid *notebook_keys;
  AdiDigitPad *pad;
};

G_DEFINE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI_TYPE_GAME_WINDOW)

static char *
describe_mark (const AdiBullsView *view, guint digit)
{
  if (view->marks[digit] == ADI_MARK_CROSSED)
    return g_strdup_printf (_ ("Notebook: %u, crossed out"), digit);
  if (view->marks[digit] == ADI_MARK_CIRCLED)
    return g_strdup_printf (_ ("Notebook: %u, circled"), digit);
  return g_strdup_printf (_ ("Notebook: %u"), digit);
}

static void
on_notebook_clicked (GtkButton *key, AdiGameWindow *window)
{
  const AdiView *view = adi_flow_get_view (adi_widget_get_flow (window));
  g_autofree char *move = adi_bulls_get_next_mark_move (
      adi_bulls_view (view), g_ascii_digit_value (*gtk_button_get_label (key)), ADI_ANY_PLACE);

  adi_widget_play (window, move, NULL);
}

static void
update_notebook (AdiBullsWindow *self, const AdiBullsView *view)
{
  for (guint digit = 0; digit < G_N_ELEMENTS (self->digits); digit++) {
    g_autofree char *name = describe_mark (view, digit);

    adi_widget_set_css_class (self->digits[digit], "crossed",
                              view->marks[digit] == ADI_MARK_CROSSED);
    adi_widget_set_css_class (self->digits[digit], "circled",
                              view->marks[digit] == ADI_MARK_CIRCLED);
    adi_widget_set_spoken_name (self->digits[digit], name);
  }
  gtk_widget_set_visible (self->notebook,
                          !adi_view_is_over (&view->base) && !view->base.person_holds_secret);
}

/* The rival's code is another, so only its newest attempt shows, apart from the child's. */
static void
update_rival (AdiBullsWindow *self, const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, adi_match_count_players (match) - 1);
  guint turns = adi_match_is_duel (match) ? adi_view_count_turns (view) : 0;

  adw_bin_set_child (self->rival_turn,
                     turns > 0 ? adi_history_row_new (view, turns - 1, NULL) : NULL);
  gtk_widget_set_visible (self->rival, turns > 0);
}

static void
refresh (AdiGameWindow *window, const AdiFlow *flow, gboolean afresh)
{
  AdiBullsWindow *self = ADI_BULLS_WINDOW (window);
  const AdiMatch *match = adi_flow_get_match (flow);
  const AdiView *view = adi_match_get_view (match, 0);

  adi_history_update (self->history, flow, afresh);
  update_rival (self, match);
  update_notebook (self, adi_bulls_view (view));
  adi_digit_pad_update (self->pad, view, afresh);
}

static void
focus_controls (AdiGameWindow *window)
{
  gtk_widget_grab_focus (GTK_WIDGET (ADI_BULLS_WINDOW (window)->pad));
}

static void
typed (AdiGameWindow *window, gunichar c)
{
  adi_digit_pad_type (ADI_BULLS_WINDOW (window)->pad, c);
}

static void
adi_bulls_window_class_init (AdiBullsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;

  g_type_ensure (ADI_TYPE_DIGIT_PAD);
  g_type_ensure (ADI_TYPE_HISTORY);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/bulls-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, rival);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, rival_turn);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, notebook_keys);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, pad);
}

static void
adi_bulls_window_init (AdiBullsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint digit = 0; digit < G_N_ELEMENTS (self->digits); digit++) {
    char label[] = { (char) ('0' + digit), '\0' };

    self->digits[digit] = adi_key_grid_add (self->notebook_keys, label);
    g_signal_connect (self->digits[digit], "clicked", G_CALLBACK (on_notebook_clicked), self);
  }
}

static void
draw_turn (GtkBox *row, GtkBox *guess, const AdiView *view, const AdiTurn *turn)
{
  guint bulls = adi_reply_get_bulls (turn->reply);

  gtk_box_append (guess, adi_label_new (turn->guess, "code"));
  for (guint i = 0; i < bulls + adi_reply_get_cows (turn->reply); i++)
    gtk_box_append (guess, adi_art_new (i < bulls ? "bull" : "cow", ANIMAL_SIZE));
}

static GtkWidget *
draw_example (const AdiView *view)
{
  return adi_history_row_new (view, 0, NULL);
}

static char *
ask_for_secret (AdiLevel level)
{
  return g_strdup_printf (_ ("Write a code of %u different digits"),
                          adi_bulls_count_digits (level));
}

const AdiGameScreen adi_bulls_screen = {
  .get_window_type = adi_bulls_window_get_type,
  .get_reply_pad_type = adi_bulls_replies_get_type,
  .draw_example = draw_example,
  .draw_turn = draw_turn,
  .add_keys = adi_keys_add_digits,
  .ask_for_secret = ask_for_secret,
};
