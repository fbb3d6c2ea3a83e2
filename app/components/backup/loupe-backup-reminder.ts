import { customElement } from 'lit/decorators.js';
import { LoupeElement } from '../element.ts';

@customElement('loupe-backup-reminder')
export class LoupeBackupReminder extends LoupeElement {}
