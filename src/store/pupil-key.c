#include "pupil-key.h"

#include "progress-private.h"

#define FREE_MISSES 2
#define FIRST_WAIT_SECONDS 5

typedef struct {
  gint64 pupil;
  char secret[3]; /* A letter for each picture, the lower first; empty for no key. */
} Change;

typedef struct {
  guint count;
  guint wait_seconds;
  gint64 until;
} Misses;

const char *
adi_key_picture_get_art (guint picture)
{
  static const char *const art[ADI_N_KEY_PICTURES] = {
    "keys/sun",    "keys/house", "keys/tree",     "keys/boat",  "keys/apple",     "keys/moon",
    "keys/flower", "keys/ball",  "keys/umbrella", "keys/train", "keys/ice-cream", "keys/guitar",
  };

  return art[picture];
}

gboolean
adi_pupil_key_is_well_formed (AdiPupilKey key)
{
  return key.first != key.second && MAX (key.first, key.second) < ADI_N_KEY_PICTURES;
}

static AdiPupilKey
sort (AdiPupilKey key)
{
  return (AdiPupilKey){ MIN (key.first, key.second), MAX (key.first, key.second) };
}

static gboolean
read_key (AdiDatabase *database, gint64 pupil, AdiPupilKey *key)
{
  g_autoptr (AdiRows) row = adi_database_query (database, "SELECT secret FROM players WHERE id = ?",
                                                "x", adi_schema_find_player (database, pupil));
  const char *secret = adi_rows_next (row) ? adi_rows_get_text (row, 0) : NULL;

  if (secret == NULL || strlen (secret) != 2)
    return FALSE;
  *key = sort ((AdiPupilKey){ secret[0] - 'a', secret[1] - 'a' });
  return adi_pupil_key_is_well_formed (*key);
}

gboolean
adi_pupil_key_read (AdiProgress *progress, gint64 pupil, AdiPupilKey *key)
{
  AdiPupilKey unwanted;

  return read_key (adi_progress_get_database (progress), pupil, key != NULL ? key : &unwanted);
}

/* A key that another program stored meanwhile stays. */
static void
write_change (AdiDatabase *database, gpointer data)
{
  const Change *change = data;
  AdiPupilKey stored;

  if (*change->secret == '\0' || !read_key (database, change->pupil, &stored))
    adi_database_run (database,
                      "UPDATE players SET secret = ?, secret_changes = secret_changes + 1"
                      " WHERE id = ? AND id > 0",
                      "sx", change->secret, adi_schema_find_player (database, change->pupil));
}

static void
store (AdiProgress *progress, const Change *change)
{
  static const AdiChangeKind kind = { .write = write_change, .free = g_free };

  adi_progress_queue (progress, &kind, g_memdup2 (change, sizeof *change));
  adi_progress_write (progress);
  adi_progress_emit_players_changed (progress);
}

gboolean
adi_pupil_key_choose (AdiProgress *progress, gint64 pupil, AdiPupilKey key)
{
  AdiPupilKey stored;

  if (!adi_pupil_key_is_well_formed (key) || adi_pupil_key_read (progress, pupil, NULL))
    return FALSE;
  key = sort (key);
  store (progress, &(Change){ pupil, { (char) ('a' + key.first), (char) ('a' + key.second) } });
  return adi_pupil_key_read (progress, pupil, &stored) && memcmp (&stored, &key, sizeof key) == 0;
}

void
adi_pupil_key_draw (AdiProgress *progress, gint64 pupil)
{
  guint first = g_random_int_range (0, ADI_N_KEY_PICTURES);
  guint second = (first + g_random_int_range (1, ADI_N_KEY_PICTURES)) % ADI_N_KEY_PICTURES;

  adi_pupil_key_choose (progress, pupil, (AdiPupilKey){ first, second });
}

void
adi_pupil_key_reset (AdiProgress *progress, gint64 pupil)
{
  store (progress, &(Change){ .pupil = pupil });
}

/* Each key that a pupil has had counts apart, so a reset by any program ends her wait. */
static Misses *
get_misses (AdiProgress *progress, gint64 pupil)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  gint64 id = adi_schema_find_player (database, pupil);
  g_autofree char *name =
      g_strdup_printf ("key-misses-%" G_GINT64_FORMAT "-%" G_GINT64_FORMAT, id,
                       adi_database_get_number (
                           database, "SELECT secret_changes FROM players WHERE id = ?", "x", id));

  if (g_object_get_data (G_OBJECT (progress), name) == NULL)
    g_object_set_data_full (G_OBJECT (progress), name, g_new0 (Misses, 1), g_free);
  return g_object_get_data (G_OBJECT (progress), name);
}

AdiKeyVerdict
adi_pupil_key_check (AdiProgress *progress, gint64 pupil, AdiPupilKey key, gint64 now)
{
  Misses *misses = get_misses (progress, pupil);
  AdiPupilKey stored;

  if (now < misses->until)
    return ADI_KEY_TOO_SOON;
  key = sort (key);
  if (adi_pupil_key_read (progress, pupil, &stored) && memcmp (&stored, &key, sizeof key) == 0) {
    *misses = (Misses){ 0 };
    return ADI_KEY_RIGHT;
  }
  if (++misses->count > FREE_MISSES)
    misses->wait_seconds =
        CLAMP (2 * misses->wait_seconds, FIRST_WAIT_SECONDS, ADI_MAX_KEY_WAIT_SECONDS);
  misses->until = now + (gint64) misses->wait_seconds * G_USEC_PER_SEC;
  return ADI_KEY_WRONG;
}

guint
adi_pupil_key_get_wait (AdiProgress *progress, gint64 pupil, gint64 now)
{
  gint64 left = get_misses (progress, pupil)->until - now;

  return left > 0 ? (left + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC : 0;
}
