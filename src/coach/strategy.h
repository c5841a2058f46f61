#pragma once

#include "game-coach.h"
