import { RESEARCH } from '../../bench/ladder/research/track.ts';
import { testRig } from '../support/ladder-rig.ts';
import { testTrack } from '../support/ladder.ts';

// Each input that is pasted back would be a page more to open.
testTrack(RESEARCH, {
  rig: testRig(),
  levels: [10],
  seeds: [1],
  spared: () => ['input pasted back'],
});
