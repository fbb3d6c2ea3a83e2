import type { models as english } from './models-en.ts';
import { counter, formatCount } from './format.ts';

const count = counter('de');

export const models: typeof english = {
  loading: 'Lädt…',
  notLoaded: 'Nicht geladen',
  degraded: 'eingeschränkt',
  inOtherTab: 'in anderem Tab',
  meaning: {
    title: 'Suche nach Bedeutung',
    offer:
      'Loupe findet einen Eintrag über die Wörter, die er mit deiner Frage teilt. Mit einem Zusatzmodell findet es auch manche, die dasselbe anders sagen.',
    get: (size) => `Holen (${size})`,
    queued: 'Download ansehen',
    indexing: (done, total) =>
      `Liest deine Einträge: ${formatCount(done, 'de')} von ${formatCount(total, 'de')}.`,
    on: 'An. Einträge werden über ihre Wörter und ihre Bedeutung gefunden.',
  },
  engines: { gpu: 'GPU', cpu: 'CPU', local: 'Lokale Laufzeit', demo: 'Kein Modell' },
  progress: (done, total) => `${done} von ${total}`,
  readiness: {
    ready: {
      title: 'Bereit für offline',
      text: 'Die App und deine Modelle liegen auf diesem Gerät, und jede Datei ist geprüft.',
    },
    'no-model': {
      title: 'Noch kein Modell in diesem Browser',
      text: 'Lade einmal eines herunter. Danach braucht Loupe kein Netz mehr.',
    },
    downloading: {
      title: 'Noch nicht bereit für offline',
      text: 'Ein Download ist noch offen. Nach dem Neuladen geht er von selbst weiter.',
    },
    incomplete: {
      title: 'Nicht bereit für offline',
      text: 'Ein gewähltes Modell liegt nicht vollständig auf diesem Gerät.',
    },
    'not-loading': {
      title: 'Nicht bereit für offline',
      text: 'Dein Wächter ist gespeichert, lässt sich aber nicht laden.',
    },
    'no-app': {
      title: 'Nicht bereit für offline',
      text: 'Deine Modelle sind gespeichert, die App noch nicht. Ein privates Fenster speichert sie womöglich nie.',
    },
  },
  sets: {
    welcome: 'Hol dir ein Modell für eigene Fragen',
    welcomeText:
      'Ein Download, dann läuft Loupe offline. Bis dahin antwortet eine Demo, die nur ein paar Stichwörter kennt.',
    demoHint:
      'Das war die Demo, die nur ein paar Stichwörter kennt. Eigene Fragen brauchen ein Modell.',
    toModels: 'Modell holen',
    recommended: 'Empfohlen für dieses Gerät',
    named: (guardian, planner) => `${guardian} mit ${planner}`,
    namedText: 'Das größere Paar, mit WebLLM.',
    reasons: {
      'both-fit': 'Wächter und Planer passen beide.',
      budget: 'Neben den Wächter passt kein Planer in dein Budget für GPU-Speicher.',
      handheld: 'Kein Planer: Handys und Tablets beenden einen Tab, der einen lädt.',
      'slow-cpu': 'Ein Planer wäre hier zu langsam.',
      'little-memory': 'Für einen Planer hat dieses Gerät zu wenig Arbeitsspeicher.',
    },
    overBudget: (size) => `Zusammen brauchen sie ${size} GPU-Speicher, mehr als dein Budget.`,
    get: (size) => `${size} herunterladen`,
    use: 'Nutzen',
    guardianOnly: 'Nur den Wächter',
    others: 'Alle Modelle',
    installFirst:
      'Wähle auf iPhone oder iPad zuerst Teilen → Zum Home-Bildschirm und lade dort herunter: Die installierte App teilt ihren Speicher nicht mit Safari.',
  },
  queue: {
    title: 'Downloads',
    waiting: 'Wartet',
    paused: 'Angehalten',
    starting: 'Wird vorbereitet…',
    pace: (speed, wait) => `${speed}/s · noch ${wait}`,
    retriesAt: (time) => `Loupe versucht es um ${time} erneut. Was schon da ist, bleibt.`,
    pause: (name) => `${name} anhalten`,
    resume: (name) => `${name} fortsetzen`,
    cancel: (name) => `${name} abbrechen`,
    confirmCancel: (name) => `${name} abbrechen? Was schon da ist, wird gelöscht.`,
    wifiOnly: 'Nur im WLAN herunterladen',
    metered: 'Du nutzt mobile Daten. Im WLAN gehen die Downloads von selbst weiter.',
    unknown: 'Dieser Browser verrät nicht, ob du im WLAN bist. Bist du es?',
    vouch: 'Ja, ich bin im WLAN',
    anyNetwork: 'Jedes Netz nutzen',
  },
  roles: {
    title: 'Im Einsatz',
    guardian: { name: 'Wächter', text: 'Bleibt geladen und trifft jede Entscheidung.' },
    planner: { name: 'Planer', text: 'Lädt für freien Text und schwere Schritte.' },
    none: 'Keiner',
    noPlanner: 'Der Wächter macht alles.',
    resting: 'Lädt bei Bedarf',
    loaded: 'Geladen',
    unload: 'Entladen',
    budget: 'Budget für GPU-Speicher',
    inUse: (used, budget) => `≈ ${used} von ${budget} belegt`,
    steppedDown: (name, engine) => `${name} springt ein, auf der ${engine}.`,
    holders: {
      other: 'Ein anderer Tab hält die Modelle, und dieser nutzt sie mit.',
      silent:
        'Ein anderer Tab hält die Modelle, schläft aber oder hat eine andere Version. Sobald du etwas fragst, ziehen sie hierher um.',
    },
  },
  list: {
    guardian: 'Kleine Modelle, für den Wächter',
    planner: 'Größere Modelle, für den Planer',
    own: 'Weitere Modelle',
    packs: 'Hilfspakete',
    packsMissing: (names) => `Noch nicht gespeichert: ${names.join(' und ')}.`,
    getPacks: 'Pakete holen',
    otherBuilds: (builds) => count(builds, 'weitere Fassung', 'weitere Fassungen'),
    vram: (size) => `≈ ${size} GPU-Speicher`,
    revision: (revision) => `Revision ${revision}`,
    tuned: 'für Loupe nachtrainiert',
    measured: 'gemessen',
    notMeasured: 'nicht gemessen',
    obstacles: { 'needs-gpu': 'braucht eine GPU', 'needs-f16': 'braucht eine GPU mit f16' },
    onCpu: 'läuft auf der CPU',
    beside: 'von diesem Server',
    installed: 'Installiert',
    damaged: 'Beschädigt',
    queued: 'In der Warteschlange',
    download: 'Herunterladen',
    repair: 'Reparieren',
    importAgain: 'Füge zum Reparieren die Datei oder den Ordner noch einmal hinzu.',
    update: (size) => `Aktualisieren (${size})`,
    useAs: { guardian: 'Als Wächter nutzen', planner: 'Als Planer nutzen' },
    test: 'Modell testen',
    verify: 'Prüfen',
    export: 'Exportieren',
    remove: 'Entfernen',
    confirmRemove: (name) => `${name} entfernen? Danach ist ein neuer Download nötig.`,
  },
  chores: {
    running: { verify: 'Wird geprüft', export: 'Wird exportiert', import: 'Wird importiert' },
    sound: 'Jede Datei stimmt mit ihrer Prüfsumme überein.',
    bad: (names) =>
      `${count(names.length, 'Datei', 'Dateien')} fehlend oder beschädigt: ${names.join(', ')}`,
    exported:
      'Exportiert. Importiere den Ordner auf einem anderen Gerät; ein ZIP musst du vorher entpacken.',
    imported: (names) => `Importiert und geprüft: ${names}`,
  },
  test: {
    checking: 'Die Engine wird geprüft…',
    asking: (task, tasks) => `Aufgabe ${task} von ${tasks}…`,
    slow: 'Auf einer CPU dauert das Minuten.',
    summary: (checks, tasks) => `Auf diesem Gerät: ${checks} Engine-Prüfungen, ${tasks} Aufgaben`,
    passed: 'bestanden',
    failed: 'nicht bestanden',
  },
  manage: {
    title: 'Hinzufügen und aktualisieren',
    text: 'Die Dateien werden in diesen Browser kopiert. Wie sein Dialog es auch nennt: Nichts wird hochgeladen.',
    addGguf: 'GGUF-Datei hinzufügen',
    importFolder: 'Ordner importieren',
    check: 'Nach Updates suchen',
    checking: 'Sucht…',
    found: (updates) =>
      updates === 0
        ? 'Deine Modelle sind aktuell.'
        : `${count(updates, 'Update', 'Updates')} in der Liste verfügbar.`,
  },
  lost: {
    text: (name) => `${name} liegt nicht mehr vollständig im Speicher dieses Browsers.`,
    again: 'Erneut holen',
  },
  machine: {
    title: 'Dieses Gerät',
    checking: 'Das Gerät wird geprüft…',
    runsOnGpu: (adapter) => `Modelle laufen auf der GPU (${adapter}).`,
    lacksF16: (adapter) =>
      `WebLLM-Fassungen laufen auf der GPU (${adapter}). GGUF-Fassungen bräuchten dafür f16 und laufen auf der CPU.`,
    runsOnCpu: (threads, why) =>
      `Modelle laufen auf der CPU mit ${count(threads, 'Thread', 'Threads')}, weil ${why}.`,
    verdicts: {
      usable: 'du es so gewählt hast',
      'no-webgpu': 'dieser Browser kein WebGPU hat',
      'no-adapter': 'der Browser keine nutzbare GPU findet',
      software: 'WebGPU hier nur emuliert wird, was viel langsamer ist',
      limits: 'die Grenzwerte der GPU zu niedrig sind',
    },
    preferCpu: 'Stattdessen die CPU nutzen',
    adapter: 'GPU-Adapter',
    limits: {
      bufferBytes: 'Größter Puffer',
      bindingBytes: 'Größte Bindung',
      storageBuffers: 'Puffer je Stufe',
      workgroupBytes: 'Workgroup-Speicher',
    },
    f16: '16-Bit-Zahlen (f16)',
    yes: 'ja',
    no: 'nein',
    none: 'keiner',
    threads: 'CPU-Threads',
    memory: 'Arbeitsspeicher',
    atLeast: (size) => `etwa ${size} oder mehr`,
    speed: 'Gemessenes Tempo',
    speeds: (prompt, output) => `liest ${prompt}, schreibt ${output} Token/s`,
    noSpeed: 'nach der ersten Aufgabe',
  },
  storage: {
    title: 'Speicher',
    use: (used, free) => `${used} belegt · laut Browser ${free} frei`,
    persistent: 'Geschützt: Der Browser räumt ihn nicht von selbst.',
    evictable:
      'Nicht geschützt: Wird der Platz knapp, darf der Browser ihn räumen. Die App zu installieren schützt ihn meist.',
    protect: 'Den Browser um Schutz bitten',
  },
  runtime: {
    title: 'Eine Laufzeit auf diesem Rechner',
    text: 'llama.cpp, Ollama oder LM Studio. Nur Loopback-Adressen.',
    address: 'Adresse',
    model: 'Modell (optional)',
    connect: 'Testen und verbinden',
    testing: 'Test läuft…',
    connected: (name) => `Verbunden. ${name} hat eine Testfrage in der richtigen Form beantwortet.`,
  },
};
