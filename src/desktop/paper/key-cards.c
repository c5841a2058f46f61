#include "key-cards.h"

#include "groups-text.h"
#include "groups.h"
#include "widgets/art.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define AVATAR_SIZE 28
#define PICTURE_SIZE 54
#define GAP 6

typedef struct {
  AdiPlayer *pupil;
  char *group;
  gboolean has_key;
  AdiPupilKey key;
} Card;

static void
free_card (gpointer data)
{
  Card *card = data;

  adi_player_free (card->pupil);
  g_free (card->group);
  g_free (card);
}

AdiKeyCards *
adi_key_cards_new (AdiProgress *progress, gint64 group)
{
  g_autoptr (AdiGroup) found = adi_groups_get (progress, group);
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (progress, group);
  const char *name = found != NULL ? found->name : "";
  AdiKeyCards *cards = g_new (AdiKeyCards, 1);

  /* Translators: %s is a group's name. */
  cards->title = g_strdup_printf (_ ("Keys of %s"), name);
  cards->cards = g_ptr_array_new_with_free_func (free_card);
  while (pupils->len > 0) {
    Card card = { .pupil = g_ptr_array_steal_index (pupils, 0), .group = g_strdup (name) };

    card.has_key = adi_pupil_key_read (progress, card.pupil->id, &card.key);
    g_ptr_array_add (cards->cards, g_memdup2 (&card, sizeof card));
  }
  return cards;
}

void
adi_key_cards_free (AdiKeyCards *cards)
{
  g_ptr_array_unref (cards->cards);
  g_free (cards->title);
  g_free (cards);
}

static double
draw_card (cairo_t *cr, double width, gconstpointer data)
{
  const Card *card = data;
  g_autofree char *avatar = g_strdup_printf ("avatars/%u", card->pupil->avatar);
  double left = AVATAR_SIZE + GAP;
  double y = adi_pen_write (cr, left, 0, width - left, ADI_LETTERING (.size = 13, .bold = TRUE),
                            card->pupil->name);

  y += GAP + adi_pen_write (cr, left, y, width - left, ADI_LETTERING (.size = 9, .max_lines = 1),
                            card->group);
  adi_art_draw (avatar, cr, &(cairo_rectangle_t){ 0, 0, AVATAR_SIZE, AVATAR_SIZE });
  for (guint i = 0; i < 2; i++) {
    guint picture = i == 0 ? card->key.first : card->key.second;
    double x = i * width / 2;
    cairo_rectangle_t box = { x + (width / 2 - PICTURE_SIZE) / 2, y, PICTURE_SIZE, PICTURE_SIZE };

    if (card->has_key) {
      adi_art_draw (adi_key_picture_get_art (picture), cr, &box);
      adi_pen_centre (cr, &(cairo_rectangle_t){ x, y + PICTURE_SIZE, width / 2, 2 * GAP },
                      ADI_LETTERING (.size = 10), adi_key_text_picture (picture));
    } else {
      adi_pen_frame (cr, &box, GAP, 0.8);
    }
  }
  return y + PICTURE_SIZE + 2 * GAP;
}

void
adi_key_cards_compose (AdiBooklet *booklet, gconstpointer data)
{
  const AdiKeyCards *cards = data;

  adi_booklet_start (booklet, cards->title, NULL);
  adi_booklet_add_grid (booklet, draw_card, cards->cards, COLUMNS, TRUE);
}
