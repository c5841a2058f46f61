#pragma once

#include "groups-text.h"
