#pragma once

#include "game.h"

/* The pictures that stand for digits, for children who are too young to reason about those. */

/* The emoji for a character from '0' to '9', and its name. */
const char *adi_text_digit_picture (char digit);
const char *adi_text_digit_picture_name (char digit);
const char *adi_text_digit_picture_in_sentence (char digit); /* «la luna» */

/* The digit whose picture starts @text, or 0. */
char adi_text_find_pictured_digit (const char *text);

/* The art for the picture that starts @text, or with @digits for the digit that does. Else NULL. */
const char *adi_text_find_picture (const char *text, gboolean digits);

/* A guess or a secret as it is shown. */
char *adi_text_code (const char *code, gboolean pictured);
