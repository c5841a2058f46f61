#include "map-page.h"

#include "path-text.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#include <adwaita.h>
#include <math.h>

/* Shares of a world's picture: above its rows of stops, and at each side of them. Its road passes
 * this far down each row. docs/path.md has the plan that they are drawn to. */
#define SKY 0.12
#define VERGE 0.05
#define ROAD 0.72
#define FACE 0.42
#define LEAST_HEIGHT 360
#define WALK_MS 1400
#define HOPS 4

typedef struct {
  const char *name;
  int width;
  int height;
  int columns;
} Shape;

static const Shape wide = { "wide", 880, 500, 4 }, tall = { "tall", 340, 440, 3 };

/* Its children are a world's picture, its stops in order, and the player's face. */
typedef struct {
  const AdiGame *game;
  guint from;
  guint to;
  AdwAnimation *walk; /* From 0 to 1. */
} World;

/* The first row is the lowest, and every other one runs leftwards. */
static GtkAllocation
locate (const Shape *shape, const GtkAllocation *world, guint index)
{
  int row = (int) index / shape->columns;
  int column = (int) index % shape->columns;
  double width = world->width * (1 - 2 * VERGE) / shape->columns;
  double height = world->height * (1 - SKY) * shape->columns / ADI_MAX_STOPS;

  column = row % 2 == 0 ? column : shape->columns - 1 - column;
  return (GtkAllocation){ world->x + (int) (world->width * VERGE + column * width),
                          world->y + world->height - (int) ((row + 1) * height), (int) width,
                          (int) height };
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? LEAST_HEIGHT
                            : LEAST_HEIGHT * tall.width / tall.height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const World *self = g_object_get_data (G_OBJECT (widget), "world");
  const Shape *shape = 4 * width > 5 * height ? &wide : &tall;
  int across = MIN (width, height * shape->width / shape->height);
  int down = across * shape->height / shape->width;
  GtkAllocation world = { (width - across) / 2, (height - down) / 2, across, down };
  GtkAllocation from = locate (shape, &world, self->from), to = locate (shape, &world, self->to);
  g_autofree char *picture = g_strdup_printf ("worlds/%s-%s", self->game->id, shape->name);
  double walked = adw_animation_get_value (self->walk);
  double hop = fabs (sin (walked * HOPS * G_PI)) / 3;
  int face = (int) (to.height * FACE);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  adi_art_set_picture (ADI_ART (child), picture);
  adi_widget_place (child, world.x, world.y, across, down);
  for (guint i = 0; GTK_IS_BUTTON (child = gtk_widget_get_next_sibling (child)); i++) {
    GtkAllocation stop = locate (shape, &world, i);

    gtk_widget_set_opacity (g_object_get_data (G_OBJECT (child), "title"), shape == &wide);
    adi_widget_place (child, stop.x, stop.y, stop.width, stop.height);
  }
  adi_widget_place (
      child, (int) adw_lerp (from.x, to.x, walked) + to.width / 6 - face / 2,
      (int) (adw_lerp (from.y, to.y, walked) + to.height * ROAD - face * (0.85 + hop)), face, face);
}

static GtkWidget *
build_stop (const AdiPlace *place, gboolean is_new)
{
  static const char *const states[] = { "ahead", "open", "next", "mastered" };
  AdiArt *landmark;
  GtkLabel *title;
  GtkWidget *stop = adi_template_build ("map-stop", "landmark", &landmark, "title", &title, NULL);

  adi_art_set_picture (landmark, place->landmark);
  gtk_label_set_text (title, place->title);
  g_object_set_data (G_OBJECT (stop), "title", title);
  gtk_widget_add_css_class (stop, states[place->state]);
  adi_widget_set_css_class (GTK_WIDGET (landmark), "prize", is_new);
  adi_widget_set_spoken_name (stop, place->name);
  g_object_set (stop, "tooltip-text", place->title, "action-target",
                g_variant_new_string (place->stop->id), "action-name", "path.open", NULL);
  return stop;
}

static void
on_frame (double walked, gpointer widget)
{
  gtk_widget_queue_allocate (widget);
}

static void
free_world (gpointer world)
{
  g_object_unref (((World *) world)->walk);
  g_free (world);
}

GtkWidget *
adi_map_page_new (const AdiMap *map, GtkWidget **next)
{
  gboolean walks = map->came_from < map->n_places;
  World *self = g_new (World, 1);
  GtkWidget *daily, *world, *face;
  GtkLabel *name;
  GtkWidget *page = adi_template_build ("map-page", "name", &name, "world", &world, "face", &face,
                                        "play", next, "daily", &daily, NULL);

  *self = (World){ map->places[0].stop->game, walks ? map->came_from : map->here, map->here,
                   adw_timed_animation_new (
                       world, 0, 1, WALK_MS,
                       adw_callback_animation_target_new (on_frame, world, NULL)) };
  g_object_set_data_full (G_OBJECT (world), "world", self, free_world);
  gtk_widget_set_layout_manager (world, gtk_custom_layout_new (NULL, measure, allocate));
  if (walks)
    g_signal_connect_data (world, "map", G_CALLBACK (adw_animation_play), self->walk, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_label_set_text (name, adi_text_world_name (self->game));
  adi_art_set_picture (ADI_ART (face), map->face);
  for (guint i = 0; i < map->n_places; i++)
    gtk_widget_insert_before (build_stop (&map->places[i], i == map->came_from), world, face);
  g_object_set (*next, "title", map->places[map->here].title, "action-target",
                g_variant_new_string (map->places[map->here].stop->id), "action-name", "path.open",
                NULL);
  gtk_widget_set_visible (daily, map->has_daily);
  if (map->daily_solved)
    g_object_set (daily, "picture", "controls/yes", NULL);
  return page;
}
