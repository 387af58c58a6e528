//! The chances of winning through a game, as SVG.

use std::collections::BTreeMap;
use std::io::{self, Write};

use quoridor::Player;
use quoridor::bot::{Mark, Review};
use quoridor::variant::{Record, Seating};

/// In pixels: one graph, and the plot within it.
const WIDTH: usize = 720;
const HEIGHT: usize = 260;
const LEFT: f64 = 50.0;
const TOP: f64 = 35.0;
const PLOT_WIDTH: f64 = 650.0;
const PLOT_HEIGHT: f64 = 190.0;

/// The elements of one game's graph.
pub struct Graph(String);

impl Graph {
    /// With two sides there is one curve, South's. Otherwise each player has one, through their own moves.
    pub fn new(record: &Record, reviews: &[Review]) -> Self {
        let seating = record.rules().seating();
        let x = |ply: usize| LEFT + PLOT_WIDTH * ply as f64 / reviews.len().max(1) as f64;
        let y = |chance: f64| TOP + PLOT_HEIGHT * (1.0 - chance);
        let (mut svg, mut marks, mut curves) =
            (String::new(), String::new(), BTreeMap::<Player, String>::new());
        for percent in [0, 25, 50, 75, 100] {
            let (x, y) = (LEFT - 8.0, y(f64::from(percent) / 100.0));
            svg += &format!(r##"<path d="M{LEFT} {y}h{PLOT_WIDTH}" stroke="#ddd"/>"##);
            svg += &format!(r#"<text x="{x}" y="{}" text-anchor="end">{percent}%</text>"#, y + 4.0);
        }
        for ply in (0..=reviews.len()).step_by(10 * reviews.len().div_ceil(150).max(1)) {
            let (x, y) = (x(ply), y(0.0) + 20.0);
            svg += &format!(r#"<text x="{x:.1}" y="{y}" text-anchor="middle">{ply}</text>"#);
        }
        for (review, ply) in reviews.iter().zip(1..) {
            let (whose, chance) = match (seating, seating.side_of(review.player()).contains(Player::South)) {
                (Seating::Two | Seating::Teams, false) => (Player::South, 1.0 - review.chance()),
                (Seating::Two | Seating::Teams, true) => (Player::South, review.chance()),
                _ => (review.player(), review.chance()),
            };
            let (x, y) = (x(ply), y(chance));
            *curves.entry(whose).or_default() += &format!("{x:.1},{y:.1} ");
            if let Some(mark) = review.mark() {
                let (mv, best, colour) =
                    (review.played().first_move(), review.best().first_move(), colour_of(mark));
                marks += &format!(
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="4.5" fill="{colour}"><title>ply {ply}, {mv}: {mark}, best is {best}</title></circle>"#
                );
            }
        }
        for ((&player, points), place) in curves.iter().zip(0..) {
            let (colour, side) =
                (["#1d4ed8", "#0f766e", "#7e22ce", "#57534e"][player.index()], seating.side_of(player));
            svg += &format!(
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/><text x="{}" y="20" fill="{colour}">{side} to win</text>"#,
                LEFT + 95.0 * f64::from(place)
            );
        }
        for (mark, x) in [(Mark::Inaccuracy, 470), (Mark::Mistake, 565), (Mark::Blunder, 640)] {
            svg += &format!(r#"<text x="{x}" y="20" fill="{}">● {mark}</text>"#, colour_of(mark));
        }
        Self(svg + &marks)
    }
}

fn colour_of(mark: Mark) -> &'static str {
    match mark {
        Mark::Inaccuracy => "#a16207",
        Mark::Mistake => "#ea580c",
        _ => "#be123c",
    }
}

/// One picture, with the games one above another.
pub fn write_all(graphs: &[Graph], out: &mut impl Write) -> io::Result<()> {
    let height = HEIGHT * graphs.len();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(
        out,
        r#"<title>The chance of winning after each ply</title><rect width="100%" height="100%" fill="white"/>"#
    )?;
    for (place, Graph(elements)) in graphs.iter().enumerate() {
        writeln!(out, r#"<g transform="translate(0 {})">{elements}</g>"#, HEIGHT * place)?;
    }
    writeln!(out, "</svg>")
}
