import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet(
  "nicht kein keine keinen keinem keiner keines nie niemals nichts niemand weder ohne weniger",
);

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem dies jener jene jenen
    jeder jede jedes jeden jedem alle allen aller alles einige einigen manche solche solchen welche welcher welches
    welchen mein meine meinen meiner dein deine sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer
    ihres unser unsere unseren unserer unserem ich du er sie es wir mich dich sich uns euch mir dir ihm ihn ihnen man
    wer was wen wem dessen deren denen etwas jemand an am ans auf aus außer bei beim bis durch für gegen gegenüber
    hinter in im ins mit nach neben seit trotz über um unter von vom vor während wegen zu zum zur zwischen ab pro und
    oder aber sondern denn dass ob wenn weil da als wie wo obwohl damit nachdem bevor sowie indem falls sodass bin
    bist ist sind seid war waren sei seien wäre wären gewesen haben habe hast hat hatte hatten hätte hätten werden
    werde wird wurde wurden würde würden worden können kann konnte konnten könnte könnten könne müssen muss musste
    mussten sollen soll sollte sollten wollen will wollte dürfen darf mag möchte möchten
    andere anderen anderer anderes anderem viel viele vielen mehr mehrere mehreren meisten wenige weniger
  `),
]);

export const expressions = expressionList(`
  zum beispiel, zum teil, zum schluss, zur verfügung, zur folge, zur zeit, zu hause, zu fuß, zu ende, nach hause,
  in der regel, in der lage, in der nähe, in bezug, in betracht, in kraft, in frage, in anspruch, im allgemeinen,
  im laufe, im rahmen, im gegensatz, im vergleich, im falle, im wesentlichen, im voraus, im freien, ums leben,
  auf grund, auf jeden fall, auf keinen fall, an bord, vor allem, vor ort, unter anderem, mit hilfe, ein paar,
  ein wenig, ein bisschen, es gibt, gibt es, es gab, gab es, handelt es sich, stellen sie sicher, eines tages, um die uhr, in anspruch nehmen
`);
