//! Standard output and standard error, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::{Error, Exit};

impl Error {
    /// Prints the error to standard error, and returns the corresponding exit code.
    pub fn report_to_stderr(&self) -> Exit {
        print_to_stderr(format_args!("error: {self}"));
        match self {
            Self::Unavailable(_) => Exit::CaseFailed,
            Self::Usage(_) | Self::File { .. } => Exit::Usage,
        }
    }
}

/// Prints `text` and a newline. Returns `Break` on a broken pipe, such as after `head` exits.
pub(super) fn try_print_line(text: impl Display) -> Result<ControlFlow<()>, Error> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match writeln!(stdout, "{text}").and_then(|()| stdout.flush()) {
        Ok(()) => Ok(ControlFlow::Continue(())),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(ControlFlow::Break(())),
        Err(error) => Err(Error::for_file("standard output")(error)),
    }
}

/// Prints `text` and a newline, ignoring a broken pipe.
pub(crate) fn print_line(text: impl Display) -> Result<(), Error> {
    try_print_line(text).map(drop)
}

/// Prints `message` as a warning on standard error.
pub(crate) fn print_warning(message: impl Display) {
    print_to_stderr(format_args!("warning: {message}"));
}

pub(crate) fn print_to_stderr(message: impl Display) {
    // A write error on standard error cannot be reported.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Replaces control characters in `text` with spaces, to prevent terminal escape injection.
#[cfg(feature = "cli")]
pub(crate) fn replace_control_chars(text: impl Display) -> String {
    let text = text.to_string();
    let is_forbidden = |c: char| c.is_control() && c != '\n';
    if text.contains(is_forbidden) { text.replace(is_forbidden, " ") } else { text }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all map keys are strings")
}

/// Creates a progress bar on standard error, which is drawn only on a terminal.
pub(super) fn create_progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}%  {eta} left  {wide_msg}");
    let style = style.expect("the template is valid");
    ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear)
}
