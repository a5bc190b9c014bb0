import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet("not n't no never neither nor none nobody nothing nowhere without cannot");

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    a an the this that these those some any each every either both all such another i me my mine myself we us our ours
    ourselves you your yours yourself yourselves he him his himself she her hers herself it its itself they them their
    theirs themselves who whom whose which what whatever whoever there someone anyone everyone something anything
    everything of in on at to for from by with within about as into onto upon over under above below between among
    through throughout during after before since until till against across along around behind beside beyond despite
    toward towards via per than up out off down and or but if unless because although though while whereas when where
    whether why how so be am is are was were been being have has had having do does did will would shall should can
    could may might must ca wo many much several few other others most more less least own same
    's 're 've 'll 'd 'm
  `),
]);

export const expressions = expressionList(`
  in the first place, in theory, in practice, at the time, in front of,
  in spite of, in order to, in order for, in addition, in fact, in other words, in this respect, in case, in terms of, in charge,
  in favor of, in favour of, in general, in particular, in turn, in place, in time, in common, in public, in advance,
  in response to, in regard to, in accordance with, in light of, on behalf of, on top of, on board, on the other hand,
  on purpose, at least, at most, at first, at last, at all, at times, by means of, by the way, by far, for example,
  for instance, for sure, of course, as well, as a result, as long as, as soon as, as far as, as opposed to, such as,
  so far, due to, prior to, apart from, instead of, thanks to, according to, next to, close to, other than, rather than, based on, a lot,
  lots of, a bit, a little, a few, a couple of, a number of, a great deal, kind of, sort of, each other, no longer,
  no matter, no one, more than, less than, going to, used to, supposed to, take place, take part, take care,
  take advantage, take into account, make sure, make sense, make use of, keep in mind, bear in mind, pay attention,
  get rid of, give rise, give birth, fall asleep, point of view, high school, real estate, ice cream, prime minister,
  human being, living room, middle ages, black hole
`);
