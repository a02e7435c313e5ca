//! Your own operation on the memtax harness, once per dtype.
//!
//! ```sh
//! cargo run --release --example suite -- --filter f32 -o reverse.jsonl
//! ```

use std::process::ExitCode;

use memtax::measure::Suite;
use memtax::{Element, Inline, Pool, Tensor, for_each_dtype};

/// The operation under test.
fn reverse_elements<T: Element>(pool: &Pool<Inline>, input: &[T]) -> memtax::Result<Tensor<T>> {
    let mut output = pool.recycled(&[input.len()])?;
    output
        .as_slice_mut()
        .iter_mut()
        .zip(input.iter().rev())
        .for_each(|(destination, source)| *destination = *source);
    Ok(output)
}

fn main() -> ExitCode {
    let mut suite = Suite::new("reverse");
    for_each_dtype! {
        suite.add_checked(
            format!("reverse/{}", #name),
            // Set-up is not timed. The closure that it returns is.
            || {
                let pool = Pool::new();
                let mut input = vec![<#T>::default(); 10_000];
                input[0] = #one;
                move || reverse_elements(&pool, &input)
            },
            |output| output.is_ok_and(|output| output.as_slice().last() == Some(&#one)),
        );
    }
    suite.main()
}
