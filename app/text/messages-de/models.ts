import type { Phrases } from '../phrasebook.ts';

/** Of downloading, storing, running and testing models. */
export const models: Phrases = {
  'Another tab holds the models.': 'Ein anderer Tab hält die Modelle.',
  'A model is being tested.': 'Ein Modell wird gerade getestet.',
  'Wait for it, or stop it under Models.': 'Warte den Test ab, oder stoppe ihn unter „Modelle“.',
  'Search by meaning (MiniLM)': 'Suche nach Bedeutung (MiniLM)',
  'The pack “{+name}” is not installed, and cannot be fetched now.':
    'Das Paket „{+name}“ ist nicht installiert und lässt sich gerade nicht holen.',
  'Download it under Models.': 'Lade es unter „Modelle“ herunter.',
  'The pack lacks {file}.': 'Dem Paket fehlt {file}.',
  'Remove it under Models, and get it again.': 'Entferne es unter „Modelle“ und hole es neu.',

  '{url} answered HTTP {status}': '{url} antwortete mit HTTP {status}',
  '{url} answered HTTP {status}.': '{url} antwortete mit HTTP {status}.',
  '{+answer}: too many requests.': '{+answer}: zu viele Anfragen.',
  '{+answer}: the host has trouble.': '{+answer}: Der Server hat Probleme.',
  '{+answer}: the host does not hand this out.': '{+answer}: Der Server gibt das nicht heraus.',
  'Try again later.': 'Versuche es später erneut.',
  '{host} does not answer as a model host does.':
    '{host} antwortet nicht wie ein Server für Modelle.',
  '{repository} has no file {file}.': 'In {repository} gibt es keine Datei {file}.',
  '{url} is shorter than its host says.': '{url} ist kürzer, als der Server angibt.',
  '{url} stopped sending.': '{url} sendet nicht mehr.',
  '{url} sent no JSON.': '{url} hat kein JSON gesendet.',
  '{url} sent a web page instead of the file.': '{url} hat statt der Datei eine Webseite gesendet.',
  'A sign-in page or a proxy may be in the way.':
    'Vielleicht steht eine Anmeldeseite oder ein Proxy dazwischen.',
  'The connection to {host} keeps breaking ({why}).':
    'Die Verbindung zu {host} reißt immer wieder ab ({why}).',
  'Could not reach {host} ({why}).': '{host} ist nicht erreichbar ({why}).',
  'Check the connection and try again.': 'Prüfe die Verbindung und versuche es erneut.',
  'Neither this server nor the catalogue has {model}.':
    'Weder dieser Server noch der Katalog hat {model}.',
  'Import it from its folder or file.': 'Importiere es aus seinem Ordner oder seiner Datei.',
  '{model} needs {size} of storage, and {free} are free.':
    '{model} braucht {size} Speicherplatz, frei sind {free}.',
  '{model} lists a file name that cannot be stored.':
    '{model} nennt einen Dateinamen, der sich nicht speichern lässt.',
  '{file} does not match its published hash, so it was not installed.':
    '{file} passt nicht zu seiner veröffentlichten Prüfsumme und wurde nicht installiert.',

  'The file ends too early.': 'Die Datei endet zu früh.',
  'The tensor {name} is not one of a BERT model.':
    'Der Tensor {name} gehört zu keinem BERT-Modell.',
  'The tensor {name} is not one of a Llama model.':
    'Der Tensor {name} gehört zu keinem Llama-Modell.',
  '{model} is no BERT with SentencePiece, so it cannot be converted.':
    '{model} ist kein BERT mit SentencePiece und lässt sich deshalb nicht umwandeln.',
  '{model} is not a plain Llama model, so it cannot be converted.':
    '{model} ist kein einfaches Llama-Modell und lässt sich deshalb nicht umwandeln.',
  'The checkpoint is no safetensors file.': 'Der Checkpoint ist keine safetensors-Datei.',
  'The checkpoint does not end with its last tensor.':
    'Der Checkpoint endet nicht mit seinem letzten Tensor.',
  'The tensor {name} is {type}, which cannot be converted.':
    'Der Tensor {name} hat den Typ {type}, der sich nicht umwandeln lässt.',
  'The tensor {name} does not lie where its shape says.':
    'Der Tensor {name} liegt nicht dort, wo er seiner Form nach liegen müsste.',
  'The rows of {name} do not divide into blocks of {count}.':
    'Die Zeilen von {name} lassen sich nicht in Blöcke zu {count} teilen.',
  '{file} is not a whole GGUF file: {+why}': '{file} ist keine vollständige GGUF-Datei: {+why}',
  'it ends within its header.': 'Sie endet schon in ihrem Kopf.',
  'it is one piece of a split model.': 'Sie ist ein Stück eines aufgeteilten Modells.',
  'Join them with llama-gguf-split.': 'Füge die Stücke mit llama-gguf-split zusammen.',
  'it is cut short.': 'Sie ist abgeschnitten.',
  'Copy it again.': 'Kopiere sie noch einmal.',
  '{file} has no tokenizer, so it is no language model.':
    '{file} hat keinen Tokenizer und ist deshalb kein Sprachmodell.',

  'The model {model} is not installed.': 'Das Modell {model} ist nicht installiert.',
  '{model} is damaged.': '{model} ist beschädigt.',
  'Verify and repair it first.': 'Prüfe und repariere es zuerst.',
  "Parts of {model} are gone from the browser's storage.":
    'Teile von {model} sind aus dem Speicher des Browsers verschwunden.',
  'Repair it under Models.': 'Repariere es unter „Modelle“.',
  '{file} is damaged, or of a later version of Loupe.':
    '{file} ist beschädigt oder stammt von einem neueren Loupe.',
  '{file} has {size} of its {whole} bytes.': '{file} hat {size} von {whole} Bytes.',
  '{file} is missing.': '{file} fehlt.',
  'Copy the folder again.': 'Kopiere den Ordner noch einmal.',
  "{file} has {size}, and the browser's engine takes less than {limit}.":
    '{file} hat {size}, und die Engine des Browsers nimmt weniger als {limit}.',
  'Use a smaller quantisation, or a local runtime.':
    'Nimm eine kleinere Quantisierung oder eine lokale Laufzeit.',
  'The folder holds neither a {file} nor a GGUF file.':
    'Der Ordner enthält weder eine {file} noch eine GGUF-Datei.',
  'Pick one that Loupe exported, or that `loupe models pull` filled.':
    'Wähle einen, den Loupe exportiert oder `loupe models pull` gefüllt hat.',

  'No model is chosen.': 'Es ist kein Modell gewählt.',
  'No model is loaded.': 'Es ist kein Modell geladen.',
  'There is no way to load the model.': 'Das Modell lässt sich auf keinem Weg laden.',
  'No planner is chosen, so the guardian did its work.':
    'Es ist kein Planer gewählt, deshalb hat der Wächter seine Arbeit übernommen.',
  'Loupe was ended while it loaded {model}, probably for lack of memory.':
    'Loupe wurde beim Laden von {model} beendet, vermutlich aus Speichermangel.',
  '{model} needs about {size} of GPU memory, and the budget leaves {room}.':
    '{model} braucht etwa {size} GPU-Speicher, das Budget lässt {room} übrig.',
  'The adapter {file} is missing from the app, so it runs untuned.':
    'Der Adapter {file} fehlt in der App, deshalb läuft das Modell ohne Nachtraining.',
  'The GPU has too little free memory for {model}.':
    'Die GPU hat zu wenig freien Speicher für {model}.',
  'There is too little free memory for {model}.': 'Für {model} ist zu wenig Arbeitsspeicher frei.',
  'The GPU dropped {model}: it ran out of memory, or its driver was reset.':
    'Die GPU hat {model} verloren: Ihr ging der Speicher aus, oder ihr Treiber startete neu.',
  '{+name} is a helper pack, not a model.': '{+name} ist ein Hilfspaket, kein Modell.',
  '{model} cannot run on the GPU: {+why}.': '{model} kann nicht auf der GPU laufen: {+why}.',
  'GGUF models need f16, which this GPU or browser lacks':
    'GGUF-Modelle brauchen f16, das dieser GPU oder diesem Browser fehlt',
  'this browser has no WebGPU': 'Dieser Browser hat kein WebGPU',
  'the browser found no GPU that it can use': 'Der Browser hat keine nutzbare GPU gefunden',
  'WebGPU is only emulated in software here': 'WebGPU wird hier nur in Software nachgebildet',
  'the GPU’s limits are too low': 'Die Grenzwerte der GPU sind zu niedrig',
  'Use the cpu engine.': 'Nutze die CPU.',
  'Choose a GGUF model, which also runs on the CPU.':
    'Wähle ein GGUF-Modell, das auch auf der CPU läuft.',
  '{model} is an MLC model, which runs on the GPU only.':
    '{model} ist ein MLC-Modell und läuft nur auf der GPU.',
  'llama.cpp could not use the GPU for {model}.':
    'llama.cpp konnte die GPU für {model} nicht nutzen.',
  '{model} could not be loaded: {+why}': '{model} ließ sich nicht laden: {+why}',
  'llama.cpp refused the file': 'llama.cpp hat die Datei abgelehnt',
  '{model} has no {file}.': '{model} fehlt {file}.',
  '{model} ended without a result.': '{model} endete ohne Ergebnis.',
  '{model} gave no sign of life for {count} s.': '{model} gab {count} s lang kein Lebenszeichen.',
  '{model} was unloaded.': '{model} wurde entladen.',
  'The prompt has {count} tokens; the window holds {limit}.':
    'Der Prompt hat {count} Token, das Fenster fasst {limit}.',
  '{model} gave {city} as the capital of France.':
    '{model} nannte {city} als Hauptstadt von Frankreich.',
  '{+suspect} is at fault.': 'Schuld ist {+suspect}.',
  'The GPU’s driver or the model': 'der Treiber der GPU oder das Modell',
  'The model': 'das Modell',

  '"{text}" is no address.': '„{text}“ ist keine Adresse.',
  'Try http://127.0.0.1:8080/v1.': 'Versuche http://127.0.0.1:8080/v1.',
  '{url} is not a plain loopback address.': '{url} ist keine einfache Loopback-Adresse.',
  'Loupe talks only to this machine: use http://127.0.0.1:PORT or http://localhost:PORT.':
    'Loupe spricht nur mit diesem Rechner: Nutze http://127.0.0.1:PORT oder http://localhost:PORT.',
  'The connection to {url} was refused or dropped.':
    'Die Verbindung zu {url} wurde abgelehnt oder riss ab.',
  'Start the runtime, and check the port.': 'Starte die Laufzeit und prüfe den Port.',
  "If it is running, the browser is in the way: allow local network access, and this app's origin in the runtime.":
    'Läuft sie, steht der Browser im Weg: Erlaube den Zugriff auf das lokale Netzwerk, und in der Laufzeit den Ursprung dieser App.',
  "The runtime at {url} is running, but does not allow this app's origin.":
    'Die Laufzeit unter {url} läuft, erlaubt aber den Ursprung dieser App nicht.',
  'Ollama: set OLLAMA_ORIGINS.': 'Ollama: Setze OLLAMA_ORIGINS.',
  'LM Studio: turn on CORS.': 'LM Studio: Schalte CORS ein.',
  '{url} redirects elsewhere, which Loupe does not follow.':
    '{url} leitet um, und dem folgt Loupe nicht.',
  'Give the final address.': 'Gib die endgültige Adresse an.',
  'HTTP {status} from {url}: "{body}".': 'HTTP {status} von {url}: „{body}“.',
  "Start the runtime without an API key, and allow this app's origin.":
    'Starte die Laufzeit ohne API-Schlüssel und erlaube den Ursprung dieser App.',
  'The address should end in /v1, and the runtime must have the model.':
    'Die Adresse sollte auf /v1 enden, und die Laufzeit muss das Modell haben.',
  "The runtime's log should say why.": 'Der Grund sollte im Protokoll der Laufzeit stehen.',
  '{url} sent broken JSON, or something other than the OpenAI chat API: "{body}".':
    '{url} sendet fehlerhaftes JSON oder etwas anderes als die Chat-API von OpenAI: „{body}“.',
  'Check the port, and that the address ends in /v1.':
    'Prüfe den Port, und dass die Adresse auf /v1 endet.',
  'The runtime at {url} reported: {error}': 'Die Laufzeit unter {url} meldet: {error}',
  'The runtime at {url} ignores the token limit and does not stop.':
    'Die Laufzeit unter {url} missachtet die Token-Grenze und hört nicht auf.',
  'The runtime at {url} dropped the connection.':
    'Die Laufzeit unter {url} hat die Verbindung abgebrochen.',
  'The runtime at {url} dropped the connection in the middle of a reply.':
    'Die Laufzeit unter {url} hat die Verbindung mitten in einer Antwort abgebrochen.',
  'It may have crashed or run out of memory: see its log.':
    'Vielleicht ist sie abgestürzt, oder ihr ging der Speicher aus: Sieh in ihr Protokoll.',
  'The runtime at {url} sent nothing for {count} s.':
    'Die Laufzeit unter {url} hat {count} s lang nichts gesendet.',
  'Restart it, or load a smaller model.': 'Starte sie neu, oder lade ein kleineres Modell.',
  'The runtime at {url} has no model.': 'Die Laufzeit unter {url} hat kein Modell.',
  'Load or pull one there.': 'Lade dort eines.',
  'The runtime has no model "{model}".': 'Die Laufzeit hat kein Modell „{model}“.',
  'It has: {names}.': 'Vorhanden: {names}.',
  'The runtime answers, but ignores the format that it is given.':
    'Die Laufzeit antwortet, missachtet aber das vorgegebene Format.',
  'Update it to a version with structured output, or use a model that does not think aloud.':
    'Aktualisiere sie auf eine Version mit strukturierter Ausgabe, oder nimm ein Modell, das nicht laut denkt.',

  'streams its reply': 'sendet die Antwort stückweise',
  'ends at the token limit, and says so': 'endet an der Token-Grenze und sagt das',
  'obeys a grammar': 'hält sich an eine Grammatik',
  'counts tokens, or calls its count an estimate': 'zählt Token oder nennt die Zahl eine Schätzung',
  'stops when told to, and answers afterwards': 'stoppt auf Verlangen und antwortet danach wieder',
  'refuses a prompt beyond its window': 'lehnt einen zu langen Prompt ab',
  'reports its progress while loading': 'meldet beim Laden den Fortschritt',
  'unloads, and loads again': 'lässt sich entladen und wieder laden',
  'It said {text}.': 'Es sagte {text}.',
  'The reply came in {count} pieces.': 'Die Antwort kam in {count} Stücken.',
  'The pieces do not make up the reply.': 'Die Stücke ergeben nicht die Antwort.',
  'It ended with "{finish}".': 'Es endete mit „{finish}“.',
  'It wrote {count} tokens.': 'Es schrieb {count} Token.',
  'More text gave no more tokens.': 'Mehr Text ergab nicht mehr Token.',
  'It counted {count} tokens and read {read}.': 'Es zählte {count} Token und las {read}.',
  'It claims to have read nothing of a new prompt.':
    'Es will von einem neuen Prompt nichts gelesen haben.',
  'The stop gave: {+code}.': 'Der Stopp ergab: {+code}.',
  'The long prompt gave: {+code}.': 'Der lange Prompt ergab: {+code}.',
  'A request after unloading gave: {+code}.': 'Eine Anfrage nach dem Entladen ergab: {+code}.',
  'no failure': 'keinen Fehler',
  'It reported {shares}.': 'Es meldete {shares}.',
};
