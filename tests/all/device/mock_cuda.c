/* A mock of libcuda and libcufft that computes on the host and checks the APIs' preconditions.
 *
 * Work runs only when something waits for it, so a missing wait gives wrong data. Device addresses
 * can't be dereferenced, new memory holds garbage, and a violated precondition aborts. Kernels
 * are loaded and launched, but not run.
 *
 * MOCK_VERSION        the driver's version (13000)
 * MOCK_CUFFT_VERSION  cuFFT's version (one that the driver supports)
 * MOCK_INIT           the status that cuInit returns (0)
 * MOCK_MEMORY         the device's bytes (1 GiB)
 * MOCK_EAGER          if set, uploads run immediately, and so race with any reader that they don't wait for
 * MOCK_CONTEXT_LOG    a file that gains a byte for each context. The device is then in exclusive-process mode */

#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "mock_dft.h"

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "mock: violated precondition: %s\n", #condition), abort()))
#define DEVICE_BIT (1ull << 62)
enum { OUT_OF_MEMORY = 2, DEVICE_UNAVAILABLE = 46, NOT_READY = 600 };
typedef unsigned long long Address;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local void *context;

static void release_lock(int *unused) { (void)unused, pthread_mutex_unlock(&lock); }
#define ENTER \
    REQUIRE(context); \
    __attribute__((cleanup(release_lock))) int guard = pthread_mutex_lock(&lock)

static size_t read_env_number(const char *name, size_t default_value) {
    return getenv(name) ? strtoull(getenv(name), NULL, 10) : default_value;
}

/* Memory */

typedef enum { DEVICE, PINNED, REGISTERED } Kind;
typedef struct Block { char *start; size_t bytes; Kind kind; struct Block *next; } Block;
static Block *blocks;
static size_t allocated_bytes;

static void *add_block(char *start, size_t bytes, Kind kind) {
    REQUIRE(bytes > 0);
    if (!start) start = memset(aligned_alloc(256, (bytes + 255) / 256 * 256), 0xa5, bytes);
    Block *block = malloc(sizeof *block);
    *block = (Block){start, bytes, kind, blocks};
    blocks = block;
    if (kind == DEVICE) allocated_bytes += bytes;
    return start;
}

static int remove_block(void *start, Kind kind) {
    Block **link = &blocks;
    while (*link && ((*link)->start != start || (*link)->kind != kind)) link = &(*link)->next;
    Block *block = *link;
    REQUIRE(block);
    if (kind == DEVICE) allocated_bytes -= block->bytes;
    if (kind != REGISTERED) free(start);
    *link = block->next;
    return free(block), 0;
}

static char *translate_address(Address address, size_t bytes) {
    char *start = (char *)(address ^ DEVICE_BIT);
    Block *block = blocks;
    while (block && !(block->kind == DEVICE && start >= block->start && start + bytes <= block->start + block->bytes))
        block = block->next;
    REQUIRE(block);
    return start;
}

/* Streams. An event is the operation that recorded it. Operations are never freed. */

typedef struct Stream { struct Op *first, *last; } Stream;
typedef struct Op {
    enum { UPLOAD, DOWNLOAD, COPY, SET, RECORD, WAIT, FFT } opcode;
    Address to, from;
    size_t bytes;
    struct Op *awaited, *next;
    Stream *stream;
    Plan plan;
    int done, owns_source;
    double ms;
} Op;

