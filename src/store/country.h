#pragma once

#include <glib.h>

/* The country whose words the built-in lists use. */

#define ADI_SETTING_COUNTRY "country"

typedef enum {
  ADI_COUNTRY_OTHER, /* The lists as they are written, in neutral words. */
  ADI_COUNTRY_MEXICO,
  ADI_COUNTRY_SPAIN,
  ADI_N_COUNTRIES,
} AdiCountry;

/* Takes the preference, else the locale's country. Until then, it is ADI_COUNTRY_OTHER. Call it
 * before adi_language_init(), which overrides the locale's language. */
void adi_country_init (void);

/* @id is "mx", "es", or anything else for ADI_COUNTRY_OTHER. Lists that are loaded stay as they
 * are. It does not store the preference. */
void adi_country_set (const char *id);

/* For any thread. */
AdiCountry adi_country_get (void);
const char *adi_country_get_id (void);

/* The file @contents of the built-in @list, with the changes that resources/countries has for
 * @country. */
GBytes *adi_country_adapt (AdiCountry country, const char *list, GBytes *contents);
