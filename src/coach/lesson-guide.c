#include "lesson-guide.h"

#include "spelling.h"
#include "syllables.h"

#include <string.h>

#define ACCENTS "á>a é>e í>i ó>o ú>u"

/* Model-labelled. tests/store/test-lessons.c puts each slip and example to the coach. */
const AdiLessonGuide adi_lesson_guides[ADI_N_LESSONS] = {
  { "aba", "aba>ava ába>áva ^iba>^iva ^íba>^íva", "🎤 cant[aba]/cantar|⚽ jug[aban]/jugar|🚶 [iba]/ir",
    NULL },
  { "bl-br", "bl>vl br>vr", "💪 [br]azo|📖 li[br]o|🧱 [bl]oques", NULL },
  { "mb-nv", "mb>mv nv>nb", "🥁 ta[mb]or|🍫 bo[mb]ón|⛄ i[nv]ierno", NULL },
  { "bir", "bir>vir buir>vuir", "✍️ escri[bir]|🧗 su[bir]|📦 distri[buir]",
    "hervir, servir, vivir" },
  { "bilidad", "bilidad>vilidad bund>vund",
    "😊 ama[bilidad]/amable|🤹 ha[bilidad]/hábil|🎒 vaga[bundo]/vagar", "movilidad" },
  { "bu-bur-bus", "^bu>^vu ^bú>^vú", "🧣 [bu]fanda|🫧 [bur]buja|🔍 [bus]car",
    "vuelta, vuelo, vulgar" },
  { "ivo", "ivo>ibo iva>iba ívor>íbor avo$>abo$",
    "🏅 deport[ivo]|🍕 oct[avo]|🦁 carn[ívoro]", "recibo, arriba, lavabo" },
  { "uve", "uv>ub", "📍 est[uve]/estar|🚶 and[uvo]/andar|🎁 t[uvimos]/tener", NULL },
  { "hie-hue", "hie>ie hue>ue hui>ui hia>ia hué>ué", "🧊 [hie]lo|🥚 [hue]vo|🦴 [hue]so",
    NULL },
  { "hum", "^hum>^um ^húm>^úm", "💨 [hum]o|🧍 [hum]ano|😂 [hum]or", NULL },
  { "hidro-hiper", "^hi>^i ^ho>^o ^he>^e", "💧 [hidr]atar|🦛 [hipo]pótamo|🏥 [hosp]ital",
    NULL },
  { "haber-hacer", "^ha>^a ^he>^e ^hi>^i ^hu>^u", "🔨 [h]acer|🎂 [h]izo/hacer|🏰 [h]abía/haber",
    NULL },
  { "aje", "aje>age", "✈️ vi[aje]|🏞️ pais[aje]|🧳 equip[aje]", NULL },
  { "gue-gui", "gue>ge gui>gi gué>gé guí>gí", "🎸 [gui]tarra|🧸 ju[gue]te|🦅 á[gui]la",
    NULL },
  { "ger-gir", "ger>jer gir>jir", "🛡️ prote[ger]|👉 ele[gir]|🦁 ru[gir]",
    "tejer, crujir" },
  { "jero", "jer>ger", "🕳️ agu[jero]|🚌 pasa[jero]|⌚ relo[jería]", "ligero" },
  { "geo-gen", "geo>jeo geó>jeó gen>jen gén>jén gest>jest",
    "🌍 [geo]grafía|👥 [gen]te|🙂 [gest]o", "ajeno, berenjena, majestad" },
  { "gia", "gia>jia gio>jio gía>jía gió>jió gic>jic",
    "🎩 ma[gia]|🏫 cole[gio]|🗺️ re[gión]", "lejía, bujía" },
  { "ge-je", "ge>je gi>ji je>ge ji>gi", "🌻 [gi]rasol|🦒 [ji]rafa|👼 án[ge]l|📇 tar[je]ta",
    NULL },
  { "ga-ja", "ga>ja go>jo gu>ju ja>ga jo>go ju>gu",
    "🐔 [ga]llina|🧼 [ja]bón|🦍 [go]rila|🐰 cone[jo]", NULL },
  { "illo", "illo>iyo illa>iya", "🔨 mart[illo]|🪑 s[illa]|🐿️ ard[illa]", NULL },
  { "final-y", "y$>i$", "👑 re[y]|🐂 bue[y]|📅 ho[y]", "fui, bonsái" },
  { "z-ces", "ces$>zes$", "🐟 pe[ces]/pez|✏️ lápi[ces]/lápiz|💡 lu[ces]/luz", NULL },
  { "cion", "ción>sión sión>ción",
    "🎵 can[ción]/cantor|🎉 invita[ción]/invitado|📺 televi[sión]/televisor", NULL },
  { "cc", "cc>c", "📕 di[cc]ionario|🎬 a[cc]ión/acto|🧭 dire[cc]ión/director", NULL },
  { "cito", "cit>sit cill>sill", "🐟 pece[cito]/pez|🌼 flore[cita]/flor|🍞 pane[cillo]/pan",
    "osito (oso), casita (casa)" },
  { "azo-eza", "azo$>aso$ aza$>asa$ eza$>esa$ anza$>ansa$",
    "⚽ gol[azo]/gol|🌹 bell[eza]/bello|❓ adivin[anza]/adivinar", "payaso, princesa" },
  { "oso-isimo", "oso$>ozo$ osa$>oza$ ísim>ízim",
    "🤗 cariñ[oso]/cariño|⭐ fam[osa]/fama|🦒 alt[ísimo]/alto", "trozo, pozo" },
  { "final-z", "z$>s$", "👃 nari[z]/narices|🐟 pe[z]/peces|✏️ lápi[z]/lápices", NULL },
  { "za-ce-ci", "ce>ze ci>zi za>ca zo>co zó>có zu>cu",
    "👞 [za]pato|🧅 [ce]bolla|🎬 [ci]ne|❤️ cora[zó]n", "zigzag, zeta" },
  { "ce-se", "ce>se ci>si se>ce si>ci", "🍒 [ce]reza|🌱 [se]milla|🎪 [ci]rco|🪑 [si]lla",
    NULL },
  { "que-qui", "que>ke qui>ki", "🧀 [que]so|🦟 mos[qui]to|🌲 bos[que]", "kilo, kiwi" },
  { "ca-co-cu", "^ca>^ka ^co>^ko ^cu>^ku", "🏠 [ca]sa|🐰 [co]nejo|🥄 [cu]chara",
    "karate, koala" },
  { "strong-r", "rr>r", "🐶 pe[rr]o|🧢 go[rr]a|🎸 guita[rr]a", NULL },
  { "soft-r", "ara>arra era>erra ero>erro oro>orro ari>arri ira>irra ore>orre",
    "🍐 pe[r]a|🦋 ma[r]iposa|🦜 lo[r]o", NULL },
  { "initial-r", "^r>^rr", "🐭 [r]atón|🌹 [r]osa|⌚ [r]eloj", NULL },
  { "nr-lr-sr", "nr>nrr lr>lrr sr>srr", "😊 so[nr]isa|🔄 a[lr]ededor|🗺️ I[sr]ael", NULL },
  { "mp-mb", "mp>np mb>nb", "🔔 ca[mp]ana|🥁 ta[mb]or|🎺 tro[mp]eta", NULL },
  { "sounded-u", "ü>u", "🐧 pin[güi]no|😳 ver[güe]nza|💧 a[güi]ta", NULL },
  { "ex", "^ex>^es", "🧭 [expl]orar|🍊 [expr]imir|👽 [extra]terrestre",
    "espléndido, estrella" },
  { "aguda", ACCENTS,
    "🛋️ so[fá]/so · fá|🚚 ca[mión]/ca · mión|🚌 auto[bús]/au · to · bús", NULL },
  { "grave", ACCENTS,
    "🌳 [ár]bol/ár · bol|✏️ [lá]piz/lá · piz|🍬 a[zú]car/a · zú · car", NULL },
  { "esdrujula", ACCENTS,
    "🐦 [pá]jaro/pá · ja · ro|🎵 [mú]sica/mú · si · ca|"
    "☎️ te[lé]fono/te · lé · fo · no",
    NULL },
  { "hiato", "í>i ú>u",
    "🍉 sand[ía]/san · dí · a|🌽 m[aí]z/ma · íz|🦉 b[úho]/bú · ho", NULL },
  { "diacritica", ACCENTS, "🍵 t[é]/Te sirvo un té.|👉 t[ú]/Tú y tu perro.|👦 [é]l/Él trae el pan.",
    NULL },
  { "mente", ACCENTS, "👌 f[á]cilmente/fácil|🐆 r[á]pidamente/rápida|🙈 t[í]midamente/tímida", NULL },
  { "extra",
    "amen$>ámen$ oven$>óven$ agen$>ágen$ argen$>árgen$ ones$>ónes$ el$>él$ al$>ál$ oj$>ój$",
    "📝 e[xa]men/e · xa · men|📄 pa[pel]/pa · pel|🧑 [jo]ven/jo · ven", NULL },
  { "mirrored", "^b>^d ^d>^b ^p>^q ^q>^p", "⛵ [b]arco|🎲 [d]ado|🦆 [p]ato|🧀 [q]ueso",
    NULL },
  { "omitted", "ct>t ns>s mbr>mb str>st pt>t", "🚜 tra[c]tor|👾 mo[n]struo|⭐ est[r]ella", NULL },
  { "added", "pl>pal bl>bal gl>gal cl>cal fl>fal", "🍽️ [pl]ato|🎈 [gl]obo|🌸 [fl]or",
    NULL },
  { "swapped", "pla>pal bla>bal tra>tar gra>gar cro>cor pre>per bra>bar dri>dir",
    "🐊 coco[dri]lo|🌱 [pla]nta|🚜 [tra]ctor", NULL },
  { "split",
    "^para>^para_ ^saca>^saca_ ^salta>^salta_ ^rompe>^rompe_ ^super>^super_ ^micro>^micro_ "
    "^sobre>^sobre_ ^medio>^medio_ ^media>^media_ ^tele>^tele_ ^extra>^extra_ ^gira>^gira_ "
    "^cumple>^cumple_ ^rasca>^rasca_ ^salva>^salva_ ^traba>^traba_ ^espanta>^espanta_ ^bien>^bien_ "
    "^sub>^sub_ ^auto>^auto_ ^balon>^balon_",
    "🌻 [gira]sol/gira + sol|🎂 [cumple]años/cumple + años|🧩 [rompe]cabezas/rompe + "
    "cabezas",
    NULL },
  { "joined", "_>", "🕑 [a] veces|🙏 [por] favor|⚡ [de] repente", NULL },
  { "final-d", "d$>z$", "🏙️ ciuda[d]/ciudades|🧱 pare[d]/paredes|🥅 re[d]/redes", NULL },
  { "vowel", "edi>ede ici>eci icí>ecí isi>esi ili>eli ito>eto uci>oci ula>ola ista>esta",
    "💊 med[i]cina|👮 pol[i]cía|🎬 pelíc[u]la", NULL },
  { "close-sound", "^p>^b ^b>^p ^t>^d ^d>^t ch>ll", "⚽ [p]elota|🐳 [b]allena|🐢 [t]ortuga|🐬 [d]elfín",
    NULL },
  { "b-v", "b>v v>b", "🐮 [v]aca/vaquero|⛵ [b]arco/barquito|☁️ nu[b]e/nublado", NULL },
  { "h", "^h>^ ah>a oh>o eh>e",
    "🍦 [h]elado/heladería|🐜 [h]ormiga/hormiguero|🥕 zana[h]oria", NULL },
  { "g-j", "gl>jl gr>jr gn>jn j$>g$ gua>wa", "🎈 [gl]obo|🐯 ti[gr]e|🧤 [gua]nte|⌚ relo[j]",
    NULL },
  { "ll-y", "ll>y y>ll", "🔑 [ll]ave/llavero|🌧️ [ll]uvia/llover|🏖️ pla[y]a/playero",
    NULL },
  { "c-s-z", "za>sa zo>so zu>su sa>za so>zo su>zu",
    "👞 [z]apato/zapatero|☀️ [s]ol/soleado|🍎 man[z]ana/manzano", NULL },
  { "c-qu-k", "k>qu cl>kl cr>kr ct>kt", "🚲 bici[cl]eta|🎤 mi[cr]ófono|🥝 [k]iwi", NULL },
  { "r-rr", "tr>trr br>brr pr>prr rt>rrt rb>rrb", "🚂 t[r]en|🚪 pue[r]ta|🌳 á[r]bol", NULL },
  { "m-n", "nv>mv nf>mf mn>nn m$>n$", "⛄ i[nv]ierno|🎊 co[nf]eti|🏛️ colu[mn]a", NULL },
  { "enie", "ñ>n", "🕷️ ara[ñ]a|🍍 pi[ñ]a|⛰️ monta[ñ]a", NULL },
  { "dieresis", "gue>güe gui>güi", "🎸 [gui]tarra|🧸 ju[gue]te|🦅 á[gui]la", NULL },
  { "x-s", "x>s", "🚕 ta[x]i|🎷 sa[x]ofón|🥊 bo[x]eo", NULL },
  { "tilde", ACCENTS, "🚚 ca[mión]/aguda|🌳 [ár]bol/grave o llana|🐦 [pá]jaro/esdrújula", NULL },
  { "other", "f>t",
    "🐘 ele[f]ante/e · le · fan · te|🦒 jira[f]a/ji · ra · fa|📷 [f]oto/fo · to",
    NULL },
};

