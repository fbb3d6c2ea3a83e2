import { choice, literal, RUNS, sequence, type Grammar } from '../../contracts/grammar.ts';

/** What is still to be spelled, first part first. Equal lists are one object, so a set merges them. */
class Parts {
  readonly #longer = new Map<Grammar, Parts>();

  constructor(readonly first?: { node: Grammar; rest: Parts }) {}

  behind(node: Grammar): Parts {
    const parts = this.#longer.get(node) ?? new Parts({ node, rest: this });
    this.#longer.set(node, parts);
    return parts;
  }

  get nodes(): Grammar[] {
    return this.first ? [this.first.node, ...this.first.rest.nodes] : [];
  }
}

/** One way to go on: the rest of a literal, or a run. */
type Way =
  | { kind: 'literal'; text: string; rest: Parts }
  | { kind: 'run'; of: keyof typeof RUNS; rest: Parts; again: Parts };

const IN_RUN = { digits: new RegExp(RUNS.digits), text: new RegExp(RUNS.text) };
/** A sign of each kind that tokenizers tell apart. */
const SAMPLES = { digits: ['0'], text: ['a', '0', '.', ' '] };

const firstSign = ([sign = '']: string) => sign;

/** What a grammar still allows, once a reply has begun. */
export class Remainder {
  readonly #ways: Way[];
  #canEnd = false;

  private constructor(ways: Way[], unopened: Parts[]) {
    this.#ways = ways;
    // A set's loop also visits what is added meanwhile.
    const lists = new Set(unopened);
    for (const parts of lists) for (const next of this.#open(parts)) lists.add(next);
  }

  static of(grammar: Grammar): Remainder {
    return new Remainder([], [new Parts().behind(grammar)]);
  }

  /** Whether text that no list holds may come next. */
  get isOpen(): boolean {
    return this.#ways.some(({ kind }) => kind === 'run');
  }

  /** Whether nothing more may be said. */
  get isSpent(): boolean {
    return this.#ways.length === 0;
  }

  get grammar(): Grammar {
    const ways = this.#ways.map((way) =>
      sequence(...(way.kind === 'run' ? way.again.nodes : [way.text, ...way.rest.nodes])),
    );
    return choice(this.#canEnd ? [literal(''), ...ways] : ways);
  }

  after(text: string): Remainder {
    return [...text].reduce<Remainder>((remainder, sign) => remainder.#afterSign(sign), this);
  }

  /** The text that must come next, which may be none, and what remains after it. */
  fixed(): { text: string; then: Remainder } {
    let found = { text: '', then: this as Remainder };
    for (;;) {
      const { text, then } = found;
      const [sign, other] = then.#signs;
      if (then.#canEnd || sign === undefined || other !== undefined || then.isOpen) return found;
      found = { text: text + sign, then: then.#afterSign(sign) };
    }
  }

  /** How each way on begins, as far as it is fixed. */
  get beginnings(): string[] {
    return [...this.#signs].map((sign) => sign + this.#afterSign(sign).fixed().text);
  }

  get #signs(): Set<string> {
    return new Set(
      this.#ways.flatMap((way) => (way.kind === 'run' ? SAMPLES[way.of] : firstSign(way.text))),
    );
  }

  #afterSign(sign: string): Remainder {
    const [ways, unopened]: [Way[], Parts[]] = [[], []];
    for (const way of this.#ways) {
      if (way.kind === 'run') {
        if (IN_RUN[way.of].test(sign)) unopened.push(way.again, way.rest);
      } else if (way.text === sign) unopened.push(way.rest);
      else if (way.text.startsWith(sign)) ways.push({ ...way, text: way.text.slice(sign.length) });
    }
    return new Remainder(ways, unopened);
  }

  /** Notes the way with which the list begins, or gives the lists that it stands for. */
  #open(parts: Parts): Parts[] {
    if (!parts.first) {
      this.#canEnd = true;
      return [];
    }
    const { node, rest } = parts.first;
    if (node.kind === 'choice') return node.options.map((option) => rest.behind(option));
    if (node.kind === 'repeat') return [parts.behind(node.part), rest];
    if (node.kind === 'sequence')
      return [node.parts.reduceRight((tail, part) => tail.behind(part), rest)];
    if (node.kind === 'run') this.#ways.push({ ...node, rest, again: parts });
    else if (node.text === '') return [rest];
    else this.#ways.push({ kind: 'literal', text: node.text, rest });
    return [];
  }
}
