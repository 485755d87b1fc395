import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { keptMazes } from '../mazes/kept.js';
import { BUILT_IN, openFile, openLink } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

export function OpenMaze(): JSX.Element {
  const { box, mayUseFiles, open, show } = useScreen();
  const [owned, setOwned] = useState<string[] | undefined>(box.link === 'up' ? undefined : []);
  const kept = keptMazes();
  const [invert, setInvert] = useState(false);
  const [pixels, setPixels] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.link === 'up')
      fetch('api/mazes')
        .then((response) => response.json())
        .then(setOwned, () => setOwned([]));
  }, [box.link]);
  const shelf = (title: string, kind: string, mazes: readonly { id?: string; name: string }[]): JSX.Element | false =>
    mazes.length > 0 && (
      <>
        <h3 class="whole">{title}</h3>
        {mazes.map(({ name, id = name }) => (
          <Button key={id} label={name} onClick={() => open(() => openLink(`${kind}:${id}`))} />
        ))}
      </>
    );
  const chosen = (): void => {
    const file = picker.current?.files?.[0];
    if (file) open(() => openFile(file, { invert, pixels }));
  };
  /** A phone offers its camera at once for a picture. */
  const pick = (photo: boolean): void => {
    const input = picker.current as HTMLInputElement;
    input.accept = photo ? 'image/*' : '';
    input.toggleAttribute('capture', photo);
    input.click();
  };
  return (
    <Dialog
      title={t('Open a maze')}
      tools={kept.length > 0 && <Button label={t('Delete…')} onClick={() => show('delete')} />}
    >
      <div class="menu">
        {mayUseFiles && (
          <>
            <Button icon="file" label={t('Choose a file…')} look="primary" onClick={() => pick(false)} />
            <Button icon="page" label={t('Take a photo…')} onClick={() => pick(true)} />
            <Button label={t('In this file, 1 means path')} on={invert} onClick={() => setInvert(!invert)} />
            <Button label={t('Each pixel is a square')} on={pixels} onClick={() => setPixels(!pixels)} />
            <input ref={picker} type="file" hidden aria-label={t('A maze file')} onChange={chosen} />
          </>
        )}
        {shelf(t('Drawn and opened here'), 'kept', kept)}
        {owned &&
          shelf(
            t('On this box'),
            'owner',
            owned.map((name) => ({ name })),
          )}
        {owned &&
          shelf(
            t('Built in'),
            'built-in',
            [...BUILT_IN.keys()].map((name) => ({ name })),
          )}
      </div>
    </Dialog>
  );
}
