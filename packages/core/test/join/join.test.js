import { joinSite } from "../../dist/join/join.js";
import { protectedTokens, splitExpression } from "../../dist/join/protect.js";
import { matrixSides } from "../../dist/join/sides.js";
import { splice } from "../../dist/join/splice.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { readSpan, switched } from "./notation.js";

/** Rows of: the rule | languages | kind | matrix | embedded | the result, or the reason for refusing. */
function table(name, rows) {
  const cells = rows
    .trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));
  describe(name, () => {
    test.each(cells)("%s (%s)", async (_rule, codes, kind, matrix, embedded, expected) => {
      expect((await switched(codes, kind, matrix, embedded)).text).toBe(expected);
    });
  });
}

table(
  "articles and prepositions",
  `
  one article, the matrix's | en-es | noun | the/DET [dog] barks | [el/DET perro] ladra | the perro barks
  no article lost | en-zh | noun | [the/DET dog] barks | [狗]~叫 | the 狗 barks
  a whole phrase | en-es | noun | [the/DET dog] barks | [el/DET perro] ladra | el perro barks
  one preposition | en-fr | noun | of/ADP the/DET [king] | [du/ADP roi] | of the roi
  no phrase for an adjective | en-es | adjective | a [nightly] train | tren [de/ADP noche/NOUN] | phrase-for-adjective
  an article written onto its word | en-ar | noun | the/DET [doctor] | [الطبيب] | the طبيب
  a classifier | en-zh | noun | a/DET [doctor] | [一名 医生] | a 医生
  a verb's own preposition | en-zh | verb | it/PRON [lies] in/ADP Peru | [位于]~秘鲁 | it 位于 Peru
`,
);

table(
  "first sounds",
  `
  a to an | en-es | noun | A/DET [tree] fell | un [árbol] | An árbol fell
  an to a | en-de | noun | an/DET [egg] cup | das [Huhn] | a Huhn cup
  silent h | en-es | noun | a/DET [man] | un [hombre] | an hombre
  by pinyin | en-zh | noun | an/DET [apple] | [苹果] | a 苹果
  le to l' | fr-it | noun | le/DET [sapin] | l'~[abete] | l'abete
  l' to la | fr-it | noun | l’/DET~[école] | la [scuola] | la scuola
  l' to le | fr-it | noun | L'/DET~[argent] | il [denaro] | Le denaro
  de l' to du | fr-it | noun | de/ADP l'/DET~[argent] | il [denaro] | du denaro
  au to à l' | fr-it | noun | au/ADP [sapin] | l'~[abete] | à l'abete
  d' to de | fr-it | noun | pas d'/ADP~[argent] | il [denaro] | pas de denaro
  ne to n' | fr-it | verb | il/PRON ne [tue//tuer] pas | non [uccide//uccidere] | il n'uccide pas
  ce to cet | fr-it | noun | ce/DET [sapin] | l'~[abete] | cet abete
  son to sa | fr-it | noun | son/DET [école] | la [scuola] | sa scuola
  a sounded h | fr-en | noun | la/DET [maison] | the [house] | la house
  il to lo | it-fr | noun | il/DET [campo] | le [stade] | lo stade
  dell' to della | it-fr | noun | dell'/ADP~[isola] | la [terre] | della terre
  i to gli | it-fr | noun | i/DET [bambini//bambino] | les [enfants//enfant] | gli enfants
  y to e | es-en | noun | mar y [tierras//tierra] | [islands//island] | mar e islands
  a to az | hu-en | noun | a/DET [tojás] | the [egg] | az egg
  l' to la | ca-en | noun | l'/DET~[escola] | the [school] | la school
`,
);

