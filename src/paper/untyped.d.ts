// This library ships no types.
declare module 'bidi-js' {
  export default function bidiFactory(): { getEmbeddingLevels(text: string): { paragraphs: { level: number }[] } };
}
