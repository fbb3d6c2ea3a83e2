import type { TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { Failure, Result } from '../../workers/contracts/failure.ts';
import type { EngineChoice } from '../../workers/contracts/inference-api.ts';
import { PUBLIC_HUB } from '../../workers/contracts/models.ts';
import { Threads, type ThreadName } from '../threads/threads.ts';
import { Conversation } from './conversation.ts';
import { Installation } from './installation.ts';
import { Layout } from './layout.ts';
import { Models } from './models.ts';
import { Notices } from './notices.ts';
import { Preferences } from './preferences.ts';
import type { TourCase } from './tour.ts';

/** A worker that dies this often within a minute would die again; it waits for the next request. */
const MOST_RESTARTS = 3;

/** The whole state of the app, and the commands that touch more than one part of it. */
class Loupe {
  readonly preferences = new Preferences(localStorage, navigator.languages);
  readonly notices = new Notices();
  readonly layout = new Layout();
  readonly installation = new Installation();
  readonly threads = new Threads((thread, failure) => void this.#recover(thread, failure));
  readonly conversation = new Conversation(this.threads.agent, this.notices);
  readonly models = new Models(
    this.threads,
    this.preferences,
    // For a mirror of the hub. The download worker accepts one on loopback only.
    new URLSearchParams(location.search).get('hub') ?? PUBLIC_HUB,
  );
  #deaths: number[] = [];
  #isDown = false;

  async start(choice: EngineChoice): Promise<void> {
    void this.models.load(choice);
    await Promise.all([this.threads.join(), this.conversation.open()]);
  }

  async ask(text: string, how: Partial<TaskRequest> = {}): Promise<Result<LogEvent[]>> {
    const { guardian } = this.models;
    if (this.#isDown || guardian.kind === 'failed') {
      this.#isDown = false;
      await this.start(guardian.choice);
    }
    const { language } = this.preferences;
    return this.conversation.run({
      text,
      language,
      responder: 'guardian',
      seed: 1,
      tour: false,
      ...how,
    });
  }

  async tour({ id, task }: TourCase): Promise<void> {
    this.layout.open(null);
    const standIn = this.models.guardian.kind === 'failed' ? 'demo' : 'guardian';
    const responder = id === 'invented' ? 'replay' : standIn;
    await this.ask(task[this.preferences.language], { tour: true, responder });
  }

  async useModel(id: string): Promise<void> {
    // Storage that is not persistent may be evicted, and the model with it.
    void navigator.storage.persist();
    await this.models.use(id);
  }

  async #recover(thread: ThreadName, failure: Failure): Promise<void> {
    if (thread === 'download') return;
    this.notices.add(failure);
    this.#deaths = [...this.#deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
    this.#isDown = this.#deaths.length > MOST_RESTARTS || failure.code === 'version-mismatch';
    if (this.#isDown) return void (thread === 'inference' && (await this.conversation.stop()));
    const { guardian } = this.models;
    // A model that killed the worker while it loaded would do so again.
    if (thread === 'inference' && guardian.kind === 'ready') void this.models.load(guardian.choice);
    await this.threads.join();
    if (thread === 'agent') await this.conversation.open();
  }
}

export const loupe = new Loupe();
