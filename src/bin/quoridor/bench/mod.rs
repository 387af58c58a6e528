//! `quoridor bench`

mod answers;
mod jobs;
mod positions;
mod sample;
mod variant_positions;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use quoridor::variant::Position;
use serde::Serialize;

use self::answers::Answers;
use self::jobs::{Job, VariantWorkload, Workload};
use self::positions::POSITIONS;
use self::sample::SampleArgs;
use crate::output::{Output, Status, counted};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each job
    #[arg(long)]
    json: bool,
    /// How long to time each job for
    #[arg(long, value_name = "N", default_value_t = 250, value_parser = clap::value_parser!(u16).range(1..))]
    millis: u16,
    #[command(flatten)]
    sample: SampleArgs,
}

/// Times are nanoseconds for one operation.
#[derive(Serialize)]
struct Figures {
    job: &'static str,
    positions: usize,
    samples: usize,
    quickest_ns: f64,
    median_ns: f64,
    slowest_ns: f64,
    checksum: String,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let (sample, description) = args.sample.positions(out)?;
    // Figures for a part of the input would pass for those of the whole.
    if out.status() != Status::Fine {
        return Ok(());
    } else if sample.is_empty() {
        return Err(io::Error::other("there is no unfinished position to time"));
    }
    let positions = sample.len();
    if cfg!(debug_assertions) && !args.json {
        writeln!(out, "This is a debug build. Build with --release for real figures.")?;
    }
    if positions < POSITIONS / 4 {
        let few = counted(positions, "position", "positions");
        out.complain(
            Status::Fine,
            format_args!("a processor learns the branches of {few}, so a search will be slower"),
        );
    }
    if !args.json {
        writeln!(out, "{description}, one thread. The spread is from the quickest sample to the median.\n")?;
        writeln!(
            out,
            "{:<28}{:>17}{:>8}{:>9}{:>18}",
            "job", "checksum", "spread", "ns each", "million a second"
        )?;
    }
    // One position that a `GameState` cannot hold sends them all through `Position`.
    let standard = sample.iter().map(Position::to_standard).collect::<Option<_>>().map(Workload::new);
    let variant = standard.is_none().then(|| VariantWorkload::new(sample));
    for job in standard.iter().flat_map(Workload::jobs).chain(variant.iter().flat_map(VariantWorkload::jobs))
    {
        let figures = measure(&job, positions, Duration::from_millis(args.millis.into()));
        if args.json {
            out.write_json(&figures)?;
        } else {
            let Figures { job, quickest_ns, median_ns, checksum, .. } = figures;
            let (spread, rate) = (100.0 * (median_ns / quickest_ns - 1.0), 1000.0 / quickest_ns);
            writeln!(out, "{job:<28}{checksum:>17}{spread:>7.0}%{quickest_ns:>9.1}{rate:>18.2}")?;
        }
    }
    Ok(())
}

fn measure(job: &Job, positions: usize, duration: Duration) -> Figures {
    // This pass also warms the caches.
    let mut answers = Answers { checksum: Some(0) };
    (job.pass)(&mut answers);

    // Reading the clock must cost nothing beside a sample.
    let passes = POSITIONS.div_ceil(positions);
    let (begun, mut samples) = (Instant::now(), Vec::new());
    while samples.is_empty() || begun.elapsed() < duration {
        let sample = Instant::now();
        (0..passes).for_each(|_| (job.pass)(&mut Answers::default()));
        samples.push(sample.elapsed().as_nanos() as f64 / (passes * job.operations) as f64);
    }
    samples.sort_by(f64::total_cmp);
    Figures {
        job: job.name,
        positions,
        samples: samples.len(),
        quickest_ns: samples[0],
        median_ns: samples[samples.len() / 2],
        slowest_ns: samples[samples.len() - 1],
        checksum: format!("{:016x}", answers.checksum.unwrap_or_default()),
    }
}
