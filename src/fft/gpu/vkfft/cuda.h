/* The part of the CUDA driver API and NVRTC that VkFFT uses, as pointers that the shim fills in at run
 * time. Its few runtime-API calls are mapped to the driver API, so that libcudart is not needed. */

#define CUDA_VERSION 12000

typedef int CUresult, CUdevice, nvrtcResult, cudaError_t;
typedef unsigned long long CUdeviceptr;
typedef void *CUfunction, *CUmodule, *cudaStream_t, *cudaEvent_t, *nvrtcProgram;

enum {
    CUDA_SUCCESS = 0,
    NVRTC_SUCCESS = 0,
    cudaSuccess = 0,
    cudaMemcpyHostToDevice = 1,
    cudaMemcpyDeviceToHost = 2,
    CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 1,
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X = 2,
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y = 3,
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z = 4,
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X = 5,
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y = 6,
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z = 7,
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK = 8,
    CU_DEVICE_ATTRIBUTE_WARP_SIZE = 10,
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
    CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
    CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
};

#define IMPORTS(X) \
    X(CUresult, cuCtxSynchronize, void) \
    X(CUresult, cuDeviceGetAttribute, int *, int, CUdevice) \
    X(CUresult, cuFuncSetAttribute, CUfunction, int, int) \
    X(CUresult, cuLaunchKernel, CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, \
      cudaStream_t, void **, void **) \
    X(CUresult, cuMemAlloc_v2, CUdeviceptr *, size_t) \
    X(CUresult, cuMemFree_v2, CUdeviceptr) \
    X(CUresult, cuMemcpyDtoH_v2, void *, CUdeviceptr, size_t) \
    X(CUresult, cuMemcpyHtoD_v2, CUdeviceptr, const void *, size_t) \
    X(CUresult, cuModuleGetFunction, CUfunction *, CUmodule, const char *) \
    X(CUresult, cuModuleLoadDataEx, CUmodule *, const void *, unsigned, int *, void **) \
    X(CUresult, cuModuleUnload, CUmodule) \
    X(nvrtcResult, nvrtcCompileProgram, nvrtcProgram, int, const char *const *) \
    X(nvrtcResult, nvrtcCreateProgram, nvrtcProgram *, const char *, const char *, int, const char *const *, \
      const char *const *) \
    X(nvrtcResult, nvrtcDestroyProgram, nvrtcProgram *) \
    X(nvrtcResult, nvrtcGetCUBIN, nvrtcProgram, char *) \
    X(nvrtcResult, nvrtcGetCUBINSize, nvrtcProgram, size_t *) \
    X(const char *, nvrtcGetErrorString, nvrtcResult) \
    X(nvrtcResult, nvrtcGetProgramLog, nvrtcProgram, char *)
IMPORTS(DECLARE)

static cudaError_t cudaMalloc(void **buffer, size_t bytes) {
    CUdeviceptr address = 0;
    CUresult result = cuMemAlloc_v2(&address, bytes);
    *buffer = (void *)address;
    return result;
}

static cudaError_t cudaFree(void *buffer) { return buffer ? cuMemFree_v2((CUdeviceptr)buffer) : cudaSuccess; }

static cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, int direction) {
    if (direction == cudaMemcpyDeviceToHost) return cuMemcpyDtoH_v2(to, (CUdeviceptr)from, bytes);
    /* An upload of pageable memory may return before it completes, and memtax's streams do not wait for the
     * default one. Without this a first transform could read a partly uploaded table. */
    CUresult result = cuMemcpyHtoD_v2((CUdeviceptr)to, from, bytes);
    return result == CUDA_SUCCESS ? cuCtxSynchronize() : result;
}

#define cudaDeviceSynchronize cuCtxSynchronize

/* VkFFT uses events only for a plan with several streams, which the shim never creates. */
#define NOT_SUPPORTED 801
#define cudaEventCreate(event) NOT_SUPPORTED
#define cudaEventDestroy(event) NOT_SUPPORTED
#define cudaEventRecord(event, stream) NOT_SUPPORTED
#define cudaEventSynchronize(event) NOT_SUPPORTED

#define EXPORT(name) memtax_vkfft_cuda_##name