const AdiLessonGuide *
adi_lesson_guide_find (const char *id)
{
  for (guint i = 0; i < ADI_N_LESSONS; i++)
    if (g_strcmp0 (adi_lesson_guides[i].id, id) == 0)
      return &adi_lesson_guides[i];
  return NULL;
}

const AdiLessonGuide *
adi_lesson_guide_get_rival (const AdiLessonGuide *guide)
{
  static const char *const pairs[][2] = {
    { "aba", "ivo" },
    { "bl-br", "ivo" },
    { "bir", "ivo" },
    { "bilidad", "ivo" },
    { "bu-bur-bus", "ivo" },
    { "ivo", "bl-br" },
    { "uve", "aba" },
    { "aje", "gia" },
    { "jero", "gia" },
    { "ger-gir", "aje" },
    { "geo-gen", "aje" },
    { "gia", "aje" },
    { "illo", "final-y" },
    { "z-ces", "final-z" },
    { "cito", "oso-isimo" },
    { "azo-eza", "oso-isimo" },
    { "oso-isimo", "azo-eza" },
    { "final-z", "final-d" },
    { "final-d", "final-z" },
    { "que-qui", "ca-co-cu" },
    { "ca-co-cu", "que-qui" },
    { "strong-r", "soft-r" },
    { "soft-r", "strong-r" },
    { "initial-r", "strong-r" },
    { "nr-lr-sr", "strong-r" },
    { "r-rr", "strong-r" },
    { "mp-mb", "m-n" },
    { "sounded-u", "dieresis" },
    { "dieresis", "sounded-u" },
    { "ex", "oso-isimo" },
    { "x-s", "oso-isimo" },
    { "cc", "cion" },
    { "gue-gui", "gia" },
    { "enie", "m-n" },
    { "final-y", "vowel" },
    { "aguda", "extra" },
    { "grave", "extra" },
    { "tilde", "extra" },
  };
  static const AdiLessonGuide no_h = { "h", "^a>^ha ^e>^he ^i>^hi ^o>^ho ^u>^hu", "", NULL };

  if (g_strv_contains ((const char *[]){ "h", "hum", "hidro-hiper", "haber-hacer", NULL },
                       guide->id))
    return &no_h;
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (pairs[i][0], guide->id))
      return adi_lesson_guide_find (pairs[i][1]);
  return NULL;
}

