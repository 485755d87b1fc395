import type { JSX } from 'preact';

/** Strokes on a square of 24. */
const ICONS = {
  home: 'M3 11l9-8 9 8M6 9v11h12V9M10 20v-5h4v5',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M6 5v14l9-7zM19 5v14',
  solvers: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6',
  mice: 'M8 10a3.6 3.6 0 1 1 1.5-3h5a3.6 3.6 0 1 1 1.5 3c2 4-1 8-4 11-3-3-6-7-4-11zM10 13v.01M14 13v.01',
  file: 'M3 6h7l2 3h9v11H3z',
  print: 'M7 14H3V5h18v9h-4M7 10h10v11l-2.5-1.5L12 21l-2.5-1.5L7 21z',
  code: 'M9 4L7 20M17 4l-2 16M4 9h17M3 15h17',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3',
  redo: 'M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h3',
  enter: 'M9 10l-5 5 5 5M4 15h12a4 4 0 0 0 4-4V5',
  screen: 'M3 4h18v12H3zM8 20h8M12 16v4',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15a6 6 0 0 1 3 5',
  cards: 'M4 8h12v13H4zM8 4h12v13',
  star: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  reset: 'M4 4v6h6M4.5 10A8 8 0 1 1 5 16',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  run: 'M4 5l7 7-7 7M13 5l7 7-7 7',
  fog: 'M7 19a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-1 8z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 6',
  alert: 'M12 3L2 20h20zM12 10v4M12 17v.01',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  eraser: 'M9 20l-6-6L14 3l7 7-10 10h10M8 9l7 7',
  start: 'M17 6c-2-3-10-3-10 2s10 3 10 8-8 5-10 2',
  end: 'M17 4H7v16h10M7 12h8',
  save: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  chart: 'M4 3v17h17M8 7h6M8 11h11M8 15h3',
  back: 'M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6',
  more: 'M9 5l7 7-7 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3',
  page: 'M6 3h8l5 5v13H6zM14 3v5h5',
  'step-back': 'M18 5v14l-9-7zM5 5v14',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  wifi: 'M2 9a15 15 0 0 1 20 0M5.5 12.5a10 10 0 0 1 13 0M9 16a5 5 0 0 1 6 0M12 20v.01',
  left: 'M15 5l-7 7 7 7',
  up: 'M12 20V5M5 11l7-7 7 7',
  button: 'M3 20v-4h18v4zM6 16v-3a6 6 0 0 1 12 0v3',
  plug: 'M9 2v5M15 2v5M6 7h12v4a6 6 0 0 1-12 0zM12 17v5',
  key: 'M8 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12h10M17 12v4M21 12v3',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
