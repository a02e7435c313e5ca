/* The transforms of mock_cuda.c, on data laid out as cuFFT's manual says. Every plan has three axes. */

#include <complex.h>
#include <math.h>

typedef struct { long long embed[3], stride, distance; } Layout;
typedef struct { int type; long long n[3], batch; int basic; Layout layouts[2]; int sign; } Plan;

static int is_double(const Plan *plan) { return plan->type >= 0x60; }
static int is_real(const Plan *plan, int side) { return (plan->type & 0xf) == (side ? 0xc : 0xa); }
static long long get_last_dimension(const Plan *plan, int side) { return is_real(plan, !side) ? plan->n[2] / 2 + 1 : plan->n[2]; }

/* The basic layout depends on the call: in place, real rows are padded. */
static Plan resolve_layout(Plan plan, int in_place, int sign) {
    for (int side = 0; side < 2 && plan.basic; side++) {
        long long row = in_place && is_real(&plan, side) ? plan.n[2] / 2 * 2 + 2 : get_last_dimension(&plan, side);
        plan.layouts[side] = (Layout){{plan.n[0], plan.n[1], row}, 1, plan.n[0] * plan.n[1] * row};
    }
    return plan.sign = sign, plan;
}

/* In real values. */
static size_t get_offset(const Plan *plan, int side, long long batch, long long x, long long y, long long z) {
    const Layout *layout = &plan->layouts[side];
    return (batch * layout->distance + ((x * layout->embed[1] + y) * layout->embed[2] + z) * layout->stride) * (2 - is_real(plan, side));
}

/* In bytes. */
static size_t get_span_bytes(const Plan *plan, int side) {
    size_t last = get_offset(plan, side, plan->batch - 1, plan->n[0] - 1, plan->n[1] - 1, get_last_dimension(plan, side) - 1);
    return (last + 2 - is_real(plan, side)) * (is_double(plan) ? 8 : 4);
}

static void compute_dft(double complex *to, const double complex *from, long long n, long long stride, int sign) {
    if (n == 1) return (void)(*to = *from);
    long long radix = 2;
    while (n % radix) radix++;
    long long part = n / radix;
    double complex *parts = malloc(n * sizeof *parts);
    for (long long r = 0; r < radix; r++) compute_dft(parts + r * part, from + r * stride, part, stride * radix, sign);
    for (long long k = 0; k < n; k++) {
        to[k] = parts[k % part];
        for (long long r = 1; r < radix; r++) to[k] += parts[r * part + k % part] * cexp(sign * 2 * M_PI * I * (r * k % n) / n);
    }
    free(parts);
}

#define FOR_EACH_INDEX(plan, last) \
    for (long long b = 0; b < (plan)->batch; b++) \
        for (long long x = 0; x < (plan)->n[0]; x++) \
            for (long long y = 0; y < (plan)->n[1]; y++) \
                for (long long z = 0; z < (last); z++)

static void run_transform(const Plan *plan, char *from, char *to) {
    const long long *n = plan->n, total = plan->batch * n[0] * n[1] * n[2];
    double complex *data = malloc(total * sizeof *data), *transposed = malloc(total * sizeof *data), *next = data;
    FOR_EACH_INDEX(plan, n[2]) {
        int mirrored = z >= get_last_dimension(plan, 0);
        size_t index = mirrored ? get_offset(plan, 0, b, (n[0] - x) % n[0], (n[1] - y) % n[1], n[2] - z) : get_offset(plan, 0, b, x, y, z);
        double parts[2] = {0};
        for (int i = 0; i < 2 - is_real(plan, 0); i++) parts[i] = is_double(plan) ? ((double *)from)[index + i] : ((float *)from)[index + i];
        *next++ = CMPLX(parts[0], mirrored ? -parts[1] : parts[1]);
    }
    /* Each pass transforms the first axis and makes it the last. */
    for (long long axis = 0, transform_len = total / plan->batch; axis < 3; axis++) {
        for (long long lines = transform_len / n[axis], line = 0; line < total / n[axis]; line++)
            compute_dft(transposed + line * n[axis], data + line / lines * transform_len + line % lines, n[axis], lines, plan->sign);
        next = data, data = transposed, transposed = next;
    }
    if (is_real(plan, 1)) memset(from, 0xff, get_span_bytes(plan, 0));
    FOR_EACH_INDEX(plan, get_last_dimension(plan, 1)) {
        double complex value = data[((b * n[0] + x) * n[1] + y) * n[2] + z];
        for (size_t i = 0, index = get_offset(plan, 1, b, x, y, z); i < 2u - is_real(plan, 1); i++) {
            double part = i ? cimag(value) : creal(value);
            if (is_double(plan)) ((double *)to)[index + i] = part; else ((float *)to)[index + i] = part;
        }
    }
    free(data), free(transposed);
}
