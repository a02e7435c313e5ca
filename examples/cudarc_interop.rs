//! Shares a cudarc program's context, stream and slices with memtax.
//!
//! Usage: cargo run --example cudarc_interop [cufft|vkfft]

use memtax::cudarc::driver::CudaContext;
use memtax::fft::{Kind, Options, Precision, Spec, gpu::DeviceFft};
use memtax::transfer::Stream;
use memtax::{OnDevice, Pinned, Pool};

const LEN: usize = 64;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let backend = std::env::args().nth(1).unwrap_or_else(|| "cufft".into());
    // cudarc panics on a machine with no driver, where this returns an error.
    memtax::device::open("cuda")?;
    let context = CudaContext::new(0)?;
    let cuda_stream = context.new_stream()?;

    // memtax's FFT on cudarc's slices. Complex values are pairs of f32.
    let spec = Spec::new(Kind::R2c, Precision::F32, &[LEN]);
    let mut fft = DeviceFft::on_cuda_stream(&backend, &spec, &Options::default(), &cuda_stream)?;
    let mut signal = cuda_stream.clone_htod(&[1.0f32; LEN])?;
    let mut spectrum = cuda_stream.alloc_zeros::<[f32; 2]>(LEN / 2 + 1)?;
    fft.enqueue_slices(&mut signal, &mut spectrum)?;
    println!("DC bin of a cudarc slice: {}", cuda_stream.clone_dtoh(&spectrum)?[0][0]);

    // memtax's pooled tensors, copied on cudarc's stream.
    let stream = Stream::from_cuda(&cuda_stream)?;
    let pinned_pool = Pool::new_in(Pinned::new(stream.device()));
    let device_pool = Pool::new_in(OnDevice::new(stream.device())?);
    let upload = stream.upload(pinned_pool.full(&[LEN], 2.0f32)?, device_pool.recycled(&[LEN])?)?;
    let (mut pinned_tensor, mut device_tensor) = upload.wait()?;

    // The same tensors as operands of cudarc's own calls, which could be kernel launches.
    device_tensor.with_cuda_view::<f32, _>(&cuda_stream, |view| {
        cuda_stream.memcpy_dtod(&signal.slice(..1), &mut view.slice_mut(..1))?;
        cuda_stream.memcpy_dtoh(view, &mut pinned_tensor)
    })??;
    println!("tensor after cudarc's copies: {:?}", &pinned_tensor.as_slice()[..3]);
    Ok(())
}
