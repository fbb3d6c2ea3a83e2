/** A sentence seldom repeats its subject, so a word also counts where it stands near a passage. */
import type { Passage } from '../../contracts/answer.ts';

/** What a word is worth in the passage before, elsewhere in the paragraph, and elsewhere in the file. */
const NEAR = { before: 0.75, paragraph: 0.65, file: 0.4 };
const BM25_WEIGHT = 0.2;

export interface Candidate {
  /** Counts up through a file. */
  id: number;
  passage: Passage;
  bm25: number;
  /** For each of the query's telling words, how much of it the passage holds, from 0 to 1. */
  holds: number[];
}

/** Gives what all the candidates of one place hold together. */
function pooled(candidates: Candidate[], placeOf: (passage: Passage) => string) {
  const pools = new Map<string, number[]>();
  for (const { passage, holds } of candidates) {
    const pool = pools.get(placeOf(passage));
    pools.set(placeOf(passage), pool?.map((most, at) => Math.max(most, holds[at] ?? 0)) ?? holds);
  }
  return (passage: Passage) => pools.get(placeOf(passage));
}

/** Best first: by the share of the query that each covers, with rare words counting most. */
export function ranked(candidates: Candidate[], passageCount: number): Candidate[] {
  const rarities = (candidates[0]?.holds ?? []).map((_, word) => {
    const count = candidates.reduce((sum, { holds }) => sum + (holds[word] ?? 0), 0);
    return Math.log(1 + passageCount / (count + 0.5));
  });
  const whole = rarities.reduce((sum, rarity) => sum + rarity, 0) || 1;
  const best = candidates.reduce((most, { bm25 }) => Math.max(most, bm25), 0);
  const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
  const inFile = pooled(candidates, ({ file }) => file);
  const inParagraph = pooled(candidates, ({ file, line }) => `${line} ${file}`);

  function scoreOf({ id, passage, holds, bm25 }: Candidate): number {
    const previous = byId.get(id - 1);
    const before = previous?.passage.file === passage.file ? previous.holds : [];
    const [paragraph, file] = [inParagraph(passage), inFile(passage)];
    const worthOf = (word: number) =>
      Math.max(
        holds[word] ?? 0,
        NEAR.before * (before[word] ?? 0),
        NEAR.paragraph * (paragraph?.[word] ?? 0),
        NEAR.file * (file?.[word] ?? 0),
      );
    const covered = rarities.reduce((sum, rarity, word) => sum + rarity * worthOf(word), 0);
    return covered / whole + (BM25_WEIGHT * bm25) / best;
  }

  return candidates
    .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}
