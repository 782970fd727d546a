export interface WheelSample {
  readonly deltaY: number;
  /** Anything but 0 counts lines or pages, which only a notched wheel does. */
  readonly deltaMode: number;
  readonly timeStamp: number;
}

const QUIET_MS = 180;
const SMALLEST_NOTCH_PX = 45;
const SWIPE_PX = 24;
/** macOS reports a mouse wheel in multiples of this, however slowly it turns. */
const MAC_NOTCH_PX = 4.000244140625;

/** Turns wheel events into steps: one for each notch of a wheel, and one for a whole swipe with its glide. */
export function wheelStepper(): (sample: WheelSample) => number {
  let last = { size: 0, direction: 0, time: -Infinity };
  let gesture = { first: 0, travel: 0, peak: 0, hasStepped: false };
  return ({ deltaY, deltaMode, timeStamp }) => {
    if (deltaY === 0) return 0;
    const size = Math.abs(deltaY);
    const direction = deltaY > 0 ? 1 : -1;
    const isFreshPush = last.size < gesture.peak / 4 && size > 2 * last.size && size > SWIPE_PX / 2;
    if (timeStamp - last.time > QUIET_MS || direction !== last.direction || isFreshPush) {
      gesture = { first: size, travel: 0, peak: 0, hasStepped: false };
    }
    last = { size, direction, time: timeStamp };
    gesture.travel += size;
    gesture.peak = Math.max(gesture.peak, size);
    // A wheel repeats one large size; a swipe starts small and keeps changing.
    const repeatsNotch = gesture.first >= SMALLEST_NOTCH_PX && size % gesture.first === 0;
    const isOneNotch = deltaMode !== 0 || size % MAC_NOTCH_PX === 0;
    if (!isOneNotch && !repeatsNotch && (gesture.hasStepped || gesture.travel < SWIPE_PX)) return 0;
    gesture.hasStepped = true;
    // Notches that come within one frame arrive as one event.
    return repeatsNotch && !isOneNotch ? (direction * size) / gesture.first : direction;
  };
}
