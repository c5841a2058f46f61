#include "bulls-window.h"

#include "bulls.h"
#include "config.h"
#include "digit-pad.h"
#include "history.h"
#include "widgets/children.h"
#include "widgets/key-grid.h"

#include <glib/gi18n.h>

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
  const AdiView *view = adi_session_get_view (adi_game_window_get_session (window));
  g_autofree char *move = adi_bulls_get_next_mark_move (
      adi_bulls_view (view), g_ascii_digit_value (*gtk_button_get_label (key)), ADI_ANY_PLACE);

  adi_game_window_play (window, move, NULL);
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
  gtk_widget_set_visible (self->notebook, !adi_view_is_over (&view->base));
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
refresh (AdiGameWindow *window, const AdiMove *move)
{
  AdiBullsWindow *self = ADI_BULLS_WINDOW (window);
  const AdiMatch *match = adi_session_get_match (adi_game_window_get_session (window));
  const AdiView *view = adi_match_get_view (match, 0);

  adi_history_update (self->history, match, 0, move == NULL);
  update_rival (self, match);
  update_notebook (self, adi_bulls_view (view));
  adi_digit_pad_update (self->pad, view, move == NULL);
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
highlight (AdiGameWindow *window, const GArray *turns)
{
  adi_history_highlight (ADI_BULLS_WINDOW (window)->history, turns);
}

static void
adi_bulls_window_class_init (AdiBullsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;
  game_class->highlight = highlight;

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
