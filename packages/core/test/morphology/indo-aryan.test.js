import { testJoins } from "./rows.js";

// biome-ignore format: a row a line
testJoins("hi", "en", [
  ["a noun keeps its own plural", "इन [गाँवों/NOUN] में", "in these [villages/NOUN/village]", "इन villages में"],
  ["a postposition stays", "वह [गाँव/NOUN में/ADP] है", "is [in/ADP the/DET village/NOUN]", "वह village में है"],
  ["a genitive phrase may change its order", "वह भी [चाँद/NOUN की सतह/NOUN] है", "the [surface/NOUN//root of/ADP the/DET moon/NOUN]", "वह भी surface of the moon है"],
["not if its first noun has a modifier", "यह पूरे [चाँद/NOUN की सतह/NOUN] है", "the [surface/NOUN//root of/ADP the/DET moon/NOUN]", "reordered-phrase"],
["a light verb is not borrowed", "उसने किताब [दी/VERB]", "she [handed/VERB/hand]", "function-word"],
  ["nor is a basic verb", "वह राजा [बनता/VERB] है", "he [becomes/VERB/become]", "basic-verb"],
  ["a genitive cannot govern a verb", "उसने नक्शे की [जाँच/VERB] की", "she [examined/VERB/examine]", "strands-genitive"],
  ["a light verb is said once", "तार [जुड़ा/VERB] हुआ है", "is/AUX [connected/VERB/connect]", "तार connect हुआ है"],
["a verb stands beside करना", "उसने घर [बेचा/VERB]", "she [sold/VERB/sell]", "उसने घर sell किया"],
  ["a root stands before its auxiliary", "वह घर [बचा/VERB] सकती है", "can [save/VERB]", "वह घर save कर सकती है"],
  ["what happens takes होना", "बर्फ [पिघलती/VERB] है", "ice [melts/VERB/melt]", "बर्फ melt होती है"],
  ["an intransitive perfective takes होना", "वे कल [पहुँचे/VERB]", "they [arrived/VERB/arrive]", "वे कल arrive हुए"],
  ["a light verb that is there stays", "उसने काम [शुरू/VERB] नहीं किया", "[started/VERB/start]", "उसने काम start नहीं किया"],
  ["देना gives way to करना", "उसने [जवाब/VERB] दिया", "she [replied/VERB/reply]", "उसने reply किया"],
  ["an adverb takes the place of से", "वह [आसानी/ADV] से जीती", "won [easily/ADV]", "वह easily जीती"],
  ["an adjective takes the place of a genitive", "यह [सरकार/ADJ] का काम है", "[official/ADJ//amod] work", "यह official काम है"],
]);

// biome-ignore format: a row a line
testJoins("en", "hi", [
  ["the oblique plural goes", "in these [villages/NOUN/village]", "इन [गाँवों/NOUN] में", "in these गाँव"],
  ["a feminine noun keeps its plural", "in these [rivers/NOUN/river]", "इन [नदियों/NOUN] में", "in these नदियां"],
  ["the oblique singular goes", "in this [room/NOUN]", "इस [कमरे/NOUN] में", "in this कमरा"],
  ["an infinitive brings its light verb", "to/PART [start/VERB]", "[शुरू/VERB] करने के लिए", "to शुरू करना"],
  ["the matrix's auxiliary replaces the light verb", "it was/AUX [started/VERB/start]", "[शुरू/VERB] किया गया", "it was शुरू"],
  ["an infinitive gets the matrix's tense", "she/PRON//nsubj [sold/VERB/sell] tea", "चाय [बेचने/VERB] के बाद", "she बेचा tea"],
["a finite verb brings its auxiliary", "she/PRON//nsubj [sells/VERB/sell] tea", "चाय [बेचती/VERB] है", "she बेचती है tea"],
]);

