#include "level.h"

static const char *const level_ids[] = { "easy", "normal", "hard", NULL };
static const char *const rival_ids[] = { "none", "beginner", "good", "perfect", NULL };
static const char *const mode_ids[] = {
  "alone", "friend", "race", "duel", "two-people", "computer-guesses", "teams", "write", NULL,
};

static gboolean
parse (const char *const *ids, const char *id, guint *value)
{
  for (guint i = 0; id != NULL && ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (ids[i], id) == 0) {
      *value = i;
      return TRUE;
    }
  return FALSE;
}

const char *
adi_level_get_id (AdiLevel level)
{
  return level_ids[level];
}

gboolean
adi_level_parse (const char *id, AdiLevel *level)
{
  return parse (level_ids, id, level);
}

const char *
adi_rival_get_id (AdiRival rival)
{
  return rival_ids[rival];
}

gboolean
adi_rival_parse (const char *id, AdiRival *rival)
{
  return parse (rival_ids, id, rival);
}

const char *
adi_mode_get_id (AdiMode mode)
{
  return mode_ids[mode];
}

gboolean
adi_mode_parse (const char *id, AdiMode *mode)
{
  return parse (mode_ids, id, mode);
}
