// Fetches the game's files, and moves the loading bar.

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {(bytes: number) => void} advance
 */
async function readAll(stream, advance = () => {}) {
    const reader = stream.getReader();
    const parts = [];
    for (let part; (part = (await reader.read()).value); advance(part.length))
        parts.push(part);
    return new Blob(parts);
}

/**
 * Some hosts mark a file named .gz so that the browser has unzipped it already.
 * @param {Blob} file
 */
async function unzip(file) {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b)
        return file;
    return readAll(file.stream().pipeThrough(new DecompressionStream("gzip"))).catch(() => {
        throw new Error("it is damaged");
    });
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} advance
 */
async function downloadFile(name, advance) {
    try {
        // The server is always asked, or after an update an old file could meet new ones.
        const response = await fetch(name, {cache: "no-cache"});
        if (!response.ok || !response.body)
            throw new Error(`the server answered ${response.status}`);
        const file = await unzip(await readAll(response.body, advance));
        return new Uint8Array(await file.arrayBuffer());
    } catch (error) {
        throw new Refusal(`Cannot load ${name}: ${/** @type {Error} */ (error).message}.`);
    }
}

/**
 * Gives each file by its name without ".gz". The sizes come from the build, since not every server
 * tells them.
 * @param {Record<string, number>} sizes
 * @returns {Promise<Record<string, Uint8Array>>}
 */
async function download(sizes) {
    if (location.protocol === "file:")
        throw new Refusal("This page must come from a web server, and not from a file.");
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let done = 0;
    return Object.fromEntries(await Promise.all(Object.entries(sizes).map(async ([name, left]) => {
        const bytes = await downloadFile(name, count => {
            const counted = Math.min(count, left);
            left -= counted;
            showProgress((done += counted) / total);
        });
        return [name.replace(/\.gz$/, ""), bytes];
    })));
}
