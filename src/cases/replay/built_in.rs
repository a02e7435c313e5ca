//! Generated workloads, with tensors of about 1 to 200 MB.

use std::collections::VecDeque;

use super::trace::{Recorder, Trace};

/// A synthetic workload, which needs no trace file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BuiltIn {
    /// An image model with batches of 1 to 40
    Batch,
    /// A transformer layer with sequences of 64 to 2048 tokens
    Sequence,
    /// One thread allocates frames, and another frees them
    Threads,
}

impl BuiltIn {
    /// Generates the trace of `request_count` requests, at most one million, with sizes from
    /// `seed`.
    pub fn generate_trace(self, request_count: u32, seed: u64) -> Trace {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sample_log_uniform =
            |low: f64, high: f64| (low * (high / low).powf(random.f64())).round() as u64;
        let mut generator = TraceGenerator {
            recorder: Recorder::new(self == Self::Threads),
            last_id: 0,
            retained_ids: VecDeque::new(),
        };
        for _ in 0..request_count.min(1_000_000) {
            match self {
                Self::Batch => {
                    let batch_size = sample_log_uniform(1.0, 40.0);
                    generator.add_request(
                        &[
                            3 * 640 * 640 * 4 * batch_size,
                            96 * 80 * 80 * 4 * batch_size,
                            30 * 8400 * 4 * batch_size,
                        ],
                        1,
                    );
                }
                Self::Sequence => {
                    let token_count = sample_log_uniform(64.0, 2048.0);
                    let hidden_bytes = token_count * 4096 * 4;
                    generator.add_request(
                        &[
                            hidden_bytes,
                            12 * token_count * token_count * 4,
                            4 * hidden_bytes,
                            hidden_bytes,
                        ],
                        4,
                    );
                }
                Self::Threads => generator.add_request(&[sample_log_uniform(1e6, 2e8)], 2),
            }
        }
        generator.recorder.into_trace()
    }
}

struct TraceGenerator {
    recorder: Recorder<u64>,
    last_id: u64,
    retained_ids: VecDeque<u64>,
}

impl TraceGenerator {
    /// Allocates a tensor for each of `sizes`. Each is freed after its successor is allocated, and
    /// the last one after `retained_count` more requests.
    fn add_request(&mut self, sizes: &[u64], retained_count: usize) {
        const WITHIN_LIMITS: &str = "a million requests stay within the limits of a trace";
        for (index, &bytes) in sizes.iter().enumerate() {
            self.last_id += 1;
            self.recorder.record_allocation(self.last_id, bytes).expect(WITHIN_LIMITS);
            if index > 0 {
                self.recorder.record_free(&(self.last_id - 1)).expect(WITHIN_LIMITS);
            }
        }
        self.retained_ids.push_back(self.last_id);
        if let Some(oldest_id) = (self.retained_ids.len() > retained_count)
            .then(|| self.retained_ids.pop_front())
            .flatten()
        {
            self.recorder.record_free(&oldest_id).expect(WITHIN_LIMITS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_determines_trace() {
        assert_eq!(BuiltIn::Sequence.generate_trace(9, 1), BuiltIn::Sequence.generate_trace(9, 1));
        assert_ne!(BuiltIn::Sequence.generate_trace(9, 1), BuiltIn::Sequence.generate_trace(9, 2));
    }
}
