// Checks or runs a JavaScript source: `node runner.cjs check FILE` or `node runner.cjs run FILE`.
//
// Node.js lets a package.json in any folder above a file say what kind of module it is. Here the
// source itself says so, and so a verdict does not depend on where the file is.

const fs = require("fs");
const Module = require("module");
const path = require("path");
const url = require("url");
const vm = require("vm");
const obi = require("./obi.cjs");

function read(file) {
  return fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
}

// Gives the syntax error that a text has as a CommonJS script, or null.
function scriptError(text, filename) {
  try {
    vm.compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], { filename });
    return null;
  } catch (error) {
    return error;
  }
}

function isInPackage(file) {
  return file.split(/[\\/]/).includes("node_modules");
}

function check(file) {
  const text = read(file);
  const error = scriptError(text, file);
  if (error === null) {
    return;
  }
  const options = { input: text, encoding: "utf8" };
  const asModule = require("child_process").spawnSync(process.execPath, ["--input-type=module", "--check"], options);
  if (asModule.status === 0) {
    return;
  }
  const isMeantAsModule = /^\s*(import|export)\b/m.test(text);
  const message = isMeantAsModule ? asModule.stderr.split("[stdin]").join(file) : error.stack;
  process.stderr.write(message.split("\n    at ")[0]);
  process.exitCode = 1;
}

// Loads a file and the scripts that it requires as CommonJS.
function runScript(file) {
  const usualLoader = require.extensions[".js"];
  require.extensions[".js"] = (module, filename) => {
    const text = read(filename);
    if (isInPackage(filename) || scriptError(text, filename) !== null) {
      return usualLoader(module, filename);
    }
    const withScopes = obi.withScopes(text);
    const isStillValid = withScopes === text || scriptError(withScopes, filename) === null;
    module._compile(isStillValid ? withScopes : text, filename);
  };
  require.extensions[".mjs"] = require.extensions[".js"];
  // The last argument makes it `require.main`.
  Module._load(file, null, true);
}

function runModule(file) {
  if (Module.register) {
    Module.register(url.pathToFileURL(__filename));
  }
  import(url.pathToFileURL(file));
}

// This is the hook that `Module.register` installs. It tells the kind of each file that is imported.
exports.load = (address, context, loadNext) => {
  if (!/^file:.*\.[cm]?js$/i.test(address) || isInPackage(address)) {
    return loadNext(address, context);
  }
  const file = url.fileURLToPath(address);
  const format = scriptError(read(file), file) === null ? "commonjs" : "module";
  return loadNext(address, { ...context, format });
};

// Windows has no /dev/stdin, which most solutions for beecrowd read.
function supplyDevStdin() {
  const STDIN = 0;
  const isStdin = (file) => file === "/dev/stdin";
  const { readFileSync, readFile, openSync, createReadStream } = fs;
  fs.readFileSync = (file, ...rest) => readFileSync(isStdin(file) ? STDIN : file, ...rest);
  fs.readFile = (file, ...rest) => readFile(isStdin(file) ? STDIN : file, ...rest);
  fs.openSync = (file, ...rest) => (isStdin(file) ? STDIN : openSync(file, ...rest));
  fs.createReadStream = (file, options) => {
    const rest = typeof options === "string" ? { encoding: options } : options;
    return isStdin(file) ? createReadStream(null, { ...rest, fd: STDIN }) : createReadStream(file, options);
  };
  Module.syncBuiltinESMExports();
}

// On Unix, what does not fit in a pipe waits in a queue, and `process.exit()` drops that queue.
// A file in place of the pipe would not do: each opening of /dev/stdout would empty it.
function waitForEachWrite() {
  const pipe = process.stdout._handle;
  if (pipe && pipe.setBlocking) {
    pipe.setBlocking(true);
  }
}

function run(file) {
  process.argv.splice(1, 2);
  waitForEachWrite();
  obi.install();
  if (process.platform === "win32") {
    supplyDevStdin();
  }
  if (scriptError(read(file), file) === null) {
    runScript(file);
  } else {
    runModule(file);
  }
}

if (require.main === module) {
  const action = process.argv[2] === "check" ? check : run;
  action(path.resolve(process.argv[3]));
}
