/* It is read before each source of the build for a keyboard, and sends some calls to keyboard.c. It
   includes no header and declares nothing, so no name of the student's can clash with it.

   The pragma renames only the C library's functions. A method such as streambuf::setbuf keeps its
   name. */
#pragma redefine_extname fflush __judge_fflush
#pragma redefine_extname fseek __judge_fseek
#pragma redefine_extname rewind __judge_rewind
#pragma redefine_extname setbuf __judge_setbuf
#pragma redefine_extname setvbuf __judge_setvbuf
#pragma redefine_extname __fpurge __judge_fpurge

/* This renames the method both where the library declares it and where the program calls it. */
#define sync_with_stdio __judge_sync_with_stdio