gboolean
adi_lesson_guide_covers (const AdiLessonGuide *guide, guint rules, guint64 patterns)
{
  AdiSpellingPattern pattern;
  AdiSpellingRule rule;

  if (adi_spelling_pattern_parse (guide->id, &pattern))
    return patterns >> pattern & 1;
  adi_spelling_rule_parse (guide->id, &rule);
  for (pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++)
    if (patterns >> pattern & 1 && adi_spelling_pattern_get_rule (pattern) == rule)
      return FALSE;
  return rules >> rule & 1;
}

/* The characters at stake if @written is a misspelling of just this lesson, or else 0. */
static guint64
find_spot (const AdiLessonGuide *guide, const char *word, const char *written)
{
  AdiSpelling spelling = adi_spelling_check (word, written, "es");
  const AdiMistake *mistake = spelling.mistakes;
  /* Every accent of a well-spelt word has a pattern, so their rule's own lesson takes them all. */
  guint64 patterns = g_str_equal (guide->id, "tilde") ? 0 : spelling.patterns;

  if (spelling.verdict != ADI_WRITTEN_MISSPELT || spelling.n_mistakes != 1 ||
      !adi_letters_same_spelling (spelling.form, word) ||
      !adi_lesson_guide_covers (guide, spelling.rules, patterns))
    return 0;
  /* Where no letter is at stake, the two that meet there are. */
  if (mistake->length == 0 || mistake->pattern == ADI_PATTERN_JOINED)
    return ADI_BIT (MAX (mistake->start, 1) - 1) | ADI_BIT (mistake->start + mistake->length);
  return (ADI_BIT (mistake->length) - 1) << mistake->start;
}

