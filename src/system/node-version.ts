/** Why this version of Node will not do, if it will not. */
export function nodeFault(version: string): string | undefined {
  const [major, minor] = version.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return undefined;
  return `mazebox needs Node 20.19 or newer, and this is ${version}. Raspberry Pi OS based on Debian 13 has it: "sudo apt install nodejs npm".`;
}
