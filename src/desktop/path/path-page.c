#include "path-page.h"

#include "config.h"
#include "game-text.h"
#include "games/narrator.h"
#include "map-page.h"
#include "options.h"
#include "path-text.h"
#include "puzzle-page.h"
#include "report.h"
#include "speech.h"
#include "walk.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define STICKER_SIZE 62
/* A teacher's list may have thousands. */
#define MOST_WORDS 60

struct _AdiPathPage {
  AdwBin parent_instance;
  AdiServices *services;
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

static void
draw_map (AdiPathPage *self)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (self->walk);
  g_autofree char *words = g_strjoin ("\n", adi_text_world_name (map->places[0].stop->game),
                                      map->places[map->here].title, NULL);

  adw_bin_set_child (self->map, adi_map_page_new (map, &self->next_stop));
  adi_services_offer_aloud (self->services, self->map, words);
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
  adi_narrate_cue (self->services, board->cue);
  if (*board->announcement != '\0') {
    g_autofree char *words =
        g_strjoin ("\n", board->bubble, is_new ? board->prompt : NULL, board->aloud, NULL);

    adi_services_offer_aloud (self->services, NULL, words);
  }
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
    play (ADI_PATH_PAGE (widget),
          board->phase == ADI_PHASE_ASK ? "check" : ((AdiPiece *) board->actions->pdata[0])->move);
}

static void
on_listen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const AdiWalkBoard *board = adi_walk_get_board (ADI_PATH_PAGE (widget)->walk);
  g_autofree char *words = g_strjoin ("\n", board->prompt, board->aloud, NULL);

  adi_speech_read (words);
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

/* Adds a sheet, and returns the box for what it holds. */
static GtkBox *
add_sheet (GtkBox *album, const char *picture, const char *title, guint found, guint total)
{
  GtkWidget *art;
  GtkLabel *title_label, *count;
  GtkBox *things;

  gtk_box_append (album, adi_template_build ("album-sheet", "picture", &art, "title", &title_label,
                                             "count", &count, "things", &things, NULL));
  adi_box_wrap (things);
  adi_emoji_set (art, picture);
  gtk_label_set_text (title_label, title);
  /* Translators: how many stickers or words the child has, of all that there are. */
  adi_label_take_text (count, g_strdup_printf (C_ ("album", "%u of %u"), found, total));
  return things;
}

static void
add_stickers (GtkBox *album, const AdiMap *map)
{
  GtkBox *things = add_sheet (album, NULL, adi_text_game_name (map->places[0].stop->game),
                              map->n_stickers, map->n_places);

  for (guint i = 0; i < map->n_places; i++) {
    const AdiPlace *place = &map->places[i];
    GtkWidget *sticker =
        g_object_new (ADI_TYPE_ART, "picture", place->sticker, "size", STICKER_SIZE,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_widget_add_css_class (sticker, place->state == ADI_PLACE_MASTERED ? "earned" : "unearned");
    gtk_widget_set_tooltip_text (sticker, place->title);
    adi_widget_set_spoken_name (sticker, place->name);
    gtk_box_append (things, sticker);
  }
}

static void
add_words (GtkBox *album, const AdiAlbumPage *page)
{
  guint learnt = adi_word_list_get_size (page->learnt);
  GtkBox *things =
      add_sheet (album, page->info->picture, page->info->title, learnt, page->info->size);

  for (guint i = 0; i < MIN (learnt, MOST_WORDS); i++) {
    const AdiEntry *entry = adi_word_list_get (page->learnt, i);

    gtk_box_append (things,
                    adi_emoji_beside (entry->picture, adi_label_new (entry->word, NULL), "learnt"));
  }
}

/* Every game's stickers, this one's first, and the words learnt in each of @pages. */
static GtkWidget *
build_album (AdiWalk *walk, const GPtrArray *pages)
{
  g_autoptr (AdiMap) own = adi_walk_get_map (walk);
  GtkBox *stickers, *words;
  GtkWidget *page = adi_template_build ("album-page", "stickers", &stickers, "words", &words, NULL);

  add_stickers (stickers, own);
  for (guint i = 0; i < ADI_N_GAMES; i++)
    if (adi_games[i] != own->places[0].stop->game) {
      g_autoptr (AdiMap) map = adi_walk_get_map_of (walk, adi_games[i]);

      add_stickers (stickers, map);
    }
  for (guint i = 0; i < pages->len; i++) {
    const AdiAlbumPage *theme = pages->pdata[i];

    if (adi_word_list_get_size (theme->learnt) > 0)
      add_words (words, theme);
  }
  return page;
}

static void
on_album (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiPathPage *self = ADI_PATH_PAGE (widget);
  g_autoptr (GPtrArray) words = adi_album_list_pages (self->progress, self->player);

  cover_map (self, build_album (self->walk, words));
  adi_services_offer_aloud (self->services, adi_pages_get_top (self->pages),
                            _ ("These are your stickers, and the words that you have learnt."));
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
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/path-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPathPage, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiPathPage, map);
}

static void
adi_path_page_init (AdiPathPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_path_page_new (AdiServices *services, const AdiGame *game)
{
  AdiPathPage *self = g_object_new (ADI_TYPE_PATH_PAGE, NULL);
  g_autoptr (GRand) rand = adi_option_parse_seed (services->seed, NULL);

  self->services = services;
  self->progress = g_object_ref (services->progress);
  self->player = services->player;
  self->walk = adi_walk_new (services->progress, services->player, game, rand);
  draw_map (self);
  adi_pages_set_up (self->pages);
  return GTK_WIDGET (self);
}
