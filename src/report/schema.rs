//! The interface through which benchmarks customise a report.

use serde_json::Value;

use crate::measure::Record;

/// The name of a plot axis, and the formatter of its values.
pub(crate) type Axis = (&'static str, fn(f64) -> String);
/// The heading of a CSV column, and the getter of its value.
pub(crate) type CsvColumn = (&'static str, fn(&Record) -> Value);
/// The heading of a table column, and the formatter of its cell.
type FigureColumn = (&'static str, fn(&Record) -> Option<String>);

/// The meaning of the parameters that benchmarks share, and each benchmark's presentation.
pub(crate) struct Schema {
    pub presentations: &'static [&'static Presentation],
    /// Columns that every CSV has after `status`.
    pub csv_columns: &'static [CsvColumn],
    /// The parameters that `csv_columns` already contain.
    pub csv_parameter_keys: &'static [&'static str],
    /// Whether the named parameter has its default value, which labels omit.
    pub is_default_parameter: fn(&Record, &str) -> bool,
    /// The key that orders problems of one kind by size.
    pub get_size_key: fn(&Record) -> (usize, u64),
}

impl Schema {
    /// The schema without any benchmark.
    pub const GENERIC: Self = Self {
        presentations: &[],
        csv_columns: &[],
        csv_parameter_keys: &[],
        is_default_parameter: |_, _| false,
        get_size_key: |_| (0, 0),
    };

    /// Returns the presentation of `bench`, or the generic one if it is unknown.
    pub(super) fn get_presentation(&self, bench: &str) -> &'static Presentation {
        let mut presentations = self.presentations.iter().copied();
        presentations.find(|known| known.bench == bench).unwrap_or(&Presentation::GENERIC)
    }
}

/// What a report adds for the records of one benchmark.
pub(crate) struct Presentation {
    /// The [`Record::bench`] that this applies to.
    pub bench: &'static str,
    /// The name of the benchmark in headings. If it is empty, they show `bench`.
    pub title: &'static str,
    /// Values of the parameter `variant`, each with its label. Any other value is shown with spaces
    /// for its underscores.
    pub variant_labels: &'static [(&'static str, &'static str)],
    /// Overrides the label of a parameter, given its key and value. An empty label hides it.
    pub format_parameter: fn(&str, &Value) -> Option<String>,
    /// Maps a `variant` to that of its baseline: what the reader's program does today. A baseline
    /// maps to itself.
    pub get_baseline_variant: fn(&str) -> Option<&'static str>,
    /// Whether tables, findings and a plot show `peak_memory_bytes` beside the time.
    pub shows_peak_memory: bool,
    /// Whether its records precede the others, which are in alphabetical order of `bench`.
    pub sorts_first: bool,
    /// Computes the verdict on records that differ only in the parameter `variant`, if it can.
    pub build_verdict: fn(&[&Record]) -> Option<JobVerdict>,
    /// Columns that follow the generic ones in the table of figures.
    pub figure_columns: &'static [FigureColumn],
    /// The name and palette index of each known phase, in execution order.
    pub phases: &'static [(&'static str, usize)],
    pub size_plots: &'static [SizePlot],
}

impl Presentation {
    /// The presentation that adds nothing.
    pub const GENERIC: Self = Self {
        bench: "",
        title: "",
        variant_labels: &[],
        format_parameter: |_, _| None,
        get_baseline_variant: |_| None,
        shows_peak_memory: false,
        sorts_first: false,
        build_verdict: |_| None,
        figure_columns: &[],
        phases: &[],
        size_plots: &[],
    };
}

/// A benchmark's conclusion about the variants of one job.
pub(crate) struct JobVerdict {
    /// The job in plain words, such as `trace batch`.
    pub job_name: String,
    /// The conclusion, in its first lines. Lines of code start with four spaces.
    pub text: String,
}

/// A log-log plot with one curve per method. Each kind of problem gets its own plot.
pub(crate) struct SizePlot {
    pub title: &'static str,
    pub x_axis: Axis,
    pub y_axis: Axis,
    /// Parameters that only set the size. They vary within a plot, and its subtitle omits them.
    pub size_keys: &'static [&'static str],
    /// Other parameters that may vary within a plot. The subtitle shows those that do not.
    pub merged_keys: &'static [&'static str],
    /// The legend's labels for regular and for detached points, if the plot has detached ones.
    pub marker_labels: [&'static str; 2],
    /// Returns `None` for a record that the plot excludes.
    pub get_point: fn(&Record) -> Option<SizePoint>,
}

/// The position of one record in a [`SizePlot`].
#[derive(Default)]
pub(crate) struct SizePoint {
    pub x: f64,
    /// If set, y is this amount per nanosecond. Otherwise y is the time.
    pub work: Option<f64>,
    /// Whether it is drawn as a ring, off its curve.
    pub is_detached: bool,
    /// Points with different values go in separate plots, whose subtitles start with it.
    pub facet: Option<String>,
}
