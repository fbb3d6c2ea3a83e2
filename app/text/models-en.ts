import type { GpuVerdict } from '../../workers/contracts/inference-api.ts';
import type { SetReason } from '../../workers/contracts/library.ts';
import type { Readiness } from '../state/models/readiness.ts';
import { counter, formatCount } from './format.ts';

const count = counter('en');

export const models = {
  loading: 'Loading…',
  notLoaded: 'Not loaded',
  degraded: 'degraded',
  inOtherTab: 'in another tab',
  meaning: {
    title: 'Search by meaning',
    offer:
      'Loupe finds an entry by the words that it shares with your question. With an extra model, it also finds some that say the same in other words.',
    get: (size: string) => `Get it (${size})`,
    queued: 'Show the download',
    indexing: (done: number, total: number) =>
      `Reading your entries: ${formatCount(done, 'en')} of ${formatCount(total, 'en')}.`,
    on: 'On. Entries are found by their words and by their meaning.',
  },
  engines: { gpu: 'GPU', cpu: 'CPU', local: 'Local runtime', demo: 'No model' },
  progress: (done: string, total: string) => `${done} of ${total}`,
  readiness: {
    ready: {
      title: 'Ready for offline',
      text: 'The app and your models are stored on this device, and every file passed its check.',
    },
    'no-model': {
      title: 'No model in this browser yet',
      text: 'After one download, Loupe needs no network.',
    },
    downloading: {
      title: 'Not ready for offline yet',
      text: 'A download is still open. It goes on by itself after a reload.',
    },
    incomplete: {
      title: 'Not ready for offline',
      text: 'A model that you chose is not wholly on this device.',
    },
    'not-loading': {
      title: 'Not ready for offline',
      text: 'Your guardian is stored, but it does not load.',
    },
    'no-app': {
      title: 'Not ready for offline',
      text: 'Your models are stored, but the app is not yet. A private window may never store it.',
    },
  } satisfies Record<Readiness, object>,
  sets: {
    welcome: 'Get a model for your own questions',
    welcomeText:
      'One download, and Loupe works offline. Until then a demo answers, which knows only a few keywords.',
    demoHint:
      'This was the demo, which knows only a few keywords. Your own questions need a model.',
    toModels: 'Get a model',
    recommended: 'Recommended for this device',
    named: (guardian: string, planner: string) => `${guardian} with ${planner}`,
    namedText: 'The larger pair, on WebLLM.',
    reasons: {
      'both-fit': 'A guardian and a planner both fit.',
      budget: 'No planner fits beside the guardian in your GPU memory budget.',
      handheld: 'No planner: phones and tablets end a tab that loads one.',
      'slow-cpu': 'A planner would be too slow here.',
      'little-memory': 'This device has too little memory for a planner.',
    } satisfies Record<SetReason, string>,
    overBudget: (size: string) =>
      `Together they need ${size} of GPU memory, which is over your budget.`,
    get: (size: string) => `Download ${size}`,
    use: 'Use',
    guardianOnly: 'Guardian only',
    others: 'All models',
    installFirst:
      'On an iPhone or iPad, first choose Share → Add to Home Screen, and download there: the installed app does not share Safari’s storage.',
  },
  queue: {
    title: 'Downloads',
    waiting: 'Waiting',
    paused: 'Paused',
    starting: 'Getting ready…',
    pace: (speed: string, wait: string) => `${speed}/s · ${wait} left`,
    retriesAt: (time: string) => `Loupe tries again at ${time}. What has arrived is kept.`,
    pause: (name: string) => `Pause ${name}`,
    resume: (name: string) => `Resume ${name}`,
    cancel: (name: string) => `Cancel ${name}`,
    confirmCancel: (name: string) => `Cancel ${name}? What has arrived so far is deleted.`,
    wifiOnly: 'Download only on Wi-Fi',
    metered: 'You are on mobile data. Downloads go on by themselves on Wi-Fi.',
    unknown: 'This browser does not tell whether you are on Wi-Fi. Are you?',
    vouch: 'Yes, I am on Wi-Fi',
    anyNetwork: 'Use any network',
  },
  roles: {
    title: 'At work',
    guardian: { name: 'Guardian', text: 'Stays loaded, and takes every decision.' },
    planner: { name: 'Planner', text: 'Loads for free text and for hard steps.' },
    none: 'None',
    noPlanner: 'The guardian does everything.',
    resting: 'Loads when needed',
    loaded: 'Loaded',
    unload: 'Unload',
    budget: 'GPU memory budget',
    inUse: (used: string, budget: string) => `≈ ${used} of ${budget} in use`,
    steppedDown: (name: string, engine: string) => `${name} is standing in, on the ${engine}.`,
    holders: {
      other: 'Another tab holds the models, and this one uses them.',
      silent:
        'Another tab holds the models, but is asleep or of another version. They move here when you ask something.',
    },
  },
  list: {
    guardian: 'Small models, for the guardian',
    planner: 'Larger models, for the planner',
    own: 'Other models',
    packs: 'Helper packs',
    packsMissing: (names: string[]) => `Not stored yet: ${names.join(' and ')}.`,
    getPacks: 'Get packs',
    otherBuilds: (builds: number) => count(builds, 'other build'),
    vram: (size: string) => `≈ ${size} GPU memory`,
    revision: (revision: string) => `revision ${revision}`,
    tuned: 'tuned for Loupe',
    measured: 'measured',
    notMeasured: 'not measured',
    obstacles: { 'needs-gpu': 'needs a GPU', 'needs-f16': 'needs a GPU with f16' },
    onCpu: 'runs on the CPU',
    beside: 'from this server',
    installed: 'Installed',
    damaged: 'Damaged',
    queued: 'In the queue',
    download: 'Download',
    repair: 'Repair',
    importAgain: 'Add its file or folder again to repair it.',
    update: (size: string) => `Update (${size})`,
    useAs: { guardian: 'Use as guardian', planner: 'Use as planner' },
    test: 'Test this model',
    verify: 'Verify',
    export: 'Export',
    remove: 'Remove',
    confirmRemove: (name: string) => `Remove ${name}? Using it again will take a new download.`,
  },
  chores: {
    running: { verify: 'Checking', export: 'Exporting', import: 'Importing' },
    sound: 'Every file matches its hash.',
    bad: (names: string[]) =>
      `${count(names.length, 'file')} missing or damaged: ${names.join(', ')}`,
    exported: 'Exported. Import that folder on another device; unpack it first if it is a ZIP.',
    imported: (names: string) => `Imported and checked: ${names}`,
  },
  test: {
    checking: 'Checking the engine…',
    asking: (task: number, tasks: number) => `Task ${task} of ${tasks}…`,
    slow: 'On a CPU this takes minutes.',
    summary: (checks: string, tasks: string) =>
      `On this device: ${checks} engine checks, ${tasks} tasks`,
    passed: 'passed',
    failed: 'failed',
  },
  manage: {
    title: 'Add and update',
    text: 'Files are copied into this browser. Whatever its dialog calls it, nothing is uploaded.',
    addGguf: 'Add a GGUF file',
    importFolder: 'Import a folder',
    check: 'Check for updates',
    checking: 'Checking…',
    found: (updates: number) =>
      updates === 0
        ? 'Your models are up to date.'
        : `${count(updates, 'update')} on offer, in the list.`,
  },
  lost: {
    text: (name: string) => `${name} is no longer whole in this browser’s storage.`,
    again: 'Get it again',
  },
  machine: {
    title: 'This device',
    checking: 'Checking this device…',
    runsOnGpu: (adapter: string) => `Models run on the GPU (${adapter}).`,
    lacksF16: (adapter: string) =>
      `WebLLM builds run on the GPU (${adapter}). GGUF builds need f16 for that, and run on the CPU.`,
    runsOnCpu: (threads: number, why: string) =>
      `Models run on the CPU with ${count(threads, 'thread')}, because ${why}.`,
    verdicts: {
      usable: 'you chose so',
      'no-webgpu': 'this browser has no WebGPU',
      'no-adapter': 'the browser found no GPU that it can use',
      software: 'WebGPU is only emulated here, which is far slower',
      limits: 'the GPU’s limits are too low',
    } satisfies Record<GpuVerdict, string>,
    preferCpu: 'Use the CPU instead',
    adapter: 'GPU adapter',
    limits: {
      bufferBytes: 'Largest buffer',
      bindingBytes: 'Largest binding',
      storageBuffers: 'Buffers a stage',
      workgroupBytes: 'Workgroup storage',
    },
    f16: '16-bit floats (f16)',
    yes: 'yes',
    no: 'no',
    none: 'none',
    threads: 'CPU threads',
    memory: 'Memory',
    atLeast: (size: string) => `about ${size} or more`,
    speed: 'Measured speed',
    speeds: (prompt: string, output: string) => `reads ${prompt}, writes ${output} tokens/s`,
    noSpeed: 'after the first task',
  },
  storage: {
    title: 'Storage',
    use: (used: string, free: string) => `${used} used · the browser reports ${free} free`,
    persistent: 'Protected: the browser will not clear it by itself.',
    evictable:
      'Not protected: the browser may clear it when the disk runs low. Installing the app usually protects it.',
    protect: 'Ask the browser to protect it',
  },
  runtime: {
    title: 'A runtime on this computer',
    text: 'llama.cpp, Ollama or LM Studio. Loopback addresses only.',
    address: 'Address',
    model: 'Model (optional)',
    connect: 'Test and connect',
    testing: 'Testing…',
    connected: (name: string) => `Connected. ${name} answered a test question in the right form.`,
  },
};
