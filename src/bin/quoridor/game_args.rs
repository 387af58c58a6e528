//! The options that say which game is meant.

use std::io;

use quoridor::Player;
use quoridor::variant::{Game, PartialRules, Position, Rules, Seating, Size, Variant};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// The board, from 3x3 to 16x16 [default: 9x9]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// 2, 3 or 4 [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<Seating>,
    /// Four players: South and North against West and East
    #[arg(long)]
    teams: bool,
    /// quoridor, or pinko-pallino: diagonal steps, on 11x11 with 20 walls each [default: quoridor]
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
    /// Walls for each player [default: 10, or 6 with three players and 5 with four]
    #[arg(long, value_name = "N")]
    walls: Option<u8>,
    /// Who moves first: south, north, west or east [default: south]
    #[arg(long, value_name = "PLAYER")]
    first: Option<Player>,
}

impl RulesArgs {
    /// What the options say, if that can be played by.
    pub fn given(&self) -> io::Result<PartialRules> {
        self.said().complete().map(|_| self.said()).map_err(io::Error::other)
    }

    /// With the usual for whatever was not given.
    pub fn rules(&self) -> io::Result<Rules> {
        self.said().complete().map_err(io::Error::other)
    }

    /// Holds a position to the options that were given.
    pub fn check(&self, position: Position) -> io::Result<Position> {
        Ok(self.said().with_first(None).start(Some(position)).map_err(io::Error::other)?.1)
    }

    fn said(&self) -> PartialRules {
        PartialRules::NONE
            .with_size(self.size)
            .with_seating(self.players)
            .with_teams(self.teams.then_some(true))
            .with_variant(self.variant)
            .with_walls(self.walls)
            .with_first(self.first)
    }
}

#[derive(clap::Args)]
pub struct StartArgs {
    /// Start from this position, such as "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2"
    #[arg(long, value_name = "POSITION", conflicts_with = "first")]
    position: Option<Position>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl StartArgs {
    /// With no move played.
    pub fn game(&self) -> io::Result<Game> {
        let (rules, start) = self.rules.said().start(self.position).map_err(io::Error::other)?;
        Game::from_position(rules, start).map_err(io::Error::other)
    }
}
