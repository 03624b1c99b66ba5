// Loads the game, runs its main, and tells how that ended.

const LOG_LINES_SHOWN = 6;

function checkBrowser() {
    if (typeof DecompressionStream !== "function")
        throw new Refusal("This game needs a newer browser.");
    if (typeof WebAssembly !== "object")
        throw new Refusal("This game needs WebAssembly, which this browser lacks or has turned off.");
    const webgl = document.createElement("canvas").getContext("webgl2");
    if (!webgl)
        throw new Refusal("This game needs WebGL 2, which this browser lacks or has turned off.");
    webgl.getExtension("WEBGL_lose_context")?.loseContext();
}

/** @returns {Promise<void>} */
function loadGlue() {
    return new Promise((resolve, reject) => document.head.append(
        Object.assign(document.createElement("script"), {
            src: `game.js?${settings.build}`,
            onload: resolve,
            onerror: () => reject(new Refusal("Cannot load game.js.")),
        })));
}

/**
 * Gives main's status.
 * @param {string[]} log takes the last lines of the standard error
 */
async function runGame(log) {
    checkBrowser();
    const [{"game.wasm": wasmBinary, ...others}] =
        await Promise.all([download(settings.files), loadGlue()]);
    if (!WebAssembly.validate(wasmBinary))
        throw new Refusal("Either game.wasm.gz is damaged, or this browser is too old for " +
                          "WebAssembly SIMD.");
    const host = new Host(settings.pad);
    /** @param {string} line */
    const printErr = line => {
        console.warn(line);
        if (log.push(line) > LOG_LINES_SHOWN)
            log.shift();
    };
    const program = host.program = await createProgram({host, wasmBinary, printErr});
    for (const [name, bytes] of Object.entries(others))
        program.FS.writeFile(name, bytes, {canOwn: true});
    keepFiles(program.FS, element("title").textContent ?? "");
    try {
        const status = program.callMain(settings.flags);
        return program.Asyncify.currData ? await program.Asyncify.whenDone() : status;
    } finally {
        host.release();
        host.audio?.close();
        host.audio = undefined;
    }
}

async function start() {
    /** @type {string[]} */
    const log = [];
    let status = 1;
    try {
        status = await runGame(log);
    } catch (error) {
        if (error instanceof Refusal)
            return showEnd(error.message, []);
        const exit = /** @type {{name?: string, status: number}} */ (error);
        if (exit.name === "ExitStatus") {
            status = exit.status;
        } else {
            console.error(error);
            log.push(String(error));
        }
    }
    showEnd(status ? "The game has stopped with an error." : "The game has ended.",
            status ? log : []);
}

/** @type {Settings} */
const settings = JSON.parse(element("settings").textContent ?? "");
start();
