import { list, stripper } from "../../morphology/strip.js";

export const negators = new Set(
  list(`değil değildir değildi değilse değiller değildirler değilim değilsin değiliz değilsiniz değilken yok yoktur yoktu
    hiç hiçbir hiçbiri asla hayır olmadan olmaksızın`),
);

export const functionWords = new Set([
  ...negators,
  ...list(`bir bu şu o her bazı tüm bütün birkaç birçok çoğu kimi herhangi hangi böyle şöyle öyle diğer
    ben sen biz siz onlar bunlar şunlar beni seni onu bunu şunu bizi sizi onları bunları bana sana ona buna bize size
    onlara bunlara bende sende onda bunda bizde sizde benden senden ondan bundan bizden sizden onlardan bunlardan
    benim senin onun bunun bizim sizin onların bunların onunla bununla sizinle bizimle onlarla
    kendi kendisi kendini kendine kendisini kendisine kendisinin kendileri kendilerini kendilerine kendinizi kendinize
    biri birisi birinin birini birine biridir birbirine birbirini birbirinden birbirleriyle bazıları herkes kimse hepsi
    ne neler kim kimin nasıl niçin niye nerede nereye kaç burada orada buraya oraya buradan oradan
    ve veya ya yahut veyahut ile ama fakat ancak çünkü oysa halbuki hem ki eğer şayet ise yani yoksa diye
    da de dahi bile mi mı mu mü midir mıdır mudur müdür daha en pek
    için gibi kadar göre karşı rağmen karşın beri dolayı ötürü sonra önce dek değin üzere boyunca itibaren dair ila
    tarafından hakkında üzerinde üzerine üzerinden üzerindeki içinde içindeki içerisinde arasında arasındaki altında
    sırasında nedeniyle sayesinde yüzünden aracılığıyla ardından hariç açısından esnasında bakımından amacıyla halinde konusunda
    adlı adında isimli olarak olan olup olduğu olduğunu olduğundan olduğunda olsa olabilir idi imiş iken var vardır vardı`),
]);

const strip = stripper(
  3,
  "dır dir dur dür tır tir tur tür ken",
  `da de ta te dan den tan ten nda nde ndan nden daki deki taki teki ndaki ndeki ın in un ün nın nin nun nün
    la le yla yle ya ye yı yi yu yü na ne nı ni nu nü`,
  "sı si su sü ı i u ü a e ımız imiz umuz ümüz ınız iniz unuz ünüz mız miz nız niz",
  "lar ler",
  `mak mek ma me m dı di du dü tı ti tu tü dığ diğ duğ düğ tığ tiğ tuğ tüğ mış miş muş müş mışt mişt muşt müşt
    ıyor iyor uyor üyor ıyord iyord uyord üyord acak ecek yacak yecek acağ eceğ yacağ yeceğ abilir ebilir yabilir yebilir
    arak erek yarak yerek makta mekte makt mekt malı meli yan yen`,
  "ı i u ü a e",
);

const HARDENED: Readonly<Record<string, string>> = { b: "p", c: "ç", d: "t", ğ: "k" };

/** A final stop softens before a vowel (kitap, kitabı), so the stem always ends in the hard one. */
export function stem(word: string): string {
  const [name] = word.replace("i\u0307", "i").split(/(?<=.)['’]/);
  return strip(name).replace(/[bcdğ]$/, (stop) => HARDENED[stop]);
}
