import type { TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { Passage } from '../../workers/contracts/answer.ts';
import type { Approvals } from '../../workers/contracts/control-api.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { Failure, Result } from '../../workers/contracts/failure.ts';
import type { Lineup } from '../../workers/contracts/pool.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { Threads, type ThreadName } from '../threads/threads.ts';
import { Arrivals } from './arrivals.ts';
import { accessTo } from './bridge/access.ts';
import { Bridge } from './bridge/bridge.ts';
import { Conversation, type AgentCall } from './conversation.ts';
import { Files } from './files.ts';
import { Installation } from './installation.ts';
import { Measuring } from './ladder/measuring.ts';
import { Layout } from './layout.ts';
import { LinkedFolder } from './linked-folder.ts';
import { Memory } from './memory/memory.ts';
import { Meaning } from './meaning.ts';
import { Models } from './models/models.ts';
import { packFiles } from './models/packs.ts';
import { NOT_LOADED, Notices } from './notices.ts';
import { Preferences } from './preferences.ts';
import type { TourCase } from './tour.ts';
import { Wording } from './wording.ts';
import { Audit } from './work/audit.ts';
import { Control } from './work/control.ts';

/** A worker that dies this often within a minute would die again; it waits for the next request. */
const MOST_RESTARTS = 3;

/** The whole state of the app, and the commands that touch more than one part of it. */
class Loupe {
  readonly preferences = new Preferences(localStorage, navigator.languages);
  readonly notices = new Notices();
  readonly wording = new Wording(this.preferences, () => this.notices.add(NOT_LOADED));
  readonly layout = new Layout();
  readonly measuring = new Measuring();
  readonly installation = new Installation();
  readonly sandbox: Sandbox = new Sandbox((id, signal) => packFiles(this.models, id, signal));
  readonly threads: Threads = new Threads(
    this.sandbox,
    (thread, failure) => void this.#recover(thread, failure),
  );
  readonly bridge: Bridge = new Bridge(this.threads.bridge);
  readonly files = new Files(this.threads.agent, this.notices, this.preferences);
  readonly folder = new LinkedFolder(this.files, this.notices);
  readonly arrivals = new Arrivals(this.files, this.notices, this.layout);
  readonly conversation = new Conversation(
    this.threads.agent,
    this.notices,
    new BroadcastChannel('loupe/memory'),
    (entries) => this.files.hear(entries),
  );
  readonly control: Control = new Control(this);
  readonly audit = new Audit(this.conversation);
  readonly memory = new Memory(this.conversation, this.notices, this.layout, this.preferences);
  readonly models = new Models(this);
  readonly meaning = new Meaning(this.threads.agent, this.conversation, this.models.library);
  readonly #bridgeAccess = accessTo(this.bridge);
  #deaths: number[] = [];
  #isDown = false;
  #started: Promise<unknown> = Promise.resolve();

  /** Without a lineup, the user's own. A task that is asked meanwhile waits for the model. */
  async start(lineup?: Lineup): Promise<void> {
    void this.models.roles.start(lineup);
    this.#started = Promise.all([this.threads.join(this.#bridgeAccess), this.conversation.open()]);
    await this.#started;
  }

  ask(text: string, how: Partial<TaskRequest> = {}): Promise<Result<LogEvent[]>> {
    const { language } = this.preferences;
    const request: TaskRequest = { text, language, responder: 'guardian', seed: 1, tour: false };
    return this.launch(text, (api) => api.run({ ...request, ...how }));
  }

  /** Goes on with the last task, if it was cut off, was stopped or lost its model. */
  resume(approvals: Approvals): Promise<Result<LogEvent[]>> {
    const text = this.conversation.turns.at(-1)?.start.text ?? '';
    return this.launch(text, (api) => api.resume(approvals));
  }

  /** All that runs a task comes through here. */
  async launch<T>(text: string, send: AgentCall<T>): Promise<Result<T>> {
    const message = this.measuring.progress
      ? 'The benchmark is running. Wait for it, or stop it under Benchmark and continue it later.'
      : this.models.tests.running &&
        'A model is being tested. Wait for it, or stop it under Models.';
    if (message) return this.notices.report({ ok: false, error: { code: 'busy', message } });
    if (this.#isDown) {
      this.#isDown = false;
      await this.start(this.models.roles.lineup);
    }
    // The user has moved on, and these would be in the answer's way.
    this.files.dismissRefused();
    if (this.notices.passing?.kind === 'added') this.notices.pass(null);
    return this.conversation.run(text, send, () => this.#started.then(() => this.#catchUp()));
  }

  /** The linked folder is looked at on each return to the app, and before each task. */
  async followFolder(): Promise<void> {
    addEventListener('focus', () => this.conversation.request ?? void this.#catchUp());
    await this.folder.refresh();
  }

  /** The pairing is shared by all tabs, and a return to the app looks for a lost bridge at once. */
  followBridge(): void {
    this.bridge.keepOn(localStorage);
    addEventListener('storage', () => this.bridge.read());
    addEventListener('focus', () => void this.bridge.check());
  }

  async #catchUp(): Promise<void> {
    if (this.folder.state?.isAllowed) await this.folder.refresh();
  }

  showFile(name: string, passage: Passage | null = null): void {
    void this.files.open(name, passage);
    this.layout.show('files');
  }

  async tour({ id, task }: TourCase): Promise<void> {
    this.layout.open(null);
    if (this.layout.view !== 'chat') this.layout.show('chat');
    const standIn = this.models.roles.seats.guardian.kind === 'failed' ? 'demo' : 'guardian';
    const responder = id === 'invented' ? 'replay' : standIn;
    await this.ask(task[this.preferences.language], { tour: true, responder, approvals: 'ask' });
  }

  async #recover(thread: ThreadName, failure: Failure): Promise<void> {
    // These two hold nothing, and their next call starts them again.
    if (thread === 'download' || thread === 'bridge') return;
    this.notices.add(failure);
    this.#deaths = [...this.#deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
    this.#isDown = this.#deaths.length > MOST_RESTARTS || failure.code === 'version-mismatch';
    if (this.#isDown) return void (thread === 'inference' && (await this.conversation.stop()));
    if (thread === 'inference') {
      const { lineup, loadingRung } = this.models.roles;
      // A model that killed the worker while it loaded would do so again.
      void this.models.roles.start({ ...lineup, fatal: loadingRung ?? lineup.fatal });
    }
    await this.threads.join(this.#bridgeAccess);
    if (thread === 'agent') await this.conversation.open();
  }
}

export const loupe = new Loupe();
