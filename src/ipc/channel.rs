//! Connecting two processes.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::link::{self, CONTROL_BYTES, Link};
use super::message::Message;
use super::{Error, Receiver, Result, Sender};
use crate::os::mapping::Mapping;
use crate::os::socket::{Deadline, Socket, get_effective_uid};
use crate::pool::Builder;
use crate::storage::Storage;
use crate::{Pool, Shared};

/// The maximum time from a connection to its `Hello` message.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// One end of a two-way connection, not yet [split](Self::split) for use.
#[derive(Debug)]
pub struct Channel {
    pub(super) outgoing: Link,
    pub(super) incoming: Link,
}

impl Channel {
    /// Creates both ends of a channel, for threads or a `fork`. Fails with [`Error::Io`] if the
    /// sockets or the control memory cannot be created.
    pub fn pair() -> Result<(Self, Self)> {
        let (local, remote) = Socket::create_pair()?;
        Ok((Self::send_handshake(local)?, Self::receive_handshake(remote)?))
    }

    /// Spawns `command` with the other end as its standard input, for
    /// [`from_parent`](Self::from_parent). Fails with [`Error::Io`] if it cannot be started.
    pub fn spawn(command: &mut Command) -> Result<(Self, Child)> {
        let (local, remote) = Socket::create_pair()?;
        let channel = Self::send_handshake(local)?;
        let child = command.stdin(OwnedFd::from(remote)).spawn();
        // A descriptor kept in `command` would keep the connection open after the child exits.
        command.stdin(Stdio::null());
        Ok((channel, child.map_err(Error::Io)?))
    }

    /// Takes the end that the parent passed through [`spawn`](Self::spawn), and leaves standard
    /// input empty. Fails with [`Error::NoParent`] if standard input is not a channel.
    pub fn from_parent() -> Result<Self> {
        Self::receive_handshake(Socket::take_stdin()?.ok_or(Error::NoParent)?)
    }

    /// Connects to the [`Listener`] at `path`. Fails with [`Error::Path`] if there is none, and
    /// with [`Error::WrongUser`] if another user runs it.
    pub fn connect(path: impl AsRef<Path>) -> Result<Self> {
        Self::connect_to_user(path, get_effective_uid())
    }

    /// Like [`connect`](Self::connect), for a listener at `path` whose effective user id is `user`.
    pub fn connect_to_user(path: impl AsRef<Path>, user: u32) -> Result<Self> {
        let path = path.as_ref().to_owned();
        let socket =
            Socket::connect(&path).map_err(|source| Error::Path { path: path.clone(), source })?;
        match socket.get_peer_uid()? {
            peer_uid if peer_uid == user => Self::send_handshake(socket),
            peer_uid => Err(Error::WrongUser { path, found: peer_uid, expected: user }),
        }
    }

    /// Splits the channel into its halves; an unused one may be dropped. The sender's pool is
    /// limited to a quarter of the machine's or container's memory.
    pub fn split(self) -> (Sender, Receiver) {
        self.split_with(Pool::builder().limit(Shared::default().capacity() / 4))
    }

    /// Like [`split`](Self::split), with `pool` configuring the sender's pool. Its limit bounds the
    /// bytes in flight.
    pub fn split_with(self, pool: Builder<Shared>) -> (Sender, Receiver) {
        (Sender::new(self.outgoing, pool.build()), Receiver::new(self.incoming))
    }

    /// Sends `Hello` on `socket`. Each direction has its own socket, so that readability is
    /// unambiguous.
    fn send_handshake(socket: Socket) -> Result<Self> {
        let (incoming, remote) = Socket::create_pair()?;
        let control = Arc::new(Mapping::new_shared(CONTROL_BYTES)?);
        control.commit_range(0..CONTROL_BYTES)?;
        let descriptors =
            [remote.as_fd(), control.get_memfd().expect("a new shared mapping has a memfd")];
        link::write_message(&socket, &Message::Hello, &descriptors, Deadline::non_blocking())?;
        Ok(Self {
            outgoing: Link::new(socket, control.clone(), 0),
            incoming: Link::new(incoming, control, 1),
        })
    }

