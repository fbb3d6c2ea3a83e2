import { counter } from './format.ts';
import type { sessions as english } from './sessions-en.ts';

const count = counter('de');

export const sessions: typeof english = {
  search: 'In den Chats suchen',
  noMatch: 'Kein Chat passt.',
  found: (chats) => count(chats, 'Chat'),
  untitled: 'Chat ohne Titel',
  current: 'Aktuell',
  branch: 'Abzweig',
  branchHint: 'Dieser Chat wurde auf zwei Geräten fortgesetzt. Beide Verläufe sind erhalten.',
  archived: (chats) => `Archiviert (${chats})`,
  showMore: 'Mehr zeigen',
  rename: 'Umbenennen',
  name: 'Name des Chats',
  archive: 'Archivieren',
  unarchive: 'Aus dem Archiv holen',
  continue: 'Chat fortsetzen',
  toCurrent: 'Zu diesem Chat',
  locked: 'Eine Aufgabe läuft. Danach kannst du den Chat wechseln.',
  showEarlier: 'Frühere zeigen',
  workpaper: {
    title: 'Arbeitspapier',
    save: 'Als Markdown speichern',
    open: 'Nicht erledigt',
    words: new Map([
      ['Session', 'Chat ohne Titel'],
      ['STATUS: OPEN', 'STATUS: OFFEN'],
      ['STATUS: CLOSED', 'STATUS: BEENDET'],
      ['STATUS: ARCHIVED', 'STATUS: ARCHIVIERT'],
      ['Goal', 'Ziel'],
      ['Tasks', 'Aufgaben'],
      ['Files touched', 'Verwendete Dateien'],
      ['Decisions', 'Entscheidungen'],
      ['Next steps', 'Nächste Schritte'],
      ['None.', 'Keine.'],
    ]),
    line: (line) =>
      line
        .replace(/^DATE:/, 'DATUM:')
        .replace(/^BY:/, 'VON:')
        .replace(/(?<=^VON:.*)Demo responder/, 'Demo-Modus')
        .replace(/\(read\)$/, '(gelesen)')
        .replace(/\(made\)$/, '(erstellt)'),
  },
  closed: {
    title: (tasks) => `Chat beendet${tasks > 0 ? ` · ${count(tasks, 'Aufgabe', 'Aufgaben')}` : ''}`,
    decisions: (decisions) => `${count(decisions, 'Entscheidung', 'Entscheidungen')} festgehalten.`,
    noted: 'Eine Notiz dazu ist gemerkt.',
    stays: 'Das Gedächtnis bleibt; der Chat steht unter „Alle Chats“.',
  },
};
