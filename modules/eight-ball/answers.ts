export const ANSWERS = {
  yes: [
    'Yes, yes, yes!',
    'Without a squeak of doubt',
    'All paths lead to yes',
    'You can count on it',
    'As sure as mice like cheese',
    'Go for it',
    'The way is clear',
    'Looks good from here',
    'My whiskers say yes',
    'Of course!',
  ],
  unsure: [
    'Too foggy to tell',
    'Ask me after a snack',
    'It could go either way',
    'I am lost. Try again',
    'That is a secret for now',
  ],
  no: ['Not this time', 'That is a dead end', 'My whiskers say no', 'I would not bet on it', 'No way through'],
};
