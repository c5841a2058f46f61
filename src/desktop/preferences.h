#pragma once

#include "services.h"

#define adi_preference_is_on(name) adi_services_is_on (adi_services_get_default (), name)
#define adi_preference_is(name, choice)                                                            \
  adi_services_prefers (adi_services_get_default (), name, choice)
