import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useScreen } from '../context.js';
import { BUILT_IN, openFile, openLink } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

export function OpenMaze(): JSX.Element {
  const { box, mayUseFiles, open } = useScreen();
  const [owned, setOwned] = useState<string[]>([]);
  const [invert, setInvert] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.link === 'up')
      fetch('api/mazes')
        .then((response) => response.json())
        .then(setOwned, () => {});
  }, [box.link]);
  const shelf = (title: string, kind: string, names: readonly string[]): JSX.Element => (
    <>
      <h3 class="whole">{title}</h3>
      {names.map((name) => (
        <Button key={name} label={name} onClick={() => open(() => openLink(`${kind}:${name}`))} />
      ))}
    </>
  );
  const chosen = (): void => {
    const file = picker.current?.files?.[0];
    if (file) open(() => openFile(file, invert));
  };
  return (
    <Dialog title="Open a maze">
      <div class="menu">
        {mayUseFiles && (
          <>
            <Button icon="file" label="Choose a file…" look="primary" onClick={() => picker.current?.click()} />
            <Button label="Its 1s are the floor" on={invert} onClick={() => setInvert(!invert)} />
            <input ref={picker} type="file" hidden aria-label="A maze file" onChange={chosen} />
          </>
        )}
        {owned.length > 0 && shelf('On this box', 'owner', owned)}
        {shelf('Built in', 'built-in', [...BUILT_IN.keys()])}
      </div>
    </Dialog>
  );
}
