// The `scanf`, `fgets` and `printf` that OBI gives to programs in JavaScript.
//
// `scanf("%d", "v[i]")` takes the names of variables. Only code in the program's own scope can
// assign to them, so each call is rewritten to bring along a function that does that.

const fs = require("fs");
const Module = require("module");

// Comments and strings come first, so that a `scanf(` inside one is left alone.
const SKIPPED = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/;

function withScope(text, name) {
  const call = new RegExp(`(?<![\\w$.]|function\\s+)${name}(?=\\s*\\()`);
  if (!call.test(text)) {
    return text;
  }
  const code = text.replace(new RegExp(SKIPPED, "g"), "");
  if (new RegExp(`\\b(function|const|let|var)\\s+${name}\\b`).test(code)) {
    return text;
  }
  const callWithScope = `__inScope(${name}, (__name, __value) => eval(__name + "=__value"))`;
  const pieces = new RegExp(`${SKIPPED.source}|${call.source}`, "g");
  return text.replace(pieces, (piece) => (piece === name ? callWithScope : piece));
}

exports.withScopes = (text) => withScope(withScope(text, "scanf"), "fgets");

function scanf() {
  throw new Error("scanf must be called by that name, in a program that is not an ES module");
}

function fgets() {
  throw new Error("fgets must be called by that name, in a program that is not an ES module");
}

function inScope(called, assign) {
  if (called === scanf) {
    return (format, ...names) => scan(format, names, assign);
  }
  if (called === fgets) {
    return (name) => assign(name, readLine());
  }
  return called;
}

// This stands in for OBI's package. Its readers give code, which the program passes to `eval`.
const PACKAGE_NAME = /(^|\/)scanf(-printf)?-obi$/;
const PACKAGE = {
  scanf(format, ...names) {
    const values = [];
    if (scan(format, names, (_, value) => values.push(value)) === -1) {
      throw new Error("scanf found the end of the input");
    }
    return names.length === 0 ? values : values.map((value, index) => assignment(names[index], value)).join("");
  },
  fgets: (name) => assignment(name, readLine()),
  // There, a `%f` with no precision shows all the digits of its number.
  sprintf: (format, ...values) => formatted(format, values, null),
};

function assignment(name, value) {
  return `${name}=${JSON.stringify(value)};`;
}

function canResolve(name, parent) {
  try {
    return Boolean(Module._resolveFilename(name, parent));
  } catch {
    return false;
  }
}

// A program that declares one of these names simply hides ours. So does an installed package.
exports.install = () => {
  for (const [name, value] of Object.entries({ scanf, fgets, printf, __inScope: inScope })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  const usualLoad = Module._load;
  Module._load = (name, parent, ...rest) => {
    const isMissingPackage = PACKAGE_NAME.test(name) && !canResolve(name, parent);
    return isMissingPackage ? PACKAGE : usualLoad(name, parent, ...rest);
  };
};

// Stdin is read only when it is first needed, so that other programs still find it whole.
let input = null;
let position = 0;

function readStdin() {
  if (input === null) {
    input = fs.readFileSync(0, "utf8");
  }
}

// Takes what a sticky pattern matches at the position, or gives null.
function take(pattern) {
  pattern.lastIndex = position;
  const match = pattern.exec(input);
  if (match === null) {
    return null;
  }
  position = pattern.lastIndex;
  return match[0];
}

const SPACES = /\s*/y;
const INTEGER = /[+-]?\d+/y;
const REAL = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const WORD = /\S+/y;
const CHARACTER = /[^]/uy;
const PATTERNS = { d: INTEGER, i: INTEGER, u: INTEGER, f: REAL, e: REAL, g: REAL, s: WORD, c: CHARACTER };

const LINE_END = /\r?\n/y;
const REST_OF_LINE = /[^\r\n]*/y;

// Where `scanf` has left only the end of a line, that is not the line to read.
function readLine() {
  readStdin();
  if (position > 0 && input[position - 1] !== "\n") {
    take(LINE_END);
  }
  const line = take(REST_OF_LINE);
  take(LINE_END);
  return line;
}

// Takes one value of a kind, from at most `width` characters.
function takeValue(kind, width) {
  if (width === 0) {
    return take(PATTERNS[kind]);
  }
  const field = input.slice(position, position + width);
  PATTERNS[kind].lastIndex = 0;
  const match = PATTERNS[kind].exec(field);
  if (match === null) {
    return null;
  }
  const text = kind === "c" ? field : match[0];
  position += text.length;
  return text;
}

// As in C, it gives the number of values read, or -1 if the input ended before the first.
function scan(format, names, assign) {
  readStdin();
  let count = 0;
  for (const [piece, skip, width, kind] of format.matchAll(/%(\*?)(\d*)[lhL]*([diufegsc])|[^]/g)) {
    if (kind === undefined && piece.trim() !== "") {
      if (input[position] !== piece) {
        break;
      }
      position += 1;
      continue;
    }
    if (kind !== "c") {
      take(SPACES);
    }
    if (kind === undefined) {
      continue;
    }
    const text = takeValue(kind, Number(width));
    if (text === null) {
      return count === 0 && position === input.length ? -1 : count;
    }
    if (skip === "") {
      assign(names[count], kind === "s" || kind === "c" ? text : Number(text));
      count += 1;
    }
  }
  return count;
}

function printf(format, ...values) {
  process.stdout.write(formatted(format, values, 6));
}

function formatted(format, values, usualDecimals) {
  const conversion = /%([-+0 ]*)(\d*)(?:\.(\d+))?[lhL]*([diufsxXc%])/g;
  return String(format).replace(conversion, (_, flags, width, precision, kind) => {
    if (kind === "%") {
      return "%";
    }
    const text = converted(values.shift(), kind, precision, usualDecimals);
    return padded(text, kind, flags, Number(width));
  });
}

function converted(value, kind, precision, usualDecimals) {
  if (kind === "s") {
    return String(value).slice(0, precision);
  }
  if (kind === "c") {
    return typeof value === "number" ? String.fromCodePoint(value) : String(value);
  }
  if (kind === "f") {
    const decimals = precision === undefined ? usualDecimals : Number(precision);
    return decimals === null ? String(Number(value)) : Number(value).toFixed(decimals);
  }
  const whole = typeof value === "bigint" ? value : Math.trunc(value);
  const digits = whole.toString(kind === "x" || kind === "X" ? 16 : 10);
  return kind === "X" ? digits.toUpperCase() : digits;
}

function padded(text, kind, flags, width) {
  const isNumber = kind !== "s" && kind !== "c";
  if (isNumber && !text.startsWith("-")) {
    text = (flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + text;
  }
  if (flags.includes("-")) {
    return text.padEnd(width);
  }
  if (isNumber && flags.includes("0")) {
    const sign = text.match(/^[-+ ]?/)[0];
    return sign + text.slice(sign.length).padStart(width - sign.length, "0");
  }
  return text.padStart(width);
}
