import type { LayerViewId } from '#shared/data/settings.ts';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { AXES } from '#shared/minroob/geometry/slice.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { nextIn } from '#shared/values.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import type { SettingsStore } from '../../services/settings.ts';
import type { Table } from './table.ts';

export function chooseView(settings: SettingsStore, layerView: LayerViewId): void {
  settings.change({ layerView, hasChosenView: true, ...(layerView !== 'cube' && { flatView: layerView }) });
}

/** Sets the view for a game that has just come, unless the player has chosen one. */
export function suggestView(settings: SettingsStore, layerView: LayerViewId): void {
  if (!settings.state.hasChosenView && settings.state.layerView !== layerView) settings.change({ layerView });
}

/** Duels and puzzles each have their own. */
export function ringSettingOf({ isSolo }: Scene): 'showsRings' | 'showsPuzzleRings' {
  return isSolo ? 'showsPuzzleRings' : 'showsRings';
}

/** Asks for a hint, and then steps through whatever is being explained. */
export function hintHandler({ explainer }: Table, ask: () => void, isAllowed: () => boolean): Handler {
  return {
    run: () => (explainer.state?.slides.length ? explainer.step(1) : ask()),
    isEnabled: () => (explainer.state?.slides.length ? explainer.canStep(1) : isAllowed()),
  };
}

/** The commands that any screen with a cube has. */
export function tableCommands(table: Table, settings: SettingsStore): Handlers {
  const { view, explainer, noteEditor } = table;
  const layerHandler = (step: number): Handler => ({
    run: () => view.stepLayer(step),
    isEnabled: () => (step < 0 ? view.layer > 0 : view.layer < view.size.layers - 1),
  });
  const viewHandler = (id: LayerViewId): Handler => ({
    run: () => chooseView(settings, id),
    isChecked: () => table.layerView === id,
  });
  const axisHandler = (axis: Axis): Handler => ({
    run: () => view.sliceAlong(axis),
    isChecked: () => view.state.axis === axis,
  });
  /** What Escape would let go of. */
  function escapable(): (() => void) | null {
    if (table.isClosed) return () => view.set({ closedOn: null });
    if (noteEditor.edited) return () => noteEditor.cancel();
    if (view.state.pins.length > 0) return () => view.pin([]);
    return explainer.state && explainer.close;
  }
  return {
    undo: { run: () => table.undo(), isEnabled: () => table.canUndo },
    redo: { run: () => table.redo(), isEnabled: () => table.canRedo },
    'next-layer': layerHandler(1),
    'previous-layer': layerHandler(-1),
    'first-layer': layerHandler(-Infinity),
    'last-layer': layerHandler(Infinity),
    'previous-move': { run: () => table.lookAtPly(table.ply - 1), isEnabled: () => table.ply > 0 },
    'next-move': {
      run: () => table.lookAtPly(table.ply + 1),
      isEnabled: () => table.ply < table.steps.length,
    },
    'last-move': { run: () => view.lookAt(table.steps[table.ply - 1].cell), isEnabled: () => table.ply > 0 },
    mark: { run: () => table.marker.mark(view.current) },
    note: {
      run(): void {
        explainer.close();
        if (noteEditor.edited) noteEditor.finish();
        else noteEditor.begin();
      },
      isEnabled: () => table.scene.outcome === null,
    },
    'clear-marks': { run: () => table.marker.clear(), isEnabled: () => table.marker.canClear },
    unpin: {
      run: () => escapable()?.(),
      isEnabled: () => escapable() !== null,
    },
    'previous-step': { run: () => explainer.step(-1), isEnabled: () => explainer.canStep(-1) },

    'next-view': { run: () => chooseView(settings, nextIn(LAYER_VIEWS, table.layerView)) },
    'close-cube': {
      run: () => view.set({ closedOn: table.isClosed ? null : table.scene }),
      isEnabled: () => table.scene.outcome !== null,
      isChecked: () => table.isClosed,
    },
    'toggle-rings': {
      run: () => settings.toggle(ringSettingOf(table.scene)),
      isChecked: () => settings.state[ringSettingOf(table.scene)],
    },
    'view-cube': viewHandler('cube'),
    'view-one': viewHandler('one'),
    'view-three': viewHandler('three'),
    'view-all': viewHandler('all'),
    'next-axis': { run: () => view.sliceAlong(nextIn(AXES, view.state.axis)) },
    'slice-layer': axisHandler('layer'),
    'slice-row': axisHandler('row'),
    'slice-column': axisHandler('column'),
  };
}
