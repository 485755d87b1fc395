/** In none of these is a word part of another, forwards or backwards. */
export const LISTS = {
  animals: 'tiger zebra monkey rabbit horse panda otter camel giraffe badger lion wolf koala donkey squirrel elephant',
  space: 'moon star comet orbit rocket planet galaxy saturn venus mars earth meteor jupiter eclipse crater telescope',
  seaside: 'wave shell crab sand whale coral island seaweed bucket dolphin tide boat anchor harbour lobster starfish',
  food: 'apple bread cheese carrot honey lemon pasta rice soup banana tomato pancake melon butter noodle yoghurt',
  garden: 'seed rose daisy snail worm spade hedge tulip pond robin beetle petal acorn compost blossom ladybird',
  weather:
    'snow cloud storm wind frost sunny thunder breeze hail mist puddle rainbow icicle drizzle umbrella lightning',
} satisfies Record<string, string>;

export type ListName = keyof typeof LISTS;
