/* GTK names keys from a layout DLL, and Wine 8 has none. This one has the letters, the digits, and
 * Spain's Ñ and accent keys, in the structures of Windows's kbd.h. */
#include <windows.h>

#define CAPS_LOCK_SHIFTS 1
#define DEAD 0xf001
#define DEAD_KEY_ROW 0xff
#define N_SPECIAL 4
#define N_LETTERS 26
#define N_DIGITS 10

typedef struct {
  BYTE key, flags;
  WCHAR levels[2];
} Key;

/* Each list ends with zeros. */
static Key keys[N_SPECIAL + N_LETTERS + N_DIGITS + 1] = {
  { VK_SPACE, 0, L"  " },
  { VK_OEM_1, CAPS_LOCK_SHIFTS, L"ñÑ" },
  { VK_OEM_7, 0, { DEAD, DEAD } },
  { DEAD_KEY_ROW, 0, L"´¨" },
};
static BYTE modifier_bits[] = { VK_SHIFT, 1, VK_CONTROL, 2, VK_MENU, 4, 0, 0 };
static struct {
  void *bits;
  WORD last;
  BYTE levels[2];
} modifiers = { modifier_bits, 1, { 0, 1 } };
static struct {
  void *keys;
  BYTE levels, size;
} tables[2] = { { keys, 2, sizeof *keys } };
static void *layout[16] = { &modifiers, tables };

__declspec(dllexport) void *KbdLayerDescriptor (void)
{
  for (int i = 0; i < N_LETTERS; i++)
    keys[N_SPECIAL + i] = (Key){ 'A' + i, CAPS_LOCK_SHIFTS, { 'a' + i, 'A' + i } };
  for (int i = 0; i < N_DIGITS; i++)
    keys[N_SPECIAL + N_LETTERS + i] = (Key){ '0' + i, 0, { '0' + i, '0' + i } };
  return layout;
}
