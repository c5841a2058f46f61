#pragma once

#include "word-forms.h"
