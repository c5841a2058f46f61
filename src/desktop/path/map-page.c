#include "map-page.h"

#include "widgets/art.h"
#include "widgets/widget.h"

#define FEW_COLUMNS 3
#define MANY_COLUMNS 4
#define WIDE 600
#define WIDEST_STOP 130
#define ROAD_WIDTH 20
/* Beside the outer stops, for the road's bends. */
#define VERGE 20
/* The road passes this far below the top of each stop. */
#define ROAD_DEPTH 34
#define SCENERY_SIZE 44

static const char *const scenery[] = { "scenery/tree", "scenery/flowers", "scenery/pine" };

/* A meadow with a road that winds through its children, in order, and scenery between them. */
#define ADI_TYPE_TRAIL (adi_trail_get_type ())
G_DECLARE_FINAL_TYPE (AdiTrail, adi_trail, ADI, TRAIL, GtkBox)

struct _AdiTrail {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiTrail, adi_trail, GTK_TYPE_BOX)

typedef struct {
  int n_stops;
  int columns;
  int rows;
  int cell_width;
  int stop_width;
  int stop_height;
} Plan;

static Plan
make_plan (GtkWidget *trail, int width)
{
  Plan plan = { .columns = width >= WIDE ? MANY_COLUMNS : FEW_COLUMNS };

  plan.cell_width = (width - 2 * VERGE) / plan.columns;
  plan.stop_width = MIN (plan.cell_width, WIDEST_STOP);
  ADI_FOR_EACH_CHILD (stop, trail) {
    int height;

    gtk_widget_measure (stop, GTK_ORIENTATION_VERTICAL, plan.stop_width, &height, NULL, NULL, NULL);
    plan.stop_height = MAX (plan.stop_height, height);
    plan.n_stops++;
  }
  plan.rows = MAX ((plan.n_stops + plan.columns - 1) / plan.columns, 1);
  return plan;
}

/* Where the road passes stop number @index. Every other row runs leftwards. */
static graphene_point_t
locate (const Plan *plan, int index, int height)
{
  int row = index / plan->columns;
  int column = row % 2 == 0 ? index % plan->columns : plan->columns - 1 - index % plan->columns;
  int cell_height = height / plan->rows;
  int x = VERGE + column * plan->cell_width + plan->cell_width / 2;
  int y = row * cell_height + (cell_height - plan->stop_height) / 2 + ROAD_DEPTH;

  return GRAPHENE_POINT_INIT (x, y);
}

static void
measure (GtkWidget *trail, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    Plan plan = make_plan (trail, for_size >= 0 ? for_size : WIDE);

    *minimum = plan.rows * plan.stop_height;
  } else {
    ADI_FOR_EACH_CHILD (stop, trail) {
      int width;

      gtk_widget_measure (stop, orientation, -1, &width, NULL, NULL, NULL);
      *minimum = MAX (*minimum, FEW_COLUMNS * width + 2 * VERGE);
    }
  }
  *natural = *minimum;
}

static void
allocate (GtkWidget *trail, int width, int height, int baseline)
{
  Plan plan = make_plan (trail, width);
  int index = 0;

  ADI_FOR_EACH_CHILD (stop, trail) {
    graphene_point_t at = locate (&plan, index++, height);

    gtk_widget_size_allocate (stop,
                              &(GtkAllocation){ (int) at.x - plan.stop_width / 2,
                                                (int) at.y - ROAD_DEPTH, plan.stop_width,
                                                plan.stop_height },
                              -1);
  }
}

static void
trace_road (cairo_t *cr, const Plan *plan, int width, int height)
{
  graphene_point_t from = locate (plan, 0, height);

  cairo_move_to (cr, 0, from.y);
  cairo_line_to (cr, from.x, from.y);
  for (int i = 1; i < plan->n_stops; i++) {
    graphene_point_t to = locate (plan, i, height);
    double reach = (to.x - from.x) / 2.0, sway = ROAD_WIDTH;
    /* A bend swings out to the verge, clear of the stops' names. */
    double bend =
        (2 * from.x > (float) width ? 1 : -1) * (plan->cell_width * 2 / 3.0 + VERGE / 2.0);

    if (i % plan->columns == 0)
      cairo_curve_to (cr, from.x + bend, from.y, to.x + bend, to.y, to.x, to.y);
    else
      cairo_curve_to (cr, from.x + reach, from.y - sway, to.x - reach, to.y + sway, to.x, to.y);
    from = to;
  }
}

