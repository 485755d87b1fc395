// A mouse that keeps its left paw on the wall, and colours the cells that it has been in.
// It prints a command a line, and reads each answer from standard input.
import { createInterface } from 'node:readline';

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/**
 * @param {string} command
 * @returns {Promise<string>}
 */
async function ask(command) {
  console.log(command);
  const { value, done } = await answers.next();
  if (done) process.exit();
  return value;
}

let x = 0;
let y = 0;
let across = 0;
let up = 1;
for (;;) {
  console.log(`setColor ${x} ${y} c`);
  if ((await ask('wallLeft')) === 'false') {
    await ask('turnLeft');
    [across, up] = [-up, across];
  }
  while ((await ask('wallFront')) === 'true') {
    await ask('turnRight');
    [across, up] = [up, -across];
  }
  await ask('moveForward');
  [x, y] = [x + across, y + up];
}
