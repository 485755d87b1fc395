/** Room for the largest decks at three bytes a letter, with a logo and years of counts. */
export const MAX_BACKUP_MB = 80;
