#include "path-page.h"

#include "album-page.h"
#include "games/narrator.h"
#include "map-page.h"
#include "options.h"
#include "puzzle-page.h"
#include "voice.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"

struct _AdiPathPage {
  AdwBin parent_instance;
  AdiProgress *progress;
  gint64 player;
  AdiWalk *walk;
  GtkStack *pages;
  AdwBin *map;
  GtkWidget *next_stop;
  /* What the puzzle on show was drawn from. */
  guint serial;
  AdiPhase phase;
};

G_DEFINE_FINAL_TYPE (AdiPathPage, adi_path_page, ADW_TYPE_BIN)

static AdiWalk *
open_walk (AdiServices *services, const AdiGame *game)
{
  g_autoptr (GRand) rand = adi_option_parse_seed (adi_services_get_seed (services), NULL);

  return adi_walk_new (adi_services_get_progress (services), adi_services_get_player (services),
                       game, rand);
}

gboolean
adi_path_is_new (AdiServices *services, const AdiGame *game)
{
  g_autoptr (AdiWalk) walk = open_walk (services, game);
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);

  return map->is_new;
}

static void
draw_map (AdiPathPage *self)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (self->walk);

  adw_bin_set_child (self->map, adi_map_page_new (map, &self->next_stop));
}

static void
cover_map (AdiPathPage *self, GtkWidget *page)
{
  adi_pages_pop_all (self->pages);
  adi_pages_push (self->pages, page);
  adi_pages_focus (self->pages);
}

gboolean
adi_path_page_go_back (AdiPathPage *self)
{
  if (adi_pages_get_top (self->pages) == NULL)
    return FALSE;
  adi_walk_close (self->walk);
  adi_pages_pop_all (self->pages);
  draw_map (self);
  gtk_widget_grab_focus (self->next_stop);
  return TRUE;
}

/* Each phase of a puzzle is a page, so that a double click cannot reach the next one. */
static void
draw_board (AdiPathPage *self)
{
  const AdiWalkBoard *board = adi_walk_get_board (self->walk);
  GtkWidget *page = adi_pages_get_top (self->pages);
  gboolean is_new;

  if (board == NULL) {
    adi_path_page_go_back (self);
    return;
  }
  is_new = !ADI_IS_PUZZLE_PAGE (page) || board->serial != self->serial;
  if (is_new || board->phase != self->phase) {
    page = g_object_new (ADI_TYPE_PUZZLE_PAGE, NULL);
    adi_puzzle_page_show (ADI_PUZZLE_PAGE (page), board);
    cover_map (self, page);
  } else {
    adi_puzzle_page_show (ADI_PUZZLE_PAGE (page), board);
  }
  self->serial = board->serial;
  self->phase = board->phase;
  adi_announce (page, board->announcement);
  adi_narrate_cue (board->cue);
  if (is_new || *board->bubble != '\0') {
    g_autofree char *words =
        g_strjoin ("\n", board->bubble, is_new ? board->prompt : NULL, board->aloud, NULL);

    adi_voice_offer (words);
  }
}

void
adi_path_page_start (AdiPathPage *self)
{
  adi_walk_open (self->walk, NULL);
  draw_board (self);
}

void
adi_path_page_visit (AdiPathPage *self, const AdiStop *stop)
{
  adi_walk_visit (self->walk, stop);
  draw_board (self);
}

gboolean
adi_path_page_open_task (AdiPathPage *self, gint64 task)
{
  gboolean opened = adi_walk_open_task (self->walk, task);

  draw_board (self);
  return opened;
}

static void
play (AdiPathPage *self, const char *move)
{
  if (adi_walk_get_board (self->walk) != NULL && adi_walk_play (self->walk, move))
    draw_board (self);
}

void
adi_path_page_type (AdiPathPage *self, gunichar typed)
{
  g_autoptr (GString) move = g_string_append_unichar (g_string_new ("key "), typed);

  play (self, typed == '\b' ? "erase" : move->str);
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* The button that holds the move is about to go. */
  g_autofree char *move = g_variant_dup_string (parameter, NULL);

  play (ADI_PATH_PAGE (widget), move);
}

/* Enter presses the main button, unless another has the focus. */
static void
on_enter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const AdiWalkBoard *board = adi_walk_get_board (ADI_PATH_PAGE (widget)->walk);

  if (board != NULL)
    play (ADI_PATH_PAGE (widget), board->phase == ADI_PHASE_ASK ? "check" : "next");
}

static void
on_listen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const AdiWalkBoard *board = adi_walk_get_board (ADI_PATH_PAGE (widget)->walk);
  g_autofree char *words = g_strjoin ("\n", board->prompt, board->aloud, NULL);

  adi_voice_read (words);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *stop)
{
  AdiPathPage *self = ADI_PATH_PAGE (widget);

  if (stop != NULL)
    adi_walk_open (self->walk, adi_stop_find (g_variant_get_string (stop, NULL)));
  else
    adi_walk_open_daily (self->walk);
  draw_board (self);
}

static void
on_album (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiPathPage *self = ADI_PATH_PAGE (widget);
  g_autoptr (GPtrArray) words = adi_album_list_pages (self->progress, self->player);

  cover_map (self, adi_album_page_new (self->walk, words));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiPathPage *self = ADI_PATH_PAGE (widget);
  GtkWidget *top = adi_pages_get_top (self->pages);

  return gtk_widget_grab_focus (top != NULL ? top : self->next_stop);
}

static void
finalize (GObject *object)
{
  adi_walk_free (ADI_PATH_PAGE (object)->walk);
  g_object_unref (ADI_PATH_PAGE (object)->progress);
  G_OBJECT_CLASS (adi_path_page_parent_class)->finalize (object);
}

static void
adi_path_page_class_init (AdiPathPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_install_action (widget_class, "path.play", "s", on_play);
  gtk_widget_class_install_action (widget_class, "path.enter", NULL, on_enter);
  gtk_widget_class_install_action (widget_class, "path.listen", NULL, on_listen);
  gtk_widget_class_install_action (widget_class, "path.open", "s", on_open);
  gtk_widget_class_install_action (widget_class, "path.daily", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "path.album", NULL, on_album);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "path.enter", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "path.enter", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "path.play", "s", "hint");
}

static void
adi_path_page_init (AdiPathPage *self)
{
  self->pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->map = ADW_BIN (adw_bin_new ());
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->map));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pages));
}

GtkWidget *
adi_path_page_new (AdiServices *services, const AdiGame *game)
{
  AdiPathPage *self = g_object_new (ADI_TYPE_PATH_PAGE, NULL);

  self->progress = g_object_ref (adi_services_get_progress (services));
  self->player = adi_services_get_player (services);
  self->walk = open_walk (services, game);
  draw_map (self);
  adi_pages_set_up (self->pages);
  return GTK_WIDGET (self);
}
