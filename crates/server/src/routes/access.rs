//! What a request must show before its handler runs: a room, a token, a role, a sound body.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use fourfold_core::play::room::Viewer;
use fourfold_words::{Message, msg};
use serde::de::DeserializeOwned;

use super::Server;
use crate::failure::Failure;
use crate::rooms::{Live, Turn};
use crate::tokens::{self, Hash};

const MAX_BODY_BYTES: usize = 8 << 10;
/// A plan may hold a roster, and a set of puzzles for each group.
pub const MAX_PLAN_BYTES: usize = 256 << 10;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// The visitor's address.
pub struct Address(pub IpAddr);

/// A room that someone with no token has named.
pub struct Named(pub Arc<Live>);

/// The holder of one of a room's tokens.
pub struct Member {
    pub live: Arc<Live>,
    pub viewer: Viewer,
    pub token: Hash,
}

pub struct Host(pub Arc<Live>);

/// A member, with their id as a player.
pub struct Player(pub Member, pub u32);

/// The player whom the path names.
pub struct Subject(pub u32);

/// JSON, whatever it claims to be. An empty body is an empty object.
pub struct Body<T, const MAX_BYTES: usize = MAX_BODY_BYTES>(pub T);

async fn from_path(parts: &mut Parts, name: &str) -> Result<String, Failure> {
    let path = Path::<HashMap<String, String>>::from_request_parts(parts, &()).await;
    path.ok().and_then(|Path(mut values)| values.remove(name)).ok_or_else(Failure::no_room)
}

impl FromRequestParts<Arc<Server>> for Address {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.ok_or_else(|| Failure::internal("a request has no peer"))?;
        Ok(Self(server.guard.address(peer.0, &parts.headers)))
    }
}

impl FromRequestParts<Arc<Server>> for Named {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let code = tokens::read_code(&from_path(parts, "code").await?);
        let Address(address) = Address::from_request_parts(parts, server).await?;
        let live = server.rooms.find(&code).await?;
        server.guard.may_try(address, &code, live.is_some())?;
        live.map(Self).ok_or_else(Failure::no_room)
    }
}

impl FromRequestParts<Arc<Server>> for Member {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let given = parts.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let given = given.and_then(|it| it.split_once(' '));
        let bearer = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = tokens::hash(bearer.ok_or_else(Failure::no_token)?.1.trim());
        let code = tokens::read_code(&from_path(parts, "code").await?);
        if let Some(live) = server.rooms.find(&code).await?
            && let token = server.rooms.resolve_spare_key(&live, token).await?
            && let Some(viewer) = live.snapshot().record.viewer(&token)
        {
            live.catch_up(&server.rooms).await;
            return Ok(Self { live, viewer, token });
        }
        // A wrong token tells whether the room is there, so it is a guess like any other.
        Named::from_request_parts(parts, server).await.and(Err(Failure::no_token()))
    }
}

impl Member {
    /// The room's next turn, unless the token has been withdrawn in the meantime.
    pub async fn turn(&self) -> Result<Turn, Failure> {
        let turn = self.live.turn().await?;
        turn.record.viewer(&self.token).map(|_| turn).ok_or_else(Failure::no_token)
    }
}

fn wrong_role(cause: Message) -> Failure {
    Failure::new(StatusCode::FORBIDDEN, "wrong_role", cause)
}

impl FromRequestParts<Arc<Server>> for Host {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let Member { live, viewer, .. } = Member::from_request_parts(parts, server).await?;
        if viewer == Viewer::Host {
            Ok(Self(live))
        } else {
            Err(wrong_role(msg!("server-host-only")))
        }
    }
}

impl FromRequestParts<Arc<Server>> for Player {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let member = Member::from_request_parts(parts, server).await?;
        let Viewer::Player(id) = member.viewer else {
            return Err(wrong_role(msg!("server-player-only")));
        };
        Ok(Self(member, id))
    }
}

impl<S: Sync> FromRequestParts<S> for Subject {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        // Ids count from 1, so 0 is nobody.
        Ok(Self(from_path(parts, "id").await?.parse().unwrap_or(0)))
    }
}

impl<T: DeserializeOwned, S: Sync, const MAX_BYTES: usize> FromRequest<S> for Body<T, MAX_BYTES> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        let reading = axum::body::to_bytes(request.into_body(), MAX_BYTES);
        let bytes = tokio::time::timeout(BODY_TIMEOUT, reading).await.map_err(|_| {
            Failure::new(StatusCode::REQUEST_TIMEOUT, "too_slow", msg!("server-body-too-slow"))
        })?;
        let bytes = bytes.map_err(|_| {
            let cause = msg!("server-body-too-large", most = MAX_BYTES);
            Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", cause)
        })?;
        let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json).map(Self).map_err(|error| {
            Failure::new(
                StatusCode::BAD_REQUEST,
                "bad_request",
                msg!("server-body-wrong", cause = error.to_string()),
            )
        })
    }
}
