// The page's database, reached without the page's code.

export function storedGames(page) {
  return page.evaluate(async () => {
    const { target } = await new Promise((resolve) => (indexedDB.open("quoridor").onsuccess = resolve));
    const request = target.result.transaction("games").objectStore("games").getAll();
    await new Promise((resolve) => (request.onsuccess = resolve));
    return request.result;
  });
}

/** In place of those that it has. */
export function storeGames(page, games) {
  return page.evaluate(async (games) => {
    const { target } = await new Promise((resolve) => (indexedDB.open("quoridor").onsuccess = resolve));
    const transaction = target.result.transaction("games", "readwrite");
    transaction.objectStore("games").clear();
    for (const game of games) transaction.objectStore("games").put(game);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, games);
}