    fn receive_handshake(socket: Socket) -> Result<Self> {
        let (message, descriptors) =
            match link::read_message(&socket, Deadline::from_timeout(Some(HANDSHAKE_TIMEOUT))) {
                Err(Error::Timeout) => {
                    return Err(Error::bad_message(format!(
                        "no Hello message within the handshake timeout of {HANDSHAKE_TIMEOUT:?}"
                    )));
                }
                result => result?.ok_or(Error::Disconnected)?,
            };
        let (Message::Hello, Ok([outgoing, control])) = (message, <[_; 2]>::try_from(descriptors))
        else {
            return Err(Error::bad_message(
                "the first message must be Hello, with two descriptors",
            ));
        };
        let outgoing = Socket::from_descriptor(outgoing).ok_or_else(|| {
            Error::bad_message("the first descriptor of Hello is not a SOCK_SEQPACKET socket")
        })?;
        let control = Arc::new(link::map_peer_segment(control.as_fd())?);
        if control.len() < CONTROL_BYTES {
            return Err(Error::bad_message(format!(
                "the control memory has {} bytes; the minimum is {CONTROL_BYTES}",
                control.len()
            )));
        }
        Ok(Self {
            outgoing: Link::new(outgoing, control.clone(), 1),
            incoming: Link::new(socket, control, 0),
        })
    }
}

/// Accepts channels from unrelated processes at a socket path, which it removes when dropped.
///
/// ```
/// use memtax::ipc::{Channel, Listener};
///
/// let path = std::env::temp_dir().join(format!("frames-{}.sock", std::process::id()));
/// let listener = Listener::bind(&path)?;
/// let (mut sender, _) = Channel::connect(&path)?.split(); // in the other process
/// let (_, mut receiver) = listener.accept(None)?.split();
/// let tensor = sender.full(&[4], 7u8)?;
/// sender.send(tensor)?;
/// assert_eq!(receiver.receive()?.as_slice::<u8>()?, [7; 4]);
/// # Ok::<(), memtax::ipc::Error>(())
/// ```
#[derive(Debug)]
pub struct Listener {
    socket: Socket,
    path: PathBuf,
    creator_pid: u32,
}

impl Listener {
    /// Listens at `path`, for this user only, replacing a stale socket there. Fails with
    /// [`Error::Path`] if `path` is in use or cannot be created.
    pub fn bind(path: impl AsRef<Path>) -> Result<Self> {
        Self::bind_with_mode(path, 0o600)
    }

    /// Like [`bind`](Self::bind), for every user to whom the permission bits `mode` grant write
    /// access.
    pub fn bind_with_mode(path: impl AsRef<Path>, mode: u32) -> Result<Self> {
        let path = path.as_ref();
        let make_path_error = |source| Error::Path { path: path.to_owned(), source };
        // Absolute, so that `drop` removes the same file after the working directory changes.
        let absolute_path = std::path::absolute(path).map_err(make_path_error)?;
        Ok(Self {
            socket: Socket::bind_and_listen(path, mode).map_err(make_path_error)?,
            path: absolute_path,
            creator_pid: std::process::id(),
        })
    }

    /// Accepts the next connection, or fails with [`Error::Timeout`] after `timeout`; `None` blocks
    /// indefinitely. The handshake, which `connect` sends immediately, may take 5 more seconds.
    pub fn accept(&self, timeout: Option<Duration>) -> Result<Channel> {
        Channel::receive_handshake(self.socket.accept(Deadline::from_timeout(timeout))?)
    }
}

/// Readable when a process is waiting to be accepted.
impl AsFd for Listener {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // A forked child must not remove its parent's socket.
        if self.creator_pid == std::process::id() {
            _ = std::fs::remove_file(&self.path);
        }
    }
}
