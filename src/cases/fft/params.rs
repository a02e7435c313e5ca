//! The parameters of an FFT case.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use crate::DType;
use crate::cases::fields::{as_string, describe_case, from_fields};
use crate::fft::check::Reference;
use crate::fft::{Direction, Kind, Options, Precision, Spec};
use crate::measure::{Description, Record};

pub(super) const BENCH: &str = "fft";

/// A transform, and the back end and settings that compute it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Params {
    #[serde(flatten, with = "spec_fields")]
    pub spec: Spec,
    pub backend: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    /// The other back-end options, as a comma list of `KEY=VALUE`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<String>,
    /// The path of the input file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

impl Params {
    pub fn new(spec: &Spec, backend: &str, options: &Options) -> Self {
        let mut values = options.values.clone();
        let effort = values.remove("effort");
        let other_options = values.iter().map(|(key, value)| format!("{key}={value}")).join(",");
        Self {
            spec: spec.clone(),
            backend: backend.into(),
            device: options.device.clone(),
            effort,
            options: (!values.is_empty()).then_some(other_options),
            input: None,
        }
    }

    /// Returns `None` if a parameter of `record` is absent or invalid.
    pub fn from_record(record: &Record) -> Option<Self> {
        from_fields(&record.case)
    }

    /// Returns the id without the benchmark's name, such as `fftw/c2c/c64/64x64/effort=measure`.
    pub fn format_name(&self) -> String {
        let settings = [
            ("device=", &self.device),
            ("effort=", &self.effort),
            ("", &self.options),
            ("input=", &self.input),
        ];
        let settings = settings
            .iter()
            .filter_map(|(prefix, value)| Some(format!("/{prefix}{}", value.as_ref()?)));
        format!("{}/{}{}", self.backend, self.spec, settings.format(""))
    }

    pub fn format_id(&self) -> String {
        format!("{BENCH}/{}", self.format_name())
    }

    /// Creates a description with the estimates that depend only on the spec.
    pub(super) fn describe_case(&self) -> Description {
        let spec = &self.spec;
        let mut description = describe_case(BENCH, self.format_id(), self);
        let input_bytes = spec.input_bytes();
        let output_bytes = if spec.in_place { 0 } else { spec.output_bytes() };
        // The plan's two buffers, the copy that restores the input, and the reference.
        let sizes = [input_bytes, output_bytes, input_bytes, Reference::estimate_peak_bytes(spec)];
        description.memory_bytes =
            sizes.iter().fold(0, |sum: u64, &size| sum.saturating_add(size as u64));
        description.bytes = Some(spec.estimate_traffic_bytes());
        description.footprint_bytes = Some(input_bytes.saturating_add(output_bytes) as u64);
        description.flops = Some(spec.estimate_flop_count());
        description
    }
}

/// For `#[serde(with)]`: stores a [`Spec`] under the keys of a record.
mod spec_fields {
    use std::ops::Not;

    use serde::{Deserializer, Serializer, de};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct SpecFields {
        shape: Vec<usize>,
        /// The input's dtype, which also distinguishes the two kinds named `c2c`.
        #[serde(with = "as_string")]
        dtype: DType,
        kind: String,
        direction: String,
        axes: Vec<usize>,
        threads: usize,
        in_place: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        strides: Option<Vec<isize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        output_strides: Option<Vec<isize>>,
        #[serde(default, skip_serializing_if = "Not::not")]
        normalize: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        overwrite_input: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        input_shape: Option<Vec<usize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        norm: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        orthogonalize: Option<bool>,
    }

    pub fn serialize<S: Serializer>(spec: &Spec, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = SpecFields {
            shape: spec.shape.clone(),
            dtype: spec.input_dtype(),
            kind: spec.kind.name().into(),
            direction: spec.direction.name().into(),
            axes: spec.axes.clone(),
            threads: spec.threads,
            in_place: spec.in_place,
            strides: spec.input_strides.clone(),
            output_strides: spec.output_strides.clone(),
            normalize: spec.normalize,
            overwrite_input: spec.overwrite_input,
            input_shape: spec.input_shape.clone(),
            norm: spec.norm.map(|norm| norm.name().into()),
            orthogonalize: spec.orthogonalize,
        };
        fields.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Spec, D::Error> {
        let fields = SpecFields::deserialize(deserializer)?;
        let base = iproduct!(Kind::ALL, [Precision::F32, Precision::F64])
            .map(|(kind, precision)| Spec::new(kind, precision, &fields.shape))
            .find(|spec| spec.kind.name() == fields.kind && spec.input_dtype() == fields.dtype)
            .ok_or_else(|| de::Error::custom("unknown combination of kind and dtype"))?;
        let direction = [Direction::Forward, Direction::Inverse, Direction::Pair]
            .into_iter()
            .find(|direction| direction.name() == fields.direction)
            .ok_or_else(|| de::Error::custom("unknown direction"))?;
        let spec = Spec {
            direction,
            axes: fields.axes,
            threads: fields.threads,
            in_place: fields.in_place,
            input_strides: fields.strides,
            output_strides: fields.output_strides,
            normalize: fields.normalize,
            overwrite_input: fields.overwrite_input,
            input_shape: fields.input_shape,
            norm: fields.norm.map(|name| name.parse()).transpose().map_err(de::Error::custom)?,
            orthogonalize: fields.orthogonalize,
            ..base
        };
        spec.validate_fields().map_err(de::Error::custom)?;
        Ok(spec)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn params_round_trip_through_a_record() {
        for (kind, precision) in iproduct!(Kind::ALL, [Precision::F32, Precision::F64]) {
            let spec = Spec {
                axes: vec![1],
                input_strides: Some(vec![-16, 1]),
                normalize: true,
                ..Spec::new(kind, precision, &[4, 6])
            };
            let params = Params {
                effort: Some("measure".into()),
                ..Params::new(&spec, "fftw", &Options::default())
            };
            assert_eq!(Params::from_record(&Record::new(&params.describe_case())), Some(params));
        }
    }
}
