// The `scanf` and `printf` that OBI gives to programs in JavaScript.
//
// `scanf("%d", "v[i]")` takes the names of variables. Only code in the program's own scope can
// assign to them, so each call is rewritten to bring along a function that does that.

const fs = require("fs");

// Comments and strings come first, so that a `scanf(` inside one is left alone.
const SKIPPED = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/;
const CALL = /(?<![\w$.]|function\s+)scanf(?=\s*\()/;
const CALL_WITH_SCOPE = '__inScope(scanf, (__name, __value) => eval(__name + "=__value"))';

const DECLARATION = /\b(function|const|let|var)\s+scanf\b/;

exports.withScopes = (text) => {
  if (!CALL.test(text)) {
    return text;
  }
  const code = text.replace(new RegExp(SKIPPED, "g"), "");
  if (DECLARATION.test(code)) {
    return text;
  }
  const pieces = new RegExp(`${SKIPPED.source}|${CALL.source}`, "g");
  return text.replace(pieces, (piece) => (piece === "scanf" ? CALL_WITH_SCOPE : piece));
};

// A program that declares one of these names simply hides ours.
exports.install = () => {
  const inScope = (called, assign) => (called === scanf ? (format, ...names) => scan(format, names, assign) : called);
  for (const [name, value] of Object.entries({ scanf, printf, __inScope: inScope })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
};

function scanf() {
  throw new Error("scanf must be called by that name, in a program that is not an ES module");
}

// Stdin is read at the first `scanf`, so that other programs still find it whole.
let input = null;
let position = 0;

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

// As in C, it gives the number of values read, or -1 if the input ended before the first.
function scan(format, names, assign) {
  if (input === null) {
    input = fs.readFileSync(0, "utf8");
  }
  let count = 0;
  for (const piece of format.match(/%[lhL]*[diufegsc]|[^]/g) || []) {
    const kind = piece.length > 1 ? piece[piece.length - 1] : null;
    if (kind === null && piece.trim() !== "") {
      if (input[position] !== piece) {
        break;
      }
      position += 1;
      continue;
    }
    if (kind !== "c") {
      take(SPACES);
    }
    if (kind === null) {
      continue;
    }
    const text = take(PATTERNS[kind]);
    if (text === null) {
      return count === 0 && position === input.length ? -1 : count;
    }
    assign(names[count], kind === "s" || kind === "c" ? text : Number(text));
    count += 1;
  }
  return count;
}

function printf(format, ...values) {
  const conversion = /%([-+0 ]*)(\d*)(?:\.(\d+))?[lhL]*([diufsxXc%])/g;
  const text = String(format).replace(conversion, (_, flags, width, precision, kind) => {
    if (kind === "%") {
      return "%";
    }
    return padded(converted(values.shift(), kind, precision), kind, flags, Number(width));
  });
  process.stdout.write(text);
}

function converted(value, kind, precision) {
  if (kind === "s") {
    return String(value).slice(0, precision);
  }
  if (kind === "c") {
    return typeof value === "number" ? String.fromCodePoint(value) : String(value);
  }
  if (kind === "f") {
    return Number(value).toFixed(precision === undefined ? 6 : Number(precision));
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
