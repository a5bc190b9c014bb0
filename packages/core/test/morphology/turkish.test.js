import { testJoins } from "./rows.js";

// biome-ignore format: a row a line
testJoins("tr", "de", [
  ["a case follows the loan's vowels", "Ali [mutfakta/NOUN] uyudu", "in der [Küche/NOUN]", "Ali Küche'de uyudu"],
  ["a buffer letter parts two vowels", "Ali [okula/NOUN] gitti", "zur [Schule/NOUN]", "Ali Schule'ye gitti"],
  ["a final d is voiceless", "Ali [ormandan/NOUN] döndü", "aus dem [Wald/NOUN]", "Ali Wald'tan döndü"],
  ["plural, possessive and case stay", "Ali [kitaplarımızı/NOUN] sattı", "unsere [Bücher/NOUN/Buch]", "Ali Buch'larımızı sattı"],
  ["a possessive follows a genitive", "köyün/NOUN [evi/NOUN] yandı", "die [Hütte/NOUN]", "köyün Hütte'si yandı"],
  ["the same ending is otherwise the object's", "dün/ADV [evi/NOUN] sattı", "die [Hütte/NOUN]", "dün Hütte'yi sattı"],
  ["a compound's possessive goes with it", "Ali [tren/NOUN istasyonunda/NOUN] bekledi", "am [Bahnhof/NOUN]", "Ali Bahnhof'ta bekledi"],
  ["a stem may end like a case", "bu [madde/NOUN] zehirli", "dieser [Stoff/NOUN]", "bu Stoff zehirli"],
  ["a name's suffix is refitted", "Ali [Viyana'ya/PROPN] gitti", "nach [Wien/PROPN]", "Ali Wien'e gitti"],
  ["an adjective keeps the copula", "bu yol [tehlikelidir/ADJ]", "ist [gefährlich/ADJ]", "bu yol gefährlich'tir"],
  ["a verb stands beside etmek", "Ali topu [sakladı/VERB]", "Ali [versteckte/VERB/verstecken]", "Ali topu verstecken etti"],
  ["etmek softens before a vowel", "Ali topu [saklıyor/VERB]", "Ali [versteckt/VERB/verstecken]", "Ali topu verstecken ediyor"],
  ["voice, negation and mood stay", "top [saklanamaz/VERB]", "nicht [versteckt/VERB/verstecken]", "top verstecken edilemez"],
  ["a light verb that is there stays", "Ali bunu [kabul/NOUN] etti", "Ali [akzeptierte/VERB/akzeptieren]", "Ali bunu akzeptieren etti"],
  ["a noun cannot stand for a finite verb", "Ali dün [geldi/VERB]", "die [Ankunft/NOUN]", "verb-for-other-class"],
]);

// biome-ignore format: a row a line
testJoins("tr", "en", [
  ["harmony follows the sound", "Ali [oyunu/NOUN] kazandı", "the [game/NOUN]", "Ali game'i kazandı"],
  ["a respelled vowel is not respelled again", "[Ay'ın/PROPN] ışığı", "the [Moon/PROPN]", "Moon'un ışığı"],
["a name that opens the sentence has no case", "[Antarktika/PROPN] soğuktur", "[Antarctica/PROPN] is cold", "Antarctica soğuktur"],
["a silent e takes no buffer", "Ali [bıçağı/NOUN] aldı", "the [knife/NOUN]", "Ali knife'ı aldı"],
  ["a participle keeps its person and case", "onu [sattığını/VERB] duydum", "he [sold/VERB/sell]", "onu sell ettiğini duydum"],
  ["an adverb takes the place of olarak", "Ali [düzenli/ADV] olarak koşar", "runs [regularly/ADV]", "Ali regularly koşar"],
]);

