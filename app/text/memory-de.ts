import { counter, formatCount } from './format.ts';
import type { memory as english } from './memory-en.ts';

const count = counter('de');

export const memory: typeof english = {
  lead: 'Was Loupe von Chat zu Chat behält. Es bleibt auf diesem Gerät.',
  add: 'Eintrag anlegen',
  toBackup: 'Sicherung',
  search: 'Im Gedächtnis suchen',
  filter: 'Art',
  all: 'Alle',
  kinds: {
    fact: { one: 'Fakt', many: 'Fakten' },
    decision: { one: 'Entscheidung', many: 'Entscheidungen' },
    note: { one: 'Notiz', many: 'Notizen' },
    skill: { one: 'Fertigkeit', many: 'Fertigkeiten' },
    knowledge: { one: 'Wissen', many: 'Wissen' },
  },
  shown: (shown, total) =>
    shown < total
      ? `${formatCount(shown, 'de')} von ${count(total, 'Eintrag', 'Einträgen')}`
      : count(total, 'Eintrag', 'Einträge'),
  showMore: 'Mehr zeigen',
  showAll: 'Alle Einträge',
  noMatch: 'Kein Eintrag passt.',
  gone: 'Dieser Eintrag ist nicht mehr im Gedächtnis.',
  locked: 'Eine Aufgabe läuft. Danach kannst du Einträge wieder ändern.',
  empty: {
    title: 'Noch nichts gemerkt',
    text: 'Sag Loupe im Chat, was es behalten soll, oder leg hier einen Eintrag an. Es antwortet dann in jedem Chat daraus.',
    examples: [
      'Merk dir: Der Ersatzschlüssel liegt im Schuppen',
      'Wo liegt der Ersatzschlüssel?',
      'Vergiss den Ersatzschlüssel',
    ],
    tryIt: 'Im Chat ausprobieren',
  },
  suggestion: 'Merk dir …',
  opening: 'Merk dir: ',
  origins: {
    chat: 'Aus einem Chat',
    user: 'Von dir geschrieben',
    session: 'Aus einem beendeten Chat',
  },
  importedFrom: (source) => `Importiert aus ${source}`,
  pin: 'Anheften',
  pinned: 'Angeheftet',
  edit: 'Bearbeiten',
  whole: 'Alles zeigen',
  less: 'Weniger zeigen',
  outdated: 'Überholt',
  earlier: 'Frühere Fassungen',
  moreEarlier: (versions) => count(versions, 'ältere Fassung', 'ältere Fassungen'),
  reinstate: 'Gilt noch',
  form: {
    kind: 'Art',
    title: 'Titel (optional)',
    text: 'Text',
    keepsOld: 'Die alten Worte bleiben als frühere Fassung.',
  },
  forget: {
    forget: 'Vergessen',
    question: (earlier) =>
      earlier > 0
        ? `Diesen Eintrag und ${count(earlier, 'frühere Fassung', 'frühere Fassungen')} vergessen?`
        : 'Diesen Eintrag vergessen?',
    withEarlier: 'Frühere Fassungen werden mit gelöscht.',
    warning:
      'Der Eintrag wird auch aus dem Protokoll gelöscht, samt den Nachrichten, die ihn enthalten. Das lässt sich nicht rückgängig machen. Ältere Sicherungen enthalten ihn weiterhin.',
    confirm: 'Endgültig vergessen',
    keep: 'Behalten',
    kept: 'Behalten. Nichts wurde gelöscht.',
    done: (entries, events) =>
      `${count(entries, 'Eintrag', 'Einträge')}${events > 0 ? ` und ${count(events, 'Schritt', 'Schritte')} im Protokoll` : ''} gelöscht.`,
    backups: 'In älteren Sicherungen steht es weiterhin.',
  },
  welcome: {
    title: 'Aus dem Gedächtnis',
    emptyTitle: 'Loupe merkt es sich',
    emptyText: 'Was es behalten soll, weiß es in jedem Chat.',
  },
  open: 'Im Gedächtnis öffnen',
  sinceOutdated: 'Inzwischen überholt',
  found: (entries) => `${count(entries, 'Eintrag', 'Einträge')} im Gedächtnis gefunden`,
  forgotten: 'Vergessen',
  erased: (steps) => `${count(steps, 'Schritt wurde', 'Schritte wurden')} gelöscht`,
  erasedBecause: 'Darin konnte etwas stehen, das Loupe vergessen sollte.',
  erasedPass: 'Prompt gelöscht',
  erasedFigures: 'Die Zahlen lassen die gelöschten Schritte aus.',
  verify: {
    title: 'Das Protokoll',
    proves:
      'Die Prüfung belegt, dass kein Ereignis verändert, verschoben oder aus der Mitte entfernt wurde; gelöschte passen weiterhin. Sie erkennt nicht, ob am Ende Ereignisse fehlen, ob eine ganze Kette neu geschrieben wurde oder ob eine Antwort stimmt.',
    run: 'Protokoll prüfen',
    running: 'Wird geprüft…',
    empty: 'Das Protokoll ist noch leer.',
    holds: 'Die Kette hält',
    broken: (chats) => `Die Kette ist in ${count(chats, 'Chat')} gebrochen`,
    checked: (events, chats, erased) =>
      `${count(events, 'Ereignis', 'Ereignisse')} in ${count(chats, 'Chat')}${erased > 0 ? `, davon ${formatCount(erased, 'de')} gelöscht` : ''}.`,
    at: (event) => `Ereignis ${formatCount(event, 'de')} passt nicht`,
  },
};
