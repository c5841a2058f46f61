#pragma once

#include "class.h"
#include "widgets/podium.h"

/* Puts the winners of the revealed challenge on @podium, and says whether it has any. */
gboolean adi_podium_show_class (AdiPodium *podium, const AdiClass *class);
