import { testJoins } from "./rows.js";

// biome-ignore format: a row a line
testJoins("ta", "en", [
  ["the oblique of -ம் is undone", "அவர் [நகரத்தில்/NOUN] வாழ்கிறார்", "in the [city/NOUN]", "அவர் city-இல் வாழ்கிறார்"],
  ["plural and case stay", "அவர் [மாணவர்களுக்கு/NOUN] உதவினார்", "the [students/NOUN/student]", "அவர் student-களுக்கு உதவினார்"],
  ["a stem may end like the accusative", "இது நல்ல [வேலை/NOUN]", "a good [job/NOUN]", "இது நல்ல job"],
  ["the accusative stays without its sandhi", "அவர் [கடலைப்/NOUN] பார்த்தார்", "saw the [sea/NOUN]", "அவர் sea-ஐ பார்த்தார்"],
  ["the word before loses its sandhi", "இந்தக் [கடல்/NOUN] பெரியது", "this [sea/NOUN]", "இந்த sea பெரியது"],
  ["a name may end like the locative", "இது [பிரேசில்/PROPN]", "is [Brazil/PROPN]", "இது Brazil"],
  ["a plural name is not made plural again", "அவர் [தீவுகளில்/PROPN] இருந்தார்", "in the [Islands/PROPN]", "அவர் Islands-இல் இருந்தார்"],
  ["a participle stands for a participle", "ஒரு [மாறுபட்ட/VERB] கருத்து", "a [differing/VERB/differ/amod] view", "ஒரு differing கருத்து"],
  ["an adjective keeps -ஆன", "இது [அழகான/ADJ] வீடு", "a [beautiful/ADJ//amod] house", "இது beautiful-ஆன வீடு"],
  ["a name cannot stand for a verb", "அவர் [திரும்பினார்/PROPN]", "from [Lisbon/PROPN]", "verb-for-other-class"],
["an ordinal is no verb", "இது [இரண்டாவது/ADJ] வீடு", "the [second/ADJ//amod] house", "இது second வீடு"],
  ["a future ends as a dative may", "அது நம்மை [பாதிக்கும்/VERB]", "will [affect/VERB]", "அது நம்மை affect பண்ணும்"],
  ["the loan's and replaces -உம்", "[நாயும்/NOUN பூனையும்/NOUN] வந்தன", "a [dog/NOUN and/CCONJ cat/NOUN]", "Dog and cat வந்தன"],
["stray sandhi hides no case", "அந்த [கேள்விக்குக்/NOUN] முன்", "the [question/NOUN]", "அந்த question-க்கு முன்"],
["a foreign word may end like a clitic", "இது [கனாபே/NOUN]", "a [canapé/NOUN]", "இது canapé"],
["a causative is no passive", "அவர் அதை [அறிமுகப்படுத்தினார்/VERB]", "he [introduced/VERB/introduce]", "அவர் அதை introduce பண்ணினார்"],
["-ஆக stays before a clitic", "அது [கனமாகவும்/ADJ] உள்ளது", "is [heavy/ADJ]", "அது heavy-ஆகவும் உள்ளது"],
["a past verb", "அவர் அதை [விற்றார்/VERB]", "he [sold/VERB/sell]", "அவர் அதை sell பண்ணினார்"],
  ["a passive verb", "அது [திறக்கப்பட்டது/VERB]", "was [opened/VERB/open]", "அது open பண்ணப்பட்டது"],
  ["an infinitive", "அதைத் [திறக்க/VERB] வேண்டும்", "must [open/VERB]", "அதை open பண்ண வேண்டும்"],
  ["a verbal noun with its case", "அதை [வாங்குவதற்கு/VERB] வந்தார்", "to [buy/VERB]", "அதை buy பண்ணுவதற்கு வந்தார்"],
  ["what happens to a thing", "பனி [உருகுகிறது/VERB]", "ice [melts/VERB/melt]", "பனி melt ஆகிறது"],
  ["a light verb that is there stays", "அவர் [பதிவு/VERB] செய்தார்", "he [recorded/VERB/record]", "அவர் record செய்தார்"],
  ["a noun gives a verb no inflection", "அவரது [பயணம்/VERB] நீண்டது", "he [walked/VERB/walk]", "no-light-verb"],
]);

// biome-ignore format: a row a line
testJoins("en", "ta", [
  ["a doubled stop is undone", "in this [country/NOUN]", "இந்த [நாட்டில்/NOUN]", "in this நாடு"],
  ["a glide goes with the case", "in [Oslo/PROPN]", "அவர் [ஒஸ்லோவில்/PROPN]", "in ஒஸ்லோ"],
["the plural stays", "in these [cities/NOUN/city]", "இந்த [நகரங்களில்/NOUN]", "in these நகரங்கள்"],
  ["case and sandhi go", "we saw the [mountain/NOUN]", "[மலையைப்/NOUN] பார்த்தோம்", "we saw the மலை"],
  ["a modal stays behind", "you can/AUX [open/VERB] it", "அதைத் [திறக்கலாம்/VERB]", "you can திறக்க it"],
]);
