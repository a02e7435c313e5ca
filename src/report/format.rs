//! The output formats of a report.

/// Each name is also a file extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Tables for a terminal
    #[value(alias = "txt")]
    Text,
    /// One page with plots and tables, which works offline
    #[value(alias = "htm")]
    Html,
    /// The page's plots in one picture
    Svg,
    /// One flat row a case
    Csv,
    /// Tables for a pull request
    #[value(alias = "markdown")]
    Md,
    /// For github-action-benchmark's tool customSmallerIsBetter
    #[value(alias = "github")]
    Json,
    /// One result file
    Jsonl,
}
