//! A cache of positions and games. JavaScript chooses their slots, and reuses them: see `src/cache.ts`.

use std::cell::RefCell;

use quoridor::variant::{Game, Position};

pub type Slot = usize;

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would cost each new position an allocation")]
pub enum Held {
    Position(Position),
    Game(Box<Game>),
}

thread_local! {
    static SLOTS: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
}

pub fn put(slot: Slot, held: Held) {
    SLOTS.with_borrow_mut(|slots| {
        if slots.len() <= slot {
            slots.resize(slot + 1, Held::Position(Position::default()));
        }
        slots[slot] = held;
    });
}

pub fn with_held<T>(slot: Slot, action: impl FnOnce(&mut Held) -> T) -> T {
    SLOTS.with_borrow_mut(|slots| action(&mut slots[slot]))
}

/// A game counts as its position now.
pub fn with_position<T>(slot: Slot, look: impl FnOnce(&Position) -> T) -> T {
    with_held(slot, |held| {
        let now;
        look(match held {
            Held::Position(position) => position,
            Held::Game(game) => {
                now = game.position();
                &now
            }
        })
    })
}

pub fn with_game<T>(slot: Slot, action: impl FnOnce(&mut Game) -> T) -> T {
    with_held(slot, |held| match held {
        Held::Game(game) => action(game),
        Held::Position(_) => unreachable!("only a `Game` has the methods that ask"),
    })
}

/// Exports a function for each line. It takes a slot and the line's arguments, and `$with` lends it `$held`.
macro_rules! exports {
    ($with:ident, |$held:ident| $($name:ident($($argument:ident: $type:ty),*) -> $answer:ty = $body:expr;)+) => {$(
        #[wasm_bindgen]
        pub fn $name(slot: Slot, $($argument: $type),*) -> $answer {
            $with(slot, |$held| $body)
        }
    )+};
}

pub(crate) use exports;
