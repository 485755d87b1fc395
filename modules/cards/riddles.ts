/** The deck that ships. Each card is a question, a bar and the answer. */
export const RIDDLES = [
  'I have a way in, a way out and many walls, but no roof. What am I? | A maze',
  'I am full of holes, and a mouse still wants all of me. What am I? | Cheese',
  'I live in your pencil case, and I eat your mistakes. What am I? | An eraser',
  'I carry my house, and I am never late getting home. What am I? | A snail',
  'I copy all that you do, but only while the sun is out. What am I? | Your shadow',
  'I have a spine and a jacket, and you may borrow me. What am I? | A library book',
  'I go up when the rain comes down. What am I? | An umbrella',
  'I wear a hat and a scarf, but a warm day is the end of me. What am I? | A snowman',
  'We come in twos, but the wash often leaves one. What are we? | Socks',
  'I knit all night with eight needles, and catch my breakfast in it. What am I? | A spider',
  'Shout at me and I shout back, but I never begin. What am I? | An echo',
  'You fill me with breath, and one pin scares it all out. What am I? | A balloon',
  'I am tall at the start of the party, and short at the end. What am I? | A candle',
  'I have seven colours, and nobody can reach my feet. What am I? | A rainbow',
  'I go to sleep with many legs, and wake up with wings. What am I? | A caterpillar',
  'I climb up and down all day, and never leave my place. What am I? | The stairs',
];
