#include "game-window.h"

#include "bulls.h"
#include "config.h"
#include "digit-pad.h"
#include "history.h"
#include "reply-panel.h"
#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define N_DIGITS 10
#define CELL_PICTURE 22
/* Below this the board stands over the controls, and has no room to spare. */
#define ROOMY_WIDTH 720

/* A grid with a column for each digit and a row for each place, under a row for the digits as a
 * whole. A tap crosses a cell out, circles it or clears it. Arrow keys move inside it. */
#define ADI_TYPE_BULLS_NOTEBOOK (adi_bulls_notebook_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsNotebook, adi_bulls_notebook, ADI, BULLS_NOTEBOOK, GtkBox)

struct _AdiBullsNotebook {
  GtkBox parent_instance;
  guint places;
  GtkWidget *cells[1 + ADI_BULLS_MAX_DIGITS][N_DIGITS];

  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (AdiBullsNotebook, adi_bulls_notebook, GTK_TYPE_BOX)

static const AdiPiece *
get_cell (const AdiBoard *board, guint digit, guint row)
{
  return ((AdiBoardRow *) board->notebook->pdata[digit])->pieces->pdata[row];
}

static void
on_cell_clicked (GtkWidget *cell, AdiBullsNotebook *self)
{
  g_autoptr (AdiBoard) board = adi_widget_make_board (self);
  int column, row;

  gtk_grid_query_child (self->grid, cell, &column, &row, NULL, NULL);
  adi_widget_play (self, get_cell (board, column - 1, row)->move, NULL);
}

static void
add_row (AdiBullsNotebook *self, int row)
{
  /* Translators: The first, second… place of a code, as short as can be. */
  g_autofree char *place = g_strdup_printf (_ ("#%d"), row);

  if (row > 0)
    gtk_grid_attach (self->grid, gtk_label_new (place), 0, row, 1, 1);
  for (int digit = 0; digit < N_DIGITS; digit++) {
    char label[] = { (char) ('0' + digit), '\0' };
    GtkWidget *cell = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

    adi_widget_set_css_class (cell, "whole", row == 0);
    g_signal_connect (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
    gtk_grid_attach (self->grid, cell, digit + 1, row, 1, 1);
    self->cells[row][digit] = cell;
  }
}

static void
update_notebook (AdiBullsNotebook *self, const AdiBoard *board)
{
  if (self->places == 0)
    add_row (self, 0);
  while (self->places < board->digits)
    add_row (self, (int) ++self->places);
  while (self->places > board->digits)
    gtk_grid_remove_row (self->grid, (int) self->places--);
  for (guint row = 0; row <= board->digits; row++) {
    for (guint digit = 0; digit < N_DIGITS; digit++) {
      const AdiPiece *cell = get_cell (board, digit, row);
      g_autofree char *name = g_strdup_printf (_ ("Notebook: %s"), cell->name);
      GtkWidget *button = self->cells[row][digit];

      if (gtk_widget_has_css_class (button, "pictured") != board->pictured)
        adi_art_draw_in_text (gtk_button_get_child (GTK_BUTTON (button)), cell->text,
                              board->pictured, CELL_PICTURE);
      adi_digit_tint (button, board, cell);
      adi_widget_set_spoken_name (button, name);
    }
  }
}

/* Tab stops once in the grid, and not at each of its cells. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (adi_bulls_notebook_parent_class)->focus (widget, direction);
  return gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (ADI_BULLS_NOTEBOOK (widget)->cells[0][0]);
}

static void
adi_bulls_notebook_class_init (AdiBullsNotebookClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/bulls-notebook.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBullsNotebook, grid);
}

static void
adi_bulls_notebook_init (AdiBullsNotebook *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#define ADI_TYPE_BULLS_WINDOW (adi_bulls_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI, BULLS_WINDOW, AdiGameWindow)

struct _AdiBullsWindow {
  AdiGameWindow parent_instance;
  gboolean typing_cows;

  GtkWidget *padlock;
  GtkWidget *dials;
  AdiHistory *history;
  GtkWidget *rival;
  AdwBin *rival_turn;
  AdiBullsNotebook *notebook;
  GtkToggleButton *open_notebook;
  AdiDigitPad *pad;
  GtkWidget *bulls; /* Each holds a key for every count, from 0 up. */
  GtkWidget *cows;
  GtkWidget *send;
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
  if (noting) {
    g_autoptr (AdiBoard) board = adi_widget_make_board (self);

    update_notebook (self->notebook, board);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->notebook), noting);
  gtk_widget_set_visible (GTK_WIDGET (self->open_notebook), guessing && !roomy);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), roomy || !noting);
  gtk_widget_set_visible (self->padlock, roomy || adi_view_is_over (view));
}

/* A dial shows the digit that is circled in its place, and at the end the code's own. */
static char
get_dial (const AdiBoard *board, const char *secret, guint place)
{
  if (secret != NULL)
    return secret[place];
  for (guint digit = 0; digit < N_DIGITS; digit++)
    if (get_cell (board, digit, 1 + place)->state == ADI_STATE_PICKED)
      return (char) ('0' + digit);
  return '?';
}

