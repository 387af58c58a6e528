//! A game server for two, three or four, over WebSockets.
//! `cargo run --example websocket_server --features serde -- [ADDRESS]`
//!
//! `POST /games` with `{}` starts a game and gives a token for each seat. The body may have any of
//! `"players": 4`, `"teams": true`, `"time_control": {"initial": 60000, "increment": 0}` and
//! `"reconnect_grace": 30000`. A player connects to `/play/TOKEN`, again if need be, and sends
//! `{"play": {"ply": 1, "move": "e2"}}`, `"resign"` or `"leave"`. Everyone hears of every change. Of three
//! or four, one who drops out is listed in `out`, and the rest play on.
//!
//! No client can make the server wait for ever, or queue without end: see `PATIENCE`.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use quoridor::referee::{Event, Millis, Refusal, TimeControl};
use quoridor::variant::{PartialRules, Referee, Seating, Settings};
use quoridor::{Move, Player};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::{Instant, interval, sleep, timeout};

const MAX_SEATS: usize = 100_000;
/// A connection that is silent for two of these has dropped, though nobody closed it.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// How long a client has to finish an HTTP request, or to make room for a message that is sent to it.
const PATIENCE: Duration = Duration::from_secs(10);
/// For what a connection has read and not used, and again for what it has yet to write.
const BUFFER_BYTES: usize = 8192;
/// A room that nobody joins is held for its grace, so a client may ask for no more than this.
const MAX_GRACE: Millis = Millis::from_secs(300);
/// How long a finished game stays, for a player who comes back to learn the result.
const LINGER: Duration = Duration::from_secs(60);

struct Room {
    opened: Instant,
    referee: Referee,
    /// A player may open a new connection before the old one is seen to be dead.
    connections: HashMap<Player, usize>,
}

/// The channel is both the room's lock and the way to hear that it changed.
type SharedRoom = watch::Sender<Room>;
type Seats = Arc<Mutex<HashMap<String, (SharedRoom, Player)>>>;

