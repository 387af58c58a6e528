//! `KILLS=200 cargo test kills -- --nocapture` is the long run.

use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Server, Socket};
use crate::server::{Game, Port, endless_move};

const GAMES: usize = 16;
const FLAGS: &str = "--requests-per-minute 1000000 --rooms-per-minute 1000";

struct Played {
    game: Game,
    /// The most moves that any client has been told of.
    known: usize,
}

impl Played {
    fn new(port: Port) -> Self {
        Self { game: port.game(json!({ "first": "south", "reconnect_grace": 600_000 }), 2), known: 0 }
    }

    /// The move that was on its way may have been stored too.
    fn check(&mut self, port: Port) {
        let view = port.get(&self.game.path);
        let stored = view["moves"].as_array().unwrap().len();
        assert!((self.known..=self.known + 1).contains(&stored), "{} were acknowledged: {view}", self.known);
        assert_eq!(view["moves"], (1..=stored).map(endless_move).collect::<Value>());
        self.known = stored;
        if stored > 500 {
            *self = Self::new(port);
        }
    }

    /// South moves by a socket, which also hears of North's moves by HTTP. Gives the number of moves made.
    fn play_until_killed(&mut self, port: Port, has_gone_on: mpsc::Sender<()>) -> usize {
        let (mut south, first) = (port.attend(&self.game, Some(0)), self.known);
        self.play(port, &mut south).expect("every game goes on");
        drop(has_gone_on);
        while self.known < 990 && self.play(port, &mut south).is_some() {}
        while self.hear(&mut south).is_some() {}
        self.known - first
    }

    fn play(&mut self, port: Port, south: &mut Socket) -> Option<()> {
        let ply = self.known + 1;
        let reply = if ply % 2 == 1 {
            let message = json!({ "op": "move", "ply": ply, "move": endless_move(ply) });
            south.0.send(Message::text(message.to_string())).ok()?;
            std::iter::from_fn(|| self.hear(south)).find(|message| message["type"] == "reply")?
        } else {
            port.try_act(&self.game, 1, "moves", json!({ "ply": ply, "move": endless_move(ply) }))?
        };
        assert_eq!(reply["accepted"], "played", "{reply}");
        self.known = ply;
        Some(())
    }

    fn hear(&mut self, socket: &mut Socket) -> Option<Value> {
        let message = socket.try_next()?;
        self.known = self.known.max(message["moves"].as_array().map_or(0, Vec::len));
        Some(message)
    }
}

#[test]
fn sigkill_under_load_loses_no_acknowledged_move() {
    let kills: u64 = env::var("KILLS").map_or(5, |kills| kills.parse().unwrap());
    let mut server = Server::start(FLAGS);
    let mut games: Vec<_> = (0..GAMES).map(|_| Played::new(server.port)).collect();
    let mut moves = 0;
    for kill in 0..kills {
        let port = server.port;
        let folder = thread::scope(|scope| {
            let (has_gone_on, all_have_gone_on) = mpsc::channel();
            let players: Vec<_> = (games.iter_mut().zip(std::iter::repeat_n(has_gone_on, GAMES)))
                .map(|(game, has_gone_on)| scope.spawn(move || game.play_until_killed(port, has_gone_on)))
                .collect();
            _ = all_have_gone_on.recv();
            thread::sleep(Duration::from_millis(kill * 37 % 150));
            let folder = server.kill();
            moves += players.into_iter().map(|player| player.join().unwrap()).sum::<usize>();
            folder
        });
        server = Server::start_in(folder, FLAGS);
        games.iter_mut().for_each(|game| game.check(server.port));
    }
    println!("{kills} kills, {moves} moves acknowledged, and none lost");
}