static void
update_padlock (AdiBullsWindow *self, const AdiBoard *board)
{
  const char *secret = adi_widget_get_view (self)->secret;

  ADI_FOR_EACH_CHILD (dial, self->dials) {
    guint place = adi_widget_get_position (dial);

    adi_label_take_text (
        GTK_LABEL (dial),
        place < board->digits ? g_strdup_printf ("%c", get_dial (board, secret, place)) : NULL);
    adi_art_draw_in_text (dial, gtk_label_get_text (GTK_LABEL (dial)), board->pictured,
                          ADI_PICTURE_IN_TEXT);
  }
  adi_widget_set_css_class (self->padlock, "open", board->won);
}

/* The rival's code is another, so only its newest attempt shows, apart from the child's. */
static void
update_rival (AdiBullsWindow *self, const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, adi_match_count_players (match) - 1);
  guint turns = adi_match_is_duel (match) ? adi_view_count_turns (view) : 0;
  g_autoptr (AdiBoard) board = turns > 0 ? adi_board_of_view (view) : NULL;

  adw_bin_set_child (self->rival_turn,
                     turns > 0 ? adi_history_row_new (board, view, turns - 1, NULL) : NULL);
  gtk_widget_set_visible (self->rival, turns > 0);
}

static void
draw (gpointer window, const AdiBoard *board, gboolean afresh)
{
  AdiBullsWindow *self = window;

  adi_history_update (self->history, board, afresh);
  update_rival (self, adi_flow_get_match (adi_widget_get_flow (self)));
  update_padlock (self, board);
  adi_digit_pad_update (self->pad, board, afresh);
  if (afresh)
    gtk_toggle_button_set_active (self->open_notebook, FALSE);
  arrange (self);
}

static void
focus_guess (gpointer window)
{
  gtk_toggle_button_set_active (ADI_BULLS_WINDOW (window)->open_notebook, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (ADI_BULLS_WINDOW (window)->pad));
}

static void
type_guess (gpointer window, gunichar c)
{
  gtk_toggle_button_set_active (ADI_BULLS_WINDOW (window)->open_notebook, FALSE);
  adi_digit_pad_type (ADI_BULLS_WINDOW (window)->pad, c);
}

static void
fill_row (AdiBullsWindow *self, GtkWidget *row, guint digits)
{
  adi_widget_remove_children (row);
  g_object_set (row, "columns", digits + 1, NULL);
  for (guint n = 0; n <= digits; n++) {
    g_autofree char *label = g_strdup_printf ("%u", n);
    /* Translators: A bull is a digit in its place, and a cow is one in another place. */
    g_autofree char *spoken =
        g_strdup_printf (row == self->bulls ? ngettext ("%u bull", "%u bulls", n)
                                            : ngettext ("%u cow", "%u cows", n),
                         n);
    GtkWidget *key = adi_key_grid_add_toggle (ADI_KEY_GRID (row), label, spoken);

    if (n > 0)
      gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (key),
                                   GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (row)));
  }
}

static void
on_send (AdiBullsWindow *self)
{
  int bulls = adi_toggles_get_active (self->bulls);
  int cows = adi_toggles_get_active (self->cows);
  g_autofree char *reply = NULL;

  if (bulls == (int) adi_bulls_view (adi_widget_get_view (self))->digits && cows == ADI_NONE_ACTIVE)
    cows = 0;
  reply = g_strdup_printf ("%d %d", bulls, cows);
  self->typing_cows = FALSE;
  if (bulls == ADI_NONE_ACTIVE || cows == ADI_NONE_ACTIVE)
    adi_reply_complain (self, _ ("Pick how many bulls and how many cows, even if it is 0."));
  else
    adi_reply_send (self, reply);
}

static void
reset_reply (gpointer window, const AdiView *view)
{
  AdiBullsWindow *self = window;
  guint digits = adi_bulls_view (view)->digits;

  if (adi_widget_count_children (self->bulls) != digits + 1) {
    fill_row (self, self->bulls, digits);
    fill_row (self, self->cows, digits);
  }
  adi_toggles_set_active (self->bulls, ADI_NONE_ACTIVE);
  adi_toggles_set_active (self->cows, ADI_NONE_ACTIVE);
  self->typing_cows = FALSE;
}

static void
type_reply (gpointer window, gunichar key)
{
  AdiBullsWindow *self = window;

  if (key < '0' || key > '0' + adi_bulls_view (adi_widget_get_view (self))->digits)
    return;
  adi_toggles_set_active (self->typing_cows ? self->cows : self->bulls, (int) key - '0');
  self->typing_cows = !self->typing_cows;
  gtk_widget_grab_focus (self->send);
}

static void
focus_reply (gpointer window)
{
  gtk_widget_grab_focus (ADI_BULLS_WINDOW (window)->send);
}

static void
adi_bulls_window_class_init (AdiBullsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, bulls);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, cows);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsWindow, send);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
}

static void
adi_bulls_window_init (AdiBullsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
draw_example (AdiServices *services, const AdiBoard *board, const AdiView *view)
{
  return adi_history_row_new (board, view, 0, NULL);
}

static char *
ask_for_secret (AdiLevel level)
{
  return g_strdup_printf (_ ("Write a code of %u different digits"),
                          adi_bulls_count_digits (level));
}

const AdiGameScreen adi_bulls_screen = {
  .get_window_type = adi_bulls_window_get_type,
  .draw = draw,
  .focus_guess = focus_guess,
  .type_guess = type_guess,
  .focus_reply = focus_reply,
  .type_reply = type_reply,
  .reset_reply = reset_reply,
  .draw_example = draw_example,
  .add_keys = adi_keys_add_digits,
  .ask_for_secret = ask_for_secret,
};
