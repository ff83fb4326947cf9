// Cuts a large backup between its lines, into small ones that each have some of its games.
// Whether the text is valid is for the app to say.

const PIECE_BYTES = 1 << 20;
const CLOSING = "\n]}";

/** The place after the next line break, or the file's end. @param {Blob} file @param {number} from */
async function lineEnd(file, from) {
  for (let at = from; at < file.size; at += PIECE_BYTES) {
    const found = new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer()).indexOf(10);
    if (found >= 0) return at + found + 1;
  }
  return file.size;
}

/**
 * The pieces, and the file without its games. Null for a small file, or one in another layout.
 * @param {Blob} file
 */
export async function cutBackup(file) {
  if (file.size < 2 * PIECE_BYTES) return null;
  const opening = file.slice(0, await lineEnd(file, 0));
  const closing = /\n\]\}\s*$/.exec(await file.slice(-16).text());
  if (!closing || !/"games":\[\s*$/.test(await opening.slice(-16).text())) return null;
  const games = file.slice(opening.size, -closing[0].length);
  const pieces = [];
  for (let from = 0, to; from < games.size; from = to) {
    to = await lineEnd(games, from + PIECE_BYTES);
    pieces.push(new Blob([opening, games.slice(from, to), CLOSING]));
  }
  return { pieces, frame: new Blob([opening, CLOSING]) };
}
