//! Sends frames to a child process without copying them: `cargo run --example two_processes`.

use std::process::Command;

use memtax::ipc::{Channel, Error};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if std::env::args().nth(1).as_deref() == Some("consume") {
        return Ok(receive_frames()?);
    }
    let (channel, mut child) =
        Channel::spawn(Command::new(std::env::current_exe()?).arg("consume"))?;
    let (mut sender, _) = channel.split();
    for frame_number in 1..=3u8 {
        let mut frame = sender.recycled::<f32>(&[3, 1080, 1920])?;
        frame.fill(frame_number.into());
        sender.send(frame)?;
    }
    drop(sender);
    assert!(child.wait()?.success());
    Ok(())
}

fn receive_frames() -> Result<(), Error> {
    let (_, mut receiver) = Channel::from_parent()?.split();
    loop {
        match receiver.receive() {
            // Dropping the frame returns its memory to the parent's pool.
            Ok(frame) => println!("{:?} of {}", frame.shape(), frame.as_slice::<f32>()?[0]),
            Err(Error::Closed) => return Ok(()),
            Err(error) => return Err(error),
        }
    }
}
