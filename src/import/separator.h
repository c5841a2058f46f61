#pragma once

#include "records.h"

/* Sets how the text ahead of @records is split: by its header where it has one, and else by what
 * most lines use. A separator that is already set stays. Returns whether the text is lines of
 * words, as `gato, perro, pez` is. */
gboolean adi_separator_choose (AdiRecords *records);
