#include "class.h"

#include "class-save.h"
#include "guards.h"
#include "saved-class.h"
#include "seating.h"
#include "tasks.h"

#define LOOK_MS 1000

/* Following the store. */

/* Whether @pupil's player was joined with one who is in the class too. */
static gboolean
is_duplicate (const AdiClass *class, const AdiPupil *pupil, const AdiPlayer *stored)
{
  for (guint i = 0; stored->id != pupil->player && i < class->pupils->len; i++)
    if (((AdiPupil *) class->pupils->pdata[i])->player == stored->id)
      return TRUE;
  return FALSE;
}

static void
update_pupil (AdiClass *class, AdiPupil *pupil, const AdiPlayer *stored)
{
  if (stored->id != pupil->player)
    adi_pupil_key_read (class->progress, stored->id, &pupil->pictures);
  else if (stored->avatar == pupil->avatar && g_str_equal (stored->name, pupil->name))
    return;
  pupil->avatar = stored->avatar;
  adi_pupil_become (class, pupil, stored->id, stored->name);
}

/* A key is reset because somebody else may know it, and that somebody may hold the phone. */
static void
check_pictures (AdiClass *class, AdiPupil *pupil)
{
  AdiPupilKey stored;

  if (class->group != ADI_NO_GROUP && *pupil->pass != '\0' &&
      !(adi_pupil_key_read (class->progress, pupil->player, &stored) &&
        adi_class_keys_match (stored, pupil->pictures)))
    adi_class_sign_out (class, pupil, ADI_FAREWELL_KEY_RESET);
}

static void
catch_up_pupil (AdiClass *class, AdiPupil *pupil)
{
  g_autoptr (AdiPlayer) stored = adi_players_get (class->progress, pupil->player);

  /* A store that is out of reach finds nobody. */
  if (pupil->player <= ADI_GUEST || !adi_progress_is_readable (class->progress))
    return;
  if (stored == NULL || (class->group != ADI_NO_GROUP && stored->group != class->group)) {
    adi_class_remove (class, pupil, ADI_FAREWELL_REMOVED);
  } else if (is_duplicate (class, pupil, stored)) {
    adi_class_remove (class, pupil, ADI_FAREWELL_MOVED);
  } else {
    update_pupil (class, pupil, stored);
    check_pictures (class, pupil);
  }
}

static void
catch_up_players (AdiClass *class)
{
  g_autoptr (AdiGroup) group = adi_groups_get (class->progress, class->group);

  class->players_changed = FALSE;
  g_clear_pointer (&class->nicknames, g_hash_table_unref);
  g_free (class->group_name);
  class->group_name = group != NULL ? g_strdup (group->name) : NULL;
  for (guint i = class->pupils->len; i-- > 0;)
    catch_up_pupil (class, class->pupils->pdata[i]);
  if (class->listener.changed != NULL)
    class->listener.changed (class->listener.data);
}

/* Every round that ends is a change too, and must not make every phone load its page. */
static void
catch_up_tasks (AdiClass *class)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list (class->progress, class->group);
  g_autoptr (GString) seen = g_string_new (NULL);

  class->tasks_changed = FALSE;
  for (guint i = 0; i < tasks->len; i++) {
    const AdiTask *task = tasks->pdata[i];

    g_string_append_printf (seen, "%" G_GINT64_FORMAT " %d %s\n", task->id, task->closed,
                            task->title);
  }
  if (g_strcmp0 (seen->str, class->tasks_seen) == 0)
    return;
  g_free (class->tasks_seen);
  class->tasks_seen = g_strdup (seen->str);
  for (guint i = 0; i < class->pupils->len; i++)
    adi_class_touch (class, class->pupils->pdata[i]);
}

void
adi_class_catch_up (AdiClass *class)
{
  adi_progress_refresh (class->progress);
  if (class->tasks_changed || class->players_changed)
    catch_up_tasks (class);
  if (class->players_changed)
    catch_up_players (class);
}

static gboolean
look (gpointer class)
{
  adi_class_catch_up (class);
  return G_SOURCE_CONTINUE;
}

static void
on_players_changed (AdiClass *class)
{
  class->players_changed = TRUE;
}

static void
on_rounds_changed (AdiClass *class)
{
  class->tasks_changed = TRUE;
}

/* Catches up now, and from then on within a second of each change. */
static void
follow_store (AdiClass *class)
{
  g_signal_connect_swapped (class->progress, "players-changed", G_CALLBACK (on_players_changed),
                            class);
  g_signal_connect_swapped (class->progress, "rounds-changed", G_CALLBACK (on_rounds_changed),
                            class);
  class->follower = g_timeout_add (LOOK_MS, look, class);
  class->players_changed = TRUE;
  adi_class_catch_up (class);
}

/* Opening and closing. */

static AdiClass *
new_empty (AdiProgress *progress, gint64 id, guint32 seed)
{
  AdiClass *class = g_new0 (AdiClass, 1);

  class->progress = g_object_ref (progress);
  class->id = id;
  class->hold = adi_saved_class_hold (id);
  class->pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_free);
  class->by_pass = g_hash_table_new (g_str_hash, g_str_equal);
  class->farewells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  class->by_flow = g_hash_table_new (NULL, NULL);
  class->rand = g_rand_new_with_seed (seed);
  return class;
}

AdiClass *
adi_class_new (const AdiClassSetup *setup, const AdiPlan *plan, const char *secret, GError **error)
{
  g_autoptr (AdiClass) class = new_empty (setup->progress, adi_schema_draw_id (), setup->seed);

  class->group = setup->group;
  class->cookie = g_random_int_range (1, G_MAXINT32);
  class->seeded = setup->seeded;
  adi_token_draw (class->code, sizeof class->code);
  follow_store (class);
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
  follow_store (class);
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
  g_signal_handlers_disconnect_by_data (class->progress, class);
  g_clear_handle_id (&class->follower, g_source_remove);
  g_free (class->group_name);
  g_free (class->tasks_seen);
  g_ptr_array_unref (class->pupils);
  g_hash_table_unref (class->by_pass);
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
  adi_file_unlock (class->hold);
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
