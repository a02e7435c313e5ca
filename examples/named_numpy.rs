//! Shares a tensor with NumPy by name: `cargo run --example named_numpy`.
#![allow(unsafe_code)]

use std::process::Command;

use memtax::{Named, Tensor};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tensor = Tensor::<f32, Named>::full(&[480, 640], 0.5)?;
    // SAFETY: Python only reads, and exits before the tensor is used again.
    let name = unsafe { tensor.name() };
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("named_numpy.py"), name, tensor.dtype().numpy_name()]);
    if !python.args(tensor.shape().iter().map(usize::to_string)).status()?.success() {
        return Err("python3 could not read the tensor".into());
    }
    println!("Rust sees the sum {}", tensor.view().sum());
    Ok(())
}
