#include "game-window.h"

#include "config.h"
#include "deduction-number.h"
#include "digit-pad.h"
#include "game-screen.h"
#include "game-text.h"
#include "history.h"
#include "number-doors.h"
#include "number-line.h"
#include "number-replies.h"
#include "number-sky.h"
#include "widgets/art.h"
#include "widgets/keys.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_NUMBER_WINDOW (adi_number_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI, NUMBER_WINDOW, AdiGameWindow)

#define ARROW_SIZE 26

struct _AdiNumberWindow {
  AdiGameWindow parent_instance;

  AdiNumberLine *line;
  GtkLabel *range;
  AdiHistory *history;
  AdiNumberSky *sky;
  AdiKeyGrid *doors;
  AdiDigitPad *pad;
};

G_DEFINE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI_TYPE_GAME_WINDOW)

/* A reply that leaves no number leaves the line as it was. */
static void
update_line (AdiNumberWindow *self, const AdiView *view)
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
refresh (AdiGameWindow *window, const AdiFlow *flow, gboolean afresh)
{
  AdiNumberWindow *self = ADI_NUMBER_WINDOW (window);
  const AdiMatch *match = adi_flow_get_match (flow);
  const AdiView *view = adi_match_get_view (match, 0);
  gboolean has_doors = view->level == ADI_LEVEL_EASY && !view->person_holds_secret;

  update_line (self, view);
  adi_label_take_text (self->range, adi_view_is_over (view) || view->person_holds_secret
                                        ? NULL
                                        : adi_text_range (view));
  adi_history_update (self->history, flow, afresh);
  adi_number_sky_update (self->sky, view);
  adi_digit_pad_update (self->pad, view, afresh);
  /* At the end the one open door says it all, and a small window needs the room. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->line)),
                          !has_doors || !adi_view_is_over (view));
  adi_digit_pad_show_keys (self->pad, !has_doors);
  gtk_widget_set_visible (GTK_WIDGET (self->doors), has_doors);
  gtk_widget_set_visible (GTK_WIDGET (self->history), !has_doors);
  if (has_doors)
    adi_number_doors_update (self->doors, adi_number_view (view));
}

static void
focus_controls (AdiGameWindow *window)
{
  gtk_widget_grab_focus (GTK_WIDGET (ADI_NUMBER_WINDOW (window)->pad));
}

static void
typed (AdiGameWindow *window, gunichar c)
{
  adi_digit_pad_type (ADI_NUMBER_WINDOW (window)->pad, c);
}

static void
adi_number_window_class_init (AdiNumberWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;

  adi_sheet_load ("number");
  g_type_ensure (ADI_TYPE_NUMBER_SKY);
  g_type_ensure (ADI_TYPE_DIGIT_PAD);
  g_type_ensure (ADI_TYPE_HISTORY);
  g_type_ensure (ADI_TYPE_NUMBER_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/number-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, line);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, range);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, sky);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, doors);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, pad);
}

static void
adi_number_window_init (AdiNumberWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
draw_turn (GtkBox *row, GtkBox *guess, GtkLabel *reply, const AdiView *view, const AdiTurn *turn)
{
  gboolean higher = turn->reply == ADI_VERDICT_TOO_LOW;

  gtk_box_append (guess, gtk_label_new (turn->guess));
  if (turn->reply == ADI_VERDICT_CORRECT) {
    gtk_box_append (row, adi_art_new ("controls/yes", ARROW_SIZE));
    return;
  }
  /* An arrow beside "too high" could mean either way, so both tell where to go next. */
  /* Translators: Orders, as short as can be: try a higher number, or a lower one. */
  gtk_label_set_text (reply, higher ? _ ("Go up") : _ ("Go down"));
  gtk_box_append (row, adi_art_new (higher ? "controls/up" : "controls/down", ARROW_SIZE));
}

static GtkWidget *
draw_example (const AdiView *view)
{
  AdiNumberLine *line = g_object_new (ADI_TYPE_NUMBER_LINE, NULL);

  adi_number_line_update (line, adi_number_view (view));
  return GTK_WIDGET (line);
}

const AdiGameScreen adi_number_screen = {
  .get_window_type = adi_number_window_get_type,
  .get_reply_pad_type = adi_number_replies_get_type,
  .draw_example = draw_example,
  .draw_turn = draw_turn,
  .add_keys = adi_keys_add_digits,
};
