// A module that prints a line from the file beside it. Copy this folder into your modules folder.
import { readFile } from 'node:fs/promises';
import { deal } from 'mazebox';

/** @type {import('mazebox').Module} */
export default {
  id: 'facts',
  title: 'Did you know?',
  async compose(context) {
    // The path counts from this file, and not from the folder that the box was started in.
    const text = await readFile(new URL('facts.txt', import.meta.url), 'utf8');
    const facts = text.split(/\r?\n/).filter((line) => line.trim());
    return {
      blocks: [
        { type: 'heading', text: 'DID YOU KNOW?' },
        { type: 'text', text: deal(context, facts), size: 30 },
      ],
    };
  },
};
