#include "class.h"

#include "class-save.h"
#include "roster.h"
#include "saved-class.h"
#include "seating.h"
#include "token.h"

static AdiClass *
new_empty (AdiProgress *progress, gint64 id, guint32 seed)
{
  AdiClass *class = g_new0 (AdiClass, 1);

  class->progress = g_object_ref (progress);
  class->id = id;
  class->hold = adi_saved_class_hold (id);
  class->pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_free);
  class->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  class->farewells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  class->by_flow = g_hash_table_new (NULL, NULL);
  class->rand = g_rand_new_with_seed (seed);
  return class;
}

AdiClass *
adi_class_new (const AdiClassSetup *setup, const AdiPlan *plan, const char *secret, GError **error)
{
  g_autoptr (AdiClass) class = new_empty (setup->progress, adi_saved_class_draw_id (), setup->seed);

  class->group = setup->group;
  class->cookie = g_random_int_range (1, G_MAXINT32);
  class->seeded = setup->seeded;
  adi_token_draw (class->code, sizeof class->code);
  adi_class_follow_store (class);
  return adi_class_start (class, plan, secret, error) ? g_steal_pointer (&class) : NULL;
}

AdiClass *
adi_class_resume (AdiProgress *progress, GError **error)
{
  g_autoptr (AdiClass) class =
      new_empty (progress, adi_saved_class_find_last (progress), g_random_int ());

  if (!adi_class_load (class)) {
    adi_class_refuse (error, ADI_CLASS_ERROR_NOTHING_SAVED);
    return NULL;
  }
  for (guint i = 0; i < class->pupils->len; i++) {
    AdiPupil *pupil = class->pupils->pdata[i];

    for (guint j = 0; j < pupil->desks->len; j++)
      adi_desk_resume (class, pupil->desks->pdata[j]);
    adi_class_admit (class, pupil);
    /* Their page has had no chance to ask yet, so their rival must not hear that they left. */
    if (pupil->desk != NULL && pupil->desk->mode == ADI_MODE_TWO_PEOPLE)
      pupil->seen_at = g_get_monotonic_time ();
  }
  adi_class_follow_store (class);
  return g_steal_pointer (&class);
}

void
adi_class_set_address (AdiClass *class, const char *address, guint16 port)
{
  g_autofree char *old = class->address;

  class->address = g_strdup (address);
  class->port = port;
  adi_class_save (class);
}

void
adi_class_free (AdiClass *class)
{
  adi_class_unfollow_store (class);
  g_ptr_array_unref (class->pupils);
  g_hash_table_unref (class->by_key);
  g_hash_table_unref (class->farewells);
  g_hash_table_unref (class->by_flow);
  g_clear_pointer (&class->nicknames, g_hash_table_unref);
  g_clear_pointer (&class->plan.theme, adi_theme_unref);
  g_clear_pointer (&class->deck, adi_deck_free);
  g_free (class->address);
  g_free (class->secret);
  g_free (class->last_answer);
  g_rand_free (class->rand);
  g_object_unref (class->progress);
  adi_saved_class_release (class->hold);
  g_free (class);
}

void
adi_class_close (AdiClass *class)
{
  adi_progress_begin_batch (class->progress);
  adi_saved_class_write (class->progress, class->id, ADI_WHOLE_CLASS, NULL);
  for (guint i = 0; i < class->pupils->len; i++) {
    const AdiPupil *pupil = class->pupils->pdata[i];

    if (pupil->is_new_player)
      adi_saved_class_forget_idle_player (class->progress, pupil->player);
  }
  adi_progress_end_batch (class->progress);
  g_signal_emit_by_name (class->progress, "players-changed");
  adi_class_free (class);
}