table(
  "verbs",
  `
  a participle after an auxiliary | es-en | verb | ha/AUX [tomado//tomar] | she/PRON [took//take] | ha taken
  an infinitive | es-en | verb | puede/AUX [comer] | she/PRON [eats//eat] | puede eat
  a dictionary form takes the tense | es-en | verb | ella/PRON [compró//comprar] | [buy] | ella bought
  a gerund after a preposition | es-en | verb | sin/ADP [mirar] | without/ADP [looking//look] | sin looking
  one auxiliary | es-en | verb | ha/AUX [comido//comer] | [has/AUX eaten//eat] | ha eaten
  an Italian participle | fr-it | verb | il/PRON a/AUX [pris//prendre] | lui/PRON [prese//prendere] | il a preso
  a Spanish gerund | en-es | verb | is/AUX [reading//read] | ella/PRON [lee//leer] | is leyendo
  no participle for a tensed verb | en-it | verb | she/PRON [sang//sing] | ha/AUX [cantato//cantare] | verb-form
  no aspect marker | en-zh | verb | she/PRON [bought//buy] tea | [*买~了]~茶 | she 买 tea
  bare in Chinese | zh-en | verb | 她~[买]~了~茶 | she/PRON [bought//buy] | 她 buy 了茶
  a reflexive leaves with its verb | es-en | verb | ella se/PRON [quejó//quejar] | she/PRON [complained//complain] | ella complained
  a reflexive comes with its verb | en-es | verb | she/PRON [complained//complain] | se/PRON [quejó//quejar] | she se quejó
  the matrix's reflexive serves | fr-it | verb | il se/PRON [trouve//trouver] | si/PRON [trova//trovare] | il se trova
  no active verb after a passive's se | es-en | verb | se/PRON [vendió//vender] todo | was/AUX [sold//sell] | reflexive-verb
  no second impersonal | fr-it | verb | on/PRON [dit//dire] vrai/X//ccomp | si/PRON [dice//dire] | reflexive-verb
  a gerund as a subject | es-en | verb | [Nadar] cansa | [Swimming//swim] tires | Swimming cansa
  no gerund for an attribute | fr-it | verb | les gens/NOUN [chantant//chanter] | che/PRON [cantano//cantare] | verb-form
  a gerund after a verb | en-es | verb | keep [singing//sing] | sigue [cantando//cantar] | keep cantando
  a passive agrees with its auxiliary | en-es | verb | were/AUX [sold//sell] | él/PRON [vendió//vender] | were vendidos
  no participle for what may be a past | en-es | verb | and [walked//walk] home | y él/PRON [caminó//caminar] | verb-form
  a far auxiliary decides the form | de-en | verb | sie muss heute den Wagen [verkaufen] | she/PRON [sold//sell] | sie muss heute den Wagen sell
  a participle whose auxiliary is in another clause | de-en | verb | er/PRON hat, wie immer~, Tee [gebracht//bringen] | he/PRON [took//take] | er hat, wie immer, Tee taken
  no verb for an attribute | de-en | verb | die/DET [geprüfte//prüfen] Zahl/NOUN | they/PRON [checked//check] | word-class
  a prefix that the parser missed | de-en | verb | er/PRON [fügte//fügen] Salz hinzu/ADV | he/PRON [added//add] | separated-verb
  a Chinese verb keeps its 到 | en-zh | verb | she/PRON [realized//realize] it | 她~[意识]~到 | she 意识到 it
  到 answers to a preposition | en-zh | verb | it/PRON [fell//fall] to/ADP zero | [跌到]~零 | it 跌到 zero
  no conjunction comes along | en-zh | verb | and [claimed//claim] | [并~声称] | and 声称
  no reflexive for a transitive verb | fr-it | verb | [prendre] tout/NOUN//obj | [munirsi//munire] | reflexive-verb
  no future is lost | es-en | verb | ella/PRON [cantará//cantar] | will/AUX [sing] | loses-tense
  a verb agrees with its subject | fr-it | verb | on/PRON [sait//savoir] | loro/PRON [sanno//sapere] | verb-form
  a participle agrees in number | fr-it | verb | sont/AUX [vendus//vendre] | è/AUX [venduto//vendere] | sont venduti
  no converse verb | es-en | verb | para/ADP [recibir] | was/AUX [given//give] tea/NOUN//obj | verb-form
  no command with Sie | de-tr | verb | [Warten//warten] Sie/PRON | [bekleyin] | verb-form
  no preposition is lost | zh-en | verb | 它~[位于]~秘鲁 | it/PRON [lies//lie] in/ADP Peru | loses-preposition
  an infinitive, not a gerund | it-fr | verb | a/ADP [parlare] | en [parlant//parler] | a parler
  no object without its preposition | fr-it | verb | [disputer] dix matchs/NOUN//obj | [partecipare] a/ADP dieci | loses-preposition
  a participle is known by its ending | es-en | verb | regla/NOUN//nsubj [establecida//establecer] | [established//establish] rule | regla established
  a participle agrees in gender | fr-it | verb | sont/AUX [vendues//vendre] | è/AUX [venduto//vendere] | sont vendute
  no object is lost | es-en | verb | para/ADP [comprarlo//comprar] | to [buy] it | loses-pronoun
  no subject is lost | es-en | verb | [compramos//comprar] té | we/PRON [buy] tea | loses-subject
  a separable verb | de-en | verb | er/PRON [ruft//rufen] sie an/ADP//compound:prt | he/PRON [calls//call] | separated-verb
  a phrasal verb | es-en | verb | ella/PRON [renunció//renunciar] | [gave//give] it up/ADP//compound:prt | separated-verb
  zu comes out of its verb | de-en | verb | um [anzurufen//anrufen] | to [call] | um zu call
`,
);

