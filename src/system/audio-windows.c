#define COBJMACROS
#include "audio.h"

#include <glib/gi18n.h>
#include <windows.h>

#include <initguid.h>
#include <mmsystem.h>
#include <sapi.h>

/* The voices that a user adds in Windows's settings are only in the first. */
static const wchar_t *const catalogues[] = {
  L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices",
  L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices",
};

static ISpVoice *speaker;
static char *spoken_language;

void
adi_audio_play (GBytes *wave)
{
  PlaySoundW (g_bytes_get_data (wave, NULL), NULL, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

/* 0 for a voice of another language, and most for one from the user's own country. */
static guint
rate_voice (ISpObjectToken *voice, LANGID wanted)
{
  ISpDataKey *attributes;
  wchar_t *languages = NULL;
  LANGID own;

  if (FAILED (ISpObjectToken_OpenKey (voice, L"Attributes", &attributes)))
    return 0;
  ISpDataKey_GetStringValue (attributes, L"Language", &languages);
  own = languages != NULL ? wcstoul (languages, NULL, 16) : 0;
  CoTaskMemFree (languages);
  ISpDataKey_Release (attributes);
  if (PRIMARYLANGID (own) != PRIMARYLANGID (wanted))
    return 0;
  return own == GetUserDefaultLangID () ? 2 : 1;
}

/* Gives the speaker any voice of @catalogue that beats @best, and returns the best rating now. */
static guint
take_better_voice (const wchar_t *catalogue, LANGID wanted, guint best)
{
  ISpObjectTokenCategory *category;
  IEnumSpObjectTokens *voices;
  ISpObjectToken *voice;

  if (FAILED (CoCreateInstance (&CLSID_SpObjectTokenCategory, NULL, CLSCTX_INPROC_SERVER,
                                &IID_ISpObjectTokenCategory, (void **) &category)))
    return best;
  if (SUCCEEDED (ISpObjectTokenCategory_SetId (category, catalogue, FALSE)) &&
      SUCCEEDED (ISpObjectTokenCategory_EnumTokens (category, NULL, NULL, &voices))) {
    while (IEnumSpObjectTokens_Next (voices, 1, &voice, NULL) == S_OK) {
      guint rating = rate_voice (voice, wanted);

      if (rating > best && SUCCEEDED (ISpVoice_SetVoice (speaker, voice)))
        best = rating;
      ISpObjectToken_Release (voice);
    }
    IEnumSpObjectTokens_Release (voices);
  }
  ISpObjectTokenCategory_Release (category);
  return best;
}

/* A voice of another language would teach the wrong sounds, so none stands in. */
gboolean
adi_audio_choose_voice (const char *language)
{
  g_autofree wchar_t *name = g_utf8_to_utf16 (language, -1, NULL, NULL, NULL);
  LANGID wanted = LANGIDFROMLCID (LocaleNameToLCID (name, LOCALE_ALLOW_NEUTRAL_NAMES));
  guint best = 0;

  if (g_strcmp0 (language, spoken_language) == 0)
    return TRUE;
  if (speaker == NULL && (FAILED (CoInitializeEx (NULL, COINIT_MULTITHREADED)) ||
                          FAILED (CoCreateInstance (&CLSID_SpVoice, NULL, CLSCTX_INPROC_SERVER,
                                                    &IID_ISpVoice, (void **) &speaker))))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (catalogues); i++)
    best = take_better_voice (catalogues[i], wanted, best);
  if (best > 0) {
    g_free (spoken_language);
    spoken_language = g_strdup (language);
  }
  return best > 0;
}

void
adi_audio_speak (const char *line)
{
  g_autofree wchar_t *text = g_utf8_to_utf16 (line, -1, NULL, NULL, NULL);

  ISpVoice_Speak (speaker, text, SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, NULL);
}

void
adi_audio_fall_silent (void)
{
  if (speaker != NULL)
    ISpVoice_Speak (speaker, NULL, SPF_ASYNC | SPF_PURGEBEFORESPEAK, NULL);
}

const char *
adi_audio_get_voice_advice (void)
{
  return _ ("Windows has no voice for this language. Add one in Settings › Time & language › "
            "Speech.");
}
