import type { Robot } from './robot.js';

type Command = (robot: Robot, word: string | undefined) => string | number | boolean;

/** As in mms, a count is 1 if it is left out, and 0 if it is no whole number. */
function count(word = '1'): number {
  return /^\+?\d+$/.test(word) ? Number(word) : 0;
}

function look(eighths: number): Command {
  return (robot, word) => robot.sees(eighths, Math.max(1, count(word)));
}

function move(halfSteps: number): Command {
  return (robot, word) => (robot.move(halfSteps * count(word)) ? 'ack' : 'crash');
}

function acked(action: (robot: Robot) => void): Command {
  return (robot) => {
    action(robot);
    return 'ack';
  };
}

function turn(eighths: number): Command {
  return acked((robot) => robot.turn(eighths));
}

const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    mazeWidth: ({ maze }) => maze.grid.cols,
    mazeHeight: ({ maze }) => maze.grid.rows,
    wallFront: look(0),
    wallFrontRight: look(1),
    wallRight: look(2),
    wallBackRight: look(3),
    wallBack: look(4),
    wallBackLeft: look(5),
    wallLeft: look(6),
    wallFrontLeft: look(7),
    moveForward: move(2),
    moveForwardHalf: move(1),
    turnRight: turn(2),
    turnRight90: turn(2),
    turnRight45: turn(1),
    turnLeft: turn(-2),
    turnLeft90: turn(-2),
    turnLeft45: turn(-1),
    // There is no reset button to press.
    wasReset: () => false,
    ackReset: acked((robot) => robot.reset()),
    getStat: ({ card }, name = '') => card.stat(name),
  }),
);

/** Executes a trimmed line of the mms protocol, and returns its reply. Markings and unknown lines have none. */
export function answer(robot: Robot, line: string): string | undefined {
  const bare = COMMANDS.get(line);
  if (bare) return String(bare(robot, undefined));
  const [, name, word] = /^(wall\w+|move\w+|getStat)\s+(\S+)$/.exec(line) ?? [];
  return COMMANDS.get(name)?.(robot, word).toString();
}
