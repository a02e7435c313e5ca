//! A command with the environment variables that a variant sets.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Invocation {
    pub arguments: Vec<OsString>,
    pub environment: BTreeMap<String, OsString>,
}

impl Invocation {
    pub fn new(arguments: Vec<OsString>) -> Self {
        Self { arguments, environment: BTreeMap::new() }
    }

    /// Sets the variable `name`. If it is a list, `value` is added with precedence over its entries.
    pub(super) fn add_variable(&mut self, name: &str, value: impl AsRef<OsStr>) {
        let value = value.as_ref();
        let existing = self.environment.get(name).cloned().or_else(|| std::env::var_os(name));
        let merged = match (name, existing.filter(|existing| !existing.is_empty())) {
            // The first library that defines a symbol takes precedence, but the last option does.
            ("LD_PRELOAD", Some(existing)) => [value, &existing].join(OsStr::new(":")),
            ("GLIBC_TUNABLES", Some(existing)) => [&existing, value].join(OsStr::new(":")),
            ("MALLOC_CONF", Some(existing)) => [&existing, value].join(OsStr::new(",")),
            _ => value.to_owned(),
        };
        self.environment.insert(name.to_owned(), merged);
    }

    /// Returns the line that runs this in a POSIX shell.
    pub fn format_shell_line(&self) -> String {
        let assignments =
            self.environment.iter().map(|(name, value)| format!("{name}={}", quote_word(value)));
        assignments.chain(self.arguments.iter().map(|argument| quote_word(argument))).join(" ")
    }
}

/// Bytes that cannot be printed and pasted become a call of `printf`.
fn quote_word(word: &OsStr) -> String {
    let quote_text = |text: &str| shlex::try_quote(text).expect("NUL is escaped").into_owned();
    let escape_bytes = |bytes: &[u8]| {
        format!("\"$(printf '{}')\"", bytes.iter().map(|byte| format!("\\{byte:03o}")).join(""))
    };
    let mut quoted = if word.is_empty() { quote_text("") } else { String::new() };
    for chunk in word.as_bytes().utf8_chunks() {
        let runs = chunk.valid().chars().chunk_by(|&c| c.is_control() && c != '\n');
        for (is_control, characters) in &runs {
            let text: String = characters.collect();
            quoted += &if is_control { escape_bytes(text.as_bytes()) } else { quote_text(&text) };
        }
        if !chunk.invalid().is_empty() {
            quoted += &escape_bytes(chunk.invalid());
        }
    }
    quoted
}

#[cfg(test)]
mod tests {
    use std::os::unix::ffi::OsStringExt;

    use super::*;

    #[test]
    fn shell_line_reproduces_random_arguments_and_variables() {
        let mut random = fastrand::Rng::with_seed(0);
        let alphabet = b"a =~:'\"\\$`!*;#%(\n\t\x1b\xc3\xa9\xff";
        let mut generate_word = || {
            let len = random.usize(..8);
            OsString::from_vec((0..len).filter_map(|_| random.choice(*alphabet)).collect())
        };
        for _ in 0..20 {
            let words: Vec<_> = (0..20).map(|_| generate_word()).collect();
            let script = ["sh", "-c", r#"printf '%s\0' "$WORD" "$@""#, "sh"].map(OsString::from);
            let mut invocation = Invocation::new([&script, &words[1..]].concat());
            invocation.add_variable("WORD", &words[0]);
            let line = invocation.format_shell_line();
            assert!(!line.contains(['\t', '\x1b']), "{line}");
            let output = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
            let expected = words.iter().flat_map(|word| [word.as_bytes(), b"\0"].concat());
            assert_eq!(output.stdout, expected.collect_vec(), "{line}");
        }
    }
}
