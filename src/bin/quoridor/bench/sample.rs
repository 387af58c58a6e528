//! The user's own positions, as a fair sample of bounded size.

use std::collections::BTreeMap;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use quoridor::notation::decoded;
use quoridor::variant::{Position, Record};

use super::positions::{POSITIONS, Random, midgames};
use super::variant_positions::variant_midgames;
use crate::files::{failure, input_name, open};
use crate::input::InputArgs;
use crate::lines;
use crate::output::{Output, counted};

/// Well past the longest position string that is ever written.
const LONGEST_LINE: usize = 4096;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.required(false).help("Time the positions of these games, and not the built-in midgames; - is standard input")))]
pub struct SampleArgs {
    /// Time this position; may be repeated
    #[arg(long, value_name = "POSITION")]
    position: Vec<Position>,
    /// Time the positions in this file, one on a line; - is standard input
    #[arg(long, value_name = "FILE")]
    positions: Vec<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
}

impl SampleArgs {
    /// The positions to time, and what they are. Whatever is refused has been complained of.
    pub fn positions(&self, out: &mut Output) -> io::Result<(Vec<Position>, String)> {
        if self.input.files.is_empty() && self.positions.is_empty() && self.position.is_empty() {
            let rules = self.input.rules.rules()?;
            let positions = match rules.to_standard() {
                Some(rules) => midgames(rules).into_iter().map(Position::from).collect(),
                None => variant_midgames(rules),
            };
            let description = format!("{POSITIONS} midgames of {} on {}", rules.seating(), rules.size());
            return Ok((positions, description));
        }
        let mut sample = Sample::default();
        for &position in &self.position {
            sample.offer(self.input.rules.check(position)?);
        }
        for path in &self.positions {
            self.read_positions(path, &mut sample).map_err(|error| failure(input_name(path), error))?;
        }
        self.input.for_each_record(out, |record, _, _| {
            sample.offer_game(record);
            Ok(())
        })?;
        let offered = counted(sample.offered, "unfinished position", "unfinished positions");
        let description = format!("{} of {offered}", sample.kept.len());
        Ok((sample.kept.into_values().collect(), description))
    }

    fn read_positions(&self, path: &Path, sample: &mut Sample) -> io::Result<()> {
        let text = BufReader::new(decoded(BufReader::new(open(path)?.0)));
        let mut number = 1_u64;
        let read = lines::up_to(LONGEST_LINE, text, |line| {
            if line.len() > LONGEST_LINE {
                return Err(io::Error::other("it is too long for a position"));
            }
            let line = lines::text(line);
            if !line.is_empty() && !line.trim_start().starts_with('#') {
                let position = line.parse().map_err(io::Error::other)?;
                sample.offer(self.input.rules.check(position).map_err(io::Error::other)?);
            }
            number += 1;
            Ok(())
        });
        read.map_err(|error| failure(format_args!("line {number}"), error))
    }
}

/// Every unfinished position that is offered is as likely to be kept.
#[derive(Default)]
struct Sample {
    /// Each draws a ticket, and those with the lowest stay. That shuffles them too.
    kept: BTreeMap<u64, Position>,
    offered: usize,
    random: Random,
}

impl Sample {
    fn offer(&mut self, position: Position) {
        if position.winner().is_some() {
            return;
        }
        self.offered += 1;
        self.kept.insert(self.random.bits(), position);
        if self.kept.len() > POSITIONS {
            self.kept.pop_last();
        }
    }

    fn offer_game(&mut self, record: &Record) {
        let mut position = record.start();
        self.offer(position);
        for entry in record.entries() {
            if position.enter(entry).is_ok() {
                self.offer(position);
            }
        }
    }
}
