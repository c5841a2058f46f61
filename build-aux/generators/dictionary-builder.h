#pragma once

#include "word-sources.h"

/* The bytes of an AdiDictionary and its blocks. Only the build and the benchmark make one. */
GBytes *adi_dictionary_build (const AdiSourceOptions *options, GError **error);
