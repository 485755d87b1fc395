import type { JSX } from 'preact';
import type { Sight } from '../../../base/printer-guide.js';

const ARROWS = 'M3 15l5-3v6zM57 15l-5-3v6zM7 14.4h46v1.2H7z';
const LINES = 'M30 23v14M34 23v14M38 23v14M42 23v14M46 23v14M50 23v14';

function Sample({ end = true }: { end?: boolean }): JSX.Element {
  return (
    <>
      <path d={`${ARROWS}M8 23h14v14H8zM18 4h24v4H18z${end ? 'M20 41h20v4H20z' : ''}`} />
      <path d={LINES} stroke="currentcolor" stroke-width="1.3" />
    </>
  );
}

const PICTURES: Record<Sight | 'right', JSX.Element | null> = {
  right: <Sample />,
  nothing: null,
  garbage: (
    <text font-family="monospace" font-size="11" y="2">
      {['?#§%&@!7', '}¿*$0¤=;', '&~9^|?%+', '@1;#¶*$?'].map((line) => (
        <tspan key={line} x="3" dy="11">
          {line}
        </tspan>
      ))}
    </text>
  ),
  'half-size': (
    <g transform="scale(.5)">
      <Sample />
    </g>
  ),
  'right-missing': (
    <g transform="translate(-1) scale(1.45 1)">
      <Sample />
    </g>
  ),
  'right-blank': (
    <g transform="scale(.66 1)">
      <Sample />
    </g>
  ),
  pale: (
    <g opacity=".4">
      <Sample />
      <path d="M12 0v50M18 0v50M0 28h60M0 33h60" stroke="#fff" stroke-width="1.6" />
    </g>
  ),
  dark: (
    <>
      <Sample />
      <path d={LINES} stroke="currentcolor" stroke-width="3.8" />
    </>
  ),
  'end-inside': (
    <>
      <Sample end={false} />
      <path d="M0 33h60v17H0z" fill="#8296a3" />
    </>
  ),
  'not-cut': (
    <>
      <Sample />
      <path d="M0 48h60" stroke="#c9321f" stroke-width="2" stroke-dasharray="4 3" />
    </>
  ),
};

/** How the guide's sample looks with a fault, or when it is right. */
export function SamplePicture({ sight }: { sight: Sight | 'right' }): JSX.Element {
  return (
    <svg class="sample" viewBox="0 0 60 50" aria-hidden="true">
      {PICTURES[sight]}
    </svg>
  );
}
