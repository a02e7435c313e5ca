//! `SOCK_SEQPACKET` Unix sockets, which preserve message boundaries and carry descriptors.
#![allow(unsafe_code)]

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::io::Errno;
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags,
    SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketAddrUnix, SocketFlags, SocketType,
};

const MAX_DESCRIPTORS: usize = 2;

/// The time at which a call fails with [`io::ErrorKind::TimedOut`]. It always makes one attempt.
#[derive(Clone, Copy)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub(crate) fn from_timeout(timeout: Option<Duration>) -> Self {
        Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub(crate) fn non_blocking() -> Self {
        Self::from_timeout(Some(Duration::ZERO))
    }
}

#[derive(Debug)]
pub(crate) struct Socket(OwnedFd);

/// One message. A length of 0 means that the peer has closed its end.
pub(crate) struct Packet {
    pub len: usize,
    pub descriptors: Vec<OwnedFd>,
    /// The kernel discarded bytes or descriptors (`MSG_TRUNC` or `MSG_CTRUNC`).
    pub is_truncated: bool,
}

impl Socket {
    fn new(socket_type: SocketType, flags: SocketFlags) -> io::Result<Self> {
        Ok(Self(net::socket_with(
            AddressFamily::UNIX,
            socket_type,
            flags | SocketFlags::CLOEXEC,
            None,
        )?))
    }

    pub(crate) fn create_pair() -> io::Result<(Self, Self)> {
        let (first, second) = net::socketpair(
            AddressFamily::UNIX,
            SocketType::SEQPACKET,
            SocketFlags::CLOEXEC,
            None,
        )?;
        Ok((Self(first), Self(second)))
    }

    /// Wraps `descriptor`, if it is a `SOCK_SEQPACKET` socket.
    pub(crate) fn from_descriptor(descriptor: OwnedFd) -> Option<Self> {
        Self::is_seqpacket_socket(&descriptor).then_some(Self(descriptor))
    }

    /// Takes standard input, if it is a `SOCK_SEQPACKET` socket, and replaces it with `/dev/null`,
    /// so that neither this process nor its children keep the connection open by accident.
    pub(crate) fn take_stdin() -> io::Result<Option<Self>> {
        Self::is_seqpacket_socket(io::stdin()).then(|| take_stdin().map(Self)).transpose()
    }

    fn is_seqpacket_socket(descriptor: impl AsFd) -> bool {
        net::sockopt::socket_type(descriptor) == Ok(SocketType::SEQPACKET)
    }

    pub(crate) fn connect(path: &Path) -> io::Result<Self> {
        let socket = Self::new(SocketType::SEQPACKET, SocketFlags::empty())?;
        let address = SocketAddrUnix::new(path)?;
        rustix::io::retry_on_intr(|| net::connect(&socket, &address))?;
        Ok(socket)
    }

    /// Listens at `path` with the permissions `mode`. Replaces a socket there only if it is stale.
    pub(crate) fn bind_and_listen(path: &Path, mode: u32) -> io::Result<Self> {
        let socket = Self::new(SocketType::SEQPACKET, SocketFlags::NONBLOCK)?;
        let address = SocketAddrUnix::new(path)?;
        // Linux creates the file with the socket's mode, so it never has wider permissions.
        rustix::fs::fchmod(&socket, rustix::fs::Mode::from_raw_mode(mode))?;
        if path.symlink_metadata().is_ok_and(|file| file.file_type().is_socket()) {
            // With a live listener, a probe of another type fails with EPROTOTYPE and is never queued.
            let probe = Self::new(SocketType::DGRAM, SocketFlags::empty())?;
            if net::connect(&probe, &address) == Err(Errno::CONNREFUSED) {
                std::fs::remove_file(path)?;
            }
        }
        net::bind(&socket, &address)?;
        // The umask may have cleared bits of `mode`.
        rustix::fs::chmod(path, rustix::fs::Mode::from_raw_mode(mode))?;
        net::listen(&socket, 128)?;
        Ok(socket)
    }

    pub(crate) fn accept(&self, deadline: Deadline) -> io::Result<Self> {
        self.retry_until(PollFlags::IN, deadline, || net::accept_with(self, SocketFlags::CLOEXEC))
            .map(Self)
    }

    /// Returns the effective user id of the peer process.
    pub(crate) fn get_peer_uid(&self) -> io::Result<u32> {
        Ok(net::sockopt::socket_peercred(self)?.uid.as_raw())
    }

