#include "players.h"

#include "letters.h"
#include "progress-private.h"

#include <string.h>

typedef struct {
  AdiPlayer player;
  char *key;
} NamedPlayer;

static AdiPlayer *
new_player (gint64 id, const char *name, guint avatar)
{
  AdiPlayer *player = g_new (AdiPlayer, 1);

  *player = (AdiPlayer){ id, g_strdup (name != NULL ? name : "?"), avatar % ADI_N_AVATARS };
  return player;
}

void
adi_player_free (AdiPlayer *player)
{
  g_free (player->name);
  g_free (player);
}

static AdiPlayer *
copy_player (const AdiPlayer *player)
{
  return new_player (player->id, player->name, player->avatar);
}

static AdiPlayer *
read_player (AdiRows *rows)
{
  return new_player (adi_rows_get_number (rows, 0), adi_rows_get_text (rows, 1),
                     adi_rows_get_number (rows, 2));
}

static void
free_named (gpointer data)
{
  NamedPlayer *named = data;

  g_free (named->player.name);
  g_free (named->key);
  g_free (named);
}

static NamedPlayer *
new_named (gint64 id, const char *name, guint avatar)
{
  NamedPlayer *named = g_new (NamedPlayer, 1);

  named->player = (AdiPlayer){ id, g_strdup (name), avatar % ADI_N_AVATARS };
  named->key = g_utf8_casefold (name, -1);
  return named;
}

static void
write_addition (AdiDatabase *database, gpointer data)
{
  NamedPlayer *named = data;

  adi_database_run (database, "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?)", "xssix",
                    named->player.id, named->player.name, named->key, named->player.avatar,
                    g_get_real_time ());
}

static const AdiChangeKind addition = { .write = write_addition, .free = free_named };

AdiPlayer *
adi_players_get (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT id, name, avatar FROM players WHERE id = ? AND id > 0", "x", id);
  g_autoptr (GPtrArray) unsaved = NULL;

  if (adi_rows_next (rows))
    return read_player (rows);
  unsaved = adi_progress_list_unsaved (progress, &addition);
  for (guint i = 0; i < unsaved->len; i++)
    if (((AdiPlayer *) unsaved->pdata[i])->id == id)
      return copy_player (unsaved->pdata[i]);
  return NULL;
}

gint64
adi_players_find (AdiProgress *progress, const char *name)
{
  g_autofree char *clean = adi_letters_parse_name (name, NULL);
  g_autofree char *key = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;
  gint64 id;

  if (clean == NULL)
    return ADI_NO_PLAYER;
  key = g_utf8_casefold (clean, -1);
  id = adi_database_get_number (adi_progress_get_database (progress),
                                "SELECT id FROM players WHERE name_key = ?", "s", key);
  unsaved = adi_progress_list_unsaved (progress, &addition);
  for (guint i = 0; id == 0 && i < unsaved->len; i++) {
    NamedPlayer *named = unsaved->pdata[i];

    if (g_str_equal (named->key, key))
      id = named->player.id;
  }
  return id != 0 ? id : ADI_NO_PLAYER;
}

/* The id comes from the name, so that two programs that add the same child agree on it, and so
 * that it is known even while nothing can be written. */
static gint64
choose_id (AdiProgress *progress, const char *key)
{
  for (gint64 id = (gint64) g_str_hash (key) + 1;; id++) {
    g_autoptr (AdiPlayer) holder = adi_players_get (progress, id);
    g_autofree char *held = holder != NULL ? g_utf8_casefold (holder->name, -1) : NULL;

    if (held == NULL || g_str_equal (held, key))
      return id;
  }
}

/* Returns @name cleaned, if it is nobody's but player @id's. */
static char *
parse_free_name (AdiProgress *progress, gint64 id, const char *name, GError **error)
{
  g_autofree char *clean = adi_letters_parse_name (name, error);
  gint64 holder = adi_players_find (progress, name);

  if (holder == ADI_NO_PLAYER || holder == id)
    return g_steal_pointer (&clean);
  adi_progress_refuse (error, ADI_PROGRESS_ERROR_NAME_TAKEN);
  return NULL;
}

static guint
count_players (AdiProgress *progress)
{
  gint64 saved = adi_database_get_number (adi_progress_get_database (progress),
                                          "SELECT count (*) FROM players", "");
  g_autoptr (GPtrArray) unsaved = adi_progress_list_unsaved (progress, &addition);

  return MAX (saved - 1, 0) + unsaved->len;
}

guint
adi_players_suggest_avatar (AdiProgress *progress)
{
  return count_players (progress) % ADI_N_AVATARS;
}

