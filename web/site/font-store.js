// Where the browser keeps added fonts. They are too large for the storage that holds the form.

const DATABASE = "puzzlesheet-fonts-1";
const STORE = "fonts";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Fails where storage is full or turned off.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 */
async function inStore(act) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
  const database = await outcome(opening);
  const transaction = database.transaction(STORE, "readwrite");
  const request = act(transaction.objectStore(STORE));
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}

/** @returns {Promise<FontFile[]>} */
export async function keptFonts() {
  const kept = await inStore((store) => store.getAll());
  return kept.map((font) => ({ ...font, bytes: new Blob([font.bytes]) }));
}

/**
 * Its bytes are stored as they are, since a private window may refuse a blob.
 * @param {FontFile} font
 */
export async function keepFont(font) {
  const bytes = await font.bytes.arrayBuffer();
  await inStore((store) => store.put({ ...font, bytes }));
}

/** @param {string} name */
export async function dropFont(name) {
  await inStore((store) => store.delete(name));
}
