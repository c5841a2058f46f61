#pragma once

#include "dealer.h"
