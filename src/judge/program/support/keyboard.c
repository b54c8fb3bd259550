/* Makes each usual way to clear stdin do what a student sees at a keyboard: drop the rest of the
   line that is partly read. On any other stream, a call goes on to the C library.

   It is compiled by itself, in the language of the program, and is then linked into it. */
#include <stdio.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

/* A student's own function with one of these names wins. MinGW cannot link a weak function. */
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define WEAK
#else
#define WEAK __attribute__((weak))
#endif

/* Stdin is a file, so one step back shows whether the last byte that was read ended a line. */
static int drop_line(void) {
    int byte;
#ifdef _WIN32
    /* In text mode, ftell takes each line end for two bytes. */
    _setmode(0, _O_BINARY);
#endif
    if (feof(stdin) || ftell(stdin) <= 0 || fseek(stdin, -1, SEEK_CUR) != 0) return 0;
    do byte = getc(stdin); while (byte != '\n' && byte != EOF);
    return 0;
}

#ifdef __cplusplus
extern "C" {
#endif

WEAK int __judge_fflush(FILE *file) {
    return file == stdin ? drop_line() : fflush(file);
}

WEAK int __judge_fseek(FILE *file, long offset, int origin) {
    return file == stdin ? drop_line() : fseek(file, offset, origin);
}

WEAK void __judge_rewind(FILE *file) {
    if (file == stdin) drop_line(); else rewind(file);
}

WEAK void __judge_setbuf(FILE *file, char *buffer) {
    if (file == stdin) drop_line(); else setbuf(file, buffer);
}

WEAK int __judge_setvbuf(FILE *file, char *buffer, int mode, size_t size) {
    return file == stdin ? drop_line() : setvbuf(file, buffer, mode, size);
}

#ifdef __linux__
WEAK void __judge_fpurge(FILE *file) {
    if (file == stdin) drop_line(); else __fpurge(file);
}
#endif

#ifdef __cplusplus
}

#define sync_with_stdio __judge_sync_with_stdio
#include <iostream>

/* The library's own method would give cin a buffer, in which the dropped line would stay. */
bool std::ios_base::sync_with_stdio(bool) { return true; }

namespace {

/* With this, cin reads through stdin, and cin.sync() and cin.seekg() drop the line. */
class Keyboard : public std::streambuf {
    int last_read;

    int underflow() { return ungetc(getc(stdin), stdin); }
    int uflow() { return last_read = getc(stdin); }
    int pbackfail(int byte) { return ungetc(byte == EOF ? last_read : byte, stdin); }
    int sync() { return drop_line(); }
    pos_type seekpos(pos_type, std::ios::openmode) { return drop_line(); }

    /* cin.tellg() comes here too, from the current place. */
    pos_type seekoff(off_type, std::ios::seekdir origin, std::ios::openmode) {
        return origin == std::ios::cur ? ftell(stdin) : drop_line();
    }

public:
    Keyboard() : last_read(EOF) { std::cin.rdbuf(this); }
} keyboard;

}
#endif
