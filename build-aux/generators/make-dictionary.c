#include "dictionary-builder.h"

/* Writes the hangman dictionary of one language. The build runs it. */
int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (argc != 3) {
    g_printerr ("Usage: make-dictionary es|en OUTPUT\n");
    return 2;
  }
  bytes = adi_dictionary_build (&(AdiSourceOptions){ .language = argv[1] }, &error);
  if (bytes == NULL || !g_file_set_contents (argv[2], g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes), &error)) {
    g_printerr ("make-dictionary: %s\n", error->message);
    return 1;
  }
  return 0;
}
