#include "game-windows.h"

#include "bulls-window.h"
#include "coach/guesser-window.h"
#include "hangman-window.h"
#include "mode-page.h"
#include "modes.h"
#include "number-window.h"

static GtkWindow *
create (GType type, AdiApplication *application, const AdiGame *game)
{
  return g_object_new (type, "application", application, "game", game, NULL);
}

GtkWindow *
adi_game_window_new_empty (AdiApplication *application, const AdiGame *game)
{
  static GType (*const types[ADI_N_GAMES]) (void) = {
    adi_hangman_window_get_type,
    adi_bulls_window_get_type,
    adi_number_window_get_type,
  };

  return create (types[adi_game_get_index (game)](), application, game);
}

GtkWindow *
adi_game_window_new_choosing (AdiApplication *application, const AdiGame *game)
{
  AdiGameWindow *window = ADI_GAME_WINDOW (adi_game_window_new_empty (application, game));

  adi_game_window_push_page (window, adi_mode_page_new (window));
  return GTK_WINDOW (window);
}

GtkWindow *
adi_game_window_new_playing (AdiApplication *application, const AdiGame *game, AdiLevel level,
                             const char *secret)
{
  GtkWindow *window = adi_game_window_new_empty (application, game);
  AdiSession *session = adi_game_window_get_session (ADI_GAME_WINDOW (window));
  AdiDealer plan = adi_mode_plan (adi_modes_get (game), game, level, session);

  adi_session_deal (session, &plan, secret, NULL);
  return window;
}

GtkWindow *
adi_game_window_new_resuming (AdiApplication *application, const AdiOpenMatch *saved,
                              GError **error)
{
  GtkWindow *window = saved->person_holds_secret
                          ? create (ADI_TYPE_GUESSER_WINDOW, application, saved->game)
                          : adi_game_window_new_empty (application, saved->game);

  if (adi_session_resume (adi_game_window_get_session (ADI_GAME_WINDOW (window)), saved->id, error))
    return window;
  gtk_window_destroy (window);
  return NULL;
}
