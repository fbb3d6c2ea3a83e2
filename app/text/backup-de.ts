import type { backup as english } from './backup-en.ts';

export const backup: typeof english = { title: 'Sicherung' };