table(
  "nouns and adjectives",
  `
  a dictionary form takes the number | es-en | noun | los/DET [niños//niño] | [child] | los children
  no plural of a mass noun | es-en | noun | los/DET [muebles//mueble] | [furniture] | los furniture
  no plural of an -ing noun | es-en | noun | las/DET [viviendas//vivienda] | some [housing] | las housing
  an adjective agrees in number | fr-it | adjective | des maisons [blanches//blanc] | una casa [bianca//bianco] | des maisons bianche
  a German comparative as a predicate | de-tr | adjective | es ist [kleiner] | daha [küçük] | es ist daha küçük
  no preposition is lost inside | de-en | noun | die/DET [*Kinder/NOUN im/ADP Haus/NOUN] | [house/NOUN children] | loses-preposition
  no subject with its object | de-en | noun | weil [Hunde/NOUN Knochen] mögen | [dog/NOUN bones] | no-constituent
  a participle agrees as an adjective | fr-it | adjective | des portes [fermées//fermé] | cancelli [aperti/VERB/aprire] | des portes aperte
  nor one that an adjective marks | de-en | adjective | die Länge/NOUN [großer//groß] Flüsse/NOUN | [large] rivers | loses-genitive
  no genitive is lost | de-en | entity | die Küste/NOUN [Polens] | [Poland] | loses-genitive
  no dative plural | en-de | noun | with/ADP [children//child] | mit/ADP [Kindern//Kind] | with Kinder
  no noun after its noun | es-en | adjective | agua/NOUN [marina//marino] | [sea/NOUN] water | word-class
  no adjective for a country | es-en | entity | de/ADP [Grecia] | [Greek/ADJ] wine | word-class
  no tensed verb for an adjective | fr-it | adjective | il est [malade] | lui/PRON [soffre/VERB/soffrire] | word-class
  a noun's ending gives the gender | fr-it | adjective | des solutions/NOUN/solution [rapides//rapide] | metodi [rapidi//rapido] | des solutions rapide
  a determiner that takes the singular | fr-it | noun | chaque/DET [nuit] | le/DET [notti//notte] | chaque notte
  a shared word is not inflected | fr-it | noun | un/DET [safari] | il [safari//safaro] | same-spelling
  no degree before an absolute | es-en | adjective | más [importante] | the [main] road | doubles-degree
  no superlative is lost | es-en | noun | la [*calle más ancha/ADJ] | a [wide/ADJ street] | loses-degree
  no second determiner | en-zh | noun | this/DET [year] | [今年] | doubles-determiner
  no second preposition | en-zh | entity | by/ADP [Plato] | [由~柏拉图] | by 柏拉图
  a German comparative | de-tr | adjective | ein [längerer] Weg | daha [uzun] yol | ein daha uzun Weg
  a suffix comes along | en-zh | entity | the/DET [Danes] | [丹麦]~人 | the 丹麦人
  one word for the place | en-zh | noun | near/ADP the/DET [pole] | [极点~附近] | near the 极点
  one possessive | en-de | entity | [Poland]~'s food | [Polens] Küche/NOUN | Polen's food
  no adverb for an adjective | fr-it | adjective | usage [fréquent] | [spesso/ADV] usato | word-class
  a phrase keeps its superlative | de-tr | noun | die/DET [kleinste/ADJ Stadt] | en [küçük/ADJ şehir] | die en küçük şehir
  an adjective agrees in gender | fr-it | adjective | un avis [sûr] | una risposta [sicura//sicuro] | un avis sicuro
  a bare apostrophe gets its s | en-zh | noun | the/DET [dogs//dog]~'/PART bones | [狗] | the 狗's bones
  no negator for an adjective | en-zh | adjective | he is [unable] | 他~[无法]~来 | system-morpheme
  a contraction shows the number | fr-it | noun | au/ADP [toit] | ai/ADP [tetti//tetto] | au tetto
  a phrase cannot change number | fr-it | noun | des/DET [toits//toit] | il/DET [*tetto rosso/ADJ] | phrase-number
  an English phrase takes the number | es-en | noun | sus/DET [tejados//tejado] | a [tin/NOUN roof] | sus tin roofs
  no adverb for a noun | es-en | noun | con [calma] | [calmly/ADV] said | word-class
  no stray preposition | fr-it | noun | de [*thé et/CCONJ de/ADP lait] | al [*tè e/CCONJ al/ADP latte] | uneven-conjuncts
  a place word inside a word | en-zh | noun | in/ADP the/DET [garden] | [花园里] | in the 花园
  a determiner inside a word | en-zh | noun | a/DET [sentence] | [一句] | doubles-determiner
  no plural of a plural | es-en | noun | los/DET [pies//pie] | his [feet//foot] | los feet
  no German genitive | en-de | noun | the/DET [house] | des/DET [Hauses//Haus] | the Haus
  no linker | en-zh | adjective | a/DET [red] car | [*红色~的]~车 | a 红色 car
  a comparison is said once | es-en | adjective | más [grande] | [larger//large] | larger
  a comparison is kept | en-zh | adjective | is [larger//large] | 更~[大] | is 更大
`,
);

