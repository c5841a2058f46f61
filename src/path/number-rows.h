#pragma once

#include "number-path.h"
