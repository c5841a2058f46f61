#include "navigation.h"

#include "config.h"
#include "games/game-window.h"
#include "gradebook-text.h"
#include "last-choices.h"
#include "lists/roster-page.h"
#include "lists/words-page.h"
#include "progress-text.h"
#include "start/key-pad.h"
#include "start/start-window.h"
#include "tasks.h"
#include "teacher/desk.h"
#include "teacher/group-pages.h"
#include "teacher/task-pages.h"
#include "widgets/messages.h"

#if HAVE_CLASSROOM
#include "class/class-page.h"
#endif

#define TOOK_START "adi-took-start"
#define HAS_TASK "adi-has-task"

static gboolean
on_first_frame (GtkWidget *next, GdkFrameClock *clock, gpointer window)
{
  gtk_window_set_transient_for (GTK_WINDOW (next), NULL);
  return G_SOURCE_REMOVE;
}

static void
let_go (gpointer window)
{
  gtk_window_destroy (window);
  g_object_unref (window);
}

/* Presents @next in the place of @window, at its size and in full screen if it is, and destroys
 * @window as soon as that is drawn. */
static void
hand_over (GtkWindow *window, GtkWindow *next)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  /* GTK cannot place a window, but window managers centre one over its parent. */
  g_object_set (next, "default-width", width, "default-height", height, "maximized",
                gtk_window_is_maximized (window), "fullscreened", gtk_window_is_fullscreen (window),
                "transient-for", window, NULL);
  /* Until it goes, the old window answers to nothing. */
  gtk_widget_set_can_target (GTK_WIDGET (window), FALSE);
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  gtk_window_set_application (window, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (next), on_first_frame, g_object_ref (window), let_go);
  gtk_window_present (next);
}

static GtkWindow *
find_start (AdiServices *services)
{
  GList *open = gtk_application_get_windows (services->application);

  while (open != NULL && !ADI_IS_START_WINDOW (open->data))
    open = open->next;
  return open != NULL ? open->data : NULL;
}

static GtkWindow *
show_start (AdiServices *services)
{
  GtkWindow *start = find_start (services) ?: adi_start_window_new (services);

  gtk_window_present (start);
  return start;
}

static void
go_home (AdiServices *services, GtkWindow *game)
{
  if (adi_widget_get_services (GTK_WIDGET (game))->is_rehearsal) {
    gtk_window_destroy (game);
  } else if (find_start (services) == NULL) {
    hand_over (game, adi_start_window_new (services));
  } else {
    show_start (services);
    gtk_window_destroy (game);
  }
}

gboolean
adi_navigation_give_back (AdiServices *services, GtkWindow *window)
{
  if (g_object_steal_data (G_OBJECT (window), TOOK_START) == NULL)
    return FALSE;
  go_home (services, window);
  return TRUE;
}

void
adi_navigation_rebuild_start (AdiServices *services)
{
  GtkWindow *old = find_start (services);

  if (old != NULL)
    hand_over (old, adi_start_window_new (services));
}

static void
show_game (AdiServices *services, AdiGameWindow *game)
{
  GtkWindow *start = services->is_rehearsal ? NULL : find_start (services);

  g_object_set_data (G_OBJECT (game), TOOK_START, GINT_TO_POINTER (start != NULL));
  if (start != NULL)
    hand_over (start, GTK_WINDOW (game));
  else
    gtk_window_present (GTK_WINDOW (game));
}

/* Shows @game, unless there is a @problem to tell in its place. */
static void
show_game_unless (AdiServices *services, AdiGameWindow *game, const char *problem)
{
  if (problem == NULL) {
    show_game (services, game);
  } else {
    adi_toast_show (GTK_WIDGET (show_start (services)), problem);
    gtk_window_destroy (GTK_WINDOW (game));
  }
}

static void
play (AdiServices *services, const AdiGame *game, AdiLevel level, const char *secret)
{
  AdiGameWindow *window = adi_game_window_new (services, game);

  adi_game_window_play (window, level, secret);
  show_game (services, window);
}

