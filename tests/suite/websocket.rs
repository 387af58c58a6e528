//! The example server, over real sockets on the loopback address.

#[path = "../../examples/websocket_server.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod server;

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

fn start_server() -> SocketAddr {
    start_server_with(Duration::from_secs(30))
}

fn start_server_with(patience: Duration) -> SocketAddr {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || runtime.block_on(server::serve(listener, patience)));
    address
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream
}

/// The tokens, by seat.
fn new_game(address: SocketAddr, body: &str) -> Value {
    let (mut stream, mut response) = (connect(address), String::new());
    write!(
        stream,
        "POST /games HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
    .unwrap();
    stream.read_to_string(&mut response).unwrap();
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn join(address: SocketAddr, token: &Value) -> Option<Self> {
        let url = format!("ws://{address}/play/{}", token.as_str().unwrap());
        tungstenite::client(url, connect(address)).ok().map(|(socket, _)| Self(socket))
    }

    fn play(&mut self, ply: usize, name: &str) {
        self.0.send(Message::text(json!({"play": {"ply": ply, "move": name}}).to_string())).unwrap();
    }

    /// The first message that has a value at `pointer` for which `wanted` holds.
    fn until(&mut self, pointer: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = std::time::Instant::now() + Duration::from_secs(60);
        loop {
            assert!(std::time::Instant::now() < deadline, "nothing came with {pointer}");
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message.pointer(pointer).is_some_and(&wanted) {
                return message;
            }
        }
    }

    fn next(&mut self, pointer: &str) -> Value {
        self.until(pointer, |_| true).pointer(pointer).unwrap().clone()
    }
}

#[test]
fn a_whole_game_with_an_illegal_move_and_a_reconnect() {
    let address = start_server();
    let tokens = new_game(address, "{}");
    let [mut south, mut north] = ["south", "north"].map(|seat| Client::join(address, &tokens[seat]).unwrap());
    assert!(Client::join(address, &json!("0".repeat(32))).is_none());

    let south_is_first = south.next("/turn") == "south";
    let (mover, waiter) = if south_is_first { (&mut south, &mut north) } else { (&mut north, &mut south) };
    mover.play(1, "e5");
    assert_eq!(mover.next("/error/code"), "too_far");
    waiter.play(1, "a1h");
    assert_eq!(waiter.next("/error/code"), "out_of_turn");

    let mut south_moves = "e2 e3 e4 e5 e6 e7 e8 e9".split(' ');
    let mut north_moves = "d9 d8 d7 d6 d5 d4 d3 d2".split(' ');
    for ply in 1..=16 - usize::from(south_is_first) {
        if ply == 6 {
            drop(south);
            north.until("/connected", |connected| connected == &json!([false, true]));
            south = Client::join(address, &tokens["south"]).unwrap();
            assert_eq!(south.until("/connected", |connected| connected == &json!([true, true]))["ply"], 6);
        }
        let (client, moves) = if (ply % 2 == 1) == south_is_first {
            (&mut south, &mut south_moves)
        } else {
            (&mut north, &mut north_moves)
        };
        client.play(ply, moves.next().unwrap());
        client.until("/ply", |next| next == ply + 1);
    }
    let outcome = north.until("/outcome/ending", |_| true)["outcome"].take();
    assert_eq!((&outcome["winner"], &outcome["ending"]), (&json!("south"), &json!("goal")));
}

#[test]
fn the_server_wakes_by_itself_for_a_loss_on_time() {
    let address = start_server();
    let tokens = new_game(address, r#"{"time_control": {"initial": 400, "increment": 0}}"#);
    let view = Client::join(address, &tokens["south"]).unwrap().until("/outcome/ending", |_| true);
    assert_eq!((&view["outcome"]["ending"], &view["outcome"]["at"]), (&json!("time"), &json!(400)));
    assert_ne!(view["outcome"]["winner"], view["turn"]);
}

#[test]
fn in_a_room_of_four_one_drops_out_and_the_rest_play_to_the_end() {
    let address = start_server();
    let tokens = new_game(address, r#"{"players": 4, "reconnect_grace": 3000}"#);
    let seats = ["south", "west", "north", "east"];
    let mut clients = Vec::from(seats.map(|seat| Client::join(address, &tokens[seat]).unwrap()));
    clients[0].until("/connected", |connected| connected == &json!([true, true, true, true]));

    drop(clients.pop());
    let mut view = clients[0].until("/out/0", |_| true);
    assert_eq!([&view["out"][0]["seat"], &view["out"][0]["ending"]], ["east", "disconnection"]);
    let mut late = Client::join(address, &tokens["east"]).unwrap();
    late.play(1, "h5");
    assert_eq!(late.next("/error/code"), "not_playing");

    let mut routes = ["e2 e3 e4 e5 e6 e7 e8 e9", "a4 a5 a4 a5 a4 a5 a4 a5", "d9 c9 d9 c9 d9 c9 d9 c9"]
        .map(|route| route.split(' '));
    for ply in 1.. {
        let mover = seats.iter().position(|&seat| view["turn"] == seat).unwrap();
        clients[mover].play(ply, routes[mover].next().unwrap());
        view = clients[mover].until("/ply", |next| next == ply + 1);
        if !view["outcome"].is_null() {
            break;
        }
    }
    let outcome = late.until("/outcome/ending", |_| true)["outcome"].take();
    assert_eq!([&outcome["winner"], &outcome["ending"]], ["south", "goal"]);
}

const SHORT_PATIENCE: Duration = Duration::from_secs(1);

#[test]
fn a_half_sent_request_is_dropped_and_a_game_is_not() {
    let address = start_server_with(SHORT_PATIENCE);
    let tokens = new_game(address, "{}");
    let mut south = Client::join(address, &tokens["south"]).unwrap();
    let body = "POST /games HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{";
    let streams = ["", "POST /games HTTP/1.1\r\nHost", body].map(|start| {
        let mut stream = connect(address);
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }
    south.play(7, "e2");
    assert_eq!(south.next("/error/code"), "wrong_ply");
}

#[test]
fn each_ping_gets_one_pong() {
    let address = start_server();
    let mut south = Client::join(address, &new_game(address, "{}")["south"]).unwrap();
    for data in ["one", "two"] {
        south.0.send(Message::Ping(data.into())).unwrap();
        let pong = std::iter::repeat_with(|| south.0.read().unwrap()).find(Message::is_pong);
        assert_eq!(pong, Some(Message::Pong(data.into())));
    }
}

#[test]
fn a_client_that_pings_and_never_reads_is_dropped() {
    let address = start_server_with(SHORT_PATIENCE);
    let tokens = new_game(address, "{}");
    let [mut south, mut north] = ["south", "north"].map(|seat| Client::join(address, &tokens[seat]).unwrap());
    north.until("/connected", |connected| connected == &json!([true, true]));

    // A ping of 125 bytes, masked with zeros.
    let pings = [&[0x89, 0xfd][..], &[0; 4 + 125]].concat().repeat(1000);
    let stream = south.0.get_mut();
    stream.set_write_timeout(Some(Duration::from_secs(30))).unwrap();
    // The system's own buffers take some megabytes, and far fewer than these 130.
    let error = (0..1000).find_map(|_| stream.write_all(&pings).err()).expect("the server took them all");
    assert!(matches!(error.kind(), ErrorKind::ConnectionReset | ErrorKind::BrokenPipe), "{error}");
    north.until("/connected", |connected| connected == &json!([false, true]));
}
