import type { HoldingKind } from '../../workers/contracts/backup.ts';
import type { backup as english } from './backup-en.ts';
import { counter } from './format.ts';

const count = counter('de');

const NOUNS: Record<HoldingKind, [one: string, many: string]> = {
  entries: ['Eintrag', 'Einträge'],
  sessions: ['Chat', 'Chats'],
  events: ['Ereignis', 'Ereignisse'],
  corrections: ['Korrektur', 'Korrekturen'],
  files: ['Datei', 'Dateien'],
};

const some = (number: number, kind: HoldingKind) => count(number, ...NOUNS[kind]);

export const backup: typeof english = {
  title: 'Sicherung',
  about:
    'Was Loupe sich merkt, liegt nur in diesem Browser. Eine Sicherung bewahrt es und bringt es auf ein anderes Gerät.',
  some,
  warnings: {
    'broken-chain': (number) =>
      `Die Hash-Kette des Protokolls war beim Sichern schon in ${some(number, 'sessions')} gebrochen. Die Sicherung enthält das Protokoll, wie es war.`,
    unreadable: (number) =>
      `${count(number, 'Datensatz war', 'Datensätze waren')} beschädigt. Die Sicherung führt solche gesondert, und das Wiederherstellen lässt sie aus.`,
    'lost-bytes': (number) =>
      `${count(number, 'Dateifassung war nicht lesbar und fehlt', 'Dateifassungen waren nicht lesbar und fehlen')} in der Sicherung.`,
    unpacked: (number) =>
      `Das ist nur das Gedächtnis aus einer ZIP-Sicherung. Die ganze ZIP-Datei enthält außerdem ${some(number, 'files')}.`,
  },
  make: {
    title: 'Neue Sicherung',
    never: 'Noch keine Sicherung',
    last: (when) => `Letzte Sicherung: ${when}`,
    form: 'Was gesichert wird',
    forms: {
      zip: { name: 'Alles', about: 'Gedächtnis, Chats, Dateien und Ergebnisse.' },
      json: { name: 'Nur Gedächtnis', about: 'Gedächtnis und Chats, ohne Dateien.' },
    },
    encrypt: 'Mit einer Passphrase verschlüsseln',
    passphrase: 'Passphrase',
    again: 'Passphrase wiederholen',
    mismatch: 'Die beiden Passphrasen sind verschieden.',
    noRecovery: 'Nimm mehrere Wörter. Ohne sie kann niemand die Sicherung öffnen, auch du nicht.',
    now: 'Jetzt sichern',
    working: 'Wird gesichert…',
    saved: (name, size) => `${name} (${size}) liegt in deinen Downloads.`,
    forgotten:
      'Ältere Sicherungen enthalten noch, was Loupe vergessen sollte. Lösche sie, wenn auch das weg soll.',
  },
  folder: {
    choose: 'Automatisch sichern…',
    impossible:
      'Dieser Browser kann in keinen Ordner schreiben. Loupe erinnert dich, wenn eine Änderung eine Woche ungesichert ist.',
    title: (name) => `Automatische Sicherung in „${name}“`,
    about: (kept) =>
      `Stündlich, solange Loupe offen ist und sich etwas geändert hat. Eine Datei pro Tag; die letzten ${kept} bleiben.`,
    encrypted: 'verschlüsselt',
    notAllowed: 'Pausiert: Der Browser braucht wieder deine Erlaubnis.',
    allow: 'Erlauben',
    stop: 'Ausschalten',
  },
  restore: {
    title: 'Wiederherstellen',
    about:
      'Aus einer Sicherung von Loupe oder einem Export von webgpu-agent. Du siehst vorher, was sich ändern würde.',
    choose: 'Datei wählen…',
    work: { checking: 'Wird geprüft…', writing: 'Wird wiederhergestellt…' },
    locked: (name) => `${name} ist verschlüsselt.`,
    unlock: 'Öffnen',
    nothing: 'Leer',
    prototype: 'Ein Export von webgpu-agent. Er kommt zum Vorhandenen hinzu.',
    mode: 'Wie wiederhergestellt wird',
    modes: {
      merge: { name: 'Zusammenführen', about: 'Ergänzt das Vorhandene um die Sicherung.' },
      replace: { name: 'Ersetzen', about: 'Entfernt, was in der Sicherung fehlt.' },
    },
    filesStay: 'Deine Dateien bleiben, wie sie sind.',
    confirm: { merge: 'Zusammenführen', replace: 'Ersetzen', rollback: 'Zurückkehren' },
    undoable: 'Vorher entsteht ein Rückkehrpunkt. Du kannst also zurück.',
    done: {
      merge: 'Die Sicherung ist zusammengeführt.',
      replace: 'Die Sicherung ist wiederhergestellt.',
      rollback: 'Der frühere Stand ist zurück.',
    },
    untouched: 'Nichts wurde geändert.',
  },
  changes: {
    caption: 'Was sich ändern würde',
    columns: { added: 'Neu', changed: 'Geändert', removed: 'Entfernt' },
    kinds: {
      entries: 'Einträge',
      sessions: 'Chats',
      events: 'Ereignisse',
      corrections: 'Korrekturen',
      files: 'Dateien',
    },
    none: 'Nichts würde sich ändern: Alles ist schon da.',
    branches: (number) =>
      `${count(number, 'Chat ging', 'Chats gingen')} auf zwei Geräten verschieden weiter. Beide Verläufe bleiben, als eigene Chats.`,
    renamed: (names) => `Verschiedene Dateien heißen gleich. Beide bleiben, eine als ${names}.`,
    erased: (entries, events) =>
      `Was auf dem anderen Gerät vergessen wurde, wird auch hier endgültig gelöscht: ${some(entries, 'entries')} und ${some(events, 'events')}.`,
    withheld: (number) => `Was hier vergessen wurde, bleibt vergessen: ${some(number, 'entries')}.`,
  },
  snapshot: {
    title: 'Rückkehrpunkt',
    before: {
      merge: (when) => `Stand vor dem Zusammenführen am ${when}`,
      replace: (when) => `Stand vor dem Ersetzen am ${when}`,
      rollback: (when) => `Stand vor der Rückkehr am ${when}`,
    },
    rollBack: 'Zurückkehren…',
    swap: 'Der jetzige Stand wird zum neuen Rückkehrpunkt. Auch das lässt sich also zurücknehmen.',
    drop: 'Rückkehrpunkt löschen',
    confirmDrop: 'Den Rückkehrpunkt löschen? Du kannst dann nicht mehr zurück.',
  },
  reminder: {
    overdue: 'Eine Sicherung ist fällig.',
    'not-allowed': 'Die automatische Sicherung braucht wieder deine Erlaubnis.',
    failed: 'Die letzte automatische Sicherung ist fehlgeschlagen.',
    show: 'Zur Sicherung',
    later: 'In einer Woche erinnern',
  },
};
