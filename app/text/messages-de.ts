/** The messages of the workers and the bridge, in German. The first paint does not wait for them. */
import { backup } from './messages-de/backup.ts';
import { bridge } from './messages-de/bridge.ts';
import { files } from './messages-de/files.ts';
import { models } from './messages-de/models.ts';
import { tasks } from './messages-de/tasks.ts';
import { Phrasebook, type Phrases } from './phrasebook.ts';

export const PHRASES: Phrases = { ...backup, ...bridge, ...files, ...models, ...tasks };

export const phrasebook = new Phrasebook(PHRASES);
