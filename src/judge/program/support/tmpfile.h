/* The C library's tmpfile writes to /tmp whatever TMPDIR says, and the sandbox keeps that closed.
   This one uses the working folder. It is read before every source, so it includes no header and
   takes no name that a program may use. It is compiled only where it is called. */
#if defined(__linux__) && !defined(__JUDGE_TMPFILE)
#define __JUDGE_TMPFILE
#ifdef __cplusplus
extern "C" {
#endif

struct _IO_FILE;
int __judge_mkstemp(char *) __asm__("mkstemp");
int __judge_unlink(const char *) __asm__("unlink");
struct _IO_FILE *__judge_fdopen(int, const char *) __asm__("fdopen");

static __inline__ struct _IO_FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = __judge_mkstemp(name);
    if (file < 0) return 0;
    __judge_unlink(name);
    return __judge_fdopen(file, "w+");
}

#ifdef __cplusplus
}
#endif
#endif
