/* Makes four calls on stdin do what a student sees at a keyboard: drop the rest of the line that is
   partly read. It is read before every source, and is empty unless keyboard.rs asks for it.

   The pragma renames only the C library's functions, so a method such as streambuf::setbuf keeps its
   name. Each source gets the same weak definitions, and the linker keeps one. */
#if defined(__JUDGE_KEYBOARD) && !defined(__JUDGE_NAME)
#define __JUDGE_TEXT(text) #text
#define __JUDGE_JOIN(prefix, name) __JUDGE_TEXT(prefix) name
#define __JUDGE_NAME(name) __asm__(__JUDGE_JOIN(__USER_LABEL_PREFIX__, name))

#pragma redefine_extname fflush __judge_fflush
#pragma redefine_extname rewind __judge_rewind
#pragma redefine_extname setbuf __judge_setbuf
#pragma redefine_extname __fpurge __judge_fpurge
#include <stdio.h>

#ifdef __cplusplus
/* cin must read through stdin, or else the dropped line would still be in its own buffer. */
#include <ios>
#define sync_with_stdio(choice) sync_with_stdio(true)
extern "C" {
#endif

int __library_fflush(FILE *) __JUDGE_NAME("fflush");
void __library_rewind(FILE *) __JUDGE_NAME("rewind");
void __library_setbuf(FILE *, char *) __JUDGE_NAME("setbuf");

/* Stdin is a file, so one step back shows whether the last byte that was read ended a line. */
static int __judge_drop_line(void) {
    int byte;
    if (feof(stdin) || ftell(stdin) <= 0 || fseek(stdin, -1, SEEK_CUR) != 0) return 0;
    do byte = getc(stdin); while (byte != '\n' && byte != EOF);
    return 0;
}

__attribute__((weak)) int __judge_fflush(FILE *file) {
    return file == stdin ? __judge_drop_line() : __library_fflush(file);
}

__attribute__((weak)) void __judge_rewind(FILE *file) {
    if (file == stdin) __judge_drop_line(); else __library_rewind(file);
}

__attribute__((weak)) void __judge_setbuf(FILE *file, char *buffer) {
    if (file == stdin) __judge_drop_line(); else __library_setbuf(file, buffer);
}

#ifdef __linux__
void __library_fpurge(FILE *) __JUDGE_NAME("__fpurge");

__attribute__((weak)) void __judge_fpurge(FILE *file) {
    if (file == stdin) __judge_drop_line(); else __library_fpurge(file);
}
#endif

#ifdef __cplusplus
}
#endif
#endif
