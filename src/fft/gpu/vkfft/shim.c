/* VkFFT behind one table of functions, compiled once per driver API. It links against libc alone.
 * ffi.rs mirrors the structs here. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define DECLARE(result, name, ...) static result (*name)(__VA_ARGS__);
#if VKFFT_BACKEND == 1
#include "./cuda.h"
#else
#include "./opencl.h"
#endif

/* VkFFT prints its errors to stdout, where they would corrupt records. Capture their first bytes instead. */
static _Thread_local char captured_output[400];

static void capture_output(const char *format, ...) {
    size_t used_bytes = strlen(captured_output);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(captured_output + used_bytes, sizeof captured_output - used_bytes, format, arguments);
    va_end(arguments);
}

#undef printf
#define printf capture_output
#define MAX_RANK 8
#define VKFFT_MAX_FFT_DIMENSIONS MAX_RANK
#include "./unordered.h"
/* initializeVkFFT is left out here, and included below to call generate_bluestein_table. */
#define VKFFT_INITIALIZEAPP_H
#include "vkFFT.h"
#include "vkFFT/vkFFT_PlanManagement/vkFFT_HostFunctions/vkFFT_RecursiveFFTGenerators.h"
#undef VKFFT_INITIALIZEAPP_H

/* Bluestein's algorithm has a table for each direction. VkFFT 1.3.4 generates the one for the direction of
 * the plan, but a DCT or DST of type 1, 3 or 4 may read the other, through a null pointer. This generates
 * the table that the kernel reads. */
static VkFFTResult generate_bluestein_table(VkFFTApplication *app, VkFFTPlan *plan, pfUINT axis) {
    VkFFTConfiguration *config = &app->configuration;
    pfUINT forward_only = config->makeForwardPlanOnly, inverse_only = config->makeInversePlanOnly;
    config->makeInversePlanOnly = plan->axes[axis][0].specializationConstants.inverseBluestein;
    config->makeForwardPlanOnly = !config->makeInversePlanOnly;
    VkFFTResult result = VkFFTGeneratePhaseVectors(app, plan, axis);
    config->makeForwardPlanOnly = forward_only, config->makeInversePlanOnly = inverse_only;
    return result;
}

#define VkFFTGeneratePhaseVectors generate_bluestein_table
#include "vkFFT/vkFFT_AppManagement/vkFFT_InitializeApp.h"

typedef struct {
    const char *name;
    int64_t value;
} Setting;

typedef struct {
    void *device, *context;
    /* Fastest axis first. */
    uint64_t rank, size[MAX_RANK], omit[MAX_RANK], batch;
    /* `buffer` is VkFFT's working buffer. `input_bytes` is 0 for an in-place transform. */
    uint64_t buffer_bytes, input_bytes;
    uint64_t inverse;
    /* Members of VkFFTConfiguration, by name. */
    const Setting *settings;
    size_t setting_count;
} Request;

enum { RADIX, RADER, BLUESTEIN };

typedef struct {
    uint64_t temp_bytes, uploads[MAX_RANK], algorithm[MAX_RANK];
} Report;

/* VkFFT keeps pointers to its handles and sizes, and reads through them at every launch. */
typedef struct {
    VkFFTApplication app;
    void *device, *context, *queue, *buffer, *input;
    int ordinal, inverse;
    pfUINT buffer_bytes, input_bytes;
} Plan;

