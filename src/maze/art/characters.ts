import { area, both, line, type Part, solid, symmetric } from './art.js';
import { BLUE, BROWN, CREAM, GREEN, LILAC, ORANGE, PINK, RED, WHITE, YELLOW } from './colours.js';

// The themes' figures. Each fills a square, and must be recognisable at 6 mm with an outline five units wide.

export const CHARACTERS = {
  rocket: [
    both(area(RED, 'M36 50L16 72 16 90 38 76Z')),
    area(ORANGE, 'M40 78Q41 91 50 98Q59 91 60 78Z'),
    symmetric(LILAC, 'M50 2C73 20 71 56 65 78L50 78'),
    area(BLUE, 'O50 38 8'),
  ],
  moon: [
    area(YELLOW, 'M60 5C30 2 5 26 7 54C9 82 40 102 70 92C80 89 88 82 93 72C62 80 36 44 60 5Z'),
    solid('O29 47 5M79 14L84 28 98 33 84 38 79 52 74 38 60 33 74 28Z'),
    line('M29 67Q37 77 49 75'),
  ],
  bee: [
    area(BLUE, 'O33 24 13 19O55 22 13 19'),
    solid('M14 53L-2 63 14 72Z'),
    area(YELLOW, 'O54 63 42 28'),
    solid('M27 42L38 37 38 89 27 84ZM48 35L59 35 59 91 48 91Z'),
    solid('O76 56 5'),
    line('M72 71Q79 77 86 69M79 40Q81 26 93 24'),
  ],
  flower: [
    line('M50 66L50 98'),
    area(GREEN, 'M50 96Q60 76 84 80Q76 99 50 96Z'),
    area(PINK, 'O50 17 14O71 32 14O63 56 14O37 56 14O29 32 14'),
    area(YELLOW, 'O50 39 13'),
  ],
  dog: [
    symmetric(BROWN, 'M50 12C72 12 78 36 77 58C76 80 66 92 50 92'),
    both(solid('M34 12C14 8 0 38 2 62C6 76 22 70 27 50ZO39 43 5')),
    solid('O50 61 10 7'),
    both(line('M50 64Q49 80 37 74')),
  ],
  bone: [symmetric(CREAM, 'M50 40L69 40C68 18 98 20 96 39Q95 47 88 50Q95 53 96 61C98 80 68 82 69 60L50 60')],
  rabbit: [
    both(area(WHITE, 'O35 27 10 24')),
    area(WHITE, 'O50 70 32 27'),
    both(solid('O38 64 5')),
    solid('M43 72L57 72 50 81Z'),
    both(line('M50 79Q48 88 41 85M24 74L5 70M25 82L7 87')),
  ],
  carrot: [
    area(GREEN, 'M63 34Q50 14 66 2Q78 16 63 34ZM66 37Q84 22 98 34Q86 50 66 37Z'),
    area(ORANGE, 'M46 28C60 18 82 40 72 54C60 70 30 90 4 96C10 72 30 40 46 28Z'),
    line('M34 42L45 52M47 74L38 65'),
  ],
  ship: [
    line('M50 4L50 70'),
    area(WHITE, 'M59 21Q86 36 90 60L59 60ZM41 20Q18 36 11 60L41 60Z'),
    solid('M50 0L78 7 50 16Z'),
    symmetric(BROWN, 'M50 70L97 70Q90 92 76 96L50 96'),
    solid('O32 83 4O50 83 4O68 83 4'),
  ],
  treasure: [
    symmetric(BROWN, 'M50 16L72 16C86 16 94 26 94 48L90 88 50 88'),
    line('M6 48L94 48'),
    both(line('M27 17Q22 30 23 48L25 88')),
    area(YELLOW, 'M37 36L63 36 63 68 37 68Z'),
    solid('O50 48 5M47 48L53 48 55 61 45 61Z'),
  ],
  penguin: [
    both(area(ORANGE, 'O36 93 12 5')),
    symmetric('ink', 'M50 1C76 1 80 28 81 42L99 70 82 68C80 86 68 93 50 93'),
    symmetric(WHITE, 'M50 22C58 4 78 16 70 42C84 70 72 90 50 90'),
    both(solid('O40 30 4.5')),
    solid('M41 39L59 39 50 53Z'),
  ],
  fish: [
    area(ORANGE, 'M68 50L96 24 89 50 96 76ZM34 28Q48 10 60 18L58 34Z'),
    area(BLUE, 'M3 50C18 16 58 18 76 50C58 82 18 84 3 50Z'),
    solid('O23 45 5'),
    line('M38 35Q47 50 38 65'),
  ],
  hedgehog: [
    line('M30 80L28 91M58 80L60 91'),
    area(CREAM, 'M58 40Q76 46 82 58L95 66Q84 84 50 83Z'),
    solid('M56 85L10 85 14 76 0 68 11 60 1 46 16 44 12 27 27 32 30 14 41 27 51 12 56 29 71 22 67 42Q50 58 56 85Z'),
    solid('O72 61 4.5O94 65 6'),
  ],
  apple: [
    line('M50 30Q50 14 42 5'),
    area(GREEN, 'M52 21Q58 2 82 5Q76 24 52 21Z'),
    symmetric(RED, 'M50 33C70 18 96 32 91 60C86 88 66 102 50 92'),
    line('M31 43Q22 48 23 60'),
  ],
  ghost: [
    symmetric(WHITE, 'M50 3C76 3 85 24 85 48L88 96 75 84 62 96 50 84'),
    both(solid('O37 38 6 8')),
    solid('O50 61 6 8'),
  ],
  pumpkin: [
    solid('M43 26L46 4 62 7 56 26Z'),
    symmetric(ORANGE, 'M50 26C76 10 98 32 97 58C96 86 74 100 50 92'),
    both(solid('M24 55L34 38 43 55Z')),
    symmetric('ink', 'M50 71L58 71 61 66 78 63Q70 84 50 84'),
  ],
  snowman: [
    both(line('M28 62L7 46M15 52L14 39')),
    area(WHITE, 'O50 71 27 26O50 26 22'),
    both(solid('O42 20 3.8')),
    solid('M47 26L47 36 76 33ZO50 63 4.5O50 79 4.5'),
  ],
  hat: [
    solid('O50 80 47 12'),
    symmetric('ink', 'M50 8Q72 8 80 13L74 80 50 80'),
    area(RED, 'M24 52Q50 60 76 52L75 70Q50 78 25 70Z'),
  ],
} satisfies Record<string, Part[][]>;
