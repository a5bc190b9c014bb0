import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ne není nejsou nebyl nebyla nebylo nebyly nikdy nikdo nic žádný žádná žádné ani bez nelze");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      v ve na s se z ze k ke o od do u za po pro při před pod nad mezi přes podle během kvůli proti a i ale nebo či
      že aby když pokud jestli protože než jak jako kde kdy však já ty on ona ono my vy oni mě mi ho jej mu ji jí
      nás nám vás vám je jim nich něj ní si sebe můj náš váš jeho její jejich svůj svá své svou svého svých ten ta
      to ti toho tom tím té tu těch tento tato toto tyto této tohoto tomto těchto který která které kteří kterou
      kterého kterých jenž co což kdo každý všechny všech být jsem jsi jsme jste jsou byl byla bylo byli byly bude
      budou by bych bychom byste může mohou mohl mohla musí
    `),
  ]),
  stem: snowballStemmer("czech"),
} satisfies Profile;
