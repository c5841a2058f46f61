#include "number-window.h"

#include "config.h"
#include "digit-pad.h"
#include "game-text.h"
#include "history.h"
#include "number-line.h"
#include "widgets/children.h"

struct _AdiNumberWindow {
  AdiGameWindow parent_instance;

  AdiNumberLine *line;
  GtkLabel *range;
  AdiHistory *history;
  AdiDigitPad *pad;
};

G_DEFINE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI_TYPE_GAME_WINDOW)

static void
refresh (AdiGameWindow *window, const AdiMove *move)
{
  AdiNumberWindow *self = ADI_NUMBER_WINDOW (window);
  const AdiMatch *match = adi_session_get_match (adi_game_window_get_session (window));
  const AdiView *view = adi_match_get_view (match, 0);

  adi_number_line_update (self->line, adi_number_view (view));
  adi_label_take_text (self->range, adi_view_is_over (view) ? NULL : adi_text_range (view));
  adi_history_update (self->history, match, 0, move == NULL);
  adi_digit_pad_update (self->pad, view, move == NULL);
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
highlight (AdiGameWindow *window, const GArray *turns)
{
  adi_history_highlight (ADI_NUMBER_WINDOW (window)->history, turns);
}

static void
adi_number_window_class_init (AdiNumberWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdiGameWindowClass *game_class = ADI_GAME_WINDOW_CLASS (klass);

  game_class->refresh = refresh;
  game_class->focus_controls = focus_controls;
  game_class->typed = typed;
  game_class->highlight = highlight;

  g_type_ensure (ADI_TYPE_DIGIT_PAD);
  g_type_ensure (ADI_TYPE_HISTORY);
  g_type_ensure (ADI_TYPE_NUMBER_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/number-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, line);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, range);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, pad);
}

static void
adi_number_window_init (AdiNumberWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
