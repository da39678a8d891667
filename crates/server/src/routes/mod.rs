//! The routes. Each finds its room, applies its event, stores that, and only then answers.

mod access;
mod host;
mod middleware;
mod player;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::routing::{any, get, patch, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::app::{self, App};
use crate::guard::Guard;
use crate::network;
use crate::rooms::Rooms;
use crate::work::Queues;

pub struct Server {
    pub rooms: Arc<Rooms>,
    pub guard: Guard,
    pub queues: Queues,
    /// Where it listens, if it was started with `--lan`.
    pub lan: Option<SocketAddr>,
}

type Shared = axum::extract::State<Arc<Server>>;

pub fn router(server: Arc<Server>, app: Arc<App>) -> Router {
    let room = Router::new()
        .route("/", get(player::view).patch(host::set_options).delete(host::delete))
        .route("/events", get(player::events))
        .route("/players", post(player::join))
        .route("/roster", get(player::roster).put(host::enrol))
        .route("/moves", post(player::act))
        .route("/secret", post(player::set_secret))
        .route("/start", post(host::start))
        .route("/reveal", post(host::reveal))
        .route("/next", post(host::next))
        .route("/pause", post(host::pause))
        .route("/resume", post(host::resume))
        .route("/finish", post(host::finish))
        .route("/rematch", post(host::rematch))
        .route("/players/{id}", patch(host::rename).delete(host::remove))
        .route("/players/{id}/token", post(host::reseat))
        .route("/report", get(host::report))
        .route("/report.csv", get(host::report_csv))
        .route("/report.xlsx", get(host::report_xlsx));
    Router::new()
        .route("/api/address", get(addresses))
        .route("/api/rooms", post(host::create))
        .nest("/api/rooms/{code}", room)
        .fallback_service(any(app::file).with_state(app))
        .layer(axum::middleware::from_fn(middleware::around_every_route))
        .with_state(server)
}

/// The addresses to give to players, which differ from the host's `localhost`.
async fn addresses(server: Shared) -> Json<Value> {
    Json(json!({"addresses": server.lan.map(network::urls).unwrap_or_default()}))
}
