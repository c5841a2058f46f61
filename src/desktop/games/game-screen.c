#include "game-screen.h"

#include "last-choices.h"
#include "options.h"

/* Long enough for a child to read the reply before the computer answers it. */
#define COMPUTER_PAUSE_MS 900
#define PAUSE_FOR_VOICE_MS 2500

ADI_GAME_TABLE (AdiGameScreen, screen)

typedef struct {
  AdiFlow *flow;
  GRand *rand;
} Holder;

static void
free_holder (gpointer data)
{
  Holder *holder = data;

  adi_flow_free (holder->flow);
  g_rand_free (holder->rand);
  g_free (holder);
}

void
adi_window_create_flow (GtkWindow *window, AdiServices *services, const AdiGame *game,
                        AdiFlowListener listener)
{
  const char *seed = services->seed;
  Holder *holder = g_new (Holder, 1);

  holder->rand = adi_option_parse_seed (seed, NULL);
  holder->flow = adi_flow_new (&(AdiFlowSetup){
      .progress = services->progress,
      .owner = services->player,
      .rand = holder->rand,
      .seeded = seed != NULL,
      .pause_ms = adi_services_reads_all (services) ? PAUSE_FOR_VOICE_MS : COMPUTER_PAUSE_MS,
      .draws_pictures = TRUE,
      .listener = listener,
      .data = window,
  });
  if (seed == NULL && adi_game_has_words (game)) {
    g_autofree char *list_id = adi_choice_get_list ();
    g_autoptr (AdiTheme) theme = adi_theme_load (list_id);

    adi_flow_set_theme (holder->flow, theme);
  }
  g_object_set_data_full (G_OBJECT (window), "adi-flow", holder, free_holder);
}

void
adi_window_free_flow (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), "adi-flow", NULL);
}

AdiFlow *
adi_widget_get_flow (gpointer widget)
{
  Holder *holder = g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "adi-flow");

  return holder != NULL ? holder->flow : NULL;
}

const AdiView *
adi_widget_get_view (gpointer widget)
{
  return adi_flow_get_view (adi_widget_get_flow (widget));
}

AdiBoard *
adi_widget_make_board (gpointer widget)
{
  AdiFlow *flow = adi_widget_get_flow (widget);
  guint seat = adi_flow_get_seat (flow);

  return adi_board_new (adi_flow_get_match (flow), seat, adi_flow_get_news (flow, seat));
}

gboolean
adi_widget_play (gpointer widget, const char *verb, const char *argument)
{
  AdiFlow *flow = adi_widget_get_flow (widget);

  return adi_flow_play (flow, adi_flow_get_seat (flow), verb, argument);
}

void
adi_entry_play (GtkEntry *entry, const char *verb)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  AdiFlow *flow = adi_widget_get_flow (entry);

  /* Only a try that needs mending stays: the next word must not be typed onto a synonym. */
  if (adi_widget_play (entry, verb, text) ||
      adi_flow_get_news (flow, adi_flow_get_seat (flow))->mood == ADI_MOOD_HINT)
    gtk_editable_set_text (GTK_EDITABLE (entry), "");
}
