#include "appearance.h"

#include <windows.h>

#define THEME_KEY L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize"

/* Windows's own font is of 9 points, which is small for a child. */
const int adi_appearance_least_font_size = 10;

typedef struct {
  void (*changed) (gpointer object);
  GWeakRef object;
} Follower;

gboolean
adi_appearance_is_dark (void)
{
  DWORD is_light = TRUE, size = sizeof is_light;

  RegGetValueW (HKEY_CURRENT_USER, THEME_KEY, L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL,
                &is_light, &size);
  return !is_light;
}

static void
tell (gpointer data)
{
  Follower *follower = data;
  g_autoptr (GObject) object = g_weak_ref_get (&follower->object);

  if (object != NULL)
    follower->changed (object);
}

static gpointer
watch (gpointer follower)
{
  HKEY key;

  if (RegOpenKeyExW (HKEY_CURRENT_USER, THEME_KEY, 0, KEY_NOTIFY, &key) != ERROR_SUCCESS)
    return NULL;
  while (RegNotifyChangeKeyValue (key, FALSE, REG_NOTIFY_CHANGE_LAST_SET, NULL, FALSE) ==
         ERROR_SUCCESS)
    g_idle_add_once (tell, follower);
  RegCloseKey (key);
  return NULL;
}

void
adi_appearance_follow (void (*changed) (gpointer object), gpointer object)
{
  Follower *follower = g_new (Follower, 1);

  follower->changed = changed;
  g_weak_ref_init (&follower->object, object);
  g_thread_unref (g_thread_new ("appearance", watch, follower));
}