static void run_until(Op *target_op) {
    while (target_op && !target_op->done) {
        Op *op = target_op->stream->first;
        struct timespec now;
        switch (op->opcode) {
        case UPLOAD: memcpy(translate_address(op->to, op->bytes), (void *)op->from, op->bytes); break;
        case DOWNLOAD: memcpy((void *)op->to, translate_address(op->from, op->bytes), op->bytes); break;
        case COPY: memcpy(translate_address(op->to, op->bytes), translate_address(op->from, op->bytes), op->bytes); break;
        case SET: memset(translate_address(op->to, op->bytes), (int)op->from, op->bytes); break;
        case RECORD: clock_gettime(CLOCK_MONOTONIC, &now), op->ms = now.tv_sec * 1e3 + now.tv_nsec / 1e6; break;
        case WAIT: run_until(op->awaited); break;
        case FFT: run_transform(&op->plan, translate_address(op->from, get_span_bytes(&op->plan, 0)), translate_address(op->to, get_span_bytes(&op->plan, 1)));
        }
        if (op->owns_source) free((void *)op->from);
        op->done = 1, target_op->stream->first = op->next;
    }
}

static Stream *resolve_stream(Stream *stream) {
    static Stream default_stream;
    return stream ? stream : &default_stream;
}

static int enqueue_op(Stream *stream, Op operation) {
    stream = resolve_stream(stream);
    Op *op = malloc(sizeof *op);
    *op = operation, op->stream = stream;
    if (stream->first) stream->last->next = op; else stream->first = op;
    stream->last = op;
    if (op->opcode == UPLOAD && getenv("MOCK_EAGER")) run_until(op);
    return 0;
}

/* The driver */

