//! Rewrites a Python job to run under `python -m memtax`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::Failure;

const PACKAGE: &str = "memtax";
/// The kernel ignores the rest of a longer `#!` line.
const MAX_SHEBANG_BYTES: u64 = 256;

/// A command that runs a Python script or module.
#[derive(Debug, PartialEq)]
pub(super) struct PythonJob {
    /// The interpreter and its options.
    interpreter: Vec<OsString>,
    /// The script, `-m MODULE` or `-c CODE`, and its arguments.
    target: Vec<OsString>,
}

impl PythonJob {
    /// Returns `None` unless `command` is a Python job that does not use the launcher yet.
    pub fn parse_command(command: &[OsString]) -> Option<Self> {
        if is_python(&command[0]) {
            return Self::split_options(command);
        }
        let script = which::which(&command[0]).ok()?;
        let mut expanded = read_shebang(&script)?;
        let is_path = command[0].as_bytes().contains(&b'/');
        expanded.push(if is_path { command[0].clone() } else { script.into() });
        expanded.extend_from_slice(&command[1..]);
        is_python(&expanded[0]).then(|| Self::split_options(&expanded))?
    }

    fn split_options(command: &[OsString]) -> Option<Self> {
        let mut interpreter = vec![command[0].clone()];
        let mut arguments = command[1..].iter().cloned();
        let mut target = loop {
            let argument = arguments.next()?;
            let flags = match argument.as_bytes() {
                // Standard input is not a script that the launcher can run.
                b"-" | b"--" => return None,
                b"--check-hash-based-pycs" => {
                    interpreter.extend([argument, arguments.next()?]);
                    continue;
                }
                [b'-', b'-', ..] => return None,
                [b'-', flags @ ..] => flags,
                _ => break vec![argument],
            };
            // Flags may be joined, and the first that takes a value consumes the rest: `-uXdev`.
            let value_index = flags.iter().position(|flag| b"cmWX".contains(flag));
            match value_index.map(|index| flags.split_at(index)) {
                Some((other_flags, [flag @ (b'c' | b'm'), value @ ..])) => {
                    if !other_flags.is_empty() {
                        interpreter.push(OsStr::from_bytes(&[b"-", other_flags].concat()).into());
                    }
                    let value = match value {
                        [] => arguments.next()?,
                        _ => OsStr::from_bytes(value).into(),
                    };
                    let flag = OsStr::from_bytes(&[b'-', *flag]).to_owned();
                    break (value != PACKAGE).then(|| vec![flag, value])?;
                }
                Some((_, [_])) => interpreter.extend([argument, arguments.next()?]),
                _ => interpreter.push(argument),
            }
        };
        target.extend(arguments);
        Some(Self { interpreter, target })
    }

    /// Returns the job's command under the launcher.
    pub fn build_launcher_command(&self) -> Vec<OsString> {
        [&self.interpreter[..], &["-m".into(), PACKAGE.into()], &self.target].concat()
    }

    /// Fails if the job's interpreter cannot import the launcher.
    pub fn check_package(&self) -> Result<(), Failure> {
        // A directory named like the package imports too, but has no `__main__`.
        let script = format!(
            "import importlib.util as u, sys; sys.exit(not u.find_spec('{PACKAGE}.__main__'))"
        );
        let status = Command::new(&self.interpreter[0])
            .args(&self.interpreter[1..])
            .args(["-c", &script])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        if status.is_ok_and(|status| status.success()) {
            return Ok(());
        }
        Err(Failure::unavailable(format!(
            "`python -m memtax` runs NumPy and SciPy jobs on a faster FFT and a memory pool, but \
             {} lacks the package: run `pip install ./python` in memtax's source tree",
            self.interpreter[0].display()
        )))
    }
}

/// Accepts names such as `python`, `python3.12` and `python3.13t`.
fn is_python(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().and_then(OsStr::to_str);
    let version = name.and_then(|name| name.trim_end_matches('t').strip_prefix("python"));
    version.is_some_and(|version| version.chars().all(|c| c == '.' || c.is_ascii_digit()))
}

/// Returns the words of the `#!` line of `script`, without a leading `env` or `env -S`.
fn read_shebang(script: &Path) -> Option<Vec<OsString>> {
    let mut line = String::new();
    BufReader::new(File::open(script).ok()?.take(MAX_SHEBANG_BYTES)).read_line(&mut line).ok()?;
    let words = line.strip_prefix("#!")?.split_whitespace();
    let words = words.skip_while(|&word| word.ends_with("/env") || word == "-S");
    Some(words.map(OsString::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite_command(line: &str) -> Option<String> {
        let command: Vec<_> = line.split(' ').map(OsString::from).collect();
        let rewritten = PythonJob::parse_command(&command)?.build_launcher_command();
        rewritten.join(OsStr::new(" ")).into_string().ok()
    }

    #[test]
    fn launcher_follows_interpreter_options() {
        for (line, expected) in [
            ("python job.py -m x", "python -m memtax job.py -m x"),
            ("v/python3.13t -u -X dev job.py", "v/python3.13t -u -X dev -m memtax job.py"),
            ("python3 -Wmodule -m job -c", "python3 -Wmodule -m memtax -m job -c"),
            ("python -uc pass", "python -u -m memtax -c pass"),
            ("python3 -Bumjob 1", "python3 -Bu -m memtax -m job 1"),
        ] {
            assert_eq!(rewrite_command(line).as_deref(), Some(expected));
        }
    }

    #[test]
    fn other_commands_have_no_launcher() {
        let arguments = ["", " -", " -m memtax job.py", " -X", " --version"];
        for line in arguments.map(|arguments| format!("python{arguments}")) {
            assert_eq!(rewrite_command(&line), None, "{line}");
        }
        assert_eq!(rewrite_command("python-config job.py"), None);
        assert_eq!(rewrite_command("sh job.py"), None);
    }
}
