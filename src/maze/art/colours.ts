// For the screen and for worksheets. They are pale enough for ink to stand out, in a grey photocopy too.

export const WHITE = '#ffffff';
export const CREAM = '#fff3d6';
export const YELLOW = '#ffd75e';
export const ORANGE = '#ffb066';
export const RED = '#ff9088';
export const PINK = '#ffc6dc';
export const BROWN = '#dcb084';
export const GREEN = '#a4dd8e';
export const BLUE = '#aedcf7';
export const LILAC = '#d9d6fb';
