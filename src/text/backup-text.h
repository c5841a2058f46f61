#pragma once

#include "progress-text.h"
