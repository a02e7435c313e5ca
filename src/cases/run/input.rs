//! Gives every run of the command the same standard input.

use std::fs::File;
use std::io::{self, BufRead, PipeReader, PipeWriter, Seek, SeekFrom, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{FileExt, FileTypeExt};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

/// The standard input of the harness process.
pub(super) enum Input {
    /// A terminal or another device. The command reads `/dev/null`.
    Empty,
    /// A regular file, with the offset at which the command starts to read.
    File(u64),
    /// A pipe or socket. It is read only as far as a run needs, since it may never end.
    Stream(Arc<Spool>),
}

/// What has been read from the stream so far.
pub(super) struct Spool {
    file: File,
    error: OnceLock<String>,
}

/// The input of one run, in a form that its worker can open.
#[derive(Serialize, Deserialize)]
pub(super) struct InputSource {
    path: PathBuf,
    offset: u64,
    /// Keeps `path` valid.
    #[serde(skip)]
    _pipe: Option<PipeReader>,
}

impl Input {
    pub fn from_stdin() -> io::Result<Self> {
        let mut stdin = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let file_type = stdin.metadata()?.file_type();
        Ok(if file_type.is_file() {
            Self::File(stdin.stream_position()?)
        } else if file_type.is_fifo() || file_type.is_socket() {
            Self::Stream(Arc::new(Spool { file: tempfile::tempfile()?, error: OnceLock::new() }))
        } else {
            Self::Empty
        })
    }

    pub fn create_source(&self) -> io::Result<InputSource> {
        let format_path = |fd| format!("/proc/{}/fd/{fd}", std::process::id()).into();
        Ok(match self {
            Self::Empty => InputSource { path: "/dev/null".into(), offset: 0, _pipe: None },
            &Self::File(offset) => InputSource { path: format_path(0), offset, _pipe: None },
            Self::Stream(spool) => {
                let (reader, mut writer) = io::pipe()?;
                let spool = Arc::clone(spool);
                // Never joined, because it may block on the stream for ever.
                std::thread::Builder::new().spawn(move || {
                    if let Err(error) = spool.feed_pipe(&mut writer) {
                        _ = spool.error.set(error.to_string());
                    }
                })?;
                let path = format_path(reader.as_raw_fd());
                InputSource { path, offset: 0, _pipe: Some(reader) }
            }
        })
    }

    /// Fails if a run has received truncated input.
    pub fn check_spool(&self) -> io::Result<()> {
        let Self::Stream(spool) = self else { return Ok(()) };
        spool.error.get().map_or(Ok(()), |error| Err(io::Error::other(error.clone())))
    }
}

impl Spool {
    /// Writes the stream to `pipe` from its beginning, until either of them ends.
    fn feed_pipe(&self, pipe: &mut PipeWriter) -> io::Result<()> {
        let mut buffer = vec![0; 1 << 16];
        let mut offset = 0;
        loop {
            let len = self.file.read_at(&mut buffer, offset)?;
            offset += len as u64;
            if len == 0 && !self.extend_beyond(offset)? || pipe.write_all(&buffer[..len]).is_err() {
                return Ok(());
            }
        }
    }

    /// Makes the spool longer than `offset`. Returns `false` at the end of the stream.
    fn extend_beyond(&self, offset: u64) -> io::Result<bool> {
        // The thread of an earlier run may hold the lock, and extend the spool first.
        let mut stdin = io::stdin().lock();
        if self.file.metadata()?.len() > offset {
            return Ok(true);
        }
        // A parent process may have made the stream non-blocking.
        let mut descriptors = [rustix::event::PollFd::new(&stdin, rustix::event::PollFlags::IN)];
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut descriptors, None))?;
        let chunk = stdin.fill_buf()?;
        let len = chunk.len();
        self.file.write_all_at(chunk, offset)?;
        stdin.consume(len);
        Ok(len > 0)
    }
}

impl InputSource {
    pub fn open_file(&self) -> io::Result<File> {
        let mut file = File::open(&self.path)?;
        if self.offset > 0 {
            file.seek(SeekFrom::Start(self.offset))?;
        }
        Ok(file)
    }
}
