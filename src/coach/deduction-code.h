#pragma once

#include "deduction-rules.h"

/* The simplest deduction that is news to the player, going by the notebook and the newest guess. */
AdiCodeDeduction adi_deduce_code (const AdiView *view);
