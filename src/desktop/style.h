#pragma once

/* Loads the style sheets, and keeps the palette in step with dark and high-contrast styles. */
void adi_style_load (void);