    pub(crate) fn send(
        &self,
        bytes: &[u8],
        descriptors: &[BorrowedFd<'_>],
        deadline: Deadline,
    ) -> io::Result<()> {
        let mut control_buffer =
            [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
        let mut control = SendAncillaryBuffer::new(&mut control_buffer);
        if !descriptors.is_empty() {
            assert!(control.push(SendAncillaryMessage::ScmRights(descriptors)));
        }
        let flags = SendFlags::NOSIGNAL | SendFlags::DONTWAIT;
        let send = || net::sendmsg(self, &[IoSlice::new(bytes)], &mut control, flags);
        self.retry_until(PollFlags::OUT, deadline, send).map(drop)
    }

    pub(crate) fn receive(&self, buffer: &mut [u8], deadline: Deadline) -> io::Result<Packet> {
        let mut control_buffer =
            [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
        let mut control = RecvAncillaryBuffer::new(&mut control_buffer);
        // With no deadline, blocking in `recvmsg` saves two system calls.
        let wait_flag = if deadline.0.is_some() { RecvFlags::DONTWAIT } else { RecvFlags::empty() };
        let flags = RecvFlags::CMSG_CLOEXEC | wait_flag;
        let mut has_retried_eof = false;
        let message = self.retry_until(PollFlags::IN, deadline, || {
            match net::recvmsg(self, &mut [IoSliceMut::new(buffer)], &mut control, flags) {
                // Reported once, before the queued messages, if the peer closed with unread data.
                Err(Errno::CONNRESET) => Err(Errno::INTR),
                // The kernel checks the queue and then for shutdown, so a final message can race
                // with the end of file. Retry once.
                Ok(message)
                    if message.bytes == 0 && !std::mem::replace(&mut has_retried_eof, true) =>
                {
                    Err(Errno::INTR)
                }
                other => other,
            }
        })?;
        let mut descriptors = Vec::new();
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(received) = message {
                descriptors.extend(received);
            }
        }
        let truncated = message.flags.intersects(ReturnFlags::TRUNC | ReturnFlags::CTRUNC);
        Ok(Packet { len: message.bytes, descriptors, is_truncated: truncated })
    }

    /// Whether every descriptor of the peer's end is closed. Reads no message.
    pub(crate) fn is_peer_closed(&self) -> bool {
        let mut poll_descriptors = [PollFd::new(self, PollFlags::empty())];
        let zero_timeout = rustix::event::Timespec::default();
        rustix::event::poll(&mut poll_descriptors, Some(&zero_timeout)).is_ok()
            && poll_descriptors[0].revents().contains(PollFlags::HUP)
    }

    /// Makes the peer's later sends fail. Queued messages can still be received.
    pub(crate) fn shutdown_read(&self) {
        // This fails only for a socket that is not connected, which receives nothing anyway.
        _ = net::shutdown(self, net::Shutdown::Read);
    }

    /// Repeats `call` while it fails with EAGAIN, polling for `events` in between, until `deadline`.
    fn retry_until<R>(
        &self,
        events: PollFlags,
        deadline: Deadline,
        mut call: impl FnMut() -> Result<R, Errno>,
    ) -> io::Result<R> {
        loop {
            match call() {
                Err(Errno::AGAIN) => {}
                Err(Errno::INTR) => continue,
                result => return Ok(result?),
            }
            let remaining =
                deadline.0.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if remaining == Some(Duration::ZERO) {
                return Err(io::ErrorKind::TimedOut.into());
            }
            let remaining = remaining.and_then(|remaining| remaining.try_into().ok());
            match rustix::event::poll(&mut [PollFd::new(self, events)], remaining.as_ref()) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl From<Socket> for OwnedFd {
    fn from(socket: Socket) -> Self {
        socket.0
    }
}

/// Moves standard input to a close-on-exec descriptor, and replaces it with `/dev/null`.
pub(crate) fn take_stdin() -> io::Result<OwnedFd> {
    let original_stdin = io::stdin().as_fd().try_clone_to_owned()?;
    let dev_null = std::fs::File::open("/dev/null")?;
    // SAFETY: both descriptors are open, and descriptor 0 stays open throughout.
    match unsafe { libc::dup2(dev_null.as_raw_fd(), libc::STDIN_FILENO) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(original_stdin),
    }
}

/// Returns the effective user id of this process.
pub(crate) fn get_effective_uid() -> u32 {
    rustix::process::geteuid().as_raw()
}
