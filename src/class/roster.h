#pragma once

#include "class-state.h"

/* Keeps an open class in step with what the teacher changes in the store, from any program. */

/* Catches up now, and from then on within a second of each change. */
void adi_class_follow_store (AdiClass *class);
void adi_class_unfollow_store (AdiClass *class);

/* It may free pupils, so it is never done in the middle of a request. */
void adi_class_catch_up (AdiClass *class);