table(
  "capitals, spacing and punctuation",
  `
  a capital by position | en-es | noun | [Dogs//dog] bark | los [perros//perro] | Perros bark
  a capital is dropped | es-en | noun | los/DET [perros//perro] | [Dogs//dog] bark | los dogs
  a German noun keeps it | en-de | noun | the/DET [water] | [Wasser] fließt | the Wasser
  so does a nationality | es-en | adjective | vino [francés] | [French] wine | vino French
  also one that no list has | es-en | adjective | café [turco] | [Turkish] coffee | café Turkish
  a name that opens its sentence | de-tr | noun | im/ADP [Mittelalter] | [Orta/ADJ Çağ] bitti | im Orta Çağ
  Turkish dotted I | en-tr | other | [Work] waits | bu [iş] | İş waits
  Turkish dotless i | en-tr | other | the [light] | [Işık] var | the ışık
  Latin among Han | zh-en | noun | 我~的~[狗]~，~很~大 | my [dog] | 我的 dog，很大
  a clitic stays glued | en-zh | noun | the [dog]~'s bone | [狗] | the 狗's bone
  the last full stop stays | en-zh | entity | in the [U.S.] | [美国]~。 | in the 美国.
  one full stop | es-en | entity | en [América]~. | the [U.S.] | en U.S.
  the matrix's comma | en-zh | other | I like [tea~, rice] | [茶~、~米饭] | I like 茶, 米饭
  half a bracket | en-es | other | a [big (~old] one~) | [gran viejo] | cuts-brackets
  the same name before its ending | tr-en | entity | [Smith'in] evi | [Smith] | same-spelling
  a name with a slip in it | es-en | entity | con [Marta Quintero] | with [Marta Quintaro] | same-spelling
  the same word | fr-en | noun | le/DET [animal] | [Animal] | same-spelling
`,
);

test("tokenised text keeps a space between all tokens", async () => {
  expect((await switched("fr-it", "noun", "le/DET [sapin] .", "l' [abete]", true)).text).toBe("l' abete .");
});

test("a refitted article is a matrix token", async () => {
  expect(await switched("fr-it", "noun", "du/ADP [sapin]~.", "l'~[abete]")).toEqual({
    text: "de l'abete.",
    tokens: ["de", "l'", "abete", "."],
    sides: ["matrix", "matrix", "embedded", "other"],
  });
});

test("no space parts two Chinese switches", async () => {
  const languages = { matrix: await loadLanguage("en"), embedded: await loadLanguage("zh") };
  const [matrix, embedded] = [readSpan("a [red] car~."), readSpan("[红色]~汽车")];
  const next = (span) => ({ ...span, start: span.start + 1, end: span.end + 1, head: span.head + 1 });
  const sites = [
    { matrix, embedded },
    { matrix: next(matrix), embedded: next(embedded) },
  ];
  const joins = sites.map((site) => joinSite({ ...site, kind: "other" }, languages));
  const pair = { matrix: matrix.sentence, embedded: embedded.sentence };
  expect(splice(pair, joins, languages).text).toBe("a 红色汽车.");
  expect(splice(pair, [], languages).text).toBe("a red car.");
});

test("shared names, handles and tokens without letters belong to no language", () => {
  const matrix = readSpan("Ana/PROPN met Tom/PROPN in [London/PROPN] hotel 4 @bo").sentence;
  const embedded = readSpan("Ana/PROPN Tom'u/PROPN [Londra/PROPN] hotel").sentence;
  expect(matrixSides({ matrix, embedded }).join(" ")).toBe("other matrix other matrix matrix matrix other other");
});

test.each([
  ["en", "in May we may [pay] $ 3 million for 2 years of 4 dogs", "May $ 3 million 2 years 4"],
  ["fr", "lundi il [marche] trois/NUM heures sous la pluie", "lundi trois heures"],
  ["de", "am Montag [fielen] 20 Prozent der Bäume", "Montag 20 Prozent"],
])("dates and quantities in %s", async (code, line, expected) => {
  const { sentence } = readSpan(line);
  const { quantities } = protectedTokens(sentence, await loadLanguage(code));
  expect(sentence.tokens.flatMap(({ text }, k) => (quantities[k] ? [text] : [])).join(" ")).toBe(expected);
});

test("a fixed expression is found by its lemma and may only switch whole", async () => {
  const protection = protectedTokens(readSpan("it [took//take] place here").sentence, await loadLanguage("en"));
  expect(splitExpression(protection, { start: 2, end: 3 })).toEqual({ kind: "fixed", tokens: [1, 2] });
  expect(splitExpression(protection, { start: 1, end: 3 })).toBeUndefined();
});
