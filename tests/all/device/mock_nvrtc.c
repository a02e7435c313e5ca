/* A mock of an NVRTC with no run path: it compiles only if its built-ins load by name. */

#include <dlfcn.h>
#include <string.h>

enum { BUILTIN_OPERATION_FAILURE = 7 };

int nvrtcVersion(int *major, int *minor) { return *major = 13, *minor = 99, 0; }
int nvrtcCreateProgram(void) { return 0; }
int nvrtcDestroyProgram(void) { return 0; }
int nvrtcCompileProgram(void) { return dlopen("libnvrtc-builtins.so.13.99", RTLD_LAZY) ? 0 : BUILTIN_OPERATION_FAILURE; }
int nvrtcGetCUBINSize(void *program, size_t *bytes) { return *bytes = 4, 0; }
int nvrtcGetCUBIN(void *program, char *image) { return memcpy(image, "\177ELF", 4), 0; }
int nvrtcGetProgramLog(void *program, char *log) { return *log = 0; }
const char *nvrtcGetErrorString(int status) { return "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE"; }
