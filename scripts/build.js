import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { bundle } from './bundle.js';
import { run } from './shell.js';

const FONTS = 'node_modules/@expo-google-fonts/nunito';
const EMOJI = 'node_modules/@expo-google-fonts/noto-emoji';

// npx builds a clone again whenever it runs it. Under sudo, that must not leave files that the clone's owner cannot replace.
const owner = statSync('.');
if (process.getuid?.() === 0 && owner.uid !== 0 && process.env.SUDO_UID) {
  process.setgid?.(owner.gid);
  process.setuid?.(owner.uid);
}

rmSync('dist', { recursive: true, force: true });
// "npm run types" checks the types. The build must not, as the optional packages may be missing.
run('node_modules/.bin/tsc', '--noCheck', '-p', 'tsconfig.library.json');
await bundle();
cpSync('node_modules/commander/LICENSE', 'dist/bin/COMMANDER-LICENSE.txt');
run('node_modules/.bin/vite', 'build', 'src/screen', '--logLevel', 'warn');
mkdirSync('dist/screen/locales');
for (const name of readdirSync('locales')) {
  const entries = Object.values(po.parse(readFileSync(`locales/${name}`, 'utf8')).translations['']);
  const messages = entries.flatMap(({ msgid, msgid_plural, msgstr }) =>
    msgid && msgstr[0] ? [[msgid, msgid_plural ? msgstr : msgstr[0]]] : [],
  );
  writeFileSync(`dist/screen/locales/${name.replace('.po', '.json')}`, JSON.stringify(Object.fromEntries(messages)));
}
for (const weight of ['700Bold', '800ExtraBold'])
  cpSync(`${FONTS}/${weight}/Nunito_${weight}.ttf`, `dist/fonts/Nunito_${weight}.ttf`);
cpSync(`${EMOJI}/700Bold/NotoEmoji_700Bold.ttf`, 'dist/fonts/NotoEmoji.ttf');
cpSync(`${EMOJI}/LICENSE_FONT`, 'dist/fonts/EMOJI-LICENSE.txt');
for (const folder of ['fonts', 'screen']) cpSync(`${FONTS}/LICENSE_FONT`, `dist/${folder}/FONT-LICENSE.txt`);
chmodSync('dist/bin/mazebox.cjs', 0o755);
writeFileSync('dist/built', '');