static void
draw_road (GtkWidget *trail, GtkSnapshot *snapshot, const Plan *plan)
{
  static const double dashes[] = { 5, 9 };
  int width = gtk_widget_get_width (trail), height = gtk_widget_get_height (trail);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  trace_road (cr, plan, width, height);
  cairo_set_source_rgb (cr, 0.73, 0.55, 0.33);
  cairo_set_line_width (cr, ROAD_WIDTH + 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.98, 0.86, 0.64);
  cairo_set_line_width (cr, ROAD_WIDTH);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
snapshot (GtkWidget *trail, GtkSnapshot *snapshot)
{
  Plan plan = make_plan (trail, gtk_widget_get_width (trail));

  draw_road (trail, snapshot, &plan);
  /* Scenery grows only where it hides no name. */
  for (int i = 1; i < plan.n_stops && plan.cell_width >= plan.stop_width + SCENERY_SIZE; i++) {
    graphene_point_t before = locate (&plan, i - 1, gtk_widget_get_height (trail));
    graphene_point_t after = locate (&plan, i, gtk_widget_get_height (trail));

    if (i % plan.columns == 0)
      continue;
    adi_art_snapshot (scenery[i % G_N_ELEMENTS (scenery)], snapshot,
                      &GRAPHENE_RECT_INIT ((before.x + after.x - SCENERY_SIZE) / 2,
                                           after.y + ROAD_WIDTH, SCENERY_SIZE, SCENERY_SIZE));
  }
  GTK_WIDGET_CLASS (adi_trail_parent_class)->snapshot (trail, snapshot);
}

static void
adi_trail_class_init (AdiTrailClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
}

static void
adi_trail_init (AdiTrail *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (adi_height_for_width, measure, allocate));
}

static GtkWidget *
build_stop (const AdiPlace *place, guint number)
{
  static const char *const states[] = {
    [ADI_PLACE_AHEAD] = "ahead",
    [ADI_PLACE_OPEN] = "open",
    [ADI_PLACE_NEXT] = "next",
    [ADI_PLACE_MASTERED] = "mastered",
  };
  AdiArt *sticker;
  GtkLabel *numeral, *title;
  GtkWidget *stop = adi_template_build ("map-stop", "sticker", &sticker, "numeral", &numeral,
                                        "title", &title, NULL);

  if (place->state == ADI_PLACE_NEXT || place->state == ADI_PLACE_MASTERED)
    adi_art_set_picture (sticker,
                         place->state == ADI_PLACE_NEXT ? "controls/play" : place->sticker);
  else
    adi_label_take_text (numeral, g_strdup_printf ("%u", number));
  gtk_label_set_text (title, place->title);
  gtk_widget_add_css_class (stop, states[place->state]);
  adi_widget_set_spoken_name (stop, place->name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (stop), "s", place->stop->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (stop), "path.open");
  return stop;
}

GtkWidget *
adi_map_page_new (const AdiMap *map, GtkWidget **next)
{
  GtkWidget *page, *daily;
  GtkBox *trail;

  g_type_ensure (ADI_TYPE_TRAIL);
  page = adi_template_build ("map-page", "trail", &trail, "daily", &daily, NULL);
  gtk_widget_set_visible (daily, map->has_daily);
  if (map->daily_solved)
    g_object_set (daily, "picture", "controls/yes", NULL);
  for (guint i = 0; i < map->n_places; i++) {
    GtkWidget *stop = build_stop (&map->places[i], i + 1);

    gtk_box_append (trail, stop);
    if (i == 0 || map->places[i].state == ADI_PLACE_NEXT)
      *next = stop;
  }
  return page;
}
