//! A transform's dimensions for device libraries: in memory order, without those of length 1, and
//! with contiguous batch dimensions merged.

use super::require_support;
use crate::fft::{Error, Kind, Spec};

/// One axis, or several batch axes that follow each other in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dim {
    /// On the halved axis, the length of the real data.
    pub len: usize,
    /// The strides in the input and in the output, each in its own elements.
    pub strides: [usize; 2],
    /// The axis of the spec that it transforms, or `None` for a batch.
    pub axis: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Geometry {
    /// Fastest first. The halved axis of a real transform is the first transformed one.
    pub dims: Vec<Dim>,
    /// Whether the input and the output have no gaps, except the padding of an in-place real
    /// transform.
    pub is_dense: bool,
    /// The lengths of the two buffers, in elements.
    pub spans: [usize; 2],
}

impl Geometry {
    /// Returns [`Error::Unsupported`] for a `spec` that no library supports. `library` names the
    /// caller in the message.
    pub fn from_spec(spec: &Spec, library: &str) -> Result<Self, Error> {
        require_support!(
            spec.kind != Kind::RealC2c,
            "{library} has no c2c on real input: use r2c or a complex dtype"
        );
        require_support!(
            !spec.interleaves_real_lines(),
            "{library} has no in-place {} whose halved axis is not the last",
            spec.kind.name()
        );
        let layouts = [spec.input(), spec.output()];
        let halved_axis = spec.halved_axis();
        let mut unmerged_dims = Vec::new();
        for (index, &len) in spec.shape.iter().enumerate() {
            let axis = spec.axes.contains(&index).then_some(index);
            if len == 1 {
                // A DFT of length 1 is the identity, but libraries also skip such an axis for the
                // other kinds.
                let changes_data =
                    axis.is_some() && (spec.kind.is_trigonometric() || axis == halved_axis);
                require_support!(
                    !changes_data,
                    "{library} has no {} of length 1",
                    spec.kind.name()
                );
                continue;
            }
            let strides = layouts.each_ref().map(|layout| layout.strides[index]);
            require_support!(
                strides.iter().all(|&stride| stride > 0),
                "{library} takes only positive strides"
            );
            unmerged_dims.push(Dim { len, strides: strides.map(isize::unsigned_abs), axis });
        }
        unmerged_dims.sort_by_key(|dim| dim.strides[1]);

        let mut dims: Vec<Dim> = Vec::new();
        for dim in unmerged_dims {
            match dims.last_mut() {
                Some(last)
                    if last.axis.or(dim.axis).is_none()
                        && last.strides.map(|stride| stride * last.len) == dim.strides =>
                {
                    last.len *= dim.len;
                }
                _ => dims.push(dim),
            }
        }
        let first_axis = dims.iter().find_map(|dim| dim.axis);
        require_support!(first_axis.is_some(), "{library} has no transform of length 1");
        require_support!(
            halved_axis.is_none() || first_axis == halved_axis,
            "{library} halves only the axis with the shortest stride"
        );

        let is_dense = layouts.iter().enumerate().all(|(side_index, layout)| {
            let get_stored_len = |dim: &Dim| match halved_axis.filter(|_| dim.axis == halved_axis) {
                Some(_) if spec.in_place && layout.element_bytes == spec.precision.bytes() => {
                    dim.len / 2 * 2 + 2
                }
                Some(axis) => layout.shape[axis],
                None => dim.len,
            };
            dims.iter()
                .try_fold(1, |expected_stride, dim| {
                    (dim.strides[side_index] == expected_stride)
                        .then(|| expected_stride * get_stored_len(dim))
                })
                .is_some()
        });
        let spans = [
            spec.input_bytes() / layouts[0].element_bytes,
            spec.output_bytes() / layouts[1].element_bytes,
        ];
        Ok(Self { dims, is_dense, spans })
    }

    /// Returns the form that cuFFT and clFFT accept: up to three transformed axes, fastest first,
    /// and one batch dimension.
    pub fn split_axes_and_batch(&self, library: &str) -> Result<(Vec<Dim>, Dim), Error> {
        let (axes, batches): (Vec<Dim>, Vec<Dim>) =
            self.dims.iter().partition(|dim| dim.axis.is_some());
        require_support!(axes.len() <= 3, "{library} transforms at most 3 axes");
        require_support!(batches.len() <= 1, "{library} takes only batches at one fixed distance");
        Ok((
            axes,
            batches.first().copied().unwrap_or(Dim { len: 1, strides: self.spans, axis: None }),
        ))
    }

    /// Returns whether the transforms are contiguous and consecutive, as in a row-major batch.
    pub fn is_packed(&self) -> bool {
        self.is_dense && self.dims.iter().rev().skip(1).all(|dim| dim.axis.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::{Layout, Precision};

    fn build_geometry(
        kind: Kind,
        shape: &[usize],
        modify_spec: impl FnOnce(&mut Spec),
    ) -> Result<Geometry, Error> {
        let mut spec = Spec::new(kind, Precision::F32, shape);
        modify_spec(&mut spec);
        Geometry::from_spec(&spec, "library")
    }

    #[test]
    fn adjacent_batch_axes_merge_and_padded_rows_are_packed() {
        let geometry = build_geometry(Kind::R2c, &[2, 1, 3, 9], |spec| {
            (spec.axes, spec.in_place) = (vec![3], true)
        })
        .unwrap();
        let expected = [
            Dim { len: 9, strides: [1, 1], axis: Some(3) },
            Dim { len: 6, strides: [10, 5], axis: None },
        ];
        assert_eq!(geometry.dims, expected);
        assert!(geometry.is_packed());
    }

    #[test]
    fn dense_requires_equal_memory_order() {
        let column_major = || Some(Layout::column_major_strides(&[4, 6]));
        let both_column_major = build_geometry(Kind::C2c, &[4, 6], |spec| {
            (spec.input_strides, spec.output_strides) = (column_major(), column_major())
        });
        assert!(both_column_major.unwrap().is_packed());
        assert!(
            !build_geometry(Kind::C2c, &[4, 6], |spec| spec.input_strides = column_major())
                .unwrap()
                .is_dense
        );
        let middle_axis =
            build_geometry(Kind::C2c, &[4, 6, 8], |spec| spec.axes = vec![1]).unwrap();
        assert!(
            middle_axis.is_dense
                && !middle_axis.is_packed()
                && middle_axis.split_axes_and_batch("library").is_err()
        );
    }

    #[test]
    fn layouts_that_libraries_miscompute_are_unsupported() {
        let results = [
            build_geometry(Kind::Dct2, &[1, 8], |_| {}),
            build_geometry(Kind::R2c, &[8, 8], |spec| spec.axes = vec![1, 0]),
            build_geometry(Kind::C2c, &[8], |spec| spec.input_strides = Some(vec![-1])),
            build_geometry(Kind::RealC2c, &[8], |_| {}),
        ];
        assert!(
            results.iter().all(|result| matches!(result, Err(Error::Unsupported(_)))),
            "{results:?}"
        );
    }
}
