/** The German treebank here is too small to show most strong verbs, so their forms are listed. Model-written. */
import type { KnownLemma, LemmaExample } from "@codeswitch/core/analyze/train/lemmas";
import { TAGS } from "@codeswitch/core/sentence";

/** Infinitive, past, participle and, where its vowel changes, the third person of the present. */
const STRONG = `backen buk gebacken bäckt, befehlen befahl befohlen befiehlt, beginnen begann begonnen, beißen biss gebissen,
  bergen barg geborgen birgt, biegen bog gebogen, bieten bot geboten, binden band gebunden, bitten bat gebeten,
  blasen blies geblasen bläst, bleiben blieb geblieben, braten briet gebraten brät, brechen brach gebrochen bricht,
  brennen brannte gebrannt, bringen brachte gebracht, denken dachte gedacht, dringen drang gedrungen,
  empfehlen empfahl empfohlen empfiehlt, essen aß gegessen isst, fahren fuhr gefahren fährt, fallen fiel gefallen fällt,
  fangen fing gefangen fängt, finden fand gefunden, fliegen flog geflogen, fliehen floh geflohen, fließen floss geflossen,
  fressen fraß gefressen frisst, frieren fror gefroren, geben gab gegeben gibt, gehen ging gegangen, gelingen gelang gelungen,
  gelten galt gegolten gilt, genießen genoss genossen, geschehen geschah geschehen geschieht, gewinnen gewann gewonnen,
  gießen goss gegossen, gleichen glich geglichen, gleiten glitt geglitten, graben grub gegraben gräbt, greifen griff gegriffen,
  halten hielt gehalten hält, hängen hing gehangen, heben hob gehoben, heißen hieß geheißen, helfen half geholfen hilft,
  kennen kannte gekannt, klingen klang geklungen, kommen kam gekommen, kriechen kroch gekrochen, laden lud geladen lädt,
  lassen ließ gelassen lässt, laufen lief gelaufen läuft, leiden litt gelitten, leihen lieh geliehen, lesen las gelesen liest,
  liegen lag gelegen, lügen log gelogen, meiden mied gemieden, messen maß gemessen misst, nehmen nahm genommen nimmt,
  nennen nannte genannt, pfeifen pfiff gepfiffen, raten riet geraten rät, reiben rieb gerieben, reißen riss gerissen,
  reiten ritt geritten, rennen rannte gerannt, riechen roch gerochen, ringen rang gerungen, rufen rief gerufen,
  schaffen schuf geschaffen, scheiden schied geschieden, scheinen schien geschienen, schieben schob geschoben,
  schießen schoss geschossen, schlafen schlief geschlafen schläft, schlagen schlug geschlagen schlägt,
  schleichen schlich geschlichen, schließen schloss geschlossen, schmelzen schmolz geschmolzen schmilzt,
  schneiden schnitt geschnitten, schreiben schrieb geschrieben, schreien schrie geschrien, schreiten schritt geschritten,
  schweigen schwieg geschwiegen, schwimmen schwamm geschwommen, schwinden schwand geschwunden, schwören schwor geschworen,
  sehen sah gesehen sieht, senden sandte gesandt, singen sang gesungen, sinken sank gesunken, sitzen saß gesessen,
  sprechen sprach gesprochen spricht, springen sprang gesprungen, stechen stach gestochen sticht, stehen stand gestanden,
  stehlen stahl gestohlen stiehlt, steigen stieg gestiegen, sterben starb gestorben stirbt, stoßen stieß gestoßen stößt,
  streichen strich gestrichen, streiten stritt gestritten, tragen trug getragen trägt, treffen traf getroffen trifft,
  treiben trieb getrieben, treten trat getreten tritt, trinken trank getrunken, tun tat getan tut,
  vergessen vergaß vergessen vergisst, verlieren verlor verloren, wachsen wuchs gewachsen wächst,
  waschen wusch gewaschen wäscht, weichen wich gewichen, weisen wies gewiesen, wenden wandte gewandt,
  werben warb geworben wirbt, werfen warf geworfen wirft, wiegen wog gewogen, winden wand gewunden, wissen wusste gewusst weiß,
  ziehen zog gezogen, zwingen zwang gezwungen`;

const INSEPARABLE = /^(?:be|emp|ent|er|ge|miss|ver|zer|über|unter|wider|hinter|voll)$/;
const VERB = TAGS.indexOf("VERB");

/** The strong forms of these verbs, and of every listed verb that is one of them with a prefix. */
function strongForms(listed: readonly KnownLemma[]): LemmaExample[] {
  const strong = STRONG.split(",").map((entry) => entry.trim().split(" "));
  strong.sort((a, b) => b[0].length - a[0].length);
  const verbs = [
    ...strong.map(([verb]) => verb),
    ...listed.filter(({ tag }) => tag === VERB).map(({ lemma }) => lemma),
  ];
  return [...new Set(verbs)].flatMap((lemma) => {
    const entry = strong.find(([verb]) => lemma === verb || (lemma.endsWith(verb) && lemma.length > verb.length + 1));
    if (entry === undefined) return [];
    const [verb, past, participle, present] = entry;
    const prefix = lemma.slice(0, -verb.length);
    const forms = [
      past,
      past.replace(/e?$/, "en"),
      INSEPARABLE.test(prefix) ? participle.replace(/^ge/, "") : participle,
    ];
    return [...forms, ...(present ? [present] : [])].map((form) => ({ word: prefix + form, tag: VERB, lemma }));
  });
}

/** The treebank's lemmas came from a program, which left many an inflected word as it was. Those are dropped. */
export function germanLemmas(examples: readonly LemmaExample[], listed: readonly KnownLemma[]): LemmaExample[] {
  const known = new Set(listed.map(({ lemma, tag }) => `${tag} ${lemma}`));
  const sound = ({ word, lemma, tag }: LemmaExample) => {
    if (tag === VERB) return lemma.endsWith("n");
    const inflected = [word.replace(/[ens]$/, ""), word.replace(/e[nmrs]$/, "")].some((stem) =>
      known.has(`${tag} ${stem}`),
    );
    return word !== lemma || known.has(`${tag} ${word}`) || !inflected;
  };
  return [...examples.filter(sound), ...strongForms(listed)];
}
