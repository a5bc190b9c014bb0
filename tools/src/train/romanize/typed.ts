const pairs = (list: string) =>
  list
    .normalize("NFC")
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]);

/**
 * Dakshina's lexicons spell each word with care and on its own. In a message, people type function words more briefly:
 * the training queries of Hinglish-TOP have "me" for में eight times as often as "mein". These spellings are
 * model-written, after the habits of that corpus.
 */
export const TYPED = new Map([
  [
    "hin_Deva",
    pairs(`में:me नहीं:nahi हैं:hai यह:ye वह:wo वे:ve न:na ही:hi हूँ:hu हूं:hu थीं:thi मैं:mai मैंने:maine आपने:aapne इसने:isne
      इससे:isse इसमें:isme उसमें:usme इनमें:inme उनमें:unme जिसमें:jisme जिनमें:jinme इन्हें:inhe उन्हें:unhe जिन्हें:jinhe
      हमें:hume तुम्हें:tumhe करें:kare गए:gaye गई:gayi गईं:gayi किए:kiye जाए:jaye जाएगा:jayega जाएंगे:jayenge
      जाएँगे:jayenge यहाँ:yaha यहां:yaha वहाँ:waha वहां:waha कहाँ:kaha कहां:kaha तरफ:taraf तरफ़:taraf एवं:evam
      चूँकि:chunki हालाँकि:halanki जरिए:jariye`),
  ],
]);
