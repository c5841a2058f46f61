#include "game-window.h"

#include "bulls-notebook.h"
#include "bulls-replies.h"
#include "bulls.h"
#include "config.h"
#include "digit-pad.h"
#include "game-screen.h"
#include "history.h"
#include "widgets/art.h"
#include "widgets/keys.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

#define ADI_TYPE_BULLS_WINDOW (adi_bulls_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI, BULLS_WINDOW, AdiGameWindow)

#define ANIMAL_SIZE 26
/* Below this the board stands over the controls, and has no room to spare. */
#define ROOMY_WIDTH 720

struct _AdiBullsWindow {
  AdiGameWindow parent_instance;

  GtkWidget *padlock;
  GtkWidget *dials;
  AdiHistory *history;
  GtkWidget *rival;
  AdwBin *rival_turn;
  AdiBullsNotebook *notebook;
  GtkToggleButton *open_notebook;
  AdiDigitPad *pad;
};

G_DEFINE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI_TYPE_GAME_WINDOW)

static gboolean
is_roomy (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  return width >= ROOMY_WIDTH || gtk_window_is_maximized (window) ||
         gtk_window_is_fullscreen (window);
}

/* In a narrow window the notebook takes the keypad's room, and the padlock waits for the end. */
static void
arrange (AdiBullsWindow *self)
{
  AdiFlow *flow = adi_widget_get_flow (self);
  gboolean roomy = is_roomy (GTK_WINDOW (self));
  gboolean guessing, noting;
  const AdiView *view;

  if (flow == NULL || adi_flow_get_match (flow) == NULL)
    return;
  view = adi_flow_get_view (flow);
  guessing = !adi_view_is_over (view) && !view->person_holds_secret;
  noting = guessing && (roomy || gtk_toggle_button_get_active (self->open_notebook));
  if (noting)
    adi_bulls_notebook_update (self->notebook, adi_bulls_view (view));
  gtk_widget_set_visible (GTK_WIDGET (self->notebook), noting);
  gtk_widget_set_visible (GTK_WIDGET (self->open_notebook), guessing && !roomy);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), roomy || !noting);
  gtk_widget_set_visible (self->padlock, roomy || adi_view_is_over (view));
}

/* Tints the digits of the attempts, and the keys of the keypad, found anywhere under @widget. */
static void
tint_digits (GtkWidget *widget, const AdiBullsView *view)
{
  const char *key = GTK_IS_BUTTON (widget) ? gtk_button_get_label (GTK_BUTTON (widget)) : NULL;

  if (key != NULL && g_ascii_isdigit (*key))
    adi_bulls_tint (widget, view, *key - '0', ADI_ANY_PLACE);
  else if (gtk_widget_has_css_class (widget, "digit"))
    adi_bulls_tint (widget, view, *gtk_label_get_text (GTK_LABEL (widget)) - '0',
                    (int) adi_widget_get_position (widget));
  else
    ADI_FOR_EACH_CHILD (child, widget)
      tint_digits (child, view);
}

/* A dial shows the digit that is circled in its place, and at the end the code's own. */
static char
get_dial (const AdiBullsView *view, guint place)
{
  if (view->base.secret != NULL)
    return view->base.secret[place];
  for (guint digit = 0; digit <= 9; digit++)
    if (adi_bulls_get_mark (view, digit, (int) place) == ADI_MARK_CIRCLED)
      return (char) ('0' + digit);
  return '?';
}

static void
update_padlock (AdiBullsWindow *self, const AdiBullsView *view)
{
  ADI_FOR_EACH_CHILD (dial, self->dials) {
    guint place = adi_widget_get_position (dial);

    adi_label_take_text (GTK_LABEL (dial), place < view->digits
                                               ? g_strdup_printf ("%c", get_dial (view, place))
                                               : NULL);
  }
  adi_widget_set_css_class (self->padlock, "open", view->base.status == ADI_STATUS_WON);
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
  const AdiBullsView *view = adi_bulls_view (adi_flow_get_view (flow));

  adi_history_update (self->history, flow, afresh);
  update_rival (self, match);
  update_padlock (self, view);
  adi_digit_pad_update (self->pad, &view->base, afresh);
  tint_digits (GTK_WIDGET (self->history), view);
  tint_digits (GTK_WIDGET (self->pad), view);
  if (afresh)
    gtk_toggle_button_set_active (self->open_notebook, FALSE);
  arrange (self);
}

static void
focus_controls (AdiGameWindow *window)
{
  gtk_widget_grab_focus (GTK_WIDGET (ADI_BULLS_WINDOW (window)->pad));
}

static void
typed (AdiGameWindow *window, gunichar c)
{
  gtk_toggle_button_set_active (ADI_BULLS_WINDOW (window)->open_notebook, FALSE);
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

  adi_sheet_load ("bulls");
  g_type_ensure (ADI_TYPE_BULLS_NOTEBOOK);
  g_type_ensure (ADI_TYPE_DIGIT_PAD);
  g_type_ensure (ADI_TYPE_HISTORY);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/bulls-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, padlock);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, dials);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, rival);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, rival_turn);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, open_notebook);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, pad);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
adi_bulls_window_init (AdiBullsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
draw_turn (GtkBox *row, GtkBox *guess, GtkLabel *reply, const AdiView *view, const AdiTurn *turn)
{
  guint bulls = adi_reply_get_bulls (turn->reply);
  GtkWidget *herd = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_insert_child_after (row, herd, GTK_WIDGET (guess));
  for (const char *digit = turn->guess; *digit != '\0'; digit++) {
    char text[] = { *digit, '\0' };

    gtk_box_append (guess, adi_label_new (text, "digit"));
  }
  if (turn->reply == adi_bulls_reply (0, 0))
    gtk_box_append (GTK_BOX (herd), adi_art_new ("controls/no", ANIMAL_SIZE));
  for (guint i = 0; i < bulls + adi_reply_get_cows (turn->reply); i++)
    gtk_box_append (GTK_BOX (herd), adi_art_new (i < bulls ? "bull" : "cow", ANIMAL_SIZE));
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