impl Room {
    /// In turn order from South, as the lists in a view are.
    fn seats(&self) -> &'static [Player] {
        self.referee.settings().rules().seating().players()
    }

    fn handle(&mut self, event: Event) -> Result<(), Refusal> {
        self.referee.handle(self.opened.elapsed().into(), event).verdict().map(drop)
    }

    fn count_connection(&mut self, seat: Player, change: isize) {
        let count = self.connections.entry(seat).or_default();
        *count = count.saturating_add_signed(change);
        let event = if *count == 0 { Event::Disconnect(seat) } else { Event::Reconnect(seat) };
        let _ = self.handle(event);
    }

    fn view(&self) -> Value {
        let (referee, position) = (&self.referee, self.referee.position());
        let clocks: Vec<_> = self.seats().iter().map(|&seat| referee.clock(seat)).collect();
        let connected: Vec<_> = self.seats().iter().map(|seat| self.connections[seat] > 0).collect();
        json!({
            "position": position, "turn": position.turn(), "ply": referee.next_ply(), "outcome": referee.outcome(),
            "clocks": clocks, "connected": connected, "out": referee.departures(),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewGame {
    #[serde(default)]
    time_control: TimeControl,
    reconnect_grace: Option<Millis>,
    players: Option<usize>,
    teams: Option<bool>,
}

impl NewGame {
    fn referee(&self) -> Result<Referee, Box<dyn std::error::Error>> {
        let seating = self.players.map(Seating::try_from).transpose()?;
        let usual =
            Settings::new(PartialRules::NONE.with_seating(seating).with_teams(self.teams).complete()?);
        let grace = self.reconnect_grace.unwrap_or(usual.reconnect_grace());
        if grace == Millis::ZERO || grace > MAX_GRACE {
            return Err(format!("`reconnect_grace` is from 1 ms to {MAX_GRACE}").into());
        }
        let settings = usual
            .with_time_control(Some(self.time_control))
            .with_reconnect_grace(grace)
            .with_first_by_lot(random())
            .with_ply_cap(Some(1000));
        Ok(Referee::new(settings, Millis::ZERO)?)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Sent {
    Play { ply: usize, r#move: Move },
    Resign,
    Leave,
}

fn random() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

async fn create(
    State(seats): State<Seats>,
    Json(game): Json<NewGame>,
) -> Result<impl IntoResponse, (StatusCode, String)> {
    let referee = game.referee().map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let mut room = Room { opened: Instant::now(), referee, connections: HashMap::new() };
    let players = room.seats();
    players.iter().for_each(|&seat| room.count_connection(seat, 0));
    let room = SharedRoom::new(room);

    let tokens: Vec<_> = players.iter().map(|_| format!("{:016x}{:016x}", random(), random())).collect();
    let mut taken = seats.lock().unwrap();
    if taken.len() >= MAX_SEATS {
        return Err((StatusCode::SERVICE_UNAVAILABLE, "the server is full".into()));
    }
    taken.extend(tokens.iter().zip(players).map(|(token, &seat)| (token.clone(), (room.clone(), seat))));
    let reply = Json(players.iter().copied().zip(tokens.clone()).collect::<HashMap<_, _>>());
    tokio::spawn(keep_time(room, seats.clone(), tokens));
    // A connection that was kept for another request could run out of time in the middle of it.
    Ok(([(header::CONNECTION, "close")], reply))
}

/// Sleeps until the referee's next deadline, or until something moves that deadline.
async fn keep_time(room: SharedRoom, seats: Seats, tokens: Vec<String>) {
    let mut changes = room.subscribe();
    while room.borrow().referee.outcome().is_none() {
        let wait = {
            let room = changes.borrow_and_update();
            room.referee
                .next_deadline()
                .map_or(Duration::MAX, Duration::from)
                .saturating_sub(room.opened.elapsed())
        };
        if timeout(wait, changes.changed()).await.is_err() {
            room.send_modify(|room| _ = room.handle(Event::Tick));
        }
    }
    sleep(LINGER).await;
    tokens.iter().for_each(|token| _ = seats.lock().unwrap().remove(token));
}

async fn join(
    State(seats): State<Seats>,
    Extension(patience): Extension<Duration>,
    Path(token): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let (room, seat) = seats.lock().unwrap().get(&token).cloned().ok_or(StatusCode::NOT_FOUND)?;
    let upgrade = upgrade.max_message_size(1024).max_frame_size(1024).read_buffer_size(BUFFER_BYTES);
    Ok(upgrade.write_buffer_size(0).max_write_buffer_size(BUFFER_BYTES).on_upgrade(
        move |socket| async move {
            let changes = room.subscribe();
            room.send_modify(|room| room.count_connection(seat, 1));
            talk(socket, &room, changes, seat, patience).await;
            room.send_modify(|room| room.count_connection(seat, -1));
        },
    ))
}

/// Returns when the connection is gone, or has fallen behind.
///
/// Nothing more is read until the last message has been sent, and changes meanwhile become one view.
/// So at most one message is ever queued.
async fn talk(
    mut socket: WebSocket,
    room: &SharedRoom,
    mut changes: watch::Receiver<Room>,
    seat: Player,
    patience: Duration,
) -> Option<()> {
    let (mut heartbeat, mut last_heard) = (interval(HEARTBEAT), Instant::now());
    while last_heard.elapsed() < 2 * HEARTBEAT {
        let message = tokio::select! {
            _ = heartbeat.tick() => Message::Ping(Default::default()),
            _ = changes.changed() => Message::text(changes.borrow_and_update().view().to_string()),
            received = socket.recv() => {
                last_heard = Instant::now();
                match received?.ok()? {
                    // Left to the library, pongs would be queued with nobody waiting for them to go.
                    Message::Ping(data) => Message::Pong(data),
                    Message::Text(text) => {
                        let Err((code, message)) = act(room, seat, &text) else { continue };
                        Message::text(json!({ "error": { "code": code, "message": message } }).to_string())
                    }
                    _ => continue,
                }
            }
        };
        timeout(patience, socket.send(message)).await.ok()?.ok()?;
    }
    None
}

/// The seat comes from the token, and never from the message.
fn act(room: &SharedRoom, seat: Player, text: &str) -> Result<(), (&'static str, String)> {
    let event = match serde_json::from_str(text).map_err(|error| ("bad_request", error.to_string()))? {
        Sent::Play { ply, r#move } => Event::Move { seat, ply, mv: r#move },
        Sent::Resign => Event::Resign(seat),
        Sent::Leave => Event::Leave(seat),
    };
    let mut verdict = Ok(());
    room.send_modify(|room| verdict = room.handle(event));
    verdict.map_err(|refusal| (refusal.code(), refusal.to_string()))
}

/// `axum::serve` would wait for ever for the rest of a request.
pub async fn serve(listener: TcpListener, patience: Duration) -> ! {
    let routes = Router::new().route("/games", post(create)).route("/play/{token}", get(join));
    let service = TowerToHyperService::new(routes.layer(Extension(patience)).with_state(Seats::default()));
    loop {
        match listener.accept().await {
            // This ends at an upgrade, so the limit is on the request and not on the game.
            Ok((stream, _)) => {
                let http = http1::Builder::new().serve_connection(TokioIo::new(stream), service.clone());
                tokio::spawn(timeout(patience, http.with_upgrades()));
            }
            // Most likely out of file handles, which others will give back.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap_or("127.0.0.1:3000".into())).await?;
    println!("listening on {}", listener.local_addr()?);
    serve(listener, PATIENCE).await
}
