//! One game of a match.

use std::io;

use quoridor::variant::{Game, Record, Seating};
use quoridor::{Ending, Player};

use super::Args;
use super::contestant::Contestant;
use crate::qtp::client::Forfeit;

/// One seat of each side. Contestant A takes the next of these in each game.
pub fn seats(seating: Seating) -> &'static [Player] {
    if seating == Seating::Teams { &seating.players()[..2] } else { seating.players() }
}

pub struct Played {
    pub record: Record,
    /// `None` for a game that was stopped for its length.
    pub is_won_by_a: Option<bool>,
    /// `true` if it is A that forfeits.
    pub forfeit: Option<(bool, Forfeit)>,
}

/// Plays game `index` of the match, counted from 0, on from its opening.
pub fn play(args: &Args, index: usize, mut game: Game) -> io::Result<Played> {
    let (seating, opening_plies) = (game.rules().seating(), game.moves().len());
    let side = seating.side_of(seats(seating)[index % seats(seating).len()]);
    let contestant = |player| -> &Contestant { if side.contains(player) { &args.a } else { &args.b } };
    let mut seated = [const { None }; 4];
    for &player in seating.players() {
        let seed = args.seed.rotate_left(32) ^ (4 * index as u64 + player.index() as u64);
        seated[player.index()] = Some(contestant(player).seat(seed, args.timeout)?);
    }

    let mut forfeit = None;
    while forfeit.is_none() && game.moves().len() - opening_plies < args.max_plies.into() {
        let mover = seated[game.position().turn().index()].as_mut();
        let Some(choice) = mover.and_then(|mover| mover.choose(&game)) else { break };
        let illegal =
            |mv, why| Forfeit::new(Ending::Walkover, format!("played {mv}, which is illegal: {why}"));
        forfeit = choice.and_then(|mv| game.play(mv).map_err(|why| illegal(mv, why))).err();
    }

    let (mut record, mover) = (Record::new(&game), game.position().turn());
    record.add_tag("Round", &(index + 1).to_string()).map_err(io::Error::other)?;
    for &player in seating.players() {
        record.add_tag(&player.to_string(), &contestant(player).name).map_err(io::Error::other)?;
    }
    record.add_comment(opening_plies, "end of the opening").map_err(io::Error::other)?;
    if let Some(Forfeit { ending, reason }) = &forfeit {
        // Only a program forfeits, and it plays only games of two.
        record.set_result(Some(mover.opposite()), Some(*ending)).map_err(io::Error::other)?;
        record.add_comment(game.moves().len(), &format!("{mover} {reason}")).map_err(io::Error::other)?;
    }
    let is_won_by_a = record.winner().map(|winner| side.contains(winner));
    Ok(Played { record, is_won_by_a, forfeit: forfeit.map(|forfeit| (side.contains(mover), forfeit)) })
}
