// What the filling must never spell, in any direction and with any accents. A stem stands for all that begins with it.

const BY_LANGUAGE = {
  english: `anal anus arse ass bastard bitch bloody bollock boner boob bugger bum butt chink clit cock coon crap cum cunt
    damn dick die dildo dumb dyke fag fanny fart fck fuc fuk gay gook hate hell hitler homo idiot jap jew jizz kike kill kkk
    knob moron naked nazi negro nig nude orgy paki pee penis perv piss poo porn prick pube pussy queer rape retard semen
    sex shag shit slag slut spaz sperm spic stupid suck tit tosser turd twat ugly vagina wank whore willy wog wop wtf xxx`,
  french: 'bite caca chier con cul encul foutre merde nique pipi pute salop zizi',
  german: 'arsch fick fotze hure kack nutte schei wichs',
  spanish: 'cabron caga culo follar joder marica mierda pedo pene polla puta puto teta verga',
  others: 'cazzo figa stronz troia buceta foda porra hoer kut lul chuj cipa dupa huj jeb kurw pizd',
  russian:
    'бля говн гавн дерьм дура еба ебе еби ебл ебн ебу жид жоп залуп манда муда педик пидо пидр пизд поп секс сра сука хер хуе хуи хую хуя член шлюх',
  ukrainian: 'дупа курв лаино піда',
};

export const RUDE: readonly string[] = Object.values(BY_LANGUAGE).flatMap((words) => words.toUpperCase().split(/\s+/));
