#include "oversight.h"

#include "bulls.h"
#include "deduction-number.h"
#include "hangman.h"

#include <string.h>

static AdiOversight
check_code_against (const char *guess, const AdiTurn *earlier)
{
  AdiReply supposed = adi_bulls.score (guess, earlier->guess);
  guint bulls = adi_reply_get_bulls (earlier->reply);
  guint hits = bulls + adi_reply_get_cows (earlier->reply);
  guint same_place = adi_reply_get_bulls (supposed);
  guint kept = same_place + adi_reply_get_cows (supposed);

  if (supposed == earlier->reply)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
  if (g_str_equal (guess, earlier->guess))
    return (AdiOversight){ .kind = ADI_OVERSIGHT_REPEATED };
  if (hits == 0)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_ABSENT_DIGIT,
                           .symbol = *strpbrk (guess, earlier->guess) - '0' };
  for (guint place = 0; bulls == 0 && guess[place] != '\0'; place++)
    if (guess[place] == earlier->guess[place])
      return (AdiOversight){ .kind = ADI_OVERSIGHT_SAME_PLACE, .symbol = guess[place] - '0' };
  if (kept != hits)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_DIGIT_COUNT, .wanted = hits, .found = kept };
  return (AdiOversight){ .kind = ADI_OVERSIGHT_BULL_COUNT, .wanted = bulls, .found = same_place };
}

static AdiOversight
check_code (const AdiView *view, guint turn)
{
  AdiOversight plainest = { .kind = ADI_OVERSIGHT_NONE };

  for (guint i = 0; i < turn; i++) {
    AdiOversight oversight =
        check_code_against (adi_view_get_turn (view, turn)->guess, adi_view_get_turn (view, i));

    oversight.turn = i;
    if (oversight.kind != ADI_OVERSIGHT_NONE &&
        (plainest.kind == ADI_OVERSIGHT_NONE || oversight.kind <= plainest.kind))
      plainest = oversight;
  }
  return plainest;
}

static AdiOversight
check_number (const AdiView *view, guint turn)
{
  AdiNumberDeduction range = adi_deduce_number (view, turn);
  int guess = adi_number_get_value (adi_view_get_turn (view, turn)->guess);

  if (guess >= range.low && guess <= range.high)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
  return (AdiOversight){ .kind = ADI_OVERSIGHT_OUT_OF_RANGE,
                         .turn = guess < range.low ? range.low_turn : range.high_turn };
}

/* Lays the letters of @word on the slots that hold letters, since a guess need not have the
 * secret's spaces and signs. Returns the oversight when they are not as many. */
static AdiOversight
lay_letters (const AdiHangmanView *view, const char *word, AdiReply places[ADI_N_LETTERS])
{
  AdiOversight length = { .kind = ADI_OVERSIGHT_WORD_LENGTH };
  guint slots[ADI_MAX_WORD_CHARS];

  for (guint i = 0; i < view->length; i++)
    if (view->slots[i] == 0 || adi_letter_index (view->slots[i]) >= 0)
      slots[length.wanted++] = i;
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    int letter = adi_letter_index (g_utf8_get_char (p));

    if (letter >= 0 && length.found < length.wanted)
      places[letter] |= G_GUINT64_CONSTANT (1) << slots[length.found];
    length.found += letter >= 0;
  }
  return length.found != length.wanted ? length : (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
}

static AdiOversight
check_word (const AdiView *view, guint turn)
{
  const char *word = adi_view_get_turn (view, turn)->guess;
  AdiReply places[ADI_N_LETTERS] = { 0 };
  AdiOversight oversight = { .kind = ADI_OVERSIGHT_NONE };

  if (adi_hangman_guess_letter (word) >= 0)
    return oversight;
  oversight = lay_letters (adi_hangman_view (view), word, places);
  for (guint i = 0; i < turn && oversight.kind == ADI_OVERSIGHT_NONE; i++) {
    const AdiTurn *earlier = adi_view_get_turn (view, i);
    int letter = adi_hangman_guess_letter (earlier->guess);

    if (letter >= 0 && places[letter] != earlier->reply)
      oversight = (AdiOversight){
        .kind = earlier->reply == 0 ? ADI_OVERSIGHT_ABSENT_LETTER : ADI_OVERSIGHT_LETTER_PLACES,
        .turn = i,
      };
  }
  return oversight;
}

AdiOversight
adi_oversight_find (const AdiView *view, guint turn)
{
  if (view->game == &adi_bulls)
    return check_code (view, turn);
  return view->game == &adi_number ? check_number (view, turn) : check_word (view, turn);
}