gint64
adi_players_add (AdiProgress *progress, const char *name, guint avatar, GError **error)
{
  g_autofree char *clean = parse_free_name (progress, ADI_NO_PLAYER, name, error);
  NamedPlayer *named;
  gint64 id;

  if (clean == NULL)
    return ADI_NO_PLAYER;
  if (count_players (progress) >= ADI_MAX_STORED_PLAYERS) {
    adi_progress_refuse (error, ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS);
    return ADI_NO_PLAYER;
  }
  named = new_named (ADI_NO_PLAYER, clean, avatar);
  id = named->player.id = choose_id (progress, named->key);
  adi_progress_queue (progress, &addition, named);
  adi_progress_write (progress);
  adi_progress_emit_players_changed (progress);
  return id;
}

gint64
adi_players_find_or_add (AdiProgress *progress, const char *name, GError **error)
{
  gint64 id = adi_players_find (progress, name);
  g_autoptr (GError) cause = NULL;

  if (id == ADI_NO_PLAYER)
    id = adi_players_add (progress, name, adi_players_suggest_avatar (progress), &cause);
  /* Another program may have added the name in between. */
  if (id == ADI_NO_PLAYER)
    id = adi_players_find (progress, name);
  if (id == ADI_NO_PLAYER)
    g_propagate_error (error, g_steal_pointer (&cause));
  return id;
}

GPtrArray *
adi_players_list_recent (AdiProgress *progress, guint limit)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT id, name, avatar FROM players WHERE +id > 0 ORDER BY seen_at DESC", "");
  g_autoptr (GPtrArray) unsaved = adi_progress_list_unsaved (progress, &addition);
  GPtrArray *players = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_player_free);

  for (guint i = unsaved->len; i > 0 && players->len < limit; i--)
    g_ptr_array_add (players, copy_player (unsaved->pdata[i - 1]));
  while (players->len < limit && adi_rows_next (rows))
    g_ptr_array_add (players, read_player (rows));
  return players;
}

/* Alphabetical order in Spanish, whatever the locale: accents do not count and Ñ follows N. */
static int
compare_names (gconstpointer first, gconstpointer second)
{
  const char *a = (*(AdiPlayer *const *) first)->name;
  const char *b = (*(AdiPlayer *const *) second)->name;

  for (const char *p = a, *q = b; *p != '\0' && *q != '\0';
       p = g_utf8_next_char (p), q = g_utf8_next_char (q)) {
    int order = adi_letter_index (g_utf8_get_char (p)) - adi_letter_index (g_utf8_get_char (q));

    if (order != 0)
      return order;
  }
  return (int) (g_utf8_strlen (a, -1) - g_utf8_strlen (b, -1)) ?: strcmp (a, b);
}

GPtrArray *
adi_players_list (AdiProgress *progress)
{
  GPtrArray *players = adi_players_list_recent (progress, G_MAXUINT);

  g_ptr_array_sort (players, compare_names);
  return players;
}

static void
write_edit (AdiDatabase *database, gpointer data)
{
  NamedPlayer *named = data;

  adi_database_run (database,
                    "UPDATE OR IGNORE players SET name = ?, name_key = ?, avatar = ?"
                    " WHERE id = ? AND id > 0",
                    "ssix", named->player.name, named->key, named->player.avatar, named->player.id);
}

gboolean
adi_players_edit (AdiProgress *progress, gint64 id, const char *name, guint avatar, GError **error)
{
  g_autofree char *clean = parse_free_name (progress, id, name, error);
  NamedPlayer *named;
  gboolean done;

  if (clean == NULL)
    return FALSE;
  named = new_named (id, clean, avatar);
  done = adi_progress_write_now (progress, write_edit, named, FALSE, error);
  free_named (named);
  if (done)
    adi_progress_emit_players_changed (progress);
  return done;
}

static void
write_deletion (AdiDatabase *database, gpointer id)
{
  adi_database_run (database, "DELETE FROM players WHERE id = ? AND id > 0", "x", *(gint64 *) id);
}

gboolean
adi_players_delete (AdiProgress *progress, gint64 id, GError **error)
{
  if (!adi_progress_write_now (progress, write_deletion, &id, TRUE, error))
    return FALSE;
  adi_progress_emit_players_changed (progress);
  adi_progress_emit_rounds_changed (progress);
  return TRUE;
}

void
adi_players_rescue (AdiProgress *progress, AdiDatabase *database)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (database, "SELECT id, name, avatar FROM players WHERE id > 0", "");

  while (adi_rows_next (rows)) {
    g_autoptr (AdiPlayer) player = read_player (rows);

    adi_progress_queue_first (progress, &addition,
                              new_named (player->id, player->name, player->avatar));
  }
}