int cuInit(unsigned flags) { return REQUIRE(!flags), read_env_number("MOCK_INIT", 0); }
int cuDriverGetVersion(int *version) { return *version = read_env_number("MOCK_VERSION", 13000), 0; }
int cuGetErrorName(int code, const char **name) { return *name = NULL, code != 0; }
/* NVRTC asks the driver for its cache of compiled kernels, and tolerates an error. */
int cuGetExportTable(const void **table, const void *id) { return 1; }
int cuDeviceGetCount(int *count) { return *count = 1, 0; }
int cuDeviceGet(int *device, int ordinal) { return *device = ordinal, 0; }
int cuDeviceGetName(char *name, int length, int device) { return snprintf(name, length, "Mock Card"), device; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { return *bytes = read_env_number("MOCK_MEMORY", 1 << 30), device; }
int cuDevicePrimaryCtxRelease_v2(int device) { return device; }
int cuCtxGetCurrent(void **current) { return *current = context, 0; }
int cuCtxSetCurrent(void *current) { return context = current, 0; }
int cuCtxSynchronize(void) { ENTER; return 0; }

int cuDevicePrimaryCtxRetain(void **retained, int device) {
    static int is_created;
    if (!is_created && getenv("MOCK_CONTEXT_LOG")) {
        int log = open(getenv("MOCK_CONTEXT_LOG"), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
        if (flock(log, LOCK_EX | LOCK_NB)) return close(log), DEVICE_UNAVAILABLE;
        REQUIRE(write(log, "+", 1) == 1);
    }
    return is_created = 1, *retained = &lock, device;
}

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    /* The attributes of a card of compute capability 9.0, with a small cache and a PCI address that no device has. */
    static const int values[128] = {[1] = 1024, 1024, 1024, 64, INT32_MAX, 65535, 65535, 49152, [10] = 32,
                                    [33] = 255, 31, [38] = 1 << 20, [50] = 0xffff, [75] = 9, [87] = 2, [97] = 232448, [115] = 1};
    REQUIRE(attribute == 76 || (attribute < 128 && values[attribute]));
    return *value = values[attribute], device;
}

/* A copy of any other host memory has finished accessing it when the call returns. */
static int is_pinned(const char *start) {
    for (Block *block = blocks; block; block = block->next)
        if (block->kind != DEVICE && start >= block->start && start < block->start + block->bytes) return 1;
    return 0;
}

int cuMemAlloc_v2(Address *address, size_t bytes) {
    ENTER;
    if (allocated_bytes + bytes > read_env_number("MOCK_MEMORY", 1 << 30)) return OUT_OF_MEMORY;
    return *address = (Address)add_block(NULL, bytes, DEVICE) | DEVICE_BIT, 0;
}
int cuMemFree_v2(Address address) { ENTER; return remove_block(translate_address(address, 1), DEVICE); }
int cuMemHostAlloc(void **start, size_t bytes, unsigned flags) {
    ENTER;
    REQUIRE(!(flags & 4) && "write-combined memory is slow to read");
    return *start = add_block(NULL, bytes, PINNED), 0;
}
int cuMemFreeHost(void *start) { ENTER; return remove_block(start, PINNED); }
int cuMemHostRegister_v2(void *start, size_t bytes, unsigned flags) { ENTER; return add_block(start, bytes, REGISTERED), 0; }
int cuMemHostUnregister(void *start) { ENTER; return remove_block(start, REGISTERED); }
int cuDeviceGetDefaultMemPool(void **pool, int device) { return *pool = &blocks, device; }
int cuMemPoolSetAttribute(void *pool, int attribute, void *value) { return REQUIRE(pool == &blocks && attribute == 4), 0; }
int cuMemAllocAsync(Address *address, size_t bytes, Stream *stream) { return cuMemAlloc_v2(address, bytes); }

int cuStreamCreate(Stream **stream, unsigned flags) { ENTER; return *stream = calloc(1, sizeof(Stream)), 0; }
int cuStreamSynchronize(Stream *stream) { ENTER; return run_until(resolve_stream(stream)->last), 0; }
int cuStreamDestroy_v2(Stream *stream) { return cuStreamSynchronize(stream); }
int cuMemFreeAsync(Address address, Stream *stream) { return cuStreamSynchronize(stream) || cuMemFree_v2(address); }
int cuStreamWaitEvent(Stream *stream, Op **event, unsigned flags) { ENTER; return enqueue_op(stream, (Op){WAIT, .awaited = *event}); }

int cuMemcpyHtoDAsync_v2(Address to, const void *from, size_t bytes, Stream *stream) {
    ENTER;
    if (is_pinned(from)) return enqueue_op(stream, (Op){UPLOAD, to, (Address)from, bytes});
    return enqueue_op(stream, (Op){UPLOAD, to, (Address)memcpy(malloc(bytes), from, bytes), bytes, .owns_source = 1});
}
int cuMemcpyDtoHAsync_v2(void *to, Address from, size_t bytes, Stream *stream) {
    ENTER;
    enqueue_op(stream, (Op){DOWNLOAD, (Address)to, from, bytes});
    return run_until(is_pinned(to) ? NULL : resolve_stream(stream)->last), 0;
}
int cuMemcpyDtoDAsync_v2(Address to, Address from, size_t bytes, Stream *stream) {
    ENTER;
    REQUIRE(to >= from + bytes || from >= to + bytes);
    return enqueue_op(stream, (Op){COPY, to, from, bytes});
}
int cuMemsetD8Async(Address to, unsigned char value, size_t bytes, Stream *stream) {
    ENTER; return enqueue_op(stream, (Op){SET, to, value, bytes});
}
int cuMemcpyHtoD_v2(Address to, const void *from, size_t bytes) { ENTER; return memcpy(translate_address(to, bytes), from, bytes), 0; }
int cuMemcpyDtoH_v2(void *to, Address from, size_t bytes) { ENTER; return memcpy(to, translate_address(from, bytes), bytes), 0; }

int cuEventCreate(Op ***event, unsigned flags) { ENTER; return *event = calloc(1, sizeof(Op *)), 0; }
int cuEventRecord(Op **event, Stream *stream) { ENTER; return enqueue_op(stream, (Op){RECORD}), *event = resolve_stream(stream)->last, 0; }
int cuEventSynchronize(Op **event) { ENTER; return run_until(*event), 0; }
int cuEventQuery(Op **event) { ENTER; return (*event)->done ? 0 : NOT_READY; }
int cuEventDestroy_v2(Op **event) { ENTER; return free(event), 0; }
int cuEventElapsedTime(float *ms, Op **start, Op **end) {
    ENTER;
    REQUIRE((*start)->done && (*end)->done);
    return *ms = (*end)->ms - (*start)->ms, 0;
}

int cuModuleLoadDataEx(void **module, const void *image, unsigned count, int *options, void **values) {
    ENTER;
    REQUIRE(!memcmp(image, "\177ELF", 4));
    return *module = &allocated_bytes, 0;
}
int cuModuleGetFunction(void **function, void *module, const char *name) { ENTER; return *function = module, 0; }
int cuModuleUnload(void *module) { ENTER; return 0; }
int cuFuncSetAttribute(void *function, int attribute, int value) { ENTER; return REQUIRE(attribute == 8 && value <= 232448), 0; }
int cuLaunchKernel(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned x, unsigned y, unsigned z,
                   unsigned shared, Stream *stream, void **arguments, void **extra) {
    ENTER;
    REQUIRE(function == &allocated_bytes && x * y * z <= 1024 && grid_x * grid_y * grid_z > 0);
    /* VkFFT's first two arguments are its input and its output. */
    translate_address(*(Address *)arguments[0], 1), translate_address(*(Address *)arguments[1], 1);
    return 0;
}

/* cuFFT */

static struct { Plan plan; Stream *stream; int is_live, has_stream; } plans[256];

int cufftGetVersion(int *version) {
    return *version = read_env_number("MOCK_CUFFT_VERSION", read_env_number("MOCK_VERSION", 13000) < 13000 ? 11303 : 12304), 0;
}
int cufftCreate(int *handle) {
    ENTER;
    for (*handle = 0; plans[*handle].is_live; ++*handle) REQUIRE(*handle < 255);
    return plans[*handle].is_live = 1, 0;
}
int cufftDestroy(int handle) { ENTER; return plans[handle].is_live = plans[handle].has_stream = 0; }
int cufftSetStream(int handle, Stream *stream) { ENTER; return plans[handle].stream = stream, plans[handle].has_stream = 1, 0; }

int cufftMakePlanMany64(int handle, int rank, long long *n, long long *inembed, long long istride, long long idist,
                        long long *onembed, long long ostride, long long odist, int type, long long batch, size_t *work) {
    ENTER;
    REQUIRE(rank >= 1 && rank <= 3 && !inembed == !onembed && batch >= 1);
    Plan *plan = &plans[handle].plan;
    *plan = (Plan){type, {1, 1, 1}, batch, !inembed, {{{1, 1, 1}, istride, idist}, {{1, 1, 1}, ostride, odist}}};
    for (int axis = 0; axis < rank; axis++) {
        plan->n[3 - rank + axis] = n[axis];
        if (inembed) plan->layouts[0].embed[3 - rank + axis] = inembed[axis], plan->layouts[1].embed[3 - rank + axis] = onembed[axis];
    }
    return *work = 4096, 0;
}

static int enqueue_fft(int handle, int type, void *from, void *to, int sign) {
    ENTER;
    REQUIRE(plans[handle].has_stream && plans[handle].plan.type == type && abs(sign) == 1);
    Plan plan = resolve_layout(plans[handle].plan, from == to, sign);
    return enqueue_op(plans[handle].stream, (Op){FFT, (Address)to, (Address)from, .plan = plan});
}
int cufftExecC2C(int handle, void *from, void *to, int sign) { return enqueue_fft(handle, 0x29, from, to, sign); }
int cufftExecZ2Z(int handle, void *from, void *to, int sign) { return enqueue_fft(handle, 0x69, from, to, sign); }
int cufftExecR2C(int handle, void *from, void *to) { return enqueue_fft(handle, 0x2a, from, to, -1); }
int cufftExecD2Z(int handle, void *from, void *to) { return enqueue_fft(handle, 0x6a, from, to, -1); }
int cufftExecC2R(int handle, void *from, void *to) { return enqueue_fft(handle, 0x2c, from, to, 1); }
int cufftExecZ2D(int handle, void *from, void *to) { return enqueue_fft(handle, 0x6c, from, to, 1); }
