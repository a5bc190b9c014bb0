import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet("non no mai né niente nulla nessuno nessuna nessun senza neanche nemmeno neppure meno");

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    il lo la i gli le l' un uno una un' di d' a ad da in con su per tra fra del dello della dei degli delle dell' al
    allo alla ai agli alle all' dal dallo dalla dai dagli dalle dall' nel nello nella nei negli nelle nell' sul sullo
    sulla sui sugli sulle sull' col coi questo questa questi queste quest' quel quello quella quei quegli quelli
    quelle quell' ciò mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra
    vostri vostre loro proprio propria propri proprie ogni qualche qualsiasi alcuni alcune tutto tutta tutti tutte
    tale tali ciascuno ciascuna io tu lui lei egli esso essa essi esse noi voi mi ti si ci c' vi ne li me te sé ce che
    chi cui quale quali dove quando come verso contro dopo durante sotto sopra presso attraverso entro fino oltre
    nonostante tramite e ed o oppure ma però se perché poiché mentre sebbene benché affinché più meno essere esser
    sono sei è siamo siete era erano fu furono sarà saranno sarebbe sarebbero sia siano fosse fossero stato stata
    stati state essendo avere aver ho hai ha abbiamo avete hanno aveva avevano avrà avranno avrebbe avrebbero abbia
    abbiano avesse avendo viene vengono venne vennero veniva venivano sta stanno può possono potete possiamo poteva
    potevano potrà potranno potrebbe potrebbero possa possano potuto deve devono dovete doveva dovrà dovrebbe
    dovrebbero
    altro altra altri altre molti molte molto molta pochi poche stesso stessa stessi stesse
  `),
]);

export const expressions = expressionList(`
  a causa, a partire, a seconda, a meno, a volte, a lungo, a bordo, a proposito, a differenza, a seguito,
  a disposizione, al fine, al posto, al di fuori, al contrario, all' interno, alla fine, in grado, in seguito,
  in base, in modo, in caso, in genere, in generale, in particolare, in realtà, in effetti, in quanto, in corso,
  in mezzo, in occasione, in vigore, in merito, nel corso, nei confronti, nei pressi, di solito, di fronte, di nuovo,
  di recente, di conseguenza, di fatto, da parte, da solo, dal momento che, per esempio, ad esempio, per via,
  per lo più, per quanto riguarda, grazie a, rispetto a, rispetto al, rispetto alla, dato che, maggior parte, un po,
  si tratta, avere luogo, avere bisogno, fare parte, fare fronte, prendere parte, rendere conto, tenere conto,
  punto di vista, primo ministro, essere umano
`);
