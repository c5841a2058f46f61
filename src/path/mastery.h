#pragma once

#include "stop.h"
