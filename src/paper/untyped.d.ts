// The types that this library ships do not match its CommonJS entry.
declare module 'bidi-js' {
  export default function bidiFactory(): { getEmbeddingLevels(text: string): { paragraphs: { level: number }[] } };
}
