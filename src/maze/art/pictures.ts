import { area, both, line, type Part, solid, symmetric } from './art.js';
import { BLUE, BROWN, CREAM, GREEN, LILAC, ORANGE, PINK, RED, WHITE, YELLOW } from './colours.js';

/** A drawing that can hold a maze, or be hidden in one. */
export interface Picture {
  height: number;
  behind: Part[];
  /** The area that holds the maze. */
  body: Part;
  /** The maze keeps clear of these. */
  front: Part[];
}

export function picture(height: number, behind: Part[][], [body]: Part[], ...front: Part[][]): Picture {
  return { height, behind: behind.flat(), body, front: front.flat() };
}

/** Printed codes depend on every point of these and on their order. There is room for 31: add at the end only. */
export const PICTURES = {
  heart: picture(92, [], symmetric(RED, 'M50 21C57 -6 101 -5 99 32C97 58 66 75 50 91')),
  star: picture(
    97,
    [],
    symmetric(YELLOW, 'M50 1L67 27 99 35 79 61 81 96 50 83'),
    both(solid('O45.5 20 2.2 2.8')),
    line('M45 26Q50 30 55 26'),
  ),
  cat: picture(
    112,
    [],
    symmetric(ORANGE, 'M50 22Q58 22 64 24L88 1Q95 24 92 46Q96 58 95 72C94 100 74 111 50 111'),
    both(line('M75 27L84 16 85 33')),
    both(solid('O32 58 5 6.5')),
    solid('M44 67L56 67 50 74Z'),
    both(line('M50 73Q48 81 41 78M12 69L1 65M12 75L0 75M13 81L2 86')),
  ),
  house: picture(
    122,
    [area(RED, 'M73 26L73 7 85 7 85 36Z')],
    symmetric(CREAM, 'M50 1L99 44 93 44 93 121 50 121'),
    area(BLUE, 'O50 23 8'),
    line('M42 23L58 23M50 15L50 31'),
    symmetric(RED, 'M50 98Q59 98 59 108L59 121 50 121'),
    solid('O55 111 1.5'),
  ),
  tree: picture(
    150,
    [area(BROWN, 'M41 130L59 130 59 149 41 149Z')],
    symmetric(GREEN, 'M50 12L80 52 70 52 92 92 82 92 99 134 50 134'),
    symmetric(YELLOW, 'M50 1L53.5 9 62 10 55.5 16 57.5 24 50 20'),
    both(area(RED, 'O21 57 3.5O9 97 3.5O5 139 3.5')),
  ),
  rocket: picture(
    190,
    [
      both(area(RED, 'M16 108L1 134 1 172 22 152Z')),
      symmetric(ORANGE, 'M50 154L62 154Q66 170 58 178L56 172Q54 184 50 189'),
    ],
    symmetric(LILAC, 'M50 1C88 26 94 84 82 156L50 156'),
    area(BLUE, 'O50 34 12O50 34 8'),
  ),
  ghost: picture(
    130,
    [],
    symmetric(
      LILAC,
      'M50 1C80 1 91 26 91 54Q102 54 99 66Q97 74 92 78L96 126Q85 130 79 117Q70 136 61 118Q56 129 50 129',
    ),
    both(solid('O35 30 5 6.5')),
    line('M43 40Q50 47 57 40'),
  ),
  pumpkin: picture(
    108,
    [area(GREEN, 'M44 22Q46 10 42 3L55 1Q58 10 56 22Z')],
    symmetric(ORANGE, 'M50 19C58 11 70 12 76 18C107 20 107 100 76 102C68 109 56 108 50 103'),
    both(solid('M29 52L37 39 45 52Z')),
    symmetric('ink', 'M50 62L55 62 57 66 61 61 70 58Q66 74 50 74'),
    both(line('M24 18Q20 21 19 24M24 102Q21 100 19 96')),
  ),
  fish: picture(
    96,
    [area(ORANGE, 'M78 48L99 20Q92 48 99 76ZM48 11Q60 -4 72 4L68 24ZM48 85Q60 100 72 92L68 72Z')],
    area(BLUE, 'M1 44C14 -4 72 -2 86 48C72 98 14 100 1 53L9 49Z'),
    area(WHITE, 'O17 34 5.5'),
    solid('O16 34 3'),
  ),
  dinosaur: picture(
    134,
    [area(ORANGE, 'M58 6L70 6 66 17 77 22 69 30 79 38 71 45 83 52 75 60 88 66 80 74 92 82 82 88 56 50Z')],
    area(
      GREEN,
      'M14 3L48 1Q66 3 66 22C68 52 78 88 90 94Q97 92 99 84Q101 118 74 118L76 133 54 133 56 122 42 122 44 133 12 133Q12 125 22 124C8 106 12 66 28 42L10 40Q1 38 1 22Q1 5 14 3Z',
    ),
    area(WHITE, 'O32 13 5'),
    solid('O31 13 2.6O9 12 1.5'),
    line('M2 27L8 31 12 27 16 31 20 27 24 30'),
    area(GREEN, 'M20 62L6 62Q0 64 2 73L6 70 8 73 10 69 19 71Z'),
  ),
  snowman: picture(
    176,
    [both(line('M16 84L1 72M7 77L7 68'))],
    symmetric(BLUE, 'M50 56L66 58C88 66 88 90 80 102C110 122 100 175 50 175'),
    area(WHITE, 'O50 39 20'),
    symmetric('ink', 'M50 1L62 1 61 19 50 19'),
    symmetric(RED, 'M50 19L72 19 72 24 50 24'),
    both(solid('O43 34 2.4')),
    area(ORANGE, 'M49 38L49 44 66 43Z'),
    line('M41 48Q48 53 56 50'),
    symmetric(RED, 'M50 58Q62 58 68 54L70 61Q62 66 50 66'),
  ),
  balloon: picture(
    150,
    [both(line('M37 114L40 132')), line('M50 114L50 132')],
    symmetric(PINK, 'M50 1C82 1 99 24 99 48C99 78 74 94 64 114L50 114'),
    symmetric(BROWN, 'M50 132L63 132 60 149 50 149'),
    line('M38 138L62 138'),
  ),
  apple: picture(
    112,
    [area(BROWN, 'M43 26L41 1 59 1 57 26Z'), area(GREEN, 'M58 14Q72 -4 92 5Q80 22 58 14Z')],
    symmetric(RED, 'M50 25C72 11 101 24 99 60C97 92 78 116 62 110Q56 106 50 106'),
  ),
  castle: picture(
    132,
    [],
    symmetric(LILAC, 'M50 11L57 11 57 1 67 1 67 48 73 48 73 22 81 22 81 31 91 31 91 22 99 22 99 131 50 131'),
    symmetric(BROWN, 'M50 108Q63 108 63 121L63 131 50 131'),
  ),
  'ice-cream': picture(
    186,
    [area(BROWN, 'M41 14L41 1 59 1 59 14Z')],
    symmetric(PINK, 'M50 10C86 10 97 38 93 60Q103 70 96 80Q92 85 87 83L56 185 50 185'),
    both(line('M13 83Q18 83 21 79M18 100L24 95M23 116L29 111M28 132L34 127M33 148L39 143')),
  ),
  robot: picture(
    164,
    [
      area(RED, 'M42 14L42 1 58 1 58 14Z'),
      both(area(RED, 'M20 24L12 24 12 40 20 40ZM12 62L1 66 1 108 12 108Z')),
      both(line('M6 108L6 112M1 120L1 112 10 112 10 120')),
      both(area(RED, 'M22 136L38 136 38 163 14 163 14 155 22 155Z')),
    ],
    symmetric(BLUE, 'M50 11L81 11 81 52 66 52 66 58 89 58 89 138 50 138'),
    both(area(WHITE, 'O33 27 6.5')),
    both(solid('O33 27 3')),
  ),
  mushroom: picture(
    136,
    [area(BROWN, 'M68 24L68 3 88 3 88 40Z')],
    symmetric(RED, 'M50 4C84 4 99 40 99 68Q90 76 75 76Q83 108 79 135L50 135'),
    area(WHITE, 'O15 56 6O85 60 5O36 19 6'),
    symmetric(BROWN, 'M50 114Q62 114 62 125L62 135 50 135'),
  ),
  shirt: picture(
    124,
    [symmetric(WHITE, 'M50 5Q58 5 65 2L65 18 50 18')],
    symmetric(BLUE, 'M50 16Q63 16 65 2L84 8 99 42 86 50 83 43 83 123 50 123'),
  ),
  turtle: picture(
    150,
    [
      area(GREEN, 'O50 17 16 16'),
      both(area(GREEN, 'M28 36Q8 20 1 34Q2 50 16 58ZM24 114Q4 122 6 142Q24 144 36 126Z')),
      symmetric(GREEN, 'M50 128L61 128 56 149 50 149'),
    ],
    area(BROWN, 'O50 81 45 53'),
    both(solid('O40 13 2.4')),
  ),
  bell: picture(
    134,
    [area(ORANGE, 'O50 12 13 11'), area(ORANGE, 'O50 121 13 12')],
    symmetric(YELLOW, 'M50 17C82 17 84 46 85 74Q87 100 99 108L99 117 50 117'),
  ),
  boot: picture(
    150,
    [area(RED, 'M1 1L69 1 69 11 1 11Z'), area(BROWN, 'M1 138L99 138 99 147 46 147 36 142 32 149 1 149Z')],
    area(YELLOW, 'M4 9L66 9 63 84Q66 96 81 100Q99 104 99 128L99 139 1 139Q-1 104 7 84Z'),
  ),
  butterfly: picture(
    122,
    [area(BROWN, 'O50 27 10O50 102 9 17'), both(line('M44 19Q42 6 35 2'))],
    symmetric(ORANGE, 'M50 35L57 35C68 2 101 -4 99 32Q98 56 84 65Q99 76 96 98C90 128 64 120 57 98L50 98'),
    both(area(WHITE, 'O16 26 5.5')),
  ),
  cactus: picture(
    180,
    [
      symmetric(PINK, 'M50 1L56 1 59 5 66 3 62 14 50 14'),
      both(line('M30 24L25 20M30 106L24 104M30 118L24 119M5 36L1 31M12 32L12 26M8 92L3 97')),
    ],
    symmetric(
      GREEN,
      'M50 9Q71 9 71 30L71 72 77 72 77 43Q77 32 88 32Q99 32 99 43L99 78Q99 98 80 98L71 98 71 128 90 128 90 140 85 140 79 179 50 179',
    ),
  ),
  crown: picture(
    126,
    [area(RED, 'O50 11 10'), both(area(RED, 'O7 25 6')), area(RED, 'M6 114L94 114 94 125 6 125Z')],
    symmetric(YELLOW, 'M50 12L56 16 70 56 95 28 92 115 50 115'),
    both(area(BLUE, 'O17 119.5 3O32 119.5 3')),
  ),
} satisfies Record<string, Picture>;

export type PictureName = keyof typeof PICTURES;
