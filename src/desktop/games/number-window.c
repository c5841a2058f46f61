#include "game-window.h"

#include "config.h"
#include "digit-pad.h"
#include "history.h"
#include "number-line.h"
#include "number.h"
#include "reply-panel.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_NUMBER_WINDOW (adi_number_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI, NUMBER_WINDOW, AdiGameWindow)

#define BALLOON_SIZE 56
#define HILLS_RATIO (880.0 / 150)
#define FLIGHT_MS 500
/* The share of the way to the top or to the ground that each reply takes the balloon. Were its
 * height the number itself, the last replies would not move it. */
#define LIFT 0.45

struct _AdiNumberWindow {
  AdiGameWindow parent_instance;
  AdwAnimation *flight; /* Its value is the balloon's height, from 0 to 1. */

  GtkWidget *line_sheet;
  AdiNumberLine *line;
  GtkLabel *range;
  AdiHistory *history;
  GtkWidget *sky;
  AdiArt *balloon;
  GtkBox *doors;
  AdiDigitPad *pad;
  GtkWidget *replies;
};

G_DEFINE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI_TYPE_GAME_WINDOW)

static double
find_height (const AdiView *view)
{
  double height = 0.5;

  for (guint i = 0; i < adi_view_count_turns (view); i++)
    height = adw_lerp (height, adi_view_get_turn (view, i)->reply != ADI_VERDICT_TOO_HIGH, LIFT);
  return view->status == ADI_STATUS_WON ? 1 : height;
}

/* The balloon rises when the number is higher than the last guess, sinks when it is lower, and
 * flies to the top as a star when it is found. */
static void
update_sky (AdiNumberWindow *self, const AdiView *view)
{
  double height = find_height (view);

  adi_art_set_picture (self->balloon, view->status == ADI_STATUS_WON ? "star" : "balloon");
  if (height == adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (self->flight)))
    return;
  g_object_set (self->flight, "value-from", adw_animation_get_value (self->flight), "value-to",
                height, NULL);
  adw_animation_play (self->flight);
}

