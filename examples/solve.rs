//! Who wins a small board with best play, exactly. `cargo run --release --example solve -- 3x5 3`
//!
//! Only pawn moves can be taken back, so play can go round in circles only among positions with the
//! same walls. Each such group is solved at once, from the results of the walls that lead out of it:
//! wins and losses spread until they stop, and what is left undecided is endless.

use std::collections::HashMap;
use std::error::Error;

use quoridor::{GameState, Move, Player, Rules, WallSet};

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Endless,
    Win,
}

impl Value {
    fn for_opponent(self) -> Self {
        [Self::Win, Self::Endless, Self::Loss][self as usize]
    }
}

/// The values in one group, by [`place`].
type Table = Vec<Option<Value>>;

#[derive(Debug, Default)]
pub struct Solver {
    groups: HashMap<(WallSet, u8), Table>,
}

impl Solver {
    pub fn value(&mut self, state: &GameState) -> Value {
        let group = (state.walls(), state.walls_left(Player::South));
        if let Some(value) = self.groups.get(&group).and_then(|table| table[place(state)]) {
            return value;
        }
        let area = state.size().squares().len();
        let mut table = self.groups.remove(&group).unwrap_or_else(|| vec![None; 2 * area * area]);
        let value = self.solve_from(state, &mut table);
        self.groups.insert(group, table);
        value
    }

    fn solve_from(&mut self, start: &GameState, table: &mut Table) -> Value {
        // For each position not yet decided: its place, its best wall, and where its pawn moves lead.
        let mut undecided: Vec<(usize, Value, Vec<usize>)> = Vec::new();
        let mut unseen = vec![*start];
        while let Some(state) = unseen.pop() {
            if table[place(&state)].is_some() {
                continue;
            }
            let steps: Vec<GameState> =
                state.pawn_moves().iter().map(|square| after(&state, square.into())).collect();
            let is_lost =
                |next: &GameState| next.winner().is_some() || table[place(next)] == Some(Value::Loss);
            let best = if steps.iter().any(is_lost) { Value::Win } else { self.best_wall(&state) };
            table[place(&state)] = Some(best.max(Value::Endless));
            if best != Value::Win {
                undecided.push((place(&state), best, steps.iter().map(place).collect()));
                unseen.extend(steps);
            }
        }
        loop {
            let before = undecided.len();
            undecided.retain(|(place, best_wall, steps)| {
                let best = steps
                    .iter()
                    .filter_map(|&next| table[next])
                    .map(Value::for_opponent)
                    .fold(*best_wall, Value::max);
                table[*place] = Some(best);
                best == Value::Endless
            });
            if undecided.len() == before {
                return table[place(start)].expect("the start was seen first");
            }
        }
    }

    fn best_wall(&mut self, state: &GameState) -> Value {
        let mut best = Value::Loss;
        for wall in state.legal_walls() {
            best = best.max(self.value(&after(state, wall.into())).for_opponent());
            if best == Value::Win {
                break;
            }
        }
        best
    }
}

fn after(state: &GameState, mv: Move) -> GameState {
    let mut next = *state;
    next.play_unchecked(mv);
    next
}

/// Numbers the positions of a group by the turn and the two pawns.
fn place(state: &GameState) -> usize {
    let (width, height) = (usize::from(state.size().width()), usize::from(state.size().height()));
    let pawns = [Player::South, Player::North].into_iter().filter_map(|player| state.pawn(player));
    pawns.fold(usize::from(state.turn() == Player::North), |place, pawn| {
        (place * height + usize::from(pawn.rank().index())) * width + usize::from(pawn.file().index())
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let [size, walls] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a size and the walls for each player, such as: 3x5 3".into());
    };
    let rules = Rules::new(size.parse()?, quoridor::PlayerCount::Two).with_walls(walls.parse()?)?;
    let verdict = match Solver::default().value(&GameState::new(rules)) {
        Value::Win => "the first player wins",
        Value::Loss => "the second player wins",
        Value::Endless => "neither can force a win",
    };
    println!("{size} with {walls} walls each: {verdict}");
    Ok(())
}
