//! `quoridor review`

mod graph;

use std::io;

use quoridor::bot::{Bot, Review};
use quoridor::notation::RecordErrorKind;
use quoridor::variant::Record;
use serde_json::json;

use crate::bot_args::Allowance;
use crate::input::{InputArgs, ReadGame};
use crate::output::{Output, Status};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// Positions to look at for each move, which gives the same review every time
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Think for this long a move instead
    #[arg(long, value_name = "N", conflicts_with = "nodes")]
    millis: Option<u64>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Draw the chances of winning, with a graph for each game
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let mut graphs = Vec::new();
    args.input.for_each_record(out, |record, game, out| {
        let reviews = args.review(record, game.number);
        // A race takes no search, and so spends no nodes.
        if reviews.iter().map(Review::analysis).any(|search| search.depth() == 0 && search.nodes() > 0) {
            let warning = "some moves were not judged: allow more --nodes or --millis";
            let ReadGame { file, number, .. } = game;
            out.complain(Status::Fine, format_args!("{file}: game {number}: warning: {warning}"));
        }
        if args.svg {
            graphs.push(graph::Graph::new(record, &reviews));
        } else if args.json {
            out.write_json(&json!({ "file": game.file, "game": game.number, "plies": reviews }))?;
        } else {
            match commented(record.clone(), &reviews) {
                Ok(record) => out.write_record(&record.to_string())?,
                Err(error) => game.complain(error, out),
            }
        }
        Ok(())
    })?;
    if graphs.is_empty() { Ok(()) } else { graph::write_all(&graphs, out) }
}

impl Args {
    fn review(&self, record: &Record, number: usize) -> Vec<Review> {
        let allowance = self.millis.map_or(Allowance::Nodes(self.nodes), Allowance::Millis);
        let (progress, mut begun) = (Progress::spinner(), 0);
        Bot::default().review_game(&record.to_game(), || {
            begun += 1;
            progress.say(format!("game {number}: {begun} of {} moves", record.moves().len()));
            allowance.budget()
        })
    }
}

/// Adds a comment after each move, such as `South 40%`, or `South 31%, mistake: e3 keeps 52%`.
fn commented(mut record: Record, reviews: &[Review]) -> Result<Record, RecordErrorKind> {
    for (review, plies) in reviews.iter().zip(1..) {
        let mut comment = format!("{} {:.0}%", review.player(), 100.0 * review.chance());
        if let Some(mark) = review.mark() {
            let (best, percent) = (review.best().first_move(), 100.0 * review.best_chance());
            comment += &format!(", {mark}: {best} keeps {percent:.0}%");
        }
        record.add_comment(plies, &comment)?;
    }
    Ok(record)
}
