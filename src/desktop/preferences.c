#include "preferences.h"

#include "language.h"
#include "settings.h"

static const struct {
  const char *name;
  const char *fallback;
} preferences[] = {
  { ADI_PREFERENCE_SOUND, "on" },         { ADI_PREFERENCE_VOICE, "on" },
  { ADI_PREFERENCE_REMINDERS, "on" },     { ADI_PREFERENCE_LETTERS, "capital" },
  { ADI_PREFERENCE_PICTURES, "gallows" }, { ADI_PREFERENCE_COLOURS, "system" },
};

static void
store_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN))
    adi_settings_set_string (name, g_variant_get_boolean (state) ? "on" : "off");
  else
    adi_settings_set_string (name, g_variant_get_string (state, NULL));
  g_simple_action_set_state (action, state);
}

static void
add_action (GActionMap *application, const char *name, GVariant *state)
{
  gboolean is_switch = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, is_switch ? NULL : G_VARIANT_TYPE_STRING, state);

  g_signal_connect (action, "change-state", G_CALLBACK (store_state), NULL);
  g_action_map_add_action (application, G_ACTION (action));
}

void
adi_preferences_add_actions (GActionMap *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++) {
    g_autofree char *value = adi_settings_get_string (preferences[i].name, preferences[i].fallback);

    add_action (application, preferences[i].name,
                g_str_equal (preferences[i].fallback, "on")
                    ? g_variant_new_boolean (!g_str_equal (value, "off"))
                    : g_variant_new_string (value));
  }
  add_action (application, ADI_SETTING_LANGUAGE, g_variant_new_string (adi_language_get ()));
}

static GVariant *
get_state (const char *name)
{
  return g_action_group_get_action_state (G_ACTION_GROUP (g_application_get_default ()), name);
}

gboolean
adi_preference_is_on (const char *name)
{
  g_autoptr (GVariant) state = get_state (name);

  return g_variant_get_boolean (state);
}

gboolean
adi_preference_is (const char *name, const char *choice)
{
  g_autoptr (GVariant) state = get_state (name);

  return g_str_equal (g_variant_get_string (state, NULL), choice);
}