// biome-ignore format: a row a line
testJoins("de", "tr", [
  ["a noun sheds its case", "Sie las im [Buch/NOUN]", "[kitaba/NOUN] baktı", "Sie las im kitap"],
  ["a dropped vowel comes back", "Sie liebt die [Stadt/NOUN]", "bu [şehri/NOUN] seviyor", "Sie liebt die şehir"],
  ["the plural stays", "in vielen [Ländern/NOUN/Land]", "bu [ülkelerde/NOUN]", "in vielen ülkeler"],
  ["a compound keeps its possessive", "Sie steht am [Bahnhof/NOUN]", "o [tren/NOUN istasyonunda/NOUN]", "Sie steht am tren istasyonu"],
  ["a name sheds its case", "Sie wohnt in [Wien/PROPN]", "o [Viyana'da/PROPN] yaşıyor", "Sie wohnt in Viyana"],
  ["an infinitive answers an infinitive", "Sie muss/AUX//aux es [verkaufen/VERB]", "onu [satmalı/VERB]", "Sie muss es satmak"],
  ["a nominalised verb is made finite", "dass sie/PRON//nsubj es [verkaufte/VERB/verkaufen]", "onu [sattığını/VERB]", "dass sie es sattı"],
  ["a mood stays behind", "wenn er/PRON//nsubj es [verkauft/VERB/verkaufen]", "onu [satıyorsa/VERB]", "wenn er es satıyor"],
  ["no third person for another", "wenn wir/PRON//nsubj es [verkaufen/VERB]", "onu [satıyorsak/VERB]", "no-verb-form"],
  ["no people for their place", "Er kommt aus [Berlin/PROPN]", "o [Berlinli/PROPN]", "half-a-compound"],
["an active verb cannot stand for a passive", "es wurde/AUX//aux [verliehen/VERB/verleihen]", "onu [aldı/VERB]", "no-verb-form"],
["a long noun takes the whole compound", "Sie ist [Bürgermeisterin/NOUN]", "o [belediye/NOUN] başkanıdır/NOUN", "Sie ist belediye başkanı"],
["a modifier cannot stand for a head", "Sie kauft ein [Boot/NOUN]", "o [tekne/NOUN] biletini/NOUN", "half-a-compound"],
["each conjunct sheds its case", "mit [Bus/NOUN und/CCONJ Bahn/NOUN]", "o [otobüste/NOUN ve/CCONJ trende/NOUN]", "mit otobüs ve tren"],
["a case that the verb governs is not lent", "ein [Formular/NOUN der Polizei/NOUN]", "o [polisle/NOUN bir/DET form/NOUN]", "case-inside-phrase"],
["the article is said once", "ein/DET [guter/ADJ Weg/NOUN]", "bu [iyi/ADJ bir/DET yoldur/NOUN]", "ein iyi yol"],
["half a fraction is not lent", "ein [Drittel/NOUN]", "bunun [üçte/NOUN] biri", "half-a-compound"],
["an unknown stem has no person", "der [Angriff/NOUN]", "bir [taarruz/NOUN]", "der taarruz"],
["a name is the first half of a compound", "die [irische/ADJ Polizei/NOUN]", "dün [İrlanda/PROPN polisi/NOUN]", "die İrlanda polisi"],
["a command stays one", "[siehe/VERB/sehen] unten", "aşağıya [bakın/VERB]", "bakın unten"],
["a singular article takes a singular", "des/DET//det [Fehlers/NOUN/Fehler]", "bu [hataların/NOUN]", "des hata"],
["a language takes its case without an apostrophe", "Sie mag [Spanisch/PROPN]", "o [İspanyolcayı/PROPN] sever", "Sie mag İspanyolca"],
["a phrase that ends in a modifier is not lent", "eine [Holzbrücke/NOUN]", "o [ahşap/NOUN ayaklı/ADJ] köprü", "half-a-compound"],
["a determiner is said once", "in jeder/DET [Ecke/NOUN des Hauses/NOUN]", "o [evin/NOUN her/DET köşesinde/NOUN]", "doubles-determiner"],
["a conjunct is not cut", "vor [Bären/NOUN/Bär und/CCONJ Füchsen/NOUN/Fuchs]", "o [ayı/NOUN ve/CCONJ tilkilerden/NOUN]", "vor ayı ve tilkiler"],
["a very long noun says more than a bare one", "eine [Besucherattraktion/NOUN]", "o [turist/NOUN] çeker/VERB", "half-a-compound"],
["an inhabitant is no place", "aus [Wien/PROPN]", "bir [Viyana'lı/PROPN]", "half-a-compound"],
["a known word is not cut", "die [Sendung/NOUN]", "bu [yayın/NOUN]", "die yayın"],
["a known stem is not respelled", "sein [Name/NOUN]", "onun [adını/NOUN]", "sein ad"],
["a people keeps its capital", "der [griechische/ADJ] Autor", "[Yunan/ADJ] yazar", "der Yunan Autor"],
["a possessor outside the span takes its suffix along", "eine [starke/ADJ Armee/NOUN]", "onun [güçlü/ADJ ordusu/NOUN]", "eine güçlü ordu"],
["an adjective sheds only its copula", "das ist [gefährlich/ADJ]", "bu [tehlikelidir/ADJ]", "das ist tehlikeli"],
["a negative verb is not lent", "Sie/PRON//nsubj [verkauft/VERB/verkaufen] es nicht", "onu [satmıyor/VERB]", "no-verb-form"],
]);
