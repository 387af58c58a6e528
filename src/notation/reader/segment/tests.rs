//! The stage alone, with no board behind it.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Listener, Outlook, Segmenter, Token};
use crate::notation::reader::decode::Lines;
use crate::notation::{Dialect, InMemory};

struct Transcript {
    tokens: Vec<String>,
    outlook: Outlook,
}

impl Listener for Transcript {
    fn take(&mut self, token: Token<'_>) {
        self.tokens.push(token.text.into());
    }

    fn outlook(&self, _: &str) -> Outlook {
        self.outlook
    }
}

fn games(text: &str, outlook: Outlook) -> Vec<String> {
    let (mut lines, mut segmenter) = (Lines::new(InMemory::new(text)), Segmenter::new(Dialect::Modern, None));
    let next = || {
        let mut game = Transcript { tokens: Vec::new(), outlook };
        segmenter.next_game(&mut lines, &mut game);
        (!game.tokens.is_empty()).then(|| game.tokens.join("/"))
    };
    core::iter::from_fn(next).collect()
}

#[test]
fn syntax_alone_parts_games_on_any_board() {
    let text = "Game 1\n> 1. n4 h10v!\n> 2. p16 {far}\nNorth resigns\n\n- a1 -west";
    assert_eq!(
        games(text, Outlook::default()),
        ["Game 1/1./n4/h10v!/2./p16/{far}/North resigns", "a1/-west"]
    );
}

#[test]
fn a_won_game_takes_no_more_lines() {
    let open = Outlook { round_length: 2, turns_in_round: 1, ..Outlook::default() };
    assert_eq!(games("1. e2\ne8", open), ["1./e2/e8"]);
    assert_eq!(games("1. e2\ne8", Outlook { is_won: true, ..open }), ["1./e2", "e8"]);
}
