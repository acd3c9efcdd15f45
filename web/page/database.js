// IndexedDB, for what is too large for the storage that holds the form.

/**
 * Does its work in one transaction, and gives the result of the request that `act` returns. Fails where storage is full
 * or turned off.
 * @template T
 * @param {{name: string, stores: string[], keyPath: string}} database
 * @param {(...stores: IDBObjectStore[]) => IDBRequest<T>} act
 */
export async function inStores({ name, stores, keyPath }, act) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    for (const store of stores) opening.result.createObjectStore(store, { keyPath });
  };
  await new Promise((resolve, reject) => {
    opening.onsuccess = resolve;
    opening.onerror = () => reject(opening.error);
  });
  const transaction = opening.result.transaction(stores, "readwrite");
  const request = act(...stores.map((store) => transaction.objectStore(store)));
  opening.result.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}