static void
measure_sky (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
             int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate_sky (GtkWidget *widget, int width, int height, int baseline)
{
  double depth =
      1 - adw_animation_get_value (ADI_NUMBER_WINDOW (gtk_widget_get_root (widget))->flight);
  int size = MAX (BALLOON_SIZE, MIN (width, height / 2));
  int hills_height = MIN (height, (int) (width / HILLS_RATIO));
  GtkWidget *hills = gtk_widget_get_first_child (widget);

  if (gtk_widget_get_visible (hills))
    adi_widget_place (hills, 0, height - hills_height, width, hills_height);
  adi_widget_place (gtk_widget_get_last_child (widget), 0, (int) (depth * (height - size)), width,
                    size);
}

static void
on_frame (double height, gpointer sky)
{
  gtk_widget_queue_allocate (sky);
}

static void
on_door_clicked (GtkWidget *door)
{
  g_autoptr (AdiBoard) board = adi_widget_make_board (door);
  const AdiPiece *choice = board->choices->pdata[adi_widget_get_position (door)];

  if (!board->over)
    adi_widget_play (door, "guess", choice->text);
}

/* The doors of the numbers that are ruled out close, and at the end all but the secret's. */
static void
update_doors (GtkBox *street, const GPtrArray *choices, const char *secret)
{
  GtkWidget *first_open = NULL;
  gboolean loses_focus = FALSE;

  for (guint i = 0; i < choices->len; i++) {
    const AdiPiece *choice = choices->pdata[i];
    GtkWidget *door = adi_widget_get_child (GTK_WIDGET (street), i);
    gboolean open =
        secret != NULL ? g_str_equal (choice->text, secret) : choice->state != ADI_STATE_SPENT;
    g_autofree char *name =
        g_strdup_printf (open ? _ ("Door %d") : _ ("Door %d, closed"), (int) i + 1);

    if (door == NULL) {
      door = g_object_new (GTK_TYPE_BUTTON, "label", choice->text, "focus-on-click", FALSE, NULL);
      gtk_box_append (street, door);
      g_signal_connect (door, "clicked", G_CALLBACK (on_door_clicked), NULL);
    }
    if (open && first_open == NULL)
      first_open = door;
    loses_focus |= !open && gtk_widget_is_focus (door);
    gtk_widget_set_sensitive (door, open);
    adi_widget_set_spoken_name (door, name);
  }
  if (loses_focus && secret == NULL)
    gtk_widget_grab_focus (first_open);
}

static void
draw (gpointer window, const AdiBoard *board, gboolean afresh)
{
  AdiNumberWindow *self = window;
  const AdiView *view = adi_widget_get_view (self);
  gboolean has_podium =
      board->over && adi_match_ends_contest (adi_flow_get_match (adi_widget_get_flow (self)));

  adi_number_line_update (self->line, &board->line, view);
  adi_label_take_text (self->range, g_strdup (board->range));
  adi_history_update (self->history, board, afresh);
  update_sky (self, view);
  adi_digit_pad_update (self->pad, board, afresh);
  /* At the end the one open door says it all, and a small window needs the room. */
  gtk_widget_set_visible (self->line_sheet, !board->taps_only || !board->over);
  gtk_widget_set_visible (GTK_WIDGET (self->doors), board->taps_only);
  gtk_widget_set_visible (GTK_WIDGET (self->history), !board->taps_only);
  gtk_widget_set_hexpand (self->sky, board->taps_only);
  /* The street takes the window's whole width, unless a podium covers it. */
  g_object_set (gtk_widget_get_ancestor (self->sky, ADI_TYPE_ADAPTIVE_BOX), "stacked",
                board->taps_only && !has_podium, NULL);
  update_doors (self->doors, board->choices, view->secret);
}

static void
focus_guess (gpointer window)
{
  gtk_widget_grab_focus (GTK_WIDGET (ADI_NUMBER_WINDOW (window)->pad));
}

static void
type_guess (gpointer window, gunichar c)
{
  adi_digit_pad_type (ADI_NUMBER_WINDOW (window)->pad, c);
}

static const char *const replies[] = { "high", "low", "correct" };
static const char *const keys[] = {
  /* Translators: The keys for “too high”, “too low” and “correct”. Each is one capital letter. */
  NC_ ("key for a number’s reply", "H"),
  NC_ ("key for a number’s reply", "L"),
  NC_ ("key for a number’s reply", "C"),
};

static void
on_reply_clicked (gpointer window, GtkWidget *button)
{
  adi_reply_send (window, replies[adi_widget_get_position (button)]);
}

static void
type_reply (gpointer window, gunichar key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (replies); i++)
    if (key == g_utf8_get_char (g_dpgettext2 (NULL, "key for a number’s reply", keys[i])))
      adi_reply_send (window, replies[i]);
}

static void
focus_reply (gpointer window)
{
  gtk_widget_grab_focus (ADI_NUMBER_WINDOW (window)->replies);
}

static void
dispose (GObject *object)
{
  g_clear_object (&ADI_NUMBER_WINDOW (object)->flight);
  G_OBJECT_CLASS (adi_number_window_parent_class)->dispose (object);
}

static void
adi_number_window_class_init (AdiNumberWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  adi_sheet_load ("number");
  g_type_ensure (ADI_TYPE_DIGIT_PAD);
  g_type_ensure (ADI_TYPE_HISTORY);
  g_type_ensure (ADI_TYPE_NUMBER_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/number-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, line_sheet);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, line);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, range);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, sky);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, balloon);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, doors);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, pad);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberWindow, replies);
  gtk_widget_class_bind_template_callback (widget_class, on_reply_clicked);
}

static void
adi_number_window_init (AdiNumberWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_box_line_up (self->doors);
  gtk_widget_set_layout_manager (self->sky,
                                 gtk_custom_layout_new (NULL, measure_sky, allocate_sky));
  self->flight = adw_timed_animation_new (
      self->sky, 0, 0, FLIGHT_MS, adw_callback_animation_target_new (on_frame, self->sky, NULL));
}

static GtkWidget *
draw_example (AdiServices *services, const AdiBoard *board, const AdiView *view)
{
  AdiNumberLine *line = g_object_new (ADI_TYPE_NUMBER_LINE, NULL);

  adi_number_line_update (line, &board->line, view);
  return GTK_WIDGET (line);
}

const AdiGameScreen adi_number_screen = {
  .get_window_type = adi_number_window_get_type,
  .draw = draw,
  .focus_guess = focus_guess,
  .type_guess = type_guess,
  .focus_reply = focus_reply,
  .type_reply = type_reply,
  .draw_example = draw_example,
  .add_keys = adi_keys_add_digits,
};
