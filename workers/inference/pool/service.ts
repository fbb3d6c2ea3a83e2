import { abortable, Calls } from '../../contracts/abort.ts';
import type {
  Completion,
  CompletionRequest,
  Draft,
  Message,
  ModelInfo,
  Role,
  TokenCount,
} from '../../contracts/completion.ts';
import { attempt, type Result } from '../../contracts/failure.ts';
import type { ContractCheck } from '../../contracts/inference-api.ts';
import type { EngineChoice, Lineup, PoolStatus, Seating } from '../../contracts/pool.ts';
import { checkContract } from '../engines/contract.ts';
import { openChecked, openEngine } from '../engines/engines.ts';
import { survey } from '../storage/library.ts';
import { Pool } from './pool.ts';

/** The pool as any tab may call it. No argument is a function, as no port crosses between tabs. */
export interface PoolService {
  status(): Promise<Result<PoolStatus>>;
  seat(lineup: Lineup, how: Seating): Promise<Result<ModelInfo>>;
  hasPlanner(): Promise<Result<boolean>>;
  describe(role: Role): Promise<Result<ModelInfo>>;
  countTokens(role: Role, messages: Message[]): Promise<Result<TokenCount>>;
  complete(call: string, role: Role, request: CompletionRequest): Promise<Result<Completion>>;
  checkContract(call: string, choice: EngineChoice): Promise<Result<ContractCheck[]>>;
  cancel(call: string): Promise<Result<void>>;
  restPlanner(): Promise<Result<void>>;
}

export type PoolNews =
  { kind: 'status'; status: PoolStatus } | { kind: 'draft'; call: string; draft: Draft };

export interface OwnPool {
  service: PoolService;
  close(): Promise<void>;
}

/** Whatever a library throws is the engine's failure. */
export const onEngine = <T>(work: () => T | Promise<T>) => attempt(work, 'engine-failed');

export function openPool(publish: (news: PoolNews) => void): OwnPool {
  const calls = new Calls();
  const pool = new Pool({
    open: openChecked,
    survey,
    onStatus: (status) => publish({ kind: 'status', status }),
  });
  const cancellable = <T>(call: string, work: (signal: AbortSignal) => Promise<T>) =>
    onEngine(() => calls.run(call, (signal) => abortable(work(signal), signal)));
  return {
    close: () => pool.emptied(() => undefined),
    service: {
      status: () => attempt(() => pool.status),
      seat: (lineup, how) => onEngine(() => pool.seat(lineup, how)),
      hasPlanner: () => attempt(() => pool.hasPlanner()),
      describe: (role) => onEngine(() => pool.describe(role)),
      countTokens: (role, messages) => onEngine(() => pool.countTokens(role, messages)),
      complete: (call, role, request) =>
        cancellable(call, (signal) =>
          pool.complete(role, request, (draft) => publish({ kind: 'draft', call, draft }), signal),
        ),
      checkContract: (call, choice) =>
        cancellable(call, (signal) =>
          pool.emptied(() => checkContract((onProgress) => openEngine(choice, onProgress), signal)),
        ),
      cancel: (call) => attempt(() => calls.cancel(call)),
      restPlanner: () => attempt(() => pool.restPlanner()),
    },
  };
}