/* The window goes when the sitting ends, so that the next child cannot go on with the task. */
static AdiGameWindow *
new_task_window (AdiServices *services, const AdiGame *game)
{
  AdiGameWindow *window = adi_game_window_new (services, game);

  g_object_set_data (G_OBJECT (window), HAS_TASK, services->is_rehearsal ? NULL : window);
  adi_key_pad_watch (services, GTK_WIDGET (window));
  return window;
}

static void
close_task_windows (AdiServices *services)
{
  GList *open = gtk_application_get_windows (services->application);

  while (open != NULL) {
    if (g_object_steal_data (open->data, HAS_TASK) != NULL) {
      go_home (services, open->data);
      open = gtk_application_get_windows (services->application);
    } else {
      open = open->next;
    }
  }
}

/* The start page shows one group, and whoever is playing is of that group. */
static void
forget_outsider (AdiServices *services)
{
  g_autoptr (AdiPlayer) player = adi_players_get (services->progress, services->player);

  if (player != NULL && player->group != adi_shown_group_get (services->progress, FALSE))
    adi_services_set_player (services, ADI_GUEST);
}

static void
resume (AdiServices *services, const AdiOpenMatch *saved)
{
  AdiGameWindow *window = saved->task != ADI_NO_TASK ? new_task_window (services, saved->game)
                                                     : adi_game_window_new (services, saved->game);
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  if (!adi_flow_resume (adi_widget_get_flow (window), saved->id, &error))
    problem = adi_progress_text_error (error);
  show_game_unless (services, window, problem);
}

/* Finds the player's saved round @id, which takes her key if it is a task's. */
static gboolean
reach_saved (AdiServices *services, GSimpleAction *action, GVariant *id, AdiOpenMatch *saved)
{
  g_autoptr (GArray) open = adi_journal_list_open (services->progress, services->player);

  for (guint i = 0; i < open->len; i++) {
    *saved = g_array_index (open, AdiOpenMatch, i);
    if (saved->id == g_variant_get_int64 (id))
      return saved->task == ADI_NO_TASK || adi_key_pad_admits (services, G_ACTION (action), id);
  }
  return FALSE;
}

static void
on_start (GSimpleAction *action, GVariant *parameter, gpointer services)
{
  show_start (services);
}

static void
on_home (GSimpleAction *action, GVariant *id, gpointer services)
{
  go_home (services, gtk_application_get_window_by_id (ADI_SERVICES (services)->application,
                                                       g_variant_get_uint32 (id)));
}

static void
on_game (GSimpleAction *action, GVariant *id, gpointer services)
{
  const AdiGame *game = adi_game_find (g_variant_get_string (id, NULL));
  AdiGameWindow *window = adi_game_window_new (services, game);

  adi_game_window_offer_modes (window);
  show_game (services, window);
}

static void
on_resume (GSimpleAction *action, GVariant *id, gpointer services)
{
  AdiOpenMatch saved;

  if (reach_saved (services, action, id, &saved))
    resume (services, &saved);
}

static void
on_discard (GSimpleAction *action, GVariant *id, gpointer services)
{
  AdiOpenMatch saved;

  if (reach_saved (services, action, id, &saved))
    adi_journal_discard_saved (ADI_SERVICES (services)->progress, saved.id);
}

static void
on_task (GSimpleAction *action, GVariant *id, gpointer data)
{
  AdiServices *services = data;
  AdiDeal deal = { .task = g_variant_get_int64 (id) };
  g_autoptr (AdiTask) task = adi_tasks_get (services->progress, deal.task, ADI_NO_PLAYER);
  g_autoptr (AdiTaskItem) item =
      adi_tasks_get_next_item (services->progress, deal.task, services->player);
  g_autoptr (GError) error = NULL;
  AdiGameWindow *window;

  if (task == NULL || item == NULL) {
    g_autofree char *end =
        adi_gradebook_text_task_end (services->progress, deal.task, services->player);

    adi_toast_show (GTK_WIDGET (show_start (services)), end != NULL ? end : "");
    return;
  }
  if (!adi_key_pad_admits (services, G_ACTION (action), id))
    return;
  deal.game = item->game;
  deal.level = adi_choice_get_level (services->progress, services->player, item->game);
  window = new_task_window (services, item->game);
  if (task->kind == ADI_TASK_PATH) {
    adi_game_window_offer_modes (window);
    adi_path_page_open_task (adi_game_window_show_path (window), task->id);
  } else {
    adi_flow_deal (adi_widget_get_flow (window), &deal, &error);
  }
  show_game_unless (services, window, error != NULL ? error->message : NULL);
}

