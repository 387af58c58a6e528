//! A library with its own panic handler and no allocator: it fails to build if `std` or `alloc` gets in.

#![no_std]

use quoridor::{GameState, Move, PathCache, Player};

/// South's distance after one move, or 0 if it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn distance_after(name: &[u8; 3]) -> u8 {
    let mut paths = PathCache::new(&GameState::default());
    let played = Move::from_ascii(name).ok().and_then(|mv| paths.play(mv).ok());
    played.and(paths.distance(Player::South)).unwrap_or(0)
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
