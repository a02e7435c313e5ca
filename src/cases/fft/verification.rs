//! Caches verification results within a run, because computing a [`Reference`] takes many times
//! as long as the transform that it checks.

use std::hash::{DefaultHasher, Hash, Hasher};

use twox_hash::XxHash3_128;

use crate::fft::check::Reference;
use crate::fft::{Error, Spec};
use crate::measure::Context;

/// Returns the error of `result` as [`Reference::compare_result`] does, or from the cache in the
/// scratch directory of `context` if the same `spec`, `input` and `result` were already accepted.
/// The rounds and variants of one plan usually produce bit-identical results.
pub(crate) fn verify_cached(
    spec: &Spec,
    input: &[u8],
    result: &[u8],
    context: &Context,
) -> Result<f64, Error> {
    let create_reference = || Reference::new(spec, input);
    verify_cached_by_digest(spec, XxHash3_128::oneshot(input), result, context, create_reference)
}

/// Like [`verify_cached`], for the input that has `input_digest`. Calls `create_reference` only on
/// a cache miss.
pub(super) fn verify_cached_by_digest(
    spec: &Spec,
    input_digest: u128,
    result: &[u8],
    context: &Context,
    create_reference: impl FnOnce() -> Result<Reference, Error>,
) -> Result<f64, Error> {
    let mut hasher = DefaultHasher::new();
    let strides = [spec.input().strides, spec.output().strides];
    let digests = [input_digest, XxHash3_128::oneshot(result)];
    (Spec { in_place: false, threads: 1, ..spec.clone() }, strides, digests).hash(&mut hasher);
    let cache_path = context
        .scratch()
        .map(|directory| directory.join(format!("verified-{:x}", hasher.finish())));
    if let Some(error) = cache_path
        .as_ref()
        .and_then(|cache_path| std::fs::read_to_string(cache_path).ok()?.parse().ok())
    {
        return Ok(error);
    }
    let error = create_reference()?.compare_result(result)?;
    // If the write fails, the next worker recomputes the reference.
    _ = cache_path.map(|cache_path| std::fs::write(cache_path, format!("{error:e}")));
    Ok(error)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::{Direction, Fft, Kind, Precision, check};

    #[test]
    fn cache_hit_requires_same_spec_and_data() {
        let directory = tempfile::tempdir().unwrap();
        let context = Context { scratch: Some(directory.path().into()), ..Context::default() };
        let spec = Spec::new(Kind::C2c, Precision::F32, &[12, 10]);
        let [mut input, mut other_input, mut result] = [[0f32; 240]; 3];
        let [input, other_input, result] = [&mut input, &mut other_input, &mut result]
            .map(|values| bytemuck::cast_slice_mut::<_, u8>(values));
        check::fill_input(&spec, 1, input);
        check::fill_input(&spec, 2, other_input);
        Fft::new(&spec).unwrap().run(&*input, &mut *result).unwrap();
        verify_cached(&spec, input, result, &context).unwrap();

        let cache_path = directory.path().read_dir().unwrap().next().unwrap().unwrap().path();
        std::fs::write(cache_path, "0.25").unwrap();
        assert_eq!(verify_cached(&spec, input, result, &context).unwrap(), 0.25);

        let inverse = Spec { direction: Direction::Inverse, ..spec.clone() };
        assert!(verify_cached(&inverse, input, result, &context).is_err());
        assert!(verify_cached(&spec, other_input, result, &context).is_err());
        result[503] ^= 0x80;
        assert!(verify_cached(&spec, input, result, &context).is_err());
    }
}
