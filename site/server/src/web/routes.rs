//! The routes.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::{MethodRouter, any, get, post};
use axum::{Extension, Router};
use serde_json::json;
use tower_http::services::ServeDir;

use super::addresses::Address;
use super::extract::{Bearer, admit};
use super::reply::{Json, Verdict};
use super::socket::Upgrade;
use super::{Site, play, queue};
use crate::error::{Cause, Error};
use crate::fields::Fields;
use crate::game::{Name, Person, Setup};
use crate::secrets::{GameId, Token};

type Shared = State<Arc<Site>>;

pub fn all(site: Arc<Site>) -> Router {
    let about = async || {
        Json::of(&json!({ "ok": true, "version": env!("CARGO_PKG_VERSION"), "name_chars": Name::MAX_CHARS }))
    };
    let routes = Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(view))
        .route("/api/games/{id}/seats", post(join))
        .route("/api/games/{id}/moves", action("move"))
        .route("/api/games/{id}/resign", action("resign"))
        .route("/api/games/{id}/leave", action("leave"))
        .route("/api/games/{id}/takeback", action("takeback"))
        .route("/api/games/{id}/rematch", action("rematch"))
        .route("/api/games/{id}/decline", action("decline"))
        .route("/api/games/{id}/socket", get(game_socket))
        .route("/api/queue", get(queue_socket))
        .route("/api/{*rest}", any(no_such_route))
        .route_layer(from_fn_with_state(site.clone(), admit))
        .route("/server.json", get(about))
        .route("/health", get(async || Json::of(&json!({ "ok": true }))))
        .method_not_allowed_fallback(no_such_route);
    match &site.options.page {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.fallback(no_such_route),
    }
    .layer(map_response(with_usual_headers))
    .with_state(site)
}

/// A browser asks whether its copy of the page is still good, so a new one reaches it at once.
async fn with_usual_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn no_such_route() -> Error {
    Cause::NoSuchRoute.saying("no route has that method and path")
}

async fn create(
    State(site): Shared,
    Extension(address): Extension<Address>,
    fields: Fields,
) -> Result<Json, Error> {
    let setup = Setup::read(fields)?;
    site.addresses.new_rooms.count(address)?;
    Ok(Json::of(&json!({ "ok": true, "game": site.rooms.create(setup).await? })))
}

async fn view(State(site): Shared, id: GameId) -> Result<Json, Error> {
    site.rooms.find(&id).await?.look().await.map(Json)
}

async fn join(State(site): Shared, id: GameId, mut fields: Fields) -> Result<Json, Error> {
    let (name, seat, token) = (fields.optional("name")?, fields.optional("seat")?, Token::new());
    fields.finish()?;
    let seat = site.rooms.find(&id).await?.join(seat, Person::new(name, &token)).await?;
    Ok(Json::of(&json!({ "ok": true, "seat": seat, "token": token })))
}

fn action(op: &'static str) -> MethodRouter<Arc<Site>> {
    post(move |site, address, id, token, fields| act(op, site, address, id, token, fields))
}

async fn act(
    op: &str,
    State(site): Shared,
    Extension(address): Extension<Address>,
    id: GameId,
    Bearer(token): Bearer,
    fields: Fields,
) -> Result<Json, Error> {
    let action = site.read_action(address, op, fields)?;
    let accepted = site.rooms.find(&id).await?.act(token, action).await?;
    Ok(Json::of(&Verdict::from(Ok(accepted))))
}

async fn game_socket(id: GameId, Bearer(token): Bearer, upgrade: Upgrade) -> Response {
    upgrade.then(|socket| play::attend(socket, id, token))
}

async fn queue_socket(upgrade: Upgrade) -> Response {
    upgrade.then(queue::seek)
}
