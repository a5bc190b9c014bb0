import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet("no nunca jamás ni nada nadie ningún ninguno ninguna sin tampoco menos");

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso aquel aquella aquellos
    aquellas aquello mi mis tu tus su sus nuestro nuestra nuestros nuestras cada cualquier algún alguno alguna algunos
    algunas todo toda todos todas tal tales yo tú él ella ello usted nosotros vosotros ellos ellas ustedes me te se
    nos os le les mí ti sí algo alguien que qué quien quienes quién cual cuales cuál cuyo cuya cuyos cuyas donde dónde
    cuando cuándo como cómo a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sobre
    tras y e o u pero sino si porque aunque mientras pues más menos ser soy eres es somos son era eran fue fueron será
    serán sería serían sea sean fuera fueran sido siendo estar estoy está estamos están estaba estaban estuvo
    estuvieron estará estarán esté estén haber he has ha hemos han hay había habían hubo habrá habrán habría habrían
    haya hayan hubiera hubieran puede pueden podemos podía podían pudo pudieron podrá podrán podría podrían pueda
    puedan debe deben debería deberían
    otro otra otros otras mucho mucha muchos muchas pocos pocas varios varias mismo misma mismos mismas demás
  `),
]);

export const expressions = expressionList(`
  sin embargo, no obstante, a través, a pesar, a partir, a causa, a menudo, a veces, a cabo, a cargo, a bordo,
  a favor, a fin de, a medida que, a diferencia, a lo largo, a la vez, a su vez, al menos, al igual, al parecer,
  al respecto, al aire libre, de acuerdo, de hecho, de nuevo, de repente, de modo, de manera, de forma,
  de vez en cuando, de inmediato, en lugar de, en vez, en cuanto, en cambio, en general, en particular, en realidad,
  en caso de, en contra, en torno, en medio, en función, en cuenta, en línea, en absoluto, en comparación,
  en relación, en marcha, por ejemplo, por supuesto, por lo tanto, por lo general, por lo menos, por favor, por parte,
  por medio, por ciento, por completo, por otro lado, con respecto, con frecuencia, debido a, debido al, gracias a,
  gracias al, frente a, junto a, junto con, dado que, puesto que, una vez, tal vez, cada vez, un poco, es decir,
  querer decir, en gran medida, a prueba, en pleno, en la actualidad, en su totalidad, año nuevo,
  se trata, hacer falta, tener lugar, tener que, dar cuenta, dar lugar, formar parte, llevar a cabo, tener en cuenta,
  prestar atención, punto de vista, fin de semana, primer ministro, ser humano, medio ambiente, edad media
`);
