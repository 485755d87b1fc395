// Where an installed box keeps its things.

export const SYSTEM_CONFIG = '/etc/mazebox/config.toml';
export const SYSTEM_STATE = '/var/lib/mazebox';
