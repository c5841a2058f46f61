#include "html.h"

void
adi_html_add_large_picture (GString *html, const AdiBoard *board)
{
  if (!board->picture_leads)
    return;
  g_string_append (html, "<p class=\"picture\">");
  adi_html_add_emoji (html, board->picture);
  g_string_append (html, "</p>");
}

/* Letters shrink so that the longest word stays on one line. */
static const char *
get_size_class (const GPtrArray *word)
{
  guint longest = 0;

  for (guint i = 0, run = 0; i < word->len; i++) {
    run = *((const AdiPiece *) word->pdata[i])->text == ' ' ? 0 : run + 1;
    longest = MAX (longest, run);
  }
  return longest > 12 || word->len > 24 ? "s" : longest > 8 || word->len > 14 ? "m" : "l";
}

void
adi_html_add_word (GString *html, const AdiBoard *board)
{
  static const char *const tags[] = {
    [ADI_STATE_PLAIN] = "<b>",
    [ADI_STATE_RIGHT] = "<b class=\"new\">",
    [ADI_STATE_WRONG] = "<b class=\"missed\">",
  };

  if (board->word->len == 0)
    return;
  adi_html_join (html, "<p class=\"word ", get_size_class (board->word),
                 "\" role=\"img\" translate=\"no\" data-say aria-label=\"", board->word_name,
                 "\"><span>", NULL);
  for (guint i = 0; i < board->word->len; i++) {
    const AdiPiece *letter = board->word->pdata[i];

    if (*letter->text == ' ')
      g_string_append (html, "</span> <span>");
    else if (*letter->text == '\0')
      g_string_append (html, "<i>_</i>");
    else
      adi_html_join (html, tags[letter->state], letter->text, "</b>", NULL);
  }
  g_string_append (html, "</span></p>");
}

void
adi_html_add_clue (GString *html, const AdiBoard *board)
{
  const char *picture = board->picture_leads ? NULL : board->picture;

  if (picture == NULL && board->clue == NULL)
    return;
  g_string_append (html, "<p class=\"clue\">");
  if (picture != NULL) {
    g_string_append (html, "<span>");
    adi_html_add_emoji (html, picture);
    g_string_append (html, "</span> ");
  }
  if (board->clue != NULL)
    adi_html_add (html, "<q data-say>%s</q>", board->clue);
  g_string_append (html, "</p>");
}

void
adi_html_add_misspelling (GString *html, const char *written, const AdiSpelling *spelling)
{
  glong done = 0;

  g_string_append (html, "<p class=\"written\" translate=\"no\">");
  for (guint i = 0; i < spelling->n_mistakes; i++) {
    const AdiMistake *mistake = &spelling->mistakes[i];
    glong start = MAX (mistake->written_start, done);
    glong end = MAX (mistake->written_start + mistake->written_length, start);

    adi_html_take (html, "", g_utf8_substring (written, done, start), "");
    adi_html_take (html, "<mark>", g_utf8_substring (written, start, end), "</mark>");
    done = end;
  }
  adi_html_add (html, "%s</p>", g_utf8_offset_to_pointer (written, done));
}
