// For tsc: what the scripts in cmake/web get from the build, from Emscripten and from newer browsers.

interface Settings {
    build: string;
    files: Record<string, number>;
    flags: string[];
    pad: string[];
}

type PadState = [buttons: number, stickX: number, stickY: number];

interface Files {
    ErrnoError: new (errno: number) => Error;
    analyzePath(path: string): {exists: boolean};
    isFile(mode: number): boolean;
    lookupPath(path: string, options?: {parent: boolean}): {path: string};
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    rename(from: string, to: string): void;
    stat(path: string): {mode: number};
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
}

interface Program {
    FS: Files;
    Asyncify: {currData: number | null, whenDone(): Promise<number>};
    callMain(flags: string[]): number;
    _pfi_web_take_character(window: number, utf8: number): void;
    _pfi_web_take_touch_pad(window: number, ...state: PadState): void;
}

declare function createProgram(
    settings: {host: Host, wasmBinary: Uint8Array, printErr(line: string): void}): Promise<Program>;

declare const DecompressionStream: new (format: string) => ReadableWritablePair;

interface Gamepad {
    vibrationActuator?: {playEffect(type: string, effect: object): Promise<string>};
}
