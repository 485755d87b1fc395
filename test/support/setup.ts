import fc from 'fast-check';

fc.configureGlobal({ seed: 20_261_225 });
for (const name of Object.keys(process.env)) if (name.startsWith('MAZEBOX_')) delete process.env[name];
