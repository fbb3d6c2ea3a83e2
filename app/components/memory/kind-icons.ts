import { BookOpen, Lightbulb, Signpost, StickyNote, Workflow, type IconNode } from 'lucide';
import type { MemoryKind } from '../../../workers/contracts/memory.ts';

export const KIND_ICONS: Record<MemoryKind, IconNode> = {
  fact: Lightbulb,
  decision: Signpost,
  note: StickyNote,
  skill: Workflow,
  knowledge: BookOpen,
};