/* Returns the name of a function that `find_symbol` lacks, or null. */
static const char *resolve_imports(void *(*find_symbol)(const char *, void *), void *libraries) {
#define RESOLVE(result, name, ...) \
    if (!(*(void **)&name = find_symbol(#name, libraries))) return #name;
    IMPORTS(RESOLVE)
    return NULL;
}

static int apply_setting(VkFFTConfiguration *config, Setting setting) {
#define MEMBER(member) \
    if (!strcmp(setting.name, #member)) return config->member = setting.value, 1;
    MEMBER(doublePrecision) MEMBER(performR2C) MEMBER(performDCT) MEMBER(performDST) MEMBER(normalize)
    MEMBER(inverseReturnToInputBuffer) MEMBER(coalescedMemory) MEMBER(aimThreads) MEMBER(warpSize)
    MEMBER(numSharedBanks) MEMBER(useLUT) MEMBER(registerBoost) MEMBER(registerBoostNonPow2)
    MEMBER(registerBoost4Step) MEMBER(performBandwidthBoost) MEMBER(disableReorderFourStep)
    MEMBER(forceCallbackVersionRealTransforms) MEMBER(useUint64) MEMBER(disableMergeSequencesR2C)
    if (strcmp(setting.name, "groupedBatch")) return 0;
    for (int axis = 0; axis < MAX_RANK; axis++) config->groupedBatch[axis] = setting.value;
    return 1;
}

static void fill_report(Plan *plan, Report *report) {
    VkFFTApplication *app = &plan->app;
    VkFFTPlan *passes = plan->inverse ? app->localFFTPlan_inverse : app->localFFTPlan;
    report->temp_bytes = app->configuration.allocateTempBuffer ? app->configuration.tempBufferSize[0] : 0;
    for (pfUINT axis = 0; axis < app->configuration.FFTdim; axis++) {
        report->uploads[axis] = app->configuration.omitDimension[axis] ? 0 : passes->numAxisUploads[axis];
        report->algorithm[axis] = RADIX;
        for (pfUINT upload = 0; upload < report->uploads[axis]; upload++)
            if (passes->axes[axis][upload].specializationConstants.useRader) report->algorithm[axis] = RADER;
        if (app->useBluesteinFFT[axis]) report->algorithm[axis] = BLUESTEIN;
    }
}

static int create_plan(const Request *request, Plan **created, Report *report) {
    captured_output[0] = 0;
    Plan *plan = calloc(1, sizeof *plan);
    if (!plan) return VKFFT_ERROR_MALLOC_FAILED;
    VkFFTConfiguration config = {0};
#if VKFFT_BACKEND == 1
    plan->ordinal = (int)(intptr_t)request->device;
    config.device = &plan->ordinal;
    config.stream = &plan->queue;
    config.num_streams = 1;
#else
    plan->device = request->device, plan->context = request->context;
    config.device = &plan->device, config.context = &plan->context;
#endif
    config.FFTdim = request->rank;
    for (uint64_t axis = 0; axis < request->rank; axis++)
        config.size[axis] = request->size[axis], config.omitDimension[axis] = request->omit[axis];
    config.numberBatches = request->batch;
    plan->buffer_bytes = request->buffer_bytes, plan->input_bytes = request->input_bytes;
    config.buffer = &plan->buffer, config.bufferSize = &plan->buffer_bytes;
    if (request->input_bytes) {
        config.isInputFormatted = 1;
        config.inputBuffer = &plan->input, config.inputBufferSize = &plan->input_bytes;
    }
    plan->inverse = request->inverse;
    config.makeInversePlanOnly = plan->inverse, config.makeForwardPlanOnly = !plan->inverse;
    config.disableSetLocale = 1;

    int result = VKFFT_SUCCESS;
    for (size_t i = 0; i < request->setting_count; i++)
        if (!apply_setting(&config, request->settings[i])) {
            capture_output("no setting %s", request->settings[i].name);
            result = VKFFT_ERROR_PLAN_NOT_INITIALIZED;
        }
    /* On failure VkFFT frees what it made. */
    if (result == VKFFT_SUCCESS) result = initializeVkFFT(&plan->app, config);
    if (result != VKFFT_SUCCESS) return free(plan), result;
    fill_report(plan, report);
    *created = plan;
    return VKFFT_SUCCESS;
}

static int launch_plan(Plan *plan, void *queue, void *buffer, void *input) {
    captured_output[0] = 0;
    plan->queue = queue, plan->buffer = buffer, plan->input = input;
    VkFFTLaunchParams parameters = {0};
#if VKFFT_BACKEND == 3
    parameters.commandQueue = &plan->queue;
#endif
    reverses_uploads = plan->inverse && !plan->app.configuration.reorderFourStep;
    int result = VkFFTAppend(&plan->app, plan->inverse ? 1 : -1, &parameters);
    reverses_uploads = 0;
    return result;
}

static void destroy_plan(Plan *plan) {
    deleteVkFFT(&plan->app);
    free(plan);
}

static const char *get_error_name(int code) { return getVkFFTErrorString((VkFFTResult)code); }

static const char *get_captured_output(void) { return captured_output; }

static int get_version(void) { return VkFFTGetVersion(); }

const struct {
    const char *(*load)(void *(*)(const char *, void *), void *);
    int (*create)(const Request *, Plan **, Report *);
    int (*launch)(Plan *, void *, void *, void *);
    void (*destroy)(Plan *);
    const char *(*error_name)(int);
    const char *(*last_printed)(void);
    int (*version)(void);
} EXPORT(shim) = {resolve_imports, create_plan, launch_plan, destroy_plan, get_error_name, get_captured_output,
                  get_version};
