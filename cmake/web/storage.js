// Keeps the files that the game writes in the browser's local storage. That answers at once, so a
// write that the game is told has worked is one that has been kept.

const NO_SPACE = 51, NO_ACCESS = 2; // as Emscripten numbers them

/** @param {string} path */
function isKept(path) {
    return !/^\/tmp\/|\.pack$/i.test(path);
}

/** @param {Uint8Array} bytes */
function bytesToText(bytes) {
    return Array.from(bytes, byte => String.fromCharCode(byte)).join("");
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string | null} text
 */
function restoreFile(files, path, text) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (text !== null)
        files.writeFile(path, Uint8Array.from(text, character => character.charCodeAt(0)));
    else if (files.analyzePath(path).exists)
        files.unlink(path);
}

/**
 * Playfield writes a draft and then renames it, so that is when a file is stored.
 * @param {Files} files
 * @param {string} title tells this game's files from those of others on the same site
 */
function keepFiles(files, title) {
    const prefix = `playfield:${JSON.stringify(title)}:`;
    const plain = {...files};
    /** @type {(key: string | null, text: string | null) => void} */
    const restore = (key, text) => {
        if (key?.startsWith(prefix))
            restoreFile(plain, key.slice(prefix.length), text);
    };
    /** @type {Storage | undefined} */
    let storage;
    try {
        storage = localStorage;
    } catch (error) {
        console.warn("The game cannot keep saves:", error);
    }
    for (const [key, text] of Object.entries(storage ?? {}))
        restore(key, text);
    addEventListener("storage", change => restore(change.key, change.newValue)); // by another tab

    files.rename = (from, to) => {
        const source = files.lookupPath(from).path;
        const folder = files.lookupPath(to, {parent: true}).path.replace(/\/$/, "");
        const path = `${folder}/${to.split("/").pop()}`;
        if (isKept(path) && files.isFile(files.stat(source).mode)) {
            if (!storage)
                throw new files.ErrnoError(NO_ACCESS);
            try {
                storage.setItem(prefix + path, bytesToText(files.readFile(source)));
            } catch {
                throw new files.ErrnoError(NO_SPACE);
            }
        }
        plain.rename(from, to);
        if (source !== path)
            storage?.removeItem(prefix + source);
    };
    files.unlink = name => {
        const path = files.lookupPath(name).path;
        plain.unlink(name);
        storage?.removeItem(prefix + path);
    };
}