static gboolean
has_accent (const char *word)
{
  for (; *word != '\0'; word = g_utf8_next_char (word))
    if (adi_drop_accent (g_utf8_get_char (word)) != g_utf8_get_char (word))
      return TRUE;
  return FALSE;
}

char *
adi_lesson_guide_misspell (const AdiLessonGuide *guide, const char *word, guint64 *spot)
{
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_autofree char *framed = g_strdelimit (g_strconcat ("^", lower, "$", NULL), " ", '_');
  g_auto (GStrv) slips = g_strsplit_set (guide->slips, " >", -1);

  if (g_str_equal (guide->id, "extra") && has_accent (lower))
    return NULL;
  for (char **slip = slips; *slip != NULL; slip += 2)
    for (const char *p = strstr (framed, *slip); p != NULL; p = strstr (p + 1, *slip)) {
      g_autofree char *written =
          g_strdup_printf ("%.*s%s%s", (int) (p - framed), framed, slip[1], p + strlen (*slip));
      guint64 places = find_spot (guide, word, g_strstrip (g_strdelimit (written, "^$_", ' ')));

      if (places != 0 && spot != NULL)
        *spot = places;
      if (places != 0)
        return g_steal_pointer (&written);
    }
  return NULL;
}

static void
clear_example (gpointer data)
{
  AdiExample *example = data;

  g_free (example->picture);
  g_free (example->word);
  g_free (example->note);
}

GArray *
adi_lesson_guide_list_examples (const AdiLessonGuide *guide)
{
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (AdiExample));
  g_auto (GStrv) texts = g_strsplit (guide->examples, "|", -1);

  g_array_set_clear_func (examples, clear_example);
  for (char **text = texts; *text != NULL; text++) {
    const char *space = strchr (*text, ' ');
    g_auto (GStrv) parts = g_strsplit_set (space + 1, "[]/", 4);
    AdiExample example = { .picture = g_strndup (*text, space - *text),
                           .word = g_strconcat (parts[0], parts[1], parts[2], NULL),
                           .note = g_strdup (parts[3] ?: ""),
                           .start = strlen (parts[0]),
                           .end = strlen (parts[0]) + strlen (parts[1]) };

    g_array_append_val (examples, example);
  }
  return examples;
}
