/**
 * Model-written: the fillers, replies, short forms and everyday words of conversation. The corpora are mostly edited
 * prose, in which these are rare, while mixed text is mostly talk.
 */
export const SPEECH: Readonly<Record<string, string>> = {
  eng_Latn: `yeah yep yes nope okay ok oh uh um hmm huh wow hey hi bye well like just really so right know mean think
    gonna wanna gotta kinda cause cuz dude guy guys mom dad stuff thing thanks sorry please lol omg i you me my we she he
    what why told said tell go get got want look cool nice`,
  spa_Latn: `sí no bueno pues vale oye mira ay eh ah ajá claro entonces verdad digo dije dice dijo sé sabes yo tú usted
    me te mi tu eso esto aquí allí ahí allá acá ahora qué cómo porque mami papi mamá papá hola gracias voy vas va vamos
    tengo tienes quiero quieres estoy estás está eres soy creo puedo puedes ves ven dale nada así ya bien cosa jaja`,
  deu_Latn: `ja nee nein ne doch halt eben mal also äh ähm hm ach na naja okay genau gell oder so schon irgendwie
    eigentlich ich du mir dir mich dich wir ihr mein meine dein deine hab habe hast bin bist is nix weiß weißt kannst
    willst muss musst mach machst guck sag glaub glaube gesagt gemacht was warum jetzt dann da ganz voll echt danke
    bitte hallo tschüss`,
  tur_Latn: `evet hayır yok var tamam yani işte şey hani ya yaa ee eh hı ha aa valla abi abla anne baba canım hadi
    aynen tabii peki falan filan böyle şöyle öyle ben sen biz siz bana sana beni seni benim senin bende ne niye nasıl
    mi mı mu mü misin musun ama çok şimdi sonra zaten belki dedim dedi diyor biliyorum bilmiyorum bak gel git iyi güzel`,
  fra_Latn: `oui ouais non bah ben euh hein bon voilà quoi alors donc enfin genre ok ah oh je tu moi toi on mon ma ton
    ça sais veux peux vais vas suis truc mec trop merci salut bonjour pourquoi mdr`,
  ita_Latn: `sì no boh beh mah eh ah oh allora cioè dai vabbè ok ecco tipo io tu mi ti me te mio tuo sai so vuoi voglio
    puoi ho hai sono sei cosa perché ciao grazie prego mamma papà adesso qui bene`,
  hin_Latn: `hai hain ho hu hoon tha thi nahi nahin nhi na haan ha kya kyu kyun kaise kab kaha yaar bhai arre acha accha
    theek thik bas toh to bhi hi main mai mein me mujhe mera meri mere tum tu tera teri aap hum apna yeh ye woh wo kuch
    sab bahut bohot abhi ab aur par pe se ko ka ki ke kar karo karna raha rahi rahe gaya diya chalo dekho pata matlab`,
};
