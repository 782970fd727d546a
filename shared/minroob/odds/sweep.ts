// Gives the groups their mines one after another. All that matters of the past is how many mines each
// half-done clue has, so partial layouts that agree on that merge into one state.
import { type Budget, spend } from './budget.ts';
import { cluesByGroup, type Region } from './constraints.ts';
import { StateSet } from './state-set.ts';

/** Every layout of a region is one path from the first node to the last. */
export interface Sweep {
  /** The group that each step decides. */
  readonly order: readonly number[];
  /** Step `i` leaves from the nodes `firstNode[i]` up to `firstNode[i + 1]`. */
  readonly firstNode: readonly number[];
  /** Node `i` has the edges `firstEdge[i]` up to `firstEdge[i + 1]`. */
  readonly firstEdge: Int32Array;
  /** Per edge: the node that it leads to, shifted left by `MINE_BITS`, and the mines that it puts in the group. */
  readonly edges: Int32Array;
}

/** Five bits hold the mines of the largest group. */
export const MINE_BITS = 5;
export const MINE_MASK = 31;
const WORD_BITS = 30;
const NODES_BETWEEN_CHECKS = 4096;

/** One clue's part in one step. */
interface Touch {
  readonly word: number;
  readonly shift: number;
  readonly need: number;
  /** Its cells that later steps decide. */
  readonly cellsAfter: number;
}

/** Lends each clue a field of the state for as long as it is half done. */
function planSteps(
  region: Region,
  order: readonly number[],
): { steps: Touch[][]; width: number; fieldMask: number } {
  const fieldBits = region.clues.reduce((bits, { need }) => Math.max(bits, 32 - Math.clz32(need)), MINE_BITS);
  const fieldsPerWord = Math.floor(WORD_BITS / fieldBits);
  const cluesAt = cluesByGroup(region);
  const cells = region.clues.map(({ groups }) => groups.reduce((sum, group) => sum + region.sizes[group], 0));
  const fieldOf = region.clues.map(() => -1);
  const spare: number[] = [];
  let fields = 0;
  const steps = order.map((group) => {
    const touches = cluesAt[group].map((clue) => {
      if (fieldOf[clue] < 0) fieldOf[clue] = spare.pop() ?? fields++;
      cells[clue] -= region.sizes[group];
      const [word, shift] = [
        Math.floor(fieldOf[clue] / fieldsPerWord),
        (fieldOf[clue] % fieldsPerWord) * fieldBits,
      ];
      return { word, shift, need: region.clues[clue].need, cellsAfter: cells[clue] };
    });
    for (const clue of cluesAt[group]) if (cells[clue] === 0) spare.push(fieldOf[clue]);
    return touches;
  });
  return { steps, width: Math.ceil(fields / fieldsPerWord), fieldMask: (1 << fieldBits) - 1 };
}

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/** Drops the nodes from which no layout can be finished, which are usually most. */
function withoutDeadEnds({ order, firstNode, firstEdge, edges }: Sweep): Sweep {
  const last = firstNode[order.length];
  const isAlive = new Uint8Array(last + 1);
  isAlive[last] = 1;
  for (let node = last - 1; node >= 0; node--) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++)
      isAlive[node] |= isAlive[edges[edge] >> MINE_BITS];
  }
  const renumbered = new Int32Array(last + 2);
  for (let node = 0; node <= last; node++) renumbered[node + 1] = renumbered[node] + isAlive[node];
  const keptFirst = new Int32Array(renumbered[last] + 2);
  let kept = 0;
  for (let node = 0; node < last; node++) {
    if (!isAlive[node]) continue;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const target = edges[edge] >> MINE_BITS;
      if (isAlive[target]) edges[kept++] = (renumbered[target] << MINE_BITS) | (edges[edge] & MINE_MASK);
    }
    keptFirst[renumbered[node] + 1] = kept;
  }
  return {
    order,
    firstNode: firstNode.map((node) => renumbered[node]),
    firstEdge: keptFirst,
    edges: edges.slice(0, kept),
  };
}

export function sweep(
  region: Region,
  order: readonly number[],
  budget: Budget,
): Sweep | 'impossible' | 'too-large' {
  const { steps, width, fieldMask } = planSteps(region, order);
  let [states, nextStates] = [new StateSet(width), new StateSet(width)];
  const [state, perMine, finished] = [new Int32Array(width), new Int32Array(width), new Int32Array(width)];
  let firstEdge: Int32Array = new Int32Array(64);
  let edges: Int32Array = new Int32Array(64);
  let [edgeCount, paidEdges, widest] = [0, 0, 0];
  const firstNode = [0, 1];
  states.add(state);

  function pay(): boolean {
    // The states themselves are held for only two steps, so just the widest step is paid for.
    const cost = edgeCount - paidEdges + 2 * (width + 2) * Math.max(nextStates.count - widest, 0);
    [paidEdges, widest] = [edgeCount, Math.max(widest, nextStates.count)];
    return spend(budget, cost);
  }

  for (const [step, touches] of steps.entries()) {
    perMine.fill(0);
    finished.fill(0);
    for (const { word, shift, need, cellsAfter } of touches) {
      perMine[word] += 1 << shift;
      if (cellsAfter === 0) finished[word] += need << shift;
    }
    const size = region.sizes[order[step]];
    const [base, nextBase] = [firstNode[step], firstNode[step + 1]];
    const { words, count } = states;
    firstEdge = withRoom(firstEdge, nextBase + 1);
    for (let node = 0; node < count; node++) {
      let fewest = 0;
      let most = size;
      for (let at = 0; at < touches.length; at++) {
        const touch = touches[at];
        const missing = touch.need - ((words[node * width + touch.word] >> touch.shift) & fieldMask);
        most = Math.min(most, missing);
        fewest = Math.max(fewest, missing - touch.cellsAfter);
      }
      edges = withRoom(edges, edgeCount + size + 1);
      for (let mines = fewest; mines <= most; mines++) {
        for (let word = 0; word < width; word++)
          state[word] = words[node * width + word] + mines * perMine[word] - finished[word];
        edges[edgeCount++] = ((nextBase + nextStates.add(state)) << MINE_BITS) | mines;
      }
      firstEdge[base + node + 1] = edgeCount;
      if (node % NODES_BETWEEN_CHECKS === NODES_BETWEEN_CHECKS - 1 && !pay()) return 'too-large';
    }
    if (nextStates.count === 0) return 'impossible';
    if (!pay()) return 'too-large';
    firstNode.push(nextBase + nextStates.count);
    [states, nextStates] = [nextStates, states];
    nextStates.clear();
  }
  return withoutDeadEnds({ order, firstNode, firstEdge, edges });
}
