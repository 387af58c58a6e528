//! A stranger's program. `.ci/packaging` builds it against the package, and against a git URL.

use quoridor::notation::Record;

fn main() {
    let record: Record = "1. e2 e8 2. e3h e7".parse().unwrap();
    assert_eq!(record.state().to_string(), "e3 / / e2 e7 / 9 10 / 1");
    assert_eq!("e2 e8 e4".parse::<Record>().unwrap_err().code(), "no_pawn_to_jump");
    println!("a legal game is accepted and an illegal one refused");
}
