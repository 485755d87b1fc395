import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, readMaze } from '../../src/index.js';
import { Markings } from '../../src/maze/mms/markings.js';
import { answer } from '../../src/maze/mms/protocol.js';
import { Replay, readRuns, writeRuns } from '../../src/maze/mms/recording.js';
import { Robot } from '../../src/maze/mms/robot.js';
import { readAnswer } from '../../src/maze/read-path.js';
import { Referee } from '../../src/programs/referee.js';

const STAIRS = [
  'o---o---o---o',
  '|   |     G |',
  'o---o   o---o',
  '|       |   |',
  'o   o---o   o',
  '| S |       |',
  'o---o---o---o',
].join('\n');
const CORRIDOR = 'E\n.\n.\n.\n.\n.\nS';

/** Each exchange is a line, and after a colon the answer that mms's manual gives it. */
function talk(text, exchanges) {
  const robot = new Robot(readMaze(text));
  const heard = exchanges.split(', ').map((exchange) => {
    const [line] = exchange.split(':');
    return [line, answer(robot, line)].filter(Boolean).join(':');
  });
  expect(heard.join(', ')).toBe(exchanges);
  return robot;
}

test.each([
  'mazeWidth:3, mazeHeight:3, wasReset:false, hello, constructor, setColor 0 0 r, turnLeft 2, getStat nothing:-1',
  'wallFront:false, wallLeft:true, wallRight:true, wallBack:true, wallFront 2:false, wallFront 3:true',
  'moveForward 0:crash, moveForward -1:crash, getStat total-distance:0, moveForward:ack, wallRight:false',
  'turnRight45:ack, wallFront:true, moveForwardHalf:crash, wallFrontLeft:false, turnLeft90:ack, wallFrontRight:false',
  'moveForwardHalf:ack, wallLeft:true, wallRight:true, wallFront:false, wallBack:false, wallFrontLeft:true, wallFrontRight:false',
  'moveForward:ack, turnRight:ack, ackReset:ack, wallBack:true, wallFront:false',
])('a conversation: %s', (exchanges) => {
  talk(STAIRS, exchanges);
});

test('a diagonal runs up a staircase, and a mouse on a side is in the cell to its north or east', () => {
  const { arrival } = talk(
    STAIRS,
    'moveForwardHalf:ack, turnRight45:ack, wallFront 3:false, wallFront 4:true, moveForwardHalf 2:ack, getStat score:2000, moveForwardHalf:ack',
  );
  expect(arrival).toEqual({ cells: 2, turns: 0.5 });
});

test('the score is the best run and a tenth of the totals, with long moves cheaper and a reset dearer', () => {
  const slow = Array(6).fill('moveForward:ack').join(', ');
  talk(
    CORRIDOR,
    [
      `getStat best-run-turns:-1, ${slow}, getStat score:6.6`,
      'turnLeft:ack, turnLeft:ack, moveForward 6:ack, turnLeft:ack, turnLeft:ack, moveForward 6:ack',
      'getStat best-run-effective-distance:4, getStat best-run-turns:0, getStat total-distance:18, getStat score:5.8',
      'ackReset:ack, moveForward 6:ack, getStat current-run-effective-distance:19, getStat score:7.7',
    ].join(', '),
  );
});

