import type { Axis } from '#shared/minroob/slice.ts';
import { AXES } from '#shared/minroob/slice.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import { switchHandler } from '../../services/commands.ts';
import type { Table } from './table.ts';

/** The commands that any screen with a cube has. */
export function tableCommands(table: Table): Handlers {
  const { view } = table;
  const layerHandler = (step: number): Handler => ({
    run: () => view.stepLayer(step),
    isEnabled: () => (step < 0 ? view.layer > 0 : view.layer < table.scene.n - 1),
  });
  const axisHandler = (axis: Axis): Handler => ({
    run: () => view.sliceAlong(axis),
    isChecked: () => view.state.axis === axis,
  });
  return {
    undo: { run: () => table.undo(), isEnabled: () => table.canUndo },
    redo: { run: () => table.redo(), isEnabled: () => table.canRedo },
    'next-layer': layerHandler(1),
    'previous-layer': layerHandler(-1),
    'first-layer': layerHandler(-Infinity),
    'last-layer': layerHandler(Infinity),
    'previous-move': { run: () => table.lookAtPly(table.ply - 1), isEnabled: () => table.ply > 0 },
    'next-move': { run: () => table.lookAtPly(table.ply + 1), isEnabled: () => table.canRedo },
    'last-move': { run: () => view.lookAt(table.steps[table.ply - 1].cell), isEnabled: () => table.ply > 0 },
    mark: { run: () => table.mark(view.current) },
    'next-axis': { run: () => view.sliceAlong(AXES[(AXES.indexOf(view.state.axis) + 1) % AXES.length]) },
    'slice-layer': axisHandler('layer'),
    'slice-row': axisHandler('row'),
    'slice-column': axisHandler('column'),
    'toggle-unfound': switchHandler('showsUnfound'),
    'toggle-neighbours': switchHandler('showsNeighbours'),
    'toggle-lens': switchHandler('showsLens'),
  };
}
