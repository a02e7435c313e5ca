//! Staged copies and the pageable pipeline on the mock driver, which exposes a missing wait.

use memtax::fft::{Kind, Options, Precision, Spec, gpu::Pipeline};
use memtax::transfer::{Staging, Stream};
use memtax::{OnDevice, Pinned, Pool, Tensor, device};

use super::fft::check_pipeline;
use super::mock::enter_mocked_process_with_memory;

#[test]
fn unaligned_copies_preserve_data_and_their_neighbours() {
    if !enter_mocked_process_with_memory(64 << 20) {
        return;
    }
    let device = device::best().unwrap();
    let pool = Pool::new_in(Pinned::new(device));
    let stream = Stream::new(device).unwrap();
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..12 {
        let mut staging = Staging::with_threads(&pool, random.usize(1..=6)).unwrap();
        let len = random.usize(3 << 20..16 << 20);
        let offset = random.usize(1..128);
        let mut source = vec![0u8; offset + len];
        random.fill(&mut source);
        let mut device_tensor = Tensor::zeros_in(&OnDevice::new(device).unwrap(), &[len]).unwrap();
        staging.write(&source[offset..], &mut device_tensor).unwrap();
        let mut copy = vec![0; len];
        stream.read(&device_tensor, &mut copy).unwrap();
        assert!(copy == source[offset..], "upload of {len} bytes at offset {offset}");

        let mut padded = vec![7; len + 2 * offset];
        staging.read(&device_tensor, &mut padded[offset..][..len]).unwrap();
        let expected = [&vec![7; offset], &source[offset..], &vec![7; offset]].concat();
        assert!(padded == expected, "download of {len} bytes at offset {offset}");
    }
}

#[test]
fn staged_pipeline_handles_any_ratio_of_chunks_to_pieces() {
    if !enter_mocked_process_with_memory(64 << 20) {
        return;
    }
    let mut random = fastrand::Rng::with_seed(12);
    for (kind, chunk_count) in [(Kind::C2c, 1), (Kind::R2c, 2), (Kind::C2r, 7), (Kind::C2c, 40)] {
        let shape = [random.usize(280_000..300_000), 2];
        let in_place = random.bool();
        let spec = Spec { axes: vec![1], in_place, ..Spec::new(kind, Precision::F64, &shape) };
        let chunk_bytes = spec.output_bytes().div_ceil(chunk_count);
        let mut pipeline =
            Pipeline::with_chunk("cufft", &spec, &Options::default(), chunk_bytes).unwrap();
        check_pipeline(&mut pipeline, &spec, [false, false]);
        let is_input_pinned = random.bool();
        check_pipeline(&mut pipeline, &spec, [is_input_pinned, !is_input_pinned]);
    }
}

#[test]
fn large_pinned_tensor_starts_zeroed() {
    if enter_mocked_process_with_memory(1 << 20) {
        let storage = Pinned::new(device::best().unwrap());
        for len in [4096, (2 << 20) + 1, 5 << 20] {
            drop(Tensor::full_in(&storage, &[len], 9u8).unwrap());
            let tensor = Tensor::<u8, _>::zeros_in(&storage, &[len]).unwrap();
            assert!(tensor.as_slice().iter().all(|&byte| byte == 0), "{len}");
        }
    }
}
