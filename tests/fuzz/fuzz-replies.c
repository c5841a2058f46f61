/* A libFuzzer target for chats and the replies in them. tests/fuzz/run builds and starts it. A
 * code's fields are read before its checksum is, so changed bytes reach all of the decoder. */

#include "chat.h"
#include "typed-list.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_reply (const AdiHomeReply *reply)
{
  g_assert_true (g_utf8_validate (reply->name, -1, NULL));
  for (guint i = 0; i < reply->steps->len; i++) {
    const AdiStep *step = &g_array_index (reply->steps, AdiStep, i);

    g_assert_cmpint (step->kind, <=, ADI_STEP_END);
    g_assert_true (step->kind != ADI_STEP_TEXT || g_utf8_validate (step->text, -1, NULL));
  }
}

static void
check_message (const char *text)
{
  g_autoptr (GPtrArray) codes = adi_reply_find_codes (text);
  g_autoptr (GPtrArray) lists = adi_typed_lists_find (text);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  g_ptr_array_add (words, "vaca");
  g_ptr_array_add (words, "ñandú");
  for (guint i = 0; i < codes->len; i++)
    check_reply (codes->pdata[i]);
  for (guint i = 0; i < lists->len; i++) {
    guint fit;
    g_autoptr (AdiHomeReply) reply = adi_typed_list_answer (lists->pdata[i], words, &fit);

    if (reply != NULL)
      check_reply (reply);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (AdiChat) chat = adi_chat_new ((const char *) data, size, NULL);

  for (guint i = 0; chat != NULL && i < chat->messages->len; i++) {
    const AdiMessage *message = &g_array_index (chat->messages, AdiMessage, i);

    g_assert_true (g_utf8_validate (message->sender, -1, NULL));
    g_assert_cmpint (adi_chat_get_time (chat, message, 1, G_MAXINT32), >=, 0);
    check_message (message->text);
  }
  return 0;
}
