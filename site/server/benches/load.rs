//! Starts a server on 127.0.0.1, plays many games on it at once, and times each move's way to the opponent.

#[path = "../tests/suite/server.rs"]
mod server;

use std::error::Error;
use std::net::Ipv4Addr;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use clap::{Parser, value_parser};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::server::{Folder, Game, PROGRAM, Port, endless_move, launch};

const MOVE_EVERY: Duration = Duration::from_secs(2);
/// For the setting up, and again for the last moves to arrive.
const TIME_ALLOWED: Duration = Duration::from_secs(120);
/// All comes from one address. No socket is read until all are open, so none can answer a ping till then.
const FLAGS: &str = "--requests-per-minute 100000000 --rooms-per-minute 100000 --sockets-per-address 100000 --client-timeout 240";

type Socket = WebSocketStream<TcpStream>;
type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
struct Options {
    /// Each has two sockets, so `ulimit -n` must be over twice this
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// How long they play
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(2..=300))]
    seconds: u64,
    /// `cargo bench` passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Deserialize)]
struct Heard {
    ply: Option<usize>,
    ok: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let Options { games, seconds, .. } = Options::parse();
    let (folder, length) = (Folder::new(), Duration::from_secs(seconds));
    let (process, port) = launch(Command::new(PROGRAM), &folder, FLAGS);
    let tables = timeout(TIME_ALLOWED, seat_all(port, games)).await??;

    let (start, cpu_before) = (Instant::now() + MOVE_EVERY / 4, cpu_seconds(process.0.id()));
    let playing: JoinSet<_> = (tables.into_iter().zip(0..))
        .map(|(sockets, index)| play(sockets, start + MOVE_EVERY * index / games, start + length))
        .collect();
    let (mut delays, mut still_open) = (Vec::new(), Vec::new());
    for played in timeout(length + TIME_ALLOWED, playing.join_all()).await? {
        let (more, sockets) = played?;
        delays.extend(more);
        still_open.push(sockets);
    }

    delays.sort();
    println!("{games} games on {} sockets, {} moves in {seconds} s", games * 2, delays.len());
    let [median, most, all] = [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    println!("to the opponent: median {median:.1?}, 99% within {most:.1?}, slowest {all:.1?}");
    if let Some((after, before)) = cpu_seconds(process.0.id()).zip(cpu_before) {
        println!("the server's CPU: {:.0}% of a core", 100.0 * (after - before) / length.as_secs_f64());
    }
    if let Some((server, own)) = peak_megabytes(process.0.id()).zip(peak_megabytes(std::process::id())) {
        println!("peak memory: {server} MB for the server, {own} MB for this program");
    }
    Ok(())
}

async fn seat_all(port: Port, games: u32) -> Outcome<Vec<[Socket; 2]>> {
    const THREADS: u32 = 16;
    let (made, mut rooms) = tokio::sync::mpsc::unbounded_channel();
    for (first, made) in (0..THREADS).zip(std::iter::repeat_n(made, THREADS as usize)) {
        let settings = json!({ "first": "south", "time_control": { "initial": 600_000, "increment": 0 } });
        let mut share = (first..games).step_by(THREADS as usize);
        thread::spawn(move || share.try_for_each(|_| made.send(port.game(settings.clone(), 2))));
    }
    let mut tables = Vec::new();
    while let Some(game) = rooms.recv().await {
        tables.push([sit(port, &game, 0).await?, sit(port, &game, 1).await?]);
    }
    if tables.len() == games as usize { Ok(tables) } else { Err("not every game was made".into()) }
}

async fn sit(port: Port, game: &Game, person: usize) -> Outcome<Socket> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port.0)).await?;
    stream.set_nodelay(true)?;
    let request = ClientRequestBuilder::new(format!("ws://127.0.0.1{}/socket", game.path).parse()?)
        .with_header("Authorization", format!("Bearer {}", game.tokens[person]));
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
    hear(&mut socket, |heard| heard.ply.is_some()).await?;
    Ok(socket)
}

/// Each delay counts from when the move was due, so that falling behind here hides nothing.
async fn play(
    mut sockets: [Socket; 2],
    mut due: Instant,
    end: Instant,
) -> Outcome<(Vec<Duration>, [Socket; 2])> {
    let mut delays = Vec::new();
    while due < end {
        sleep_until(due).await;
        let ply = delays.len() + 1;
        let (mover, opponent) = ((ply - 1) % 2, ply % 2);
        let message = json!({ "op": "move", "ply": ply, "move": endless_move(ply) });
        sockets[mover].send(Message::text(message.to_string())).await?;
        hear(&mut sockets[opponent], |heard| heard.ply == Some(ply + 1)).await?;
        delays.push(due.elapsed());
        hear(&mut sockets[mover], |reply| reply.ply.is_none()).await?;
        due += MOVE_EVERY;
    }
    Ok((delays, sockets))
}

async fn hear(socket: &mut Socket, is_wanted: impl Fn(&Heard) -> bool) -> Outcome<()> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("a socket closed")?? {
            match serde_json::from_str(&text)? {
                Heard { ok: false, .. } => return Err(text.as_str().into()),
                heard if is_wanted(&heard) => return Ok(()),
                _ => {}
            }
        }
    }
}

/// On Linux.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024 / 1_000_000)
}

/// On Linux, which counts user and system time in hundredths of a second.
fn cpu_seconds(process: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    stat.split(' ').skip(13).take(2).map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}
