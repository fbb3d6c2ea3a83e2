import { customElement } from 'lit/decorators.js';
import { LoupeElement } from '../element.ts';

@customElement('loupe-backup')
export class LoupeBackup extends LoupeElement {}
