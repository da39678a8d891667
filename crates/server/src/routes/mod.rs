//! The routes. Each finds its room, applies its event, stores that, and only then answers.

mod access;
mod host;
mod player;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::{get, patch, post};

use crate::app;
use crate::guard::Guard;
use crate::rooms::Rooms;
use crate::work::Queues;

pub struct Server {
    pub rooms: Arc<Rooms>,
    pub guard: Guard,
    pub queues: Queues,
    /// The address to give to players, where it may differ from the host's own.
    pub public: Option<String>,
}

type Shared = axum::extract::State<Arc<Server>>;

pub fn router(server: Arc<Server>) -> Router {
    let room = Router::new()
        .route("/", get(player::view).patch(host::set_options).delete(host::delete))
        .route("/events", get(player::events))
        .route("/players", post(player::join))
        .route("/moves", post(player::act))
        .route("/secret", post(player::set_secret))
        .route("/start", post(host::start))
        .route("/reveal", post(host::reveal))
        .route("/next", post(host::next))
        .route("/finish", post(host::finish))
        .route("/rematch", post(host::rematch))
        .route("/players/{id}", patch(host::rename).delete(host::remove))
        .route("/players/{id}/token", post(host::reseat))
        .route("/report", get(host::report))
        .route("/report.csv", get(host::report_csv));
    Router::new()
        .route("/api/rooms", post(host::create))
        .nest("/api/rooms/{code}", room)
        .fallback(app::file)
        .layer(axum::middleware::map_response(with_usual_headers))
        .with_state(server)
}

async fn with_usual_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
