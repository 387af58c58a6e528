//! What the routes take from a request.

use std::sync::Arc;

use axum::Extension;
use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request, State};
use axum::http::header::{AUTHORIZATION, HOST, ORIGIN, SEC_WEBSOCKET_PROTOCOL};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use axum::middleware::Next;
use axum::response::Response;
use tokio::time::timeout;

use super::addresses::Address;
use super::{Peer, Site};
use crate::error::{Cause, Error, bad_field};
use crate::fields::Fields;
use crate::secrets::{GameId, TokenHash};

/// Comes before every route of the API. It counts the request, and leaves its [`Address`] in it.
pub async fn admit(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    check_origin(request.headers(), &site.options.origin)?;
    // The proxy writes the last. Any before it are the client's own word.
    let forwarded = listed(request.headers(), HeaderName::from_static("x-forwarded-for")).last();
    let address = Address::from(match forwarded.filter(|_| site.options.behind_proxy) {
        Some(address) => {
            let address = String::from_utf8_lossy(address).parse();
            address.map_err(|error| bad_field("X-Forwarded-For", error))?
        }
        None => peer,
    });
    site.addresses.requests.count(address)?;
    request.extensions_mut().insert(address);
    Ok(next.run(request).await)
}

/// Scripts send no `Origin`, and another site's page cannot hide its own.
fn check_origin(headers: &HeaderMap, allowed: &[String]) -> Result<(), Error> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    let is_allowed = if allowed.is_empty() {
        origin.split_once("://").zip(headers.get(HOST)).is_some_and(|((_, from), host)| host == from)
    } else {
        allowed.iter().any(|allowed| allowed.eq_ignore_ascii_case(origin))
    };
    is_allowed.then_some(()).ok_or_else(|| Cause::BadOrigin.saying("only this site's own page may ask"))
}

fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &[u8]> {
    let lines = headers.get_all(name).into_iter();
    lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).map(<[u8]>::trim_ascii)
}

/// The token, if there is one. A browser cannot give a socket `Authorization`, so it names a subprotocol.
pub struct Bearer(pub Option<TokenHash>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(Parts { headers, .. }: &mut Parts, _: &S) -> Result<Self, Error> {
        let in_header = listed(headers, AUTHORIZATION).filter_map(|value| {
            let (scheme, token) = value.split_at_checked("Bearer ".len())?;
            scheme.eq_ignore_ascii_case(b"Bearer ").then_some(token.trim_ascii())
        });
        let in_protocol =
            listed(headers, SEC_WEBSOCKET_PROTOCOL).filter_map(|name| name.strip_prefix(b"token."));
        match in_header.chain(in_protocol).collect::<Vec<_>>()[..] {
            [] => Ok(Self(None)),
            [token] => Ok(Self(Some(TokenHash::of(token)))),
            _ => Err(Cause::BadToken.saying("a request has at most one token")),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let id = Path::from_request_parts(parts, state).await;
        id.map(|Path(id)| Self(id)).map_err(|error| Cause::NoSuchGame.saying(error))
    }
}

impl FromRequest<Arc<Site>> for Fields {
    type Rejection = Error;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self, Error> {
        let (limit, most) = (site.options.client_timeout, Self::MAX_BYTES);
        let body = timeout(limit, to_bytes(request.into_body(), most))
            .await
            .map_err(|_| Cause::TooSlow.saying(format!("a body must come within {limit:?}")))?
            .map_err(|_| {
                Cause::TooLarge.saying(format!("a body must come whole, in at most {most} bytes"))
            })?;
        Self::read(&body)
    }
}
