//! Rejects an output path that aliases an input or another output of the same command.
//!
//! Every `PathBuf` argument that is not listed here as an output is an input, so a new input flag
//! is protected without more code.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Parser};

use super::Result;
use crate::measure::{self, Error};
use crate::os::path::is_same_file;

/// The id and the flag of each argument that names an output.
const OUTPUT_FLAGS: [(&str, &str); 3] =
    [("output", "-o"), ("save_output", "--save-output"), ("save_wisdom", "--save-wisdom")];

/// [`Parser::parse`], which also exits with an error if an output would overwrite another file
/// argument.
pub(super) fn parse_arguments<P: Parser>() -> P {
    let matches = P::command().get_matches();
    if let Some((_, arguments)) = matches.subcommand().filter(|_| !measure::is_worker_process())
        && let Err(error) = check_outputs(&collect_paths(arguments))
    {
        std::process::exit(error.report_to_stderr() as i32);
    }
    P::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// Returns each path in `arguments`, with the id of its argument or the key of its `--option`.
fn collect_paths(arguments: &ArgMatches) -> Vec<(&str, &Path)> {
    let mut paths = Vec::new();
    for id in arguments.ids().map(clap::Id::as_str) {
        let values = arguments.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten();
        paths.extend(values.map(|path| (id, path.as_path())));
    }
    let options = arguments.try_get_many::<(String, Vec<String>)>("option").ok().flatten();
    for (key, values) in options.into_iter().flatten().filter(|(key, _)| is_wisdom_key(key)) {
        paths.extend(values.iter().map(|path| (key.as_str(), Path::new(path))));
    }
    paths
}

/// Whether the back-end option `key` names a wisdom file.
pub(super) fn is_wisdom_key(key: &str) -> bool {
    matches!(key, "wisdom" | "save_wisdom")
}

fn get_output_flag(id: &str) -> Option<&'static str> {
    OUTPUT_FLAGS.iter().find(|(output_id, _)| *output_id == id).map(|(_, flag)| *flag)
}

fn check_outputs(paths: &[(&str, &Path)]) -> Result<()> {
    for (index, &(id, output)) in paths.iter().enumerate() {
        let Some(flag) = get_output_flag(id) else { continue };
        // Saving wisdom only adds to the file, so it may also be the one that is imported.
        let others = paths.iter().enumerate().filter(|&(other_index, &(other_id, _))| {
            other_index != index && !(is_wisdom_key(id) && is_wisdom_key(other_id))
        });
        for (_, &(other_id, other)) in others {
            let conflict = match get_output_flag(other_id) {
                Some(other_flag) if is_same_file(output, other) => {
                    format!("is also the output of {other_flag}")
                }
                None if is_same_file(output, other) => "is also the input".into(),
                None if id == "output" && may_be_input_in(other, output) => {
                    "is not a result file, and is in the input directory".into()
                }
                _ => continue,
            };
            let output = output.display();
            let other = other.display();
            return Err(Error::invalid_usage(format!(
                "{flag} {output} {conflict} {other}: choose another name"
            )));
        }
    }
    Ok(())
}

/// Whether `path` could be one of the programs or traces that a command reads from `directory`.
fn may_be_input_in(directory: &Path, path: &Path) -> bool {
    let is_entry = |directory: PathBuf| {
        let mut entries = directory.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| is_same_file(&entry.path(), path))
    };
    path.is_file()
        && [directory.to_owned(), directory.join("bin")].into_iter().any(is_entry)
        && measure::read_results(path).is_err()
}
