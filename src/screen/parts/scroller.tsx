import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { prefersStillness } from '../hooks.js';
import { Button } from './button.js';

interface Props {
  way: 'across' | 'down';
  /** The names of the buttons that go back and on. Without the first, there is only the second. */
  labels: [back: string | null, on: string];
  children: ComponentChildren;
}

/** Scrolls its one child, with an arrow at each end that hides more. */
export function Scroller({ way, labels: [back, on], children }: Props): JSX.Element {
  const port = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState({ before: false, after: false });
  const across = way === 'across';
  useLayoutEffect(() => {
    const element = port.current as HTMLDivElement;
    const look = (): void => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
      const [at, most] = across ? [scrollLeft, scrollWidth - clientWidth] : [scrollTop, scrollHeight - clientHeight];
      setHidden({ before: at > 8, after: at < most - 8 });
    };
    const observer = new ResizeObserver(look);
    for (const each of [element, ...element.children]) observer.observe(each);
    element.onscroll = look;
    return () => observer.disconnect();
  }, [across]);
  const page = (step: number): void => {
    const { clientWidth, clientHeight } = port.current as HTMLDivElement;
    const by = across ? { left: 0.6 * step * clientWidth } : { top: 0.8 * step * clientHeight };
    port.current?.scrollBy({ ...by, behavior: prefersStillness() ? 'instant' : 'smooth' });
  };
  return (
    <div class={`scroller ${way}`}>
      <div ref={port} class="port" tabIndex={across ? undefined : 0}>
        {children}
      </div>
      {back && hidden.before && <Button icon="more" label={back} look="back" bare onClick={() => page(-1)} />}
      {hidden.after && <Button icon="more" label={on} look="on" bare onClick={() => page(1)} />}
    </div>
  );
}
