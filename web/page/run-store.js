// Where the browser keeps runs. Their boards stand apart, so that listing them reads little.

import { inStores } from "./database.js";

const DATABASE = { name: "puzzlesheet-runs-1", stores: ["runs", "boards"], keyPath: "id" };

/** @returns {Promise<Run[]>} */
export function readRuns() {
  return inStores(DATABASE, (runs) => runs.getAll());
}

/**
 * Nothing if another tab has deleted them.
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export async function readBoards(id) {
  return (await inStores(DATABASE, (_, boards) => boards.get(id)))?.json;
}

/** @param {WholeRun} whole */
export async function writeRun({ run, json }) {
  await inStores(DATABASE, (runs, boards) => {
    runs.put(run);
    return boards.put({ id: run.id, json });
  });
}

/** @param {string} id */
export async function eraseRun(id) {
  await inStores(DATABASE, (runs, boards) => {
    runs.delete(id);
    return boards.delete(id);
  });
}
