#include "level.h"

static const char *const level_ids[] = { "easy", "normal", "hard", NULL };
static const char *const rival_ids[] = { "none", "beginner", "good", "perfect", NULL };
static const char *const mode_ids[] = {
  "alone", "friend", "race", "duel", "two-people", "computer-guesses", "teams", "write", NULL,
};

static int
find_id (const char *const *ids, const char *id)
{
  for (int i = 0; id != NULL && ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (ids[i], id) == 0)
      return i;
  return -1;
}

const char *
adi_level_get_id (AdiLevel level)
{
  return level_ids[level];
}

gboolean
adi_level_parse (const char *id, AdiLevel *level)
{
  int found = find_id (level_ids, id);

  if (found >= 0)
    *level = found;
  return found >= 0;
}

const char *
adi_rival_get_id (AdiRival rival)
{
  return rival_ids[rival];
}

gboolean
adi_rival_parse (const char *id, AdiRival *rival)
{
  int found = find_id (rival_ids, id);

  if (found >= 0)
    *rival = found;
  return found >= 0;
}

const char *
adi_mode_get_id (AdiMode mode)
{
  return mode_ids[mode];
}

gboolean
adi_mode_parse (const char *id, AdiMode *mode)
{
  int found = find_id (mode_ids, id);

  if (found >= 0)
    *mode = found;
  return found >= 0;
}
