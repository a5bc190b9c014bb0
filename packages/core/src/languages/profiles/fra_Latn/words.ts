import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet("ne n' pas non jamais rien aucun aucune ni sans guère nul nulle moins");

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    le la les l' un une des du de d' au aux à ce cet cette ces c' ceci cela ça celui celle ceux celles mon ma mes ton
    ta tes son sa ses notre nos votre vos leur leurs chaque quelque quelques plusieurs tout toute tous toutes tel
    telle tels telles quel quelle quels quelles je j' me m' moi tu te t' toi il elle on nous vous ils elles se s' soi
    lui eux y en qui que qu' quoi dont où lequel laquelle lesquels lesquelles auquel duquel chacun chacune dans sur
    sous par pour avec chez vers entre contre depuis pendant durant avant après dès selon parmi malgré envers jusque
    jusqu' lors afin et ou mais donc or car si comme quand lorsque lorsqu' puisque puisqu' quoique parce tandis plus
    moins être suis es est sommes êtes sont étais était étions étiez étaient fut furent sera serez seront serait
    seraient soit soient soyez été étant avoir ai as a avons avez ont avais avait avions aviez avaient eut aura aurez
    auront aurait auraient ait aient eu ayant peut peuvent pouvez pouvons pouvait pouvaient pourra pourrez pourront
    pourrait pourraient pu puisse puissent doit doivent devez devons devait devaient devra devrez devrait devriez
    devraient dû faut
    autre autres beaucoup certains certaines même mêmes
  `),
]);

export const expressions = expressionList(`
  à cause de, à cause du, à cause des, à cause d', à partir, à travers, à peu près, à côté, à l' égard, à l' aide,
  à l' origine, à l' instar, à la fois, à la suite, à la place, à bord, à nouveau, à propos, à savoir, à condition,
  à mesure, à présent, à plusieurs reprises, à l' esprit, à l' avenir, coup d' œil, en question, en premier lieu,
  au cours, au lieu, au sein, au moins, au fur et à mesure, au fil, au sujet, au contraire,
  au courant, au point, en raison, en effet, en fait, en général, en particulier, en train, en tant, en face,
  en fonction, en matière, en cas, en revanche, en outre, en dehors, en dépit, en mesure, en cours, en vigueur,
  en ligne, en place, en œuvre, en compte, en charge, en provenance, en ce qui concerne, par exemple, par rapport,
  par conséquent, par ailleurs, par le biais, par la suite, de plus, de même, de nouveau, de façon, de manière,
  de sorte, de la part, de temps en temps, du fait, d' abord, d' ailleurs, d' accord, grâce à, grâce au, grâce aux,
  suite à, face à, bien que, bien sûr, tout à fait, tout de suite, tout le monde, tout au long, le long, la plupart,
  un peu, quelque chose, s' agir, avoir lieu, avoir besoin, avoir tendance, avoir l' air, faire partie, faire face,
  faire l' objet, faire attention, faire preuve, mettre fin, prendre part, rendre compte, rendre visite, tenir compte,
  point de vue, pomme de terre, chemin de fer, salle de bain, premier ministre, être humain, moyen âge, plein air
`);