test('whatever it is told, the robot stays off the posts and out of the walls', () => {
  const line = fc.constantFrom(
    'turnLeft45',
    'turnRight45',
    'turnLeft',
    'moveForwardHalf',
    'moveForwardHalf 3',
    'moveForward',
  );
  fc.assert(
    fc.property(fc.nat(99), fc.array(line, { minLength: 150, maxLength: 200 }), (seed, lines) => {
      const maze = generate({ shape: 'square', rows: 4, cols: 5, algorithm: 'wilson', braid: 0.5, seed });
      const robot = new Robot(maze);
      robot.onStep = (_, [x, y]) => {
        expect(x > 0 && y > 0 && x < 5 && y < 4 && (x % 1 !== 0 || y % 1 !== 0)).toBe(true);
        const sides = maze.open[Math.floor(y) * 5 + Math.floor(x)];
        if (x % 1 === 0 || y % 1 === 0) expect(sides & (x % 1 === 0 ? 8 : 1)).not.toBe(0);
      };
      for (const each of lines) answer(robot, each);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('markings count from the bottom left, and a wall is the same from both sides', () => {
  const markings = new Markings(readMaze(STAIRS).grid);
  const lines = [
    'setWall 0 0 n',
    'setWall 0 1 s',
    'setColor 2 2 G',
    'setColor 3 0 r',
    'setColor 0 0 ?',
    'setText 1 0 a b c d e f',
  ];
  expect(lines.map((line) => markings.obey(line))).toEqual([true, false, true, false, false, true]);
  expect([...markings.colours, ...markings.texts]).toEqual([
    [2, 'G'],
    [7, 'a b c d e '],
  ]);
  for (const line of ['clearWall 0 1 s', 'clearAllColor', 'clearText 1 0']) markings.obey(line);
  expect(markings.walls.size + markings.colours.size + markings.texts.size).toBe(0);
});

test('a saved run of version 1 plays, and a damaged or newer one is refused', () => {
  const text = readFileSync('test/fixtures/run-1.json', 'utf8');
  const { maze, runs } = readRuns(text);
  const replay = new Replay(maze, runs[0]);
  replay.advance(99);
  expect([replay.state, replay.robot.arrival, replay.markings.colours.size]).toEqual([
    'fed',
    { cells: 2, turns: 1 },
    2,
  ]);
  expect(() => readRuns(text.slice(0, -20))).toThrow('cut short');
  expect(() => readRuns(text.replace('"moveForward"', '[]'))).toThrow('damaged');
  expect(() => readRuns(text.replace('"version":1', '"version":3'))).toThrow('Update mazebox');
});

test('a move that is blocked part of the way drives up to the wall, and is recorded', () => {
  const referee = new Referee(readMaze('#E\n..\n.#\nS#'), { timeout: 1 }, true);
  const lines = ['moveForward 5', 'moveForward', 'turnRight', 'moveForward 9', 'turnLeft', 'moveForward 2'];
  expect(lines.map((line) => referee.hear(line)).join()).toBe('crash,crash,ack,crash,ack,crash');
  expect(referee.outcome).toEqual({ found: true, cells: 4, turns: 2, score: 6.6 });
  expect(referee.commands).toEqual(lines.toSpliced(1, 1));
});

test('the goal counts only where a move ends', () => {
  const robot = talk(
    '.\nE\n.\nS',
    'moveForward 3:ack, getStat score:2000, turnLeft:ack, turnLeft:ack, moveForward:ack',
  );
  expect(robot.arrival).toEqual({ cells: 4, turns: 2 });
});

test('a run of version 1 that passed through the goal replays as it did, also once it is saved again', () => {
  const old = readRuns(readFileSync('test/fixtures/run-1-passing.json', 'utf8'));
  const now = readRuns(readFileSync('test/fixtures/run-2.json', 'utf8'));
  const endOf = ({ maze, runs }, i = 0) => {
    const replay = new Replay(maze, runs[i]);
    replay.advance(99);
    return [replay.state, replay.time, replay.robot.card.score];
  };
  expect([old, readRuns(writeRuns(old.maze, old.runs)), now].map((each) => endOf(each))).toEqual([
    ['fed', 1, 2.75],
    ['fed', 1, 2.75],
    ['gave-up', 1, 2000],
  ]);
  expect(now.runs[0].log).toEqual(['oh dear']);
});

test.each([
  ['(0, 0) -> (1, 0) -> (2, 0) -> (2, 1) -> (2, 2)', true],
  ['0,0 → 1,0 → 2,0 → 2,1 → 2,2', true],
  ['Start: (0, 0)\nPath found: [(0, 0), (1, 0), (2, 0),\n (2, 1), (2, 2)]\nLength: 4 moves', true],
  ['{"path": [[0,0],[1,0],[2,0],[2,1],[2,2]]}', true],
  ['[(np.int64(0), np.int64(0)), (1, 0), (2, 0), (2, 1), (2, 2)]', true],
  ['Step 1: (1, 1)\r\nStep 2: (2, 1)\r\nStep 3: (3, 1)\r\nStep 4: (3, 2)\r\nStep 5: (3, 3)', false],
  ['1 1\n2 1\n3 1\n3 2\n3 3', false],
  ['col,row\n0,0\n0,1\n0,2\n1,2\n2,2', true],
  ['0 3\n6 7\n8', false],
  ['SSEE', false],
  ['```text\n1,1\n2,1\n3,1\n3,2\n3,3\n```', false],
  ["['D', 'D', 'R', 'R']", false],
  ['My way out\ndown, down, right, right.', false],
  ['Moves: south -> south -> east -> east\nSteps: 4', false],
  ['↓↓→→', false],
])("a student's path may be written %j", (text, zeroBased) => {
  expect(readAnswer(text, readMaze('S..\n.#.\n..E'))).toEqual({ path: [0, 3, 6, 7, 8], zeroBased });
});

test.each(['1,1\n2,1\n3,\n3,2\n3,3', '(0, 0) -> (1, 0) -> (2) -> (2, 1) -> (2, 2)', '[[1,1],[2,1],[3,1,3,2],[3,3]]'])(
  'pairs with one amiss are not taken for ranks: %j',
  (text) => {
    expect(() => readAnswer(text, readMaze('S..\n.#.\n..E'))).toThrow('is not a row and a column');
  },
);

test('a path that fits the start in neither way is not guessed at', () => {
  const maze = readMaze('S..\n.#.\n..E');
  expect(() => readAnswer('(1, 0) (2, 0)', maze)).toThrow('add --zero-based');
  expect(readAnswer('(1, 0) (2, 0)', maze, true).path).toEqual([3, 6]);
  expect(() => readAnswer('DLL', maze)).toThrow('Move 2 of the path leaves the map');
});
