//! The benchmarks. `docs/performance.md` has the method and the figures.

#[path = "../../src/bin/quoridor/bench/answers.rs"]
mod answers;
mod bands;
mod baselines;
mod corpus;
mod games;
#[path = "../../src/bin/quoridor/bench/jobs.rs"]
mod jobs;
mod large_flood;
#[path = "../../src/bin/quoridor/bench/positions.rs"]
mod positions;
#[path = "../../src/bin/quoridor/bench/variant_positions.rs"]
mod variant_positions;
mod variants;

use std::time::Duration;

use criterion::{Criterion, Throughput};

/// Times `pass`, which does `operations` things, under the name `job/case`.
fn measure<T>(
    criterion: &mut Criterion,
    (job, case): (&str, &str),
    operations: usize,
    mut pass: impl FnMut() -> T,
) {
    let mut group = criterion.benchmark_group(job);
    group.throughput(Throughput::Elements(operations as u64));
    group.sampling_mode(criterion::SamplingMode::Flat);
    group.bench_function(case, |bencher| bencher.iter(&mut pass));
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .nresamples(5000)
        .configure_from_args();
    bands::run(&mut criterion);
    games::run(&mut criterion);
    variants::run(&mut criterion);
    criterion.final_summary();
}
