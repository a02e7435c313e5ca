//! Generated traces, in which each allocation replaces one live block.

use std::f64::consts::TAU;

use fastrand::Rng;

/// Frees the block in `slot`, then allocates `bytes` there.
#[derive(Clone, Copy)]
pub struct Step {
    pub slot: usize,
    pub bytes: usize,
}

#[derive(Clone, Copy)]
pub struct Distribution {
    pub name: &'static str,
    pub description: &'static str,
    pub live_count: usize,
    pub step_count: usize,
    /// Takes the fraction of the trace that precedes the allocation.
    sample_bytes: fn(&mut Rng, f64) -> f64,
    /// Whether the oldest block is freed first, instead of a random one.
    is_fifo: bool,
    /// The target speedup over mimalloc on one thread.
    pub target: f64,
}

const SMALL: Distribution = Distribution {
    name: "small",
    description: "256 B to 12 kB, uniform",
    live_count: 200,
    step_count: 100_000,
    sample_bytes: |random, _| sample_uniform(random, 256.0, 12e3),
    is_fifo: false,
    target: 1.0,
};
const MEDIUM: Distribution = Distribution {
    name: "medium",
    description: "30 to 900 kB, uniform",
    step_count: 5000,
    sample_bytes: |random, _| sample_uniform(random, 30e3, 900e3),
    target: 2.0,
    ..SMALL
};

pub const DISTRIBUTIONS: [Distribution; 9] = [
    SMALL,
    Distribution {
        name: "lognormal",
        description: "log-normal around 1 kB, 2000 live",
        live_count: 2000,
        sample_bytes: |random, _| {
            let radius = (-2.0 * (1.0 - random.f64()).ln()).sqrt();
            (1e3 * (radius * (TAU * random.f64()).cos()).exp()).min(20e3)
        },
        ..SMALL
    },
    Distribution {
        name: "frames",
        description: "1 to 5 audio frames of 3840 B, FIFO",
        sample_bytes: |random, _| 3840.0 * f64::from(random.u8(1..=5)),
        is_fifo: true,
        ..SMALL
    },
    Distribution {
        name: "drifting",
        description: "rising from 100 B to 20 kB",
        sample_bytes: |random, progress| {
            sample_uniform(random, 1.0, 2.0) * 100f64.powf(1.0 + progress)
        },
        ..SMALL
    },
    Distribution {
        name: "pareto",
        description: "Pareto, 128 B to 4 MB",
        sample_bytes: |random, _| (128.0 * (1.0 - random.f64()).powf(-1.25)).min(4e6),
        ..SMALL
    },
    MEDIUM,
    Distribution {
        name: "logarithmic",
        description: "20 kB to 1 MB, log-uniform",
        sample_bytes: |random, _| 20e3 * 50f64.powf(random.f64()),
        ..MEDIUM
    },
    Distribution {
        name: "tokens",
        description: "8 to 128 rows of 3072 B, 50 live",
        live_count: 50,
        sample_bytes: |random, _| 3072.0 * f64::from(random.u8(8..=128)),
        ..MEDIUM
    },
    Distribution {
        name: "large",
        description: "1 to 200 MB, log-uniform, 4 live",
        live_count: 4,
        step_count: 60,
        sample_bytes: |random, _| 1e6 * 200f64.powf(random.f64()),
        target: 1.0,
        ..SMALL
    },
];

fn sample_uniform(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

impl Distribution {
    pub fn generate_steps(&self) -> Vec<Step> {
        let mut random = Rng::with_seed(1);
        let generate_step = |index: usize| Step {
            slot: if self.is_fifo {
                index % self.live_count
            } else {
                random.usize(..self.live_count)
            },
            bytes: (self.sample_bytes)(&mut random, index as f64 / self.step_count as f64) as usize,
        };
        (0..self.step_count).map(generate_step).collect()
    }
}
