// Cuts a large backup into small ones, each with the same frame around some of the games.
// It only finds where to cut. Whether the text is valid is for the app to say.

const PIECE_BYTES = 1 << 20;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  new TextEncoder().encode('"\\,[]{}');

/** The places of the first list's brackets, and of a comma after each piece's worth of it. @param {Blob} file */
async function findCuts(file) {
  /** @type {number[]} */
  const cuts = [];
  let [at, depth, inText, escaped] = [-1, 0, false, false];
  while (at + 1 < file.size) {
    for (const byte of new Uint8Array(
      await file.slice(at + 1, at + 1 + PIECE_BYTES).arrayBuffer(),
    )) {
      at += 1;
      if (escaped) escaped = false;
      else if (inText && byte === BACKSLASH) escaped = true;
      else if (byte === QUOTE) inText = !inText;
      else if (inText) continue;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++depth === 2 && byte === OPEN_LIST) cuts.push(at);
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (--depth === 1 && cuts.length) return [...cuts, at];
      } else if (byte === COMMA && depth === 2 && at - (cuts.at(-1) ?? at) > PIECE_BYTES)
        cuts.push(at);
    }
  }
  return [];
}

/**
 * The pieces, and the file without its games. Null for a small file, or one that is no backup in UTF-8.
 * @param {Blob} file
 */
export async function cutBackup(file) {
  const cuts = await findCuts(file);
  if (cuts.length < 3) return null;
  const [opening, closing] = [file.slice(0, cuts[0] + 1), file.slice(cuts.at(-1))];
  if (!/"games"\s*:\s*\[$/i.test(await opening.text())) return null;
  const pieces = cuts
    .slice(1)
    .map((end, at) => new Blob([opening, file.slice(cuts[at] + 1, end), closing]));
  return { pieces, frame: new Blob([opening, closing]) };
}
