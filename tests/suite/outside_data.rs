//! A test on outside data cannot pass in CI for want of that data.

use std::fs;
use std::path::Path;

use crate::helpers::outside_data_in;

#[test]
fn in_ci_a_missing_or_empty_file_is_a_failure_unless_all_are_absent() {
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("shared-{}", std::process::id()));
    assert_eq!(outside_data_in(&shared, "games", true), Ok(None));

    let games = shared.join("data/games");
    let assert_is_a_gap = || {
        assert!(outside_data_in(&shared, "games", true).unwrap_err().ends_with("is missing or empty"));
        assert_eq!(outside_data_in(&shared, "games", false), Ok(None));
    };
    fs::create_dir_all(&shared).unwrap();
    assert_is_a_gap();
    fs::create_dir_all(&games).unwrap();
    assert_is_a_gap();
    fs::write(games.join("one.txt"), "e2").unwrap();
    assert_eq!(outside_data_in(&shared, "games", true), Ok(Some(games.clone())));
    fs::write(games.join("two.txt"), "\n").unwrap();
    assert_is_a_gap();
    fs::remove_dir_all(shared).unwrap();
}
