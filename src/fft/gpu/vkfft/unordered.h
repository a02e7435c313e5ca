/* With disableReorderFourStep, VkFFT 1.3.4 writes an inverse's kernels to undo the forward uploads
 * last to first, but launches them in the forward order, which gives a wrong result. This wraps
 * VkFFT_DispatchPlan, and reverses the launch order of the uploads of each such axis. */

/* As in vkFFT.h, which must come after this file. */
#define pfLD long double
#define pfUINT uint64_t
#define pfINT int64_t
#define pfceil ceil
#include "vkFFT/vkFFT_PlanManagement/vkFFT_API_handles/vkFFT_DispatchPlan.h"

static _Thread_local int reverses_uploads;

static VkFFTResult dispatch_in_order(VkFFTApplication *app, VkFFTAxis *axis, pfUINT *blocks) {
    static _Thread_local struct { VkFFTAxis *axis; pfUINT blocks[3]; } deferred[4];
    const VkFFTSpecializationConstantsLayout *kernel = &axis->specializationConstants;
    if (!reverses_uploads || kernel->useBluesteinFFT || kernel->numAxisUploads < 2)
        return VkFFT_DispatchPlan(app, axis, blocks);
    /* VkFFT dispatches axis_upload_id in descending order. */
    deferred[kernel->axis_upload_id].axis = axis;
    memcpy(deferred[kernel->axis_upload_id].blocks, blocks, sizeof deferred->blocks);
    VkFFTResult result = VKFFT_SUCCESS;
    for (int upload = 0; !kernel->axis_upload_id && upload < kernel->numAxisUploads && !result; upload++)
        result = VkFFT_DispatchPlan(app, deferred[upload].axis, deferred[upload].blocks);
    return result;
}

#define VkFFT_DispatchPlan dispatch_in_order
