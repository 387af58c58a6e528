use std::fs;

use serde_json::json;

use crate::client::{Server, refusal};
use crate::server::Folder;

#[test]
fn the_page_is_served_and_nothing_beside_it() {
    let folder = Folder::new();
    fs::create_dir(folder.0.join("page")).unwrap();
    for (name, text) in
        [("index.html", "the page"), ("server.json", "null"), ("a.wasm", ""), ("a.webmanifest", "")]
    {
        fs::write(folder.0.join("page").join(name), text).unwrap();
    }
    let server = Server::start_in(folder, "--page page");
    let fetch = |path: &str| server.exchange(&format!("GET {path}"), "", "").unwrap();
    assert!(fetch("/").ends_with("the page") && fetch("/").contains("cache-control: no-cache"));
    assert!(fetch("/a.wasm").contains("application/wasm"));
    assert!(fetch("/a.webmanifest").contains("application/manifest+json"));
    assert!(fetch("/../quoridor.sqlite").starts_with("HTTP/1.0 404"));
    assert_eq!(server.get("/server.json")["name_chars"], 40);
}

#[test]
fn what_is_not_there_is_an_error_like_any_other() {
    let server = Server::start("");
    for (path, expected) in [
        ("/api/games/none", (404, "no_such_game")),
        ("/api/games/%ff", (404, "no_such_game")),
        ("/api/games", (404, "no_such_route")),
        ("/api/players", (404, "no_such_route")),
        ("/api/queue", (400, "bad_request")),
    ] {
        assert_eq!(refusal(&server.get(path)), expected, "{path}");
    }
    assert_eq!(server.socket("/api/games/none/socket", None).refusal(), "no_such_game");
}

#[test]
fn only_the_sites_own_page_may_ask() {
    let status = |server: &Server, origin: &str| {
        server.request("POST /api/games", &format!("Origin: {origin}\r\n"), "").unwrap()["status"].take()
    };
    let origins = ["http://game.test", "https://other.test", "http://game.test:81", "null"];
    let (by_host, told) = (Server::start(""), Server::start("--origin https://other.test/"));
    assert_eq!(origins.map(|origin| status(&by_host, origin)), [200, 403, 403, 403]);
    assert_eq!(origins.map(|origin| status(&told, origin)), [403, 200, 403, 403]);
    assert!(
        by_host.try_socket("/api/queue", None).is_some() && told.try_socket("/api/queue", None).is_none()
    );
}

#[test]
fn an_id_starts_with_the_prefix() {
    let server = Server::start("--id-prefix b2");
    let game = server.game(json!({}), 1);
    assert_eq!(game.path.strip_prefix("/api/games/b2-").map(str::len), Some(32));
}