static void
on_try_task (GSimpleAction *action, GVariant *id, gpointer services)
{
  g_autoptr (AdiServices) rehearsal =
      adi_services_new_rehearsal (services, g_variant_get_int64 (id));

  on_task (action, id, rehearsal);
}

static void
on_play_list (GSimpleAction *action, GVariant *list_id, gpointer data)
{
  AdiServices *services = data;
  const AdiGame *const *game = adi_games;

  while (!adi_game_has_words (*game))
    game++;
  adi_choice_set_list (g_variant_get_string (list_id, NULL));
  play (services, *game, adi_choice_get_level (services->progress, services->player, *game), NULL);
}

static const AdiDeskPages desk_pages = {
  .sidebar[ADI_DESK_WEEK] = adi_week_page_new,
  .sidebar[ADI_DESK_PUPILS] = adi_pupil_table_new,
  .sidebar[ADI_DESK_WORDS] = adi_words_page_new,
  .sidebar[ADI_DESK_TASKS] = adi_tasks_page_new,
#if HAVE_CLASSROOM
  .sidebar[ADI_DESK_CLASS] = adi_class_page_new,
#endif
  .sidebar[ADI_DESK_SETTINGS] = adi_settings_page_new,
  .pupil = adi_record_page_new,
  .task = adi_task_form_new,
  .roster = adi_roster_page_open,
  .edit_group = adi_group_form_present,
  .import = adi_words_page_import,
};

static void
on_desk (GSimpleAction *action, GVariant *parameter, gpointer services)
{
  adi_desk_present (services, &desk_pages);
}

/* "import" has the @uri of a file, and "paste-list" none. */
static void
on_import (GSimpleAction *action, GVariant *uri, gpointer services)
{
  g_autoptr (GFile) file =
      uri != NULL ? g_file_new_for_uri (g_variant_get_string (uri, NULL)) : NULL;

  adi_desk_import (services, &desk_pages, file);
}

void
adi_navigation_launch (AdiServices *services, const AdiLaunch *launch)
{
  static const GActionEntry actions[] = {
    { .name = "start", .activate = on_start },
    { .name = "home", .activate = on_home, .parameter_type = "u" },
    { .name = "game", .activate = on_game, .parameter_type = "s" },
    { .name = "resume", .activate = on_resume, .parameter_type = "x" },
    { .name = "discard", .activate = on_discard, .parameter_type = "x" },
    { .name = "task", .activate = on_task, .parameter_type = "x" },
    { .name = "try-task", .activate = on_try_task, .parameter_type = "x" },
    { .name = "play-list", .activate = on_play_list, .parameter_type = "s" },
    { .name = "desk", .activate = on_desk },
    { .name = "import", .activate = on_import, .parameter_type = "s" },
    { .name = "paste-list", .activate = on_import },
  };
  g_autofree char *uri = launch->file != NULL ? g_file_get_uri (launch->file) : NULL;

  g_action_map_add_action_entries (G_ACTION_MAP (services->application), actions,
                                   G_N_ELEMENTS (actions), services);
  g_signal_connect (services, "sitting-ended", G_CALLBACK (close_task_windows), NULL);
  g_signal_connect_object (services->progress, "players-changed", G_CALLBACK (forget_outsider),
                           services, G_CONNECT_SWAPPED);
  if (launch->game != NULL)
    play (services, launch->game,
          launch->has_level
              ? launch->level
              : adi_choice_get_level (services->progress, services->player, launch->game),
          launch->secret);
  else if (uri == NULL)
    gtk_window_present (adi_start_window_new_first (services));
  if (uri != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (services->application), "import",
                                    g_variant_new_string (uri));
}
