#pragma once

#include "review.h"