// biome-ignore format: a row a line
testJoins("bn", "en", [
  ["the locative stays", "সে [বাজারে/NOUN] গেল", "to the [market/NOUN]", "সে market-এ গেল"],
  ["the locative follows a vowel as -তে", "সে [শহরে/NOUN] থাকে", "in the [city/NOUN]", "সে city-তে থাকে"],
  ["a stem may end like the genitive", "এই [শহর/NOUN] বড়", "this [city/NOUN]", "এই city বড়"],
  ["what makes an adjective stays on a noun", "একটি [ছবিযুক্ত/NOUN] বই", "with [pictures/NOUN/picture]", "একটি pictures-যুক্ত বই"],
["a passive keeps its verbal noun", "তাকে [ডাকা/VERB] হয়", "is/AUX [summoned/VERB/summon]", "তাকে summon করা হয়"],
  ["the genitive follows a vowel as -র", "এই [শহরের/NOUN] নাম", "the [city/NOUN]", "এই city-র নাম"],
  ["a case inside the span is not lost", "এই [গ্রামে/NOUN বাজার/NOUN] আছে", "this [village/NOUN market/NOUN]", "case-inside-phrase"],
["a classifier takes a singular", "এই [বইটি/NOUN] ভালো", "these [books/NOUN/book]", "এই book-টি ভালো"],
["a name keeps its case", "সে [মুরাকামিকে/PROPN] চেনে", "knows [Murakami/PROPN]", "সে Murakami-কে চেনে"],
  ["a name may end like a case", "এটি [হ্যানোভার/PROPN]", "is [Hanover/PROPN]", "এটি Hanover"],
  ["plural and genitive stay", "এই [বইগুলোর/NOUN] দাম", "these [books/NOUN/book]", "এই book-গুলোর দাম"],
  ["a verb stands beside করা", "তিনি বাড়ি [কিনেছিলেন/VERB]", "she [bought/VERB/buy]", "তিনি বাড়ি buy করেছিলেন"],
  ["a root that ends in a vowel", "সে টাকা [পাবে/VERB]", "will [receive/VERB]", "সে টাকা receive করবে"],
  ["a light verb that is there stays", "সে কাজ [শুরু/VERB] করল", "[started/VERB/start]", "সে কাজ start করল"],
]);

testJoins("en", "bn", [["a noun sheds its case", "of the [country/NOUN]", "[দেশের/NOUN] মানুষ", "of the দেশ"]]);

// biome-ignore format: a row a line
testJoins("gu", "en", [
  ["the case stays", "તે [શહેરમાં/NOUN] રહે છે", "in the [city/NOUN]", "તે cityમાં રહે છે"],
  ["a name may end like the ergative", "આ [નોર્વે/PROPN] છે", "is [Norway/PROPN]", "આ Norway છે"],
["an adjective takes no case", "તે [પાણીથી/ADJ] ભરેલું છે", "is [watery/ADJ]", "adjective-for-noun"],
["a noun cannot stand for a passive", "તે [બતાવવામાં/NOUN] આવ્યું", "the [display/NOUN]", "verb-for-other-class"],
["a bare time takes no case", "તે [ગઈકાલે/NOUN] આવી", "came [yesterday/NOUN//obl]", "તે yesterday આવી"],
  ["a loan keeps its own plural", "આ [દેશોની/NOUN] ભાષા", "these [countries/NOUN/country]", "આ countriesની ભાષા"],
  ["a stem may end like the genitive", "આ [કંપની/NOUN] મોટી છે", "this [firm/NOUN]", "આ firm મોટી છે"],
  ["a verb stands beside કરવું", "તેણે ઘર [વેચ્યું/VERB]", "she [sold/VERB/sell]", "તેણે ઘર sell કર્યું"],
  ["a passive takes થવું", "તે અહીં [વપરાય/VERB] છે", "is [used/VERB/use]", "તે અહીં use થાય છે"],
  ["a light verb that is there stays", "તેણે કામ [શરૂ/VERB] કર્યું", "[started/VERB/start]", "તેણે કામ start કર્યું"],
]);

testJoins("en", "gu", [
  ["a noun sheds its case", "in these [countries/NOUN/country]", "આ [દેશોમાં/NOUN]", "in these દેશો"],
]);
