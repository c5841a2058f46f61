#include "walk-map.h"

#include "path-text.h"

#include <glib/gi18n.h>

/* The stop after the furthest one mastered, or else the first that was skipped; else @count. */
static guint
find_next (const AdiIdea *ideas, guint count, guint *reached)
{
  guint next = 0;

  for (guint i = 0; i < count; i++)
    if (ideas[i].mastered)
      *reached = i + 1;
  if (*reached < count)
    return *reached;
  while (next < count && ideas[next].mastered)
    next++;
  return next;
}

static char *
name_place (const AdiPlace *place, guint number)
{
  switch (place->state) {
  case ADI_PLACE_MASTERED:
    return g_strdup_printf (_ ("Stop %u: “%s”. You have its sticker."), number, place->title);
  case ADI_PLACE_NEXT:
    return g_strdup_printf (_ ("Stop %u: “%s”. You are here."), number, place->title);
  case ADI_PLACE_AHEAD:
    return g_strdup_printf (_ ("Stop %u: “%s”. Pass a challenge to jump here."), number,
                            place->title);
  default:
    return g_strdup_printf (_ ("Stop %u: “%s”."), number, place->title);
  }
}

char *
adi_map_get_sticker (const AdiStop *stop)
{
  return g_strconcat ("stickers/", stop->id, NULL);
}

AdiMap *
adi_map_new (const AdiGame *game, const AdiIdea *ideas)
{
  AdiMap *map = g_new0 (AdiMap, 1);
  guint reached = 0;
  guint next = find_next (ideas, adi_path_count_stops (game), &reached);

  map->n_places = adi_path_count_stops (game);
  map->next = next < map->n_places ? adi_path_get_stop (game, next) : NULL;
  map->has_daily = adi_path_get_daily_stop (game) != NULL;
  map->is_new = TRUE;
  for (guint i = 0; i < map->n_places; i++) {
    AdiPlace *place = &map->places[i];

    place->stop = adi_path_get_stop (game, i);
    if (ideas[i].mastered)
      place->state = ADI_PLACE_MASTERED;
    else if (i == next)
      place->state = ADI_PLACE_NEXT;
    else if (i < reached || ideas[i].tried > 0)
      place->state = ADI_PLACE_OPEN;
    place->title = adi_text_stop_title (place->stop);
    place->name = name_place (place, i + 1);
    place->sticker = adi_map_get_sticker (place->stop);
    place->step = MIN (ideas[i].best, ADI_TOP_STEP);
    map->n_stickers += place->state == ADI_PLACE_MASTERED;
    map->is_new &= ideas[i].tried == 0;
  }
  return map;
}

void
adi_map_free (AdiMap *map)
{
  for (guint i = 0; i < map->n_places; i++) {
    g_free (map->places[i].name);
    g_free (map->places[i].sticker);
  }
  g_free (map);
}
