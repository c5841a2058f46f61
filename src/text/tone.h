#pragma once

typedef enum {
  ADI_TONE_PLAIN,
  ADI_TONE_GOOD,
  ADI_TONE_BAD,
} AdiTone;
