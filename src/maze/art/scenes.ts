import { area, both, line, solid, symmetric } from './art.js';
import { BLUE, BROWN, CREAM, GREEN, LILAC, ORANGE, PINK, RED, WHITE, YELLOW } from './colours.js';
import { PICTURES, type Picture, type PictureName, picture } from './pictures.js';
import type { ThemeName } from './themes.js';

/** A silhouette with a way in and a way out that belong to it, and a story about them. */
export interface Scene {
  picture: Picture;
  /** How far across the picture each is, of 100. */
  doorways: { top: number; bottom: number };
  theme: ThemeName;
  story: string;
}

/** The pictures that have a second drawing, with openings. The first is kept for the codes that name it. */
const WITH_OPENINGS: Partial<Record<PictureName, Picture>> = {
  star: picture(104, [], symmetric(YELLOW, 'M50 1L54 1 69 28 99 37 81 65 83 103 50 89')),
  house: picture(
    122,
    [area(RED, 'M68 24L68 3 89 3 89 40Z')],
    symmetric(CREAM, 'M50 1L99 44 93 44 93 121 50 121'),
    area(BLUE, 'O50 21 7'),
    line('M43 21L57 21M50 14L50 28'),
    symmetric(RED, 'M50 100Q62 100 62 111L62 121 50 121'),
  ),
  tree: picture(
    150,
    [area(BROWN, 'M39 130L61 130 61 149 39 149Z')],
    symmetric(GREEN, 'M50 1L54 1 82 46 72 46 93 90 83 90 99 134 50 134'),
  ),
  rocket: picture(
    180,
    [both(area(RED, 'M16 108L1 134 1 172 22 152Z')), symmetric(ORANGE, 'M50 154L64 154Q69 168 63 179L58 172 50 176')],
    symmetric(LILAC, 'M50 1L54 2C90 28 95 84 82 156L50 156'),
    area(BLUE, 'O50 56 11O50 56 7'),
  ),
  ghost: picture(
    138,
    [],
    symmetric(
      LILAC,
      'M50 1L56 1Q56 10 66 13C85 20 91 38 91 62Q102 62 99 74Q97 82 92 86L96 134Q85 138 79 125Q70 144 61 126Q57 137 50 137',
    ),
    both(solid('O33 42 5 6.5')),
    solid('O50 60 3.5 5'),
  ),
  pumpkin: picture(
    108,
    [area(GREEN, 'M42 22Q44 10 40 1L60 1Q56 10 58 22Z')],
    [PICTURES.pumpkin.body],
    both(solid('M25 54L33 41 41 54Z')),
    symmetric('ink', 'M50 66L55 66 57 69 61 65 67 63Q64 76 50 76'),
    both(line('M24 18Q20 21 19 24M24 102Q21 100 19 96')),
  ),
  fish: picture(
    176,
    [
      symmetric(ORANGE, 'M50 132L60 134Q84 150 90 175Q68 162 50 163'),
      area(ORANGE, 'M86 50Q102 72 99 108L80 98ZM14 72Q0 88 1 108L20 98Z'),
    ],
    symmetric(BLUE, 'M50 16L62 1C103 34 101 104 60 142L50 142'),
    area(WHITE, 'O71 31 6'),
    solid('O71 30 3.2'),
  ),
  dinosaur: picture(
    140,
    [
      area(ORANGE, 'M58 12L70 12 66 23 77 28 69 36 79 44 71 51 83 58 75 66 88 72 80 80 92 88 82 94 56 56Z'),
      area(GREEN, 'M8 12Q8 1 18 1Q28 1 28 12Z'),
    ],
    area(
      GREEN,
      'M12 8L48 5Q66 7 66 28C68 58 78 94 90 100Q97 98 99 90Q101 124 74 124L76 139 54 139 56 128 46 128 46 139 12 139Q12 131 22 130C8 112 12 72 28 48L10 46Q1 44 1 28Q1 10 12 8Z',
    ),
    area(WHITE, 'O54 16 5'),
    solid('O53 16 2.6'),
    line('M2 37L8 41 12 37 16 41 20 37 24 40'),
    area(GREEN, 'M20 68L6 68Q0 70 2 79L6 76 8 79 10 75 19 77Z'),
  ),
  snowman: picture(
    180,
    [
      line('M16 84L1 72M7 77L7 68'),
      area(YELLOW, 'M76 66L72 42 78 46 83 40 88 46 94 42 90 66Z'),
      both(area(BROWN, 'O29 172 14 7')),
    ],
    [PICTURES.snowman.body],
    PICTURES.snowman.front,
  ),
  balloon: picture(
    146,
    [both(line('M37 114L37 128')), area(RED, 'M40 6L42 1 58 1 60 6Z')],
    symmetric(PINK, 'M50 4C82 4 99 24 99 48C99 78 74 94 64 114L50 114'),
    symmetric(BROWN, 'M50 128L66 128 63 145 50 145'),
  ),
};

/** Codes depend on the drawings and on where their doorways are. Those are in the middle unless it says otherwise. */
const STORIES: Record<PictureName, [theme: ThemeName, story: string, top?: number, bottom?: number]> = {
  heart: ['letter', 'Send a letter with love: in at the dip, out at the tip!'],
  star: ['rocket', 'Fly the rocket through the star to the moon!'],
  cat: ['mouse', "Tiptoe between the cat's ears, and on to the cheese!"],
  house: ['bird', 'Down the chimney, little bird, and out at the door!', 79],
  tree: ['squirrel', 'Run the squirrel from the treetop down to the nut!'],
  rocket: ['alien', 'The alien is in the wrong ship! Get out by the engine.'],
  ghost: ['spider', 'Boo! Hurry the spider through the ghost to her web.'],
  pumpkin: ['ghost', 'Float the ghost down the stalk and through the pumpkin!'],
  fish: ['crab', 'Gulp! Help the crab from the mouth to the tail.'],
  dinosaur: ['butterfly', "Achoo! In at the dinosaur's nose, and out at its toes.", 18, 34],
  snowman: ['penguin', 'Slide the penguin down the broom and through the snowman!', 83],
  balloon: ['parrot', 'Fly the parrot through the balloon and out of the basket!'],
  apple: ['caterpillar', 'Down the stalk, caterpillar, and munch through the apple!'],
  castle: ['lion', 'Lead the lion down the tower and out at the gate!'],
  'ice-cream': ['bear', 'Let the bear lick his way down to the tip of the cone!'],
  robot: ['ladybird', 'There is a bug in the robot! Help the ladybird out.'],
  mushroom: ['frog', 'Hop down the chimney, frog, and out at the little door!', 78],
  shirt: ['ant', 'An ant has gone down the collar! Shake it out.'],
  turtle: ['snail', 'Slide the snail over the turtle, from nose to tail!'],
  bell: ['owl', 'Ding dong! Fly the owl through the bell to the books.'],
  boot: ['mouse', 'A mouse in the boot! Let it out by the hole in the toe.', 35, 78],
  butterfly: ['bee', "Buzz the bee over the butterfly's wings to the flower!"],
  cactus: ['camel', 'Mind the prickles! Lead the camel down to the palm.'],
  crown: ['dragon', 'Fly the dragon in at the jewel and through the crown!'],
};

export const SCENES = Object.fromEntries(
  Object.entries(STORIES).map(([name, [theme, story, top = 50, bottom = 50]]) => [
    name,
    {
      picture: WITH_OPENINGS[name as PictureName] ?? PICTURES[name as PictureName],
      doorways: { top, bottom },
      theme,
      story,
    },
  ]),
) as Record<PictureName, Scene>;
