#pragma once

#include "game.h"
