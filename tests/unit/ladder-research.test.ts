import { RESEARCH } from '../../bench/ladder/research/track.ts';
import { testTrack } from '../support/ladder.ts';

// L10 needs a browser.
testTrack(RESEARCH, { levels: [1, 2, 3, 4, 5, 6, 7, 8, 9] });
