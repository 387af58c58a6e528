//! The words of every game on these rules. Those of the standard game are narrower forms of them.

mod kind;
mod rules;
mod seating;
mod size;

pub use kind::Variant;
pub use rules::Rules;
pub use seating::Seating;
pub use size::Size;
