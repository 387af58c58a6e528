//! What the tests say to a server.

use std::net::TcpStream;
use std::ops::Deref;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use crate::server::{Folder, Game, PROGRAM, Port, Process, launch};

pub struct Server {
    pub process: Process,
    pub port: Port,
    pub folder: Folder,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(Folder::new(), flags)
    }

    pub fn start_in(folder: Folder, flags: &str) -> Self {
        let (process, port) = launch(Command::new(PROGRAM), &folder, flags);
        Self { process, port, folder }
    }

    pub fn kill(self) -> Folder {
        drop(self.process);
        self.folder
    }

    pub fn restart(self) -> Self {
        Self::start_in(self.kill(), "")
    }
}

impl Deref for Server {
    type Target = Port;

    fn deref(&self) -> &Port {
        &self.port
    }
}

impl Port {
    pub fn get(self, path: &str) -> Value {
        self.request(&format!("GET {path}"), "", "").unwrap()
    }

    /// A standard game that South starts.
    pub fn pair(self) -> Game {
        self.game(json!({ "first": "south" }), 2)
    }

    pub fn try_act(self, game: &Game, person: usize, route: &str, body: Value) -> Option<Value> {
        let bearer = format!("Authorization: Bearer {}\r\n", game.tokens[person]);
        self.request(&format!("POST {}/{route}", game.path), &bearer, &body.to_string())
    }

    pub fn act(self, game: &Game, person: usize, route: &str, body: Value) -> Value {
        self.try_act(game, person, route, body).unwrap()
    }

    pub fn play(self, game: &Game, person: usize, ply: usize, mv: &str) -> Value {
        self.act(game, person, "moves", json!({ "ply": ply, "move": mv }))
    }

    /// From the first ply, with the people in turn.
    pub fn play_all(self, game: &Game, moves: &str) {
        for (index, mv) in moves.split(' ').enumerate() {
            assert_eq!(self.play(game, index % game.tokens.len(), index + 1, mv)["accepted"], "played");
        }
    }

    /// As a browser opens it.
    pub fn socket(self, path: &str, token: Option<&str>) -> Socket {
        self.try_socket(path, token).unwrap()
    }

    pub fn try_socket(self, path: &str, token: Option<&str>) -> Option<Socket> {
        let origin = format!("127.0.0.1:{}", self.0);
        let mut request = ClientRequestBuilder::new(format!("ws://{origin}{path}").parse().unwrap())
            .with_header("Origin", format!("http://{origin}"));
        if let Some(token) = token {
            request = request.with_sub_protocol("quoridor").with_sub_protocol(format!("token.{token}"));
        }
        Some(Socket(tungstenite::client(request, self.connect().ok()?).ok()?.0))
    }

    /// A person's socket, or a watcher's, once it has had its first view.
    pub fn attend(self, game: &Game, person: Option<usize>) -> Socket {
        let token = person.map(|person| &*game.tokens[person]);
        let mut socket = self.socket(&format!("{}/socket", game.path), token);
        assert_eq!(socket.next()["type"], "view");
        socket
    }

    pub fn view_when(self, game: &Game, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.get(&game.path)).filter(&is_wanted))
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// `None` once it has closed.
    pub fn try_next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub fn next(&mut self) -> Value {
        self.try_next().expect("the socket is open")
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(is_wanted).unwrap()
    }

    pub fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.until(|message| message["type"] != "view")
    }

    /// The code that it is refused with, before it is closed.
    pub fn refusal(mut self) -> String {
        let refusal = self.until(|message| message["type"] == "refused");
        assert_eq!(self.try_next(), None);
        code(&refusal).to_owned()
    }
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        sleep(Duration::from_millis(50));
    }
}

pub fn code(reply: &Value) -> &str {
    reply["error"]["code"].as_str().unwrap_or("no error")
}

pub fn refusal(reply: &Value) -> (u64, &str) {
    (reply["status"].as_u64().unwrap(), code(reply))
}

pub fn is_over(view: &Value) -> bool {
    view["outcome"].is_object()
}

/// The winner and the ending.
pub fn result(view: &Value) -> (&str, &str) {
    (
        view["outcome"]["winner"].as_str().unwrap_or("nobody"),
        view["outcome"]["ending"].as_str().unwrap_or("none"),
    )
}
