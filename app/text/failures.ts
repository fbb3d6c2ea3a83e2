import type { FailureCode } from '../../workers/contracts/failure.ts';

/** `deAdvice` stands in for a message that the phrasebook does not know, such as a library's. */
export const FAILURES: Record<FailureCode, { en: string; de: string; deAdvice?: string }> = {
  stopped: { en: 'Stopped', de: 'Gestoppt' },
  interrupted: {
    en: 'Cut off',
    de: 'Unterbrochen',
    deAdvice: 'Der Tab wurde geschlossen oder der Agent fiel aus.',
  },
  busy: {
    en: 'Busy',
    de: 'Beschäftigt',
    deAdvice: 'In diesem oder einem anderen Tab läuft noch eine Aufgabe oder eine Messung.',
  },
  'bad-input': { en: 'That will not work', de: 'Ungültige Eingabe' },
  internal: { en: 'Something went wrong in Loupe', de: 'In Loupe ist etwas schiefgegangen' },
  'worker-died': {
    en: 'A part of Loupe had to restart',
    de: 'Ein Teil von Loupe musste neu starten',
    deAdvice: 'Deine Dateien und der Verlauf sind erhalten.',
  },
  'version-mismatch': {
    en: 'Loupe was updated',
    de: 'Loupe wurde aktualisiert',
    deAdvice: 'Lade die App neu.',
  },
  timeout: {
    en: 'The model does not answer',
    de: 'Das Modell antwortet nicht',
    deAdvice: 'Starte es neu oder wähle ein kleineres.',
  },
  'storage-full': {
    en: 'The storage is full',
    de: 'Der Speicher ist voll',
    deAdvice: 'Schaffe Platz und versuche es erneut.',
  },
  'bad-file': {
    en: 'The file cannot be read',
    de: 'Die Datei ist nicht lesbar',
    deAdvice:
      'Loupe liest CSV, Excel, PDF, Word, JSON, HTML, Text und ZIP bis 200 MB, wenn sie heil und ohne Passwort sind.',
  },
  'missing-file': {
    en: 'That file is not here',
    de: 'Diese Datei ist nicht da',
    deAdvice: 'Füge sie hinzu oder prüfe den Namen.',
  },
  'no-model': { en: 'No model', de: 'Kein Modell', deAdvice: 'Wähle eines unter Modelle.' },
  'bad-model': {
    en: 'The model cannot be used',
    de: 'Das Modell ist nicht nutzbar',
    deAdvice: 'Seine Dateien sind unvollständig, beschädigt oder kein Sprachmodell.',
  },
  'no-gpu': {
    en: 'No usable GPU',
    de: 'Keine nutzbare GPU',
    deAdvice: 'Wähle ein Modell, das auch auf der CPU läuft.',
  },
  'engine-failed': {
    en: 'The engine failed',
    de: 'Die Engine ist ausgefallen',
    deAdvice: 'Versuche es erneut oder wähle ein kleineres Modell.',
  },
  'out-of-memory': {
    en: 'Out of memory',
    de: 'Zu wenig Arbeitsspeicher',
    deAdvice: 'Schließe andere Tabs und Programme oder wähle ein kleineres Modell.',
  },
  'device-lost': {
    en: 'The GPU was lost',
    de: 'Die GPU ist ausgefallen',
    deAdvice: 'Ihr ging der Speicher aus, oder ihr Treiber startete neu.',
  },
  'bad-answer': {
    en: 'The model failed its check',
    de: 'Das Modell hat die Probe nicht bestanden',
    deAdvice: 'Es beantwortete eine einfache Frage falsch. Prüfe seine Dateien oder nutze die CPU.',
  },
  'over-budget': {
    en: 'Over the GPU memory budget',
    de: 'Über dem Budget für GPU-Speicher',
    deAdvice: 'Erhöhe das Budget oder wähle ein kleineres Modell.',
  },
  'fatal-load': {
    en: 'The last load was cut off',
    de: 'Das letzte Laden brach ab',
    deAdvice: 'Vermutlich war das Modell zu groß für dieses Gerät. Wähle ein kleineres.',
  },
  'no-pack': {
    en: 'A helper pack is missing',
    de: 'Ein Hilfspaket fehlt',
    deAdvice: 'Lade es unter „Modelle“ herunter, sobald du online bist.',
  },
  'no-planner': {
    en: 'No planner',
    de: 'Kein Planer',
    deAdvice: 'Der Wächter hat seine Arbeit übernommen.',
  },
  'context-overflow': {
    en: 'Too long for the model',
    de: 'Zu lang für das Modell',
    deAdvice: 'Kürze die Frage oder füge langen Text als Datei hinzu.',
  },
  'download-failed': {
    en: 'The download failed',
    de: 'Der Download ist gescheitert',
    deAdvice: 'Prüfe die Verbindung und versuche es erneut.',
  },
  'download-refused': {
    en: 'The model cannot be had there',
    de: 'Dort ist das Modell nicht zu haben',
    deAdvice: 'Wähle ein anderes oder importiere es aus einem Ordner.',
  },
  'download-corrupt': {
    en: 'The download was damaged',
    de: 'Der Download war beschädigt',
    deAdvice: 'Nichts wurde installiert. Versuche es erneut.',
  },
  'not-loopback': {
    en: 'Not an address on this computer',
    de: 'Keine Adresse auf diesem Rechner',
    deAdvice: 'Nutze http://127.0.0.1:PORT oder http://localhost:PORT.',
  },
  unreachable: {
    en: 'Nothing answers there',
    de: 'Dort antwortet nichts',
    deAdvice: 'Starte die Laufzeit, prüfe den Port und erlaube ihr diese App (CORS).',
  },
  cors: {
    en: 'The runtime refuses this app',
    de: 'Die Laufzeit lehnt diese App ab',
    deAdvice: 'Ollama: OLLAMA_ORIGINS setzen. LM Studio: CORS einschalten.',
  },
  'wrong-path': {
    en: 'Wrong address',
    de: 'Falsche Adresse',
    deAdvice: 'Sie muss auf /v1 enden und darf nicht umleiten.',
  },
  unauthorised: {
    en: 'The runtime denies access',
    de: 'Die Laufzeit verweigert den Zugriff',
    deAdvice: 'Starte sie ohne API-Schlüssel und erlaube ihr diese App.',
  },
  'no-runtime-model': {
    en: 'The runtime lacks the model',
    de: 'Der Laufzeit fehlt das Modell',
    deAdvice: 'Lade dort ein Modell oder prüfe den Namen.',
  },
  'server-error': {
    en: 'The runtime reported an error',
    de: 'Die Laufzeit meldet einen Fehler',
    deAdvice: 'Der Grund sollte in ihrem Protokoll stehen.',
  },
  'connection-dropped': {
    en: 'The connection dropped',
    de: 'Die Verbindung ist abgerissen',
    deAdvice: 'Vielleicht ist die Laufzeit abgestürzt. Sieh in ihr Protokoll.',
  },
  'bad-response': {
    en: 'Not a chat API',
    de: 'Keine Chat-API',
    deAdvice: 'Prüfe den Port, und dass die Adresse auf /v1 endet.',
  },
  unconstrained: {
    en: 'The runtime ignores formats',
    de: 'Die Laufzeit ignoriert Formate',
    deAdvice: 'Aktualisiere sie auf eine Version mit strukturierter Ausgabe.',
  },
  'unusable-replies': {
    en: 'The model gave no usable reply',
    de: 'Das Modell gab keine brauchbare Antwort',
    deAdvice: 'Formuliere die Frage anders.',
  },
  'repeated-call': {
    en: 'The model went in circles',
    de: 'Das Modell hat sich im Kreis gedreht',
    deAdvice: 'Formuliere die Frage anders.',
  },
  'step-limit': {
    en: 'Too many steps',
    de: 'Zu viele Schritte',
    deAdvice: 'Teile die Aufgabe auf.',
  },
  'token-limit': {
    en: 'Too many tokens',
    de: 'Zu viele Token',
    deAdvice: 'Teile die Aufgabe auf.',
  },
  refused: {
    en: 'Refused by the bridge',
    de: 'Von der Brücke abgelehnt',
    deAdvice: 'Ihre Konfiguration erlaubt das nicht. Nichts wurde ausgeführt.',
  },
  'bridge-failed': {
    en: 'The call through the bridge failed',
    de: 'Der Aufruf über die Brücke ist gescheitert',
    deAdvice: 'Er kann trotzdem gewirkt haben und wird deshalb nicht von selbst wiederholt.',
  },
  'check-failed': { en: 'The check was not passed', de: 'Die Prüfung wurde nicht bestanden' },
  'not-found': { en: 'Nothing was found', de: 'Nichts gefunden' },
  'no-tool': { en: 'There is no tool for this', de: 'Dafür gibt es kein Werkzeug' },
  partial: {
    en: 'Only partly done',
    de: 'Nur teilweise erledigt',
    deAdvice: 'Nicht jeder Schritt hat seine Prüfung bestanden.',
  },
  waiting: { en: 'The plan waits for your word', de: 'Der Plan wartet auf dich' },
  declined: {
    en: 'Not approved',
    de: 'Nicht freigegeben',
    deAdvice: 'Es wurde nichts verändert.',
  },
  'not-a-backup': {
    en: 'That is no backup',
    de: 'Das ist keine Sicherung',
    deAdvice: 'Wähle eine Sicherung von Loupe oder einen Export von webgpu-agent.',
  },
  'bad-backup': {
    en: 'The backup is damaged',
    de: 'Die Sicherung ist beschädigt',
    deAdvice: 'Sie ist unvollständig oder wurde verändert. Nimm eine andere Kopie.',
  },
  'newer-backup': {
    en: 'The backup is from a newer Loupe',
    de: 'Die Sicherung stammt von einem neueren Loupe',
    deAdvice: 'Aktualisiere Loupe und versuche es noch einmal.',
  },
  'no-passphrase': {
    en: 'The backup is encrypted',
    de: 'Die Sicherung ist verschlüsselt',
    deAdvice: 'Gib ihre Passphrase ein.',
  },
  'wrong-passphrase': {
    en: 'Wrong passphrase',
    de: 'Falsche Passphrase',
    deAdvice: 'Achte auf Groß- und Kleinschreibung.',
  },
  'no-bridge': {
    en: 'The bridge does not answer',
    de: 'Die Brücke antwortet nicht',
    deAdvice:
      'Starte die Brücke und prüfe den Port. Läuft sie, fehlt der Ursprung dieser App unter "origins" in ihrer Konfiguration, oder der Browser sperrt Loopback: Erlaube dieser Seite den Zugriff auf das lokale Netzwerk.',
  },
  'not-a-bridge': {
    en: 'That is not the bridge',
    de: 'Das ist nicht die Brücke',
    deAdvice: 'Dort antwortet ein anderes Programm. Nimm die Adresse, die „loupe bridge“ ausgibt.',
  },
  'wrong-code': {
    en: 'The bridge did not take that code',
    de: 'Die Brücke nimmt diesen Code nicht an',
    deAdvice:
      'Ein Code gilt nur einmal und nur kurz. „loupe bridge code --config DATEI“ gibt einen neuen aus.',
  },
  'bridge-revoked': {
    en: 'The pairing was revoked',
    de: 'Die Kopplung wurde widerrufen',
    deAdvice: 'Kopple die Brücke mit einem neuen Code.',
  },
  'bridge-lost': {
    en: 'The bridge went away',
    de: 'Die Verbindung zur Brücke ist abgerissen',
    deAdvice:
      'Ein laufender Aufruf wird nicht wiederholt. Ob er ausgeführt wurde, steht im Protokoll der Brücke.',
  },
};
