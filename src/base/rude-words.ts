// Words that the box must never spell by chance. A stem stands for all the words that begin with it.

const BY_LANGUAGE = {
  english: `anal anus arse ass bastard bitch bloody bollock boner boob btch bugger bum butt chink clit cnt cock coon crap cum
    cunt dago damn dck dick die dildo dumb dyke fag fanny fart fck fgt fuc fuk gay gook hate hell hitler homo idiot jap jew
    jizz kike kill kkk knob kys moron naked nazi negro ngr nig nude orgy paki pee penis perv piss poo porn prick pube pussy
    queer rape retard semen sex shag shit slag slut spaz sperm spic stfu stupid suck tit tosser tranny turd twat ugly vagina
    wank whore willy wog wop wtf xxx`,
  french: 'bite caca chier con cul encul fdp foutre merde negre nique pede pipi pute salop zizi',
  german: 'arsch fick fotze hure kack kanak neger nutte pimmel schei wichs',
  spanish: 'cabron caga culo follar joder maric mierda pedo pendej pene perra polla puta puto teta verga zorra',
  others: 'cazzo figa stronz troia buceta foda porra hoer kut lul chuj cipa dupa huj jeb kurw pizd',
  russian:
    'бля говн гавн дерьм дура еба ебе еби ебл ебн ебу жид жоп залуп манда муда педик пидо пидр пизд поп секс сра сука хер хуе хуи хую хуя член шлюх',
  ukrainian: 'дупа курв лаино піда',
};

/** In capitals, with no accents. */
export const RUDE_WORDS: readonly string[] = Object.values(BY_LANGUAGE).flatMap((words) =>
  words.toUpperCase().split(/\s+/),
);

/** The characters that a reader takes for each letter. A maze code has no I, L, O or U. */
const LOOKALIKES: Record<string, string> = {
  A: '[A4]',
  E: '[E3]',
  I: '[I1]',
  L: '[L1]',
  O: '[O0]',
  S: '[S5]',
  U: '[UV]',
};

let pattern: RegExp | undefined;

/** Whether a rude word can be read in a text, ignoring accents and dashes, and reading digits as the letters they resemble. */
export function spellsRudeWord(text: string): boolean {
  pattern ??= new RegExp(RUDE_WORDS.join('|').replace(/[A-Z]/g, (letter) => LOOKALIKES[letter] ?? letter));
  return pattern.test(
    text
      .toUpperCase()
      .normalize('NFD')
      .replace(/[^\p{L}\d]/gu, ''),
  );
}

/** Calls `make` until it returns a text that spells nothing rude. */
export function untilPolite(make: () => string): string {
  for (;;) {
    const text = make();
    if (!spellsRudeWord(text)) return text;
  }
}
