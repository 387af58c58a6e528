//! The options that say which game is meant.

use std::io;

use quoridor::{GameState, Player, PlayerCount, Rules, Size};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// The board, from 3x3 to 9x9 [default: 9x9]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// 2 or 4 [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<PlayerCount>,
    /// Walls for each player [default: 10, or 5 with four players]
    #[arg(long, value_name = "N")]
    walls: Option<u8>,
    /// Who moves first: south, north, west or east [default: south]
    #[arg(long, value_name = "PLAYER")]
    first: Option<Player>,
}

impl RulesArgs {
    /// `None` if no option was given.
    pub fn given(&self) -> io::Result<Option<Rules>> {
        let is_given =
            self.size.is_some() || self.players.is_some() || self.walls.is_some() || self.first.is_some();
        is_given.then(|| self.over(Rules::STANDARD.size(), PlayerCount::Two)).transpose()
    }

    fn over(&self, size: Size, player_count: PlayerCount) -> io::Result<Rules> {
        let usual = Rules::new(self.size.unwrap_or(size), self.players.unwrap_or(player_count));
        let rules = usual.with_walls(self.walls.unwrap_or(usual.walls()).into());
        rules
            .and_then(|rules| rules.with_first(self.first.unwrap_or(usual.first())))
            .map_err(io::Error::other)
    }
}

#[derive(clap::Args)]
pub struct StartArgs {
    /// Start from this position, such as "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2"
    #[arg(long, value_name = "POSITION", conflicts_with = "first")]
    position: Option<GameState>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl StartArgs {
    pub fn state(&self) -> io::Result<GameState> {
        let Some(state) = self.position else {
            return Ok(GameState::new(self.rules.given()?.unwrap_or_default()));
        };
        // The position is held only to the options that were given.
        let rules = self.rules.over(state.size(), state.player_count())?;
        let rules = rules.with_walls(self.rules.walls.unwrap_or(u8::MAX).into()).map_err(io::Error::other)?;
        state.check_rules(rules).map_err(io::Error::other)?;
        Ok(state)
    }
}
