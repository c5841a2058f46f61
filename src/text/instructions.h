#pragma once

#include "game-text.h"
